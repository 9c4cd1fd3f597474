# Words in the names of files, in slide times, in review files and on slides. [s] is an optional ending, and * any.
format: 1
file_words:
  lecture: Vorlesung
  lecture_short: VL
  week: Woche, Kapitel
  part: Teil
  kinds: Transkript[e], Transkription[en], Untertitel, Folien, Aufzeichnung[en], Vorlesung[en]
  nondescript: Notizen, Vortrag
  side_matter: Übung*, Uebung*, Lösung*, Loesung*, Klausur*, Aufgabe*, Blatt
  slide: Folie, Seite
  number: Nr, Nummer
  title: Titel
  time: Zeit, Sek
  start: Beginn, Anfang, von
  end: Ende, Dauer
  hours: Std, Stunde[n]
  minutes: Minute[n]
  seconds: Sek, Sekunde[n]
  accept: ja, j, wahr
  reject: nein, falsch
  speaker: Sprecher[in]
  particles: von, vom, zu[m], zur, der, den
  short_words: ab, da, du, er, es, im, ja, ob, um, wo, zu
  equation_words: für, mit, und, oder, wenn, falls, sonst, alle, gilt, ist, nicht, wobei
  functions: ggT, kgV
  ordinal_endings: te[n], ter, tes, tem, ste[n]
  apostrophe_endings: s
