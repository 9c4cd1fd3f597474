# Words in the names of files, in slide times and in review files. [s] is an optional ending, and * any.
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
  minutes: Minute[n]
  accept: ja, j, wahr
  reject: nein, falsch
  speaker: Sprecher[in]
  short_words: ab, da, du, er, es, im, ja, ob, um, wo, zu
