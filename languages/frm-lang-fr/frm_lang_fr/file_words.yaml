# Words in the names of files, in slide times, in review files and on slides. [s] is an optional ending, and * any.
format: 1
file_words:
  lecture: cours, séance, leçon
  lecture_short: seance, lecon
  week: semaine, chapitre
  part: partie
  kinds: transcription[s], diapo[s], diapositive[s], transparent[s], vidéo[s], enregistrement[s]
  nondescript: exposé
  side_matter: exercice[s], corrigé[s], TD[s], TP[s], examen[s]
  slide: diapo[sitive]
  number: numéro, n°
  title: titre
  time: temps
  start: début
  end: durée
  hours: heure[s]
  minutes: minute[s], mn
  seconds: seconde[s]
  accept: oui, vrai
  reject: non, faux
  speaker: locuteur, intervenant[e]
  particles: de[s], du, la, le
  short_words: au, ce, de, du, en, et, il, la, le, ne, ou, sa, se, si, un
  letter_words: a, à, À, y
  equation_words: si, ssi, sinon, et, ou, où, pour, tout, avec, donc, alors, est
  functions: pgcd, ppcm, cotan, ch, sh, Card, Vect
  ordinal_endings: ème[s], ième[s], ère
  raised_endings: e, er, re, nde
