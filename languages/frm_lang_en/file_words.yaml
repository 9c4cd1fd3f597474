# Words in the names of files, in slide times, in review files and on slides. [s] is an optional ending, and * any.
format: 1
file_words:
  lecture: lecture, lesson, session
  lecture_short: lec[t], l, class
  week: week, chapter, unit
  part: part, module, day, w, ch
  kinds: >-
    transcript[s], transcription[s], caption[s], subtitle[s], slide[s], deck[s], handout[s], video[s], recording[s],
    lecture[s], lec, audio, media
  nondescript: main[s], index, note[s], talk[s], stdin, input[s], raw, src
  side_matter: >-
    exercise[s], homework[s], hw[s], assignment[s], solution[s], sheet[s], worksheet[s], problem[s], set[s], pset[s],
    exam[s], quiz, syllabus, reading[s], paper[s], lab[s], tutorial[s], recitation[s], clip[s], demo[s], animation[s],
    figure[s], fig[s], image[s], img[s]
  slide: slide, page, frame
  number: no, nr, num
  title: tit, name
  time: time, sec[onds], offset, min
  start: start, begin, from
  end: end, dur
  hours: hr[s], hour[s]
  minutes: min, minute[s]
  seconds: sec[s], second[s]
  accept: accept[ed], a, yes, y, ok[ay], edit[ed], true, 1, ✓, ✔
  reject: reject[ed], r, no, n, false, 0
  speaker: speaker
  particles: van, von, de
  short_words: am, an, as, at, be, by, do, go, he, if, in, is, it, me, my, no, of, oh, ok, on, or, so, to, up, us, vs, we
  letter_words: a, A, I
  leading_letters: a, A, I
  equation_words: if, iff, for, all, and, or, as, is, the, not
  whole_words: cost, sink, tank
  ordinal_endings: st, nd, rd, th
  apostrophe_endings: s, t, m, d, ll, re, ve
