# How the parts of a formula are put together. All rules that fit apply, the most natural first.
# A mark such as <gen> asks for a form of the next word: see inflections.yaml.
format: 1
structures:
  product:
    say: () | умножить на <acc> | на <acc> ~0.5
    hear: "(умноженное | помноженное | домноженное | помножить | умножаем | умножим | умножается | домножить | домножаем) на ~0 | (умножить | умноженное) ~0.5 | раз [по] ~0.3"
    example: {2x: два умножить на икс}
  application:
    - when: {function: '\frac{#1}{#2}'}
      say: "{function} в точке {argument}"
      example: {'\frac{df}{dx}(a)': производная эф по икс в точке а}
    - when: {function: name}
      say: "{function} <gen> {argument}"
      example: {\sin x: синус икс}
    - when: {function: name}
      hear: "{function} (угла | числа | матрицы | вектора | величины) {argument} ~0.1"
      example: {\det A: определитель матрицы A}
    - say: "{function} от <gen> {argument} | {function} в точке {argument} ~1"
      hear: "{function} [вычисленное | взятое] в точке {argument} ~0.1 | {function} [вычисленное | взятое] (в ~0.5 | при | для | из | на ~1 | в момент [времени] | с параметрами | между) {argument} ~0.7"
      example: {f(x): эф от икс}
  brackets:
    say: "{body} ~0.05 | скобка открывается {body} скобка закрывается | в скобках {body}"
    hear:
      - "((открыть | открываем | открывается | открылась | открывающая | открывающаяся | открытая | левая) [круглая | квадратная] скобка | [круглая | квадратная] скобка [открывается | открылась | открыта]) {body} ((закрыть | закрываем | закрывается | закрылась | закрывающая | закрывающаяся | закрытая | правая) [круглая | квадратная] скобка | [круглая | квадратная] скобка (закрывается | закрылась | закрыта) | ~0.3) ~0"
      - "{body} в [круглых | квадратных] скобках ~0.2 | {body} (скобка (закрывается | закрылась) | (закрыть | закрываем) скобку) ~0.6 | в (круглых | квадратных) скобках {body} ~0"
    example: {(a+b)c: скобка открывается а плюс бэ скобка закрывается умножить на цэ}
  capital:
    say: "{letter} <same> большое"
    hear: "(большое | заглавная) {letter} ~0 | {letter} заглавная ~0"
    example: {F: эф большое}
  small:
    hear: "{letter} (малое | маленькое | строчная) ~0 | (малое | маленькое | строчная) {letter} ~0"
    example: {f_n: эф малое энное}
  font:
    - when: {font: \mathcal}
      say: "{letter} (красивое | рукописное | каллиграфическое)"
      example: {'\mathcal{F}': эф красивое}
    - when: {font: \mathbf}
      say: "вектор {letter} | {letter} жирное | матрица {letter}"
      example: {'\mathbf{v}': вектор вэ}
    - when: {font: \mathfrak}
      say: "{letter} готическое"
      example: {'\mathfrak{g}': жэ готическое}
  index:
    - when: {index: [i, j, k, m, n, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]}
      say: "{base} <same> {index:ordinal}"
      example: {x_n: икс энное}
    - say: "{base} {index} | {base} с индексом {index}"
      hear:
        - "{base} {index:ordinal} ~0 | {base} ([с] нижним индексом | индекс | внизу | снизу | саб) {index} ~0 | {base} (от | в момент [времени] | на шаге | для | по) {index} ~1"
        - "{index:ordinal} [компонента | координата | элемент] {base} ~1.2"
      example: {x_1: икс первое}
    - when: {index: [name, kin, pot, eff, max, min]}
      hear: "{index} {base} ~0.7"
      example: {'E_{kin}': кинетическая энергия}
  power:
    - when: {exponent: "2"}
      say: "{base} в квадрате | {base} квадрат | квадрат <gen> {base} ~0.7"
      hear: "{base} (возведённое | возвести | возводим) в квадрат ~0 | {base} 2 ~2.5"
      example: {x^2: икс квадрат}
    - when: {exponent: "3"}
      say: "{base} в кубе | {base} куб | куб <gen> {base} ~0.7"
      hear: "{base} (возведённое | возвести | возводим) в куб ~0"
      example: {x^3: икс в кубе}
    - when: {exponent: ["4", "5", "6", "7", "8", "9", "10"]}
      say: "{base} в <pre> <fem> {exponent:ordinal} [степени]"
      example: {x^5: икс в пятой степени}
    - say: "{base} в степени {exponent}"
      hear:
        - "{base} в {exponent:ordinal} [степени] ~0 | {base} в {exponent} степени ~0 | {base} в {exponent} ~1.6 | {base} до {exponent:ordinal} [степени] ~1.6 | {exponent:ordinal} степень {base} ~0.3"
        - "{base} ((возведённое | возвести | возводим) в степень | степени | с показателем | [с] верхним индексом) {exponent} ~0.2 | {base} (возведённое | возвести | возводим) в {exponent:ordinal} степень ~0"
      example: {2^n: два в степени эн}
    - when: {base: letter, exponent: (#1)}
      hear: "{exponent:ordinal} производная [от] {base} ~0 | производная {exponent:ordinal} порядка [от] {base} ~0"
      example: {'f^{(n)}': энная производная эф}
  label:
    - say: "{base} с верхним индексом {label} | {base} {label}"
      hear: "{base} (в степени | сверху | наверху | вверху | с) {label} ~0 | {base} {label:ordinal} ~0 | {base} от {label} ~1 | {base} (на (шаге | итерации | слое) | в момент) {label} ~0.3"
      example: {'x^{(i)}': икс с верхним индексом и}
    - when: {label: (#1)}
      hear: "{base} ~2"  # The number of a layer, a step or a sample mostly goes unsaid.
      example: {'W^{(l)} h + b': дабл-ю умножить на аш плюс бэ}
  prime:
    - when: {count: "1"}
      say: "{base} штрих | производная <gen> {base}"
      hear: "{base} со штрихом ~0 | производная от {base} ~0"
      example: {"f'": эф штрих}
    - when: {count: "2"}
      say: "{base} два штриха | {base} штрих штрих"
      hear: "{base} ' ' ~0 | {base} (2 штриха | с двумя штрихами | двойной штрих | дважды штрих) ~0"
      example: {"f''": эф два штриха}
    - when: {count: "3"}
      say: "{base} три штриха | {base} штрих штрих штрих"
      hear: "{base} (3 штриха | с тремя штрихами) ~0"
      example: {"f'''": эф три штриха}
    - say: "<fem> {count:ordinal} производная <gen> {base}"
      hear: "{count:ordinal} производная от {base} ~0 | производная {count:ordinal} порядка [от] {base} ~0"
      example: {"f''": вторая производная эф}
  fraction:
    - when: {numerator: "1", denominator: number}
      say: "одна {denominator:fraction} <gen>"
      hear: "{denominator:fraction} ~2"
      example: {'\frac{1}{3}': одна третья}
    - when: {numerator: "2", denominator: number}
      say: "две <same> {denominator:fractions} <gen>"
      example: {'\frac{2}{5}': две пятых}
    - when: {numerator: ["3", "4", "5", "6", "7", "8", "9"], denominator: number}
      say: "{numerator} <same> {denominator:fractions}"
      example: {'\frac{3}{4}': три четверти}
    - when: {numerator: number, denominator: number}
      hear: "{numerator} ({denominator:fractions} | {denominator:fraction}) ~0"
      example: {'\frac{21}{5}': двадцать одна пятая}
    - when: {numerator: "1"}
      hear: "{numerator} на {denominator} ~0"
      example: {'\frac{1}{n}': один на эн}
    - when: {denominator: number}
      hear: "{numerator} на {denominator} ~0.2 | {numerator} {denominator:fractions} ~1.6"
      example: {'\frac{\pi}{4}': пи на четыре}
    - when: {denominator: "2"}
      hear: "{numerator} пополам ~0"
      example: {'\frac{\pi}{2}': пи пополам}
    - say: "{numerator} делить на <acc> {denominator} | {numerator} (разделить | делённое) на <acc> {denominator}"
      hear:
        - "[дробь] {numerator} (делить | поделить | разделить | делённое | поделённое | разделённое | делим | поделим | разделим | делится) на {denominator} ~0 | {numerator} (делить | делённое | поделить | разделить | дробь | над) {denominator} ~0.7 | [дробь] {numerator} на {denominator} ~1"
        - "отношение {numerator} (к | (делённое | делить) на ~0.3) {denominator} ~0.2 | {numerator} (относится | по отношению) к {denominator} ~0.5 | частное [от деления] {numerator} (и | на) {denominator} ~0.3"
        - "[дробь] [где | у которой] (в числителе [которой] | числитель [которой] [равен] | с числителем | сверху) {numerator} [а | и] ([в] знаменателе | знаменатель равен | снизу) {denominator} ~0.1 | [дробь] {numerator} (в числителе | сверху) [а | и] ({denominator} (в знаменателе | снизу) | в знаменателе {denominator}) ~0.1"
      example: {'\frac{x}{y}': икс делить на игрек}
  binomial:
    say: "цэ из <gen> {top} по {bottom} | число сочетаний из <gen> {top} по {bottom}"
    hear: "(c | биномиальный коэффициент | сочетаний | сочетания) [из] {top} по {bottom} ~0 | из {top} по {bottom} ~0.5"
    example: {'\binom{n}{k}': цэ из эн по ка}
  square_root:
    say: "корень из <gen> {radicand} | квадратный корень из <gen> {radicand}"
    hear: "([квадратный] корень | корень квадратный) [из | от] {radicand} ~0.1 | {radicand} под корнем ~0.3 | под корнем {radicand} ~0.3"
    example: {'\sqrt{x}': корень из икс}
  root:
    - when: {index: "3"}
      say: "кубический корень из <gen> {radicand}"
      hear: "(кубический корень | корень кубический) [из | от] {radicand} ~0"
      example: {'\sqrt[3]{x}': кубический корень из икс}
    - say: "корень <gen> <fem> {index:ordinal} степени из <gen> {radicand} | корень степени {index} из <gen> {radicand}"
      hear: "корень ({index:ordinal} | {index}) степени [из | от] {radicand} ~0.1"
      example: {'\sqrt[n]{x}': корень энной степени из икс}
  limits:
    say: "от <gen> {lower} до <gen> {upper}"
    hear: "[в пределах | на отрезке] [от | с] {lower} (до | по) {upper} ~0.2 | [с] нижним пределом {lower} [и] верхним [пределом] {upper} ~0 | до {upper} ~1.2"
    example: {\int_0^1: интеграл от нуля до единицы}
  range:
    say: "по <dat> {variable} от <gen> {first} до <gen> {last} | от {variable} равного <dat> {first} до <gen> {last} | от <gen> {first} до <gen> {last}"
    hear:
      - "[по [всем] | для | от | при | с | где] {variable} (= | равно [от] | [меняется | изменяется | идёт | пробегает] от | ~1) {first} (до | по) {last} ~0"
      - "по [всем] {variable} ~0.7 | до {last} ~1 | начиная с [{variable} равного] {first} ~1"
    example: {'\sum_{k=1}^n': сумма по ка от единицы до эн}
  lower_limit:
    - when: {operator: [\lim, \liminf, \limsup]}
      say: "при {lower}"
      hear: "(когда | где | для | по | от | если) {lower} ~0.3"
      example: {'\lim_{n\to\infty}': предел при эн стремящемся к бесконечности}
    - say: "по <dat> {lower} | по всем {lower}"
      hear: "(для [всех] | при | вдоль | на | относительно) {lower} ~0.3"
      example: {\sum_k: сумма по ка}
  operator_with_limits:
    say: "{operator} {limits}"
    hear: "{limits} {operator} ~1.5"
    example: {\int_0^1: интеграл от нуля до одного}
  operation:
    say: от <gen> | ()
    hear: из ~0.5 | для ~1
    example: {\int f: интеграл от эф}
  limits_last:
    say: "{operator} <gen> {body} {limits}"
    hear: "{operator} (от | всех) {body} {limits} ~0"
    example: {'\lim_{n\to\infty} x_n': предел икс энного при эн стремящемся к бесконечности}
  differential:
    say: "дэ {variable} | по [дэ] {variable}"
    hear: "[по | на] d {variable} ~0 | по переменной {variable} ~0"
    example: {'\int x\,dx': интеграл от икс по икс}
  derivative:
    - when: {order: "1"}
      say: "производная [<gen> {function}] по <dat> {variable}"
      hear: "[первая | полная] производная ([от] [функции] {function} | ~2) ((по [d | переменной] | относительно) {variable} | ~2) ~0 | производная по {variable} от {function} ~0"
      example: {'\frac{df}{dx}': производная эф по икс}
    - say: "<fem> {order:ordinal} производная [<gen> {function}] по <dat> {variable}"
      hear: "({order:ordinal} производная | производная {order:ordinal} порядка) ([от] {function} | ~2) (по [переменной] {variable} | ~2.5) ~0"
      example: {'\frac{d^2f}{dx^2}': вторая производная эф по икс}
    - when: {variable: t, order: "1"}
      hear: "производная [от] {function} по времени ~0 | производная по времени [от] {function} ~0 | скорость изменения {function} ~0.5"
      example: {'\frac{dx}{dt}': производная икс по времени}
  partial_derivative:
    - when: {order: "1"}
      say: "частная производная [<gen> {function}] по <dat> {variable}"
      hear: "(частная производная | производная ~0.3 | градиент ~0.5) ([от] [функции] {function} | ~2) ((по [d | переменной] | относительно) {variable} | ~2) ~0 | [частная] производная по {variable} от {function} ~0.1"
      example: {'\frac{\partial f}{\partial x}': частная производная эф по икс}
    - say: "<fem> {order:ordinal} частная производная [<gen> {function}] по <dat> {variable}"
      hear: "(({order:ordinal} | смешанная) (частная | ~0.3) производная | частная производная {order:ordinal} порядка) [от] {function} (по {variable} | ~2) ~0"
      example: {'\frac{\partial^2 f}{\partial x^2}': вторая частная производная эф по икс}
    - when: {variable: t, order: "1"}
      hear: "(частная | ~0.3) производная [от] {function} по времени ~0"
      example: {'\frac{\partial u}{\partial t}': частная производная u по времени}
  differential_quotient:
    say: "{numerator} по {denominator}"
    hear: "{numerator} [делить | делённое | разделить | поделить] на {denominator} ~0"
    example: {'\frac{dy}{dx}': дэ игрек по дэ икс}
  table:
    - when: {columns: "1"}
      say: "(вектор | столбец) {entries}"
      hear: "вектор (столбец | с (координатами | компонентами)) {entries} ~0"
      example: {'\begin{pmatrix}1\\2\end{pmatrix}': вектор один два}
    - when: {rows: "1"}
      say: "вектор-строка {entries}"
      example: {'\begin{pmatrix}1&2\end{pmatrix}': вектор-строка один два}
    - say: "матрица {rows} на {columns} [с элементами | со строками] {entries} | матрица [с элементами | со строками] {entries}"
      hear: "(определитель | вектор [строка] | матрица из | первая строка) {entries} ~0.3"
      example: {'\begin{pmatrix}1&0\\0&1\end{pmatrix}': матрица один ноль ноль один}
  case:
    - say: "{value} (если | при) {condition}"
      hear: "{value} (когда | для) {condition} ~0 | (если | при | когда) {condition} [то] {value} ~0.5 | {value} (иначе | в противном случае) ~0.5 | иначе {value} ~0.5"
      example: {'\begin{cases}1&x>0\end{cases}': единица если икс больше нуля}
    - when: {condition: '\text{иначе}'}
      say: "{value} иначе"
      example: {'\begin{cases}0&\text{иначе}\end{cases}': ноль иначе}
  separator:
    say: () | запятая
    hear: "и ~0.5 | (или | [и] [в] (первая | вторая | третья | следующая) (строка | строке)) ~0.3"
    example: {'\begin{pmatrix}x\\y\end{pmatrix}': вектор икс и игрек}
