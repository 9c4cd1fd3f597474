# A Latin letter is printed by its name. All its names and look-alikes are heard through `letter_names` in words.yaml,
# so `hear` has only mistakes and what the letter usually stands for. A capital has the readings of its small letter too.
format: 1
symbols:
  a: {say: а, hear: ускорение ~0.7}
  b: {say: бэ, hear: бы ~2.5}
  c: {say: цэ, hear: скорость света ~0.7}
  d: {say: дэ, hear: до ~3 | да ~3}
  e: {say: е, hear: ей ~2.5}
  f: эф
  g: {say: жэ, hear: грамм ~0.5 | ускорение свободного падения ~0.7}
  h: {say: аш, hear: (аж | ха) ~1.6 | высота ~1}
  i: и
  j: жи
  k: {say: ка, hear: как ~3.5}
  l: эль
  m: {say: эм, hear: масса ~0.7 | метр ~0.3 | n ~4}
  n: {say: эн, hear: m ~4}
  o: о
  p: {say: пэ, hear: импульс ~0.7 | пи ~2.5}
  q: ку
  r: {say: эр, hear: радиус ~0.7}
  s: {say: эс, hear: секунда ~0.3}
  t: {say: тэ, hear: время ~2 | ты ~3}
  u: ю
  v: {say: вэ, hear: скорость ~0.7 | вы ~3}
  w: {say: дабл-ю | дубль-вэ, hear: дубль v ~0 | дабл u ~0 | вес ~1.5}
  x: икс
  y: игрек
  z: зет
  A: {hear: ампер ~0.3 | работа ~1}
  C: {hear: константа ~1}
  E: {hear: энергия | единичная матрица ~0.5}
  F: {hear: сила ~0.7}
  I: {hear: единичная матрица ~0.5 | сила тока ~0.5 | ток ~0.7}
  J: {hear: джоуль ~0.3}
  K: {hear: кельвин ~0.3}
  L: {hear: лосс | функция потерь | правдоподобие}
  N: {hear: ньютон ~0.3}
  P: {hear: мощность}
  Q: {hear: заряд}
  R: {hear: сопротивление ~0.7}
  S: {hear: площадь}
  T: {hear: температура ~0.7 | период}
  U: {hear: напряжение ~0.7}
  V: {hear: объём | вольт ~0.3}
  W: {hear: ватт ~0.3}

  # Captions often leave the name of a Greek letter in Latin letters.
  \alpha: {say: альфа, hear: (темп | скорость) обучения ~0.7 | alpha ~0}
  \beta: {say: бета, hear: (бэта | бетта) ~0 | beta ~0}
  \gamma: {say: гамма, hear: гама ~0 | gamma ~0}
  \delta: {say: дельта, hear: delta ~0}
  \Delta: {hear: "(лапласиан | оператор Лапласа) ~0.3 | (приращение | изменение) ~0.5"}
  \Sigma: {hear: (ковариационная матрица | матрица ковариаций) ~0.5}
  \epsilon: {say: эпсилон, hear: (епсилон | эпсилион | эпс) ~0 | ипсилон ~1 | epsilon ~0}
  \zeta: {say: дзета, hear: (зета | дзэта) ~0 | zeta ~0 | зетта ~0}
  \eta: {say: эта, hear: (ета | этта) ~0 | это ~2.5 | (темп | скорость) обучения ~0.7 | eta ~0}
  \theta: {say: тета, hear: (тэта | тетта | фита) ~0 | theta ~0 | угол ~1.6}
  \iota: йота
  \kappa: {say: каппа, hear: капа ~0 | kappa ~0}
  \lambda: {say: лямбда, hear: (ламбда | лямда | ламда) ~0 | длина волны ~0.7 | lambda ~0}
  \mu: {say: мю, hear: (му | мью) ~0.3 | mu ~0}
  \nu: {say: ню, hear: нью ~0.3 | ну ~3 | частота | nu ~0}
  \xi: кси
  \pi: {say: пи, hear: pi ~0}
  \rho: {say: ро, hear: плотность | rho ~0}
  \sigma: {say: сигма, hear: сигмоида ~0.5 | стандартное отклонение ~0.7 | sigma ~0}
  \tau: {say: тау, hear: тао ~0.3 | tau ~0}
  \upsilon: {say: ипсилон, hear: юпсилон ~0}
  \phi: {say: фи, hear: phi ~0 | угол ~1.6}
  \chi: {say: хи, hear: chi ~0}
  \psi: {say: пси, hear: psi ~0}
  \omega: {say: омега, hear: omega ~0}
  \digamma: дигамма
  \aleph: алеф
  \beth: буква бет
  \gimel: гимель
  \daleth: далет
  \ell: {say: эль, hear: l ~0}
  \hbar: {say: аш с чертой, hear: "h (с чертой | перечёркнутое) ~0 | [приведённая] постоянная Планка ~0.3"}
  \imath: {say: и, hear: i ~0}
  \jmath: {say: жи, hear: j ~0}
  \wp: пэ Вейерштрасса
  \mathbb{R}: {say: эр | множество (действительных | вещественных) чисел, hear: (действительные | вещественные) (числа | чисел | прямая | прямой) ~0.3}
  \mathbb{N}: {say: эн | множество натуральных чисел, hear: натуральные (числа | чисел) ~0.3}
  \mathbb{Z}: {say: зет | множество целых чисел, hear: (целые | целых | целым) (числа | чисел) ~0.3}
  \mathbb{Q}: {say: ку | множество рациональных чисел, hear: рациональные (числа | чисел) ~0.3}
  \mathbb{C}: {say: цэ | множество комплексных чисел, hear: комплексные (числа | чисел | плоскость | плоскости) ~0.3}
  \mathbb{K}: ка | поле ка
  \mathbb{E}: {say: матожидание | математическое ожидание, hear: "[мат] ожидание ~0 | среднее ~1"}
  \mathbb{P}: вероятность | пэ
  \mathbb{V}: дисперсия | вэ
  \mathbb{D}: дисперсия | дэ
  \mathbb{1}: индикатор | индикаторная функция
  \mathbb{I}: индикатор | единичная матрица
  \mathcal{N}: {say: эн | нормальное распределение, hear: нормально ~0.5}
  \mathcal{L}: {say: эль | функция потерь | лагранжиан, hear: (лосс | правдоподобие | преобразование Лапласа) ~0.5}
  \mathcal{F}: эф | преобразование Фурье
  \mathcal{O}: о большое | о
  \mathcal{P}: пэ | множество всех подмножеств
  \mathcal{D}: {say: дэ, hear: выборка ~1}
  \mathcal{R}: {say: эр, hear: риск ~1}
