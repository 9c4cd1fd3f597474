# Words for files and slides that hold in every lecture beside the English ones, whichever packs are installed.
# The names of a course's outputs and the files that users keep rely on them, so the list is closed: a word goes into a pack.
format: 1
file_words:
  lecture: vorlesung, cours, séance, leçon
  lecture_short: vl
  week: woche, kapitel, chapitre
  part: teil
  kinds: transkript[e], transkripts, untertitel, folien, vorlesung[en]
  side_matter: übung*, uebung*, lösung*, loesung*, klausur*, aufgabe*, blatt, exercice[s], corrigé[s], td[s], tp[s]
  slide: folie, seite, diapo[sitive]
  time: zeit, sek, temps
  start: von, début
  end: dauer
  minutes: minuten
  seconds: sek
  accept: ja, j, wahr, oui, vrai
  reject: nein, falsch, non, faux
  particles: von, van, der, den, de, da, di, du, la, le, del, bin, al, zu
  short_words: ab, da, de, du, en, er, es, et, im, ja, la, le, ob, ou, se, si, um, un, wo, zu
  letter_words: y, e, o, O, à, é, è, å, ä, ö, ü
  equation_words: für, mit, und, si, et, ou
  functions: ggT, kgV
  ordinal_endings: ème, te, ten, ter, tes
  raised_endings: e, er, re
