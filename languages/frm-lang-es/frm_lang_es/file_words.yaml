# yaml-language-server: $schema=../../../docs/pack.schema.json
# Words in the names of files, in slide times, in review files and on slides. [s] is an optional ending, and * any.
format: 1
file_words:
  lecture: clase, lección, leccion, sesión, sesion
  lecture_short: lec[c]
  week: semana, tema, capítulo, capitulo, unidad
  part: parte, módulo, modulo, bloque, día, dia, cap
  kinds: >-
    transcripci*, subtítulo[s], subtitulo[s], diapositiva[s], diapo[s], transparencia[s], lámina[s], lamina[s], filmina[s],
    presentación, presentacion, vídeo[s], grabación, grabacion[es], clase[s]
  nondescript: apuntes, nota[s], charla, principal
  side_matter: >-
    ejercicio[s], tarea[s], deberes, problema[s], solución, solucion[es], hoja[s], examen, exámenes, examenes, práctica[s],
    practica[s], laboratorio[s], temario, lectura[s], figura[s], imagen, imágenes, imagenes
  slide: diapositiva, diapo, transparencia, lámina, lamina, filmina, página, pagina
  number: número, numero, núm, nº
  title: título, titulo, nombre
  time: tiempo, segundo, minuto
  start: inicio, comienzo, desde
  end: fin, hasta, duraci
  hours: hora[s]
  minutes: minuto[s]
  seconds: seg, segundo[s]
  accept: aceptar, aceptado, aceptada, sí, si, s, verdadero
  reject: rechazar, rechazado, rechazada, falso
  speaker: hablante, orador, oradora, locutor, locutora
  particles: de[l], la[s], los, y
  short_words: y, o, al, de, el, en, es, la, le, lo, ni, se, si, su, un, ya
  letter_words: a, A, e, o, O, ó, u, y
  equation_words: si, sii, para, todo, toda, con, donde, tal, que, entonces
  functions: sen, senh, arcsen, tg, tgh, arctg, cotg, cosec, mcd, mcm
  ordinal_endings: ésimo[s], ésima[s]
  raised_endings: o, er
