# Words in the names of files, in slide times and in review files. [s] is an optional ending, and * any.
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
  minutes: minute[s]
  accept: oui, vrai
  reject: non, faux
  speaker: locuteur, intervenant[e]
  short_words: au, ce, de, du, en, et, il, la, le, ne, ou, sa, se, si, un
