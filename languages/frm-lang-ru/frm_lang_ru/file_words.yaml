# Words in the names of files, in slide times, in review files and on slides. [ы] is an optional ending, and * any.
format: 1
file_words:
  lecture: лекция, лекции, занятие, урок, lekciya, lektsiya
  lecture_short: лек[ц]
  week: неделя, глава, тема
  part: часть, модуль, день
  kinds: слайд[ы], презентация, субтитры, расшифровка, транскрипт, стенограмма, запись, видео, аудио, лекция, лекции
  nondescript: заметки, конспект, доклад
  side_matter: >-
    задача, задачи, задание, задания, упражнение, упражнения, решение, решения, дз, листок, экзамен, контрольная, семинар,
    лабораторная, рисунок, рис
  slide: слайд, страница, кадр
  number: номер, №
  title: назван, заголов
  time: время, сек, мин
  start: начал
  end: конец, окончан, длительн
  hours: ч, час*
  minutes: мин, минут*
  seconds: с, сек, секунд*
  accept: да, принять, принято, истина
  reject: нет, отклонить, отклонено, ложь
  speaker: спикер, говорящий, докладчик
  particles: фон, ван, де, оглы, кызы
  functions: tg, ctg, arctg, arcctg, cosec, sh, ch, cth, rot, rang
  ordinal_endings: й, я, е, го, му, м, ю, ый, ой, ая, ое
