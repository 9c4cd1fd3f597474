# yaml-language-server: $schema=../../../docs/pack.schema.json
# How the parts of a formula are put together. All rules that fit apply, the most natural first.
# <bare> leaves out the article of what follows: "2 raíz de 5", but "2 por la raíz de 5".
format: 1
structures:
  product:
    say: <bare> | por
    hear: "(multiplicado | multiplicando) (por | con) ~0 | veces ~0.2 | multiplicado ~0.5 | que multiplica [a] ~0.5 | [y] [lo | la] (multiplicamos | multiplico | multiplicas | multiplica) por ~0.5 | (aplicado (a | sobre) | actuando sobre | (ponderado | escalado) por | seguido de) ~0.5 | de ~1.5"
    example: {2x: dos por x}
  application:
    - when: {function: '\frac{#1}{#2}'}
      say: "{function} evaluada en {argument}"
      example: {'\frac{df}{dx}(a)': derivada de f respecto de x evaluada en a}
    - say: "{function} de {argument} | {function} <bare> {argument} | {function} en {argument} ~1"
      hear: "{function} (evaluado (en | para) | aplicado (a | al | sobre) | para | sobre ~0.5 | entre ~0.5 | de que | en función de | como función de | con (parámetro | parámetros)) {argument} ~0.7"
      example: {f(x): f de x, \sin x: seno de x}
    - when: {argument: "[#1]"}
      hear: "{function} (sub | en [la] posición) {argument} ~0"
      example: {"A[i]": A sub i}
  brackets:
    - when: {body: single}
      say: "{body} entre paréntesis"
      example: {'x_{(k)}': x sub k entre paréntesis}
    - say: "abre paréntesis {body} cierra paréntesis | entre paréntesis {body} | {body} ~0.05"
      hear:
        - "[abro | abrimos | abre | abrir | entre] (paréntesis | corchete | corchetes) {body} [(cierro | cerramos | cierra | cerrar) [paréntesis | corchete | corchetes]] ~0"
        - "{body} (entre | cierro | cerramos | cierra) (paréntesis | corchete | corchetes) ~0"
        - "(factor de | que multiplica [a]) {body} ~0"
      example: {(a+b)c: abre paréntesis a más b cierra paréntesis por c}
  capital:
    say: "{letter} (mayúscula | grande)"
    hear: "(mayúscula | gran) {letter} ~0"
    example: {A: a mayúscula}
  small:
    hear: "{letter} (minúscula | pequeña | chica | chiquita) ~0"
    example: {a_n: a minúscula sub n}
  font:
    - when: {font: \mathcal}
      say: "{letter} (caligráfica | cursiva)"
      example: {'\mathcal{A}': A caligráfica}
    - when: {font: \mathbf}
      say: "(vector | matriz) {letter} | {letter} [en] negrita"
      example: {'\mathbf{v}': vector v}
    - when: {font: \mathfrak}
      say: "{letter} gótica"
      example: {'\mathfrak{g}': g gótica}
  index:
    - say: "{base} sub <bare> {index} | {base} <bare> {index}"
      hear:
        - "{base} ([con] (subíndice | índice) | su ~0.7) {index} ~0 | {base} (de ~0.7 | en | para) {index} ~1"
        - "{base} (en | de | para) [el | la] (instante | tiempo | paso | iteración | capa | posición) {index} ~0.3"
        - "{index:ordinal} [componente | entrada | elemento | coordenada | término] [de] {base} ~0.7 | (componente | entrada | coordenada) ({index} | {index:ordinal}) de {base} ~0.4"
      example: {x_i: x sub i}
    - when: {index: letter}
      hear: "{base} {index:ordinal} ~0.5"
      example: {x_i: x i-ésima}
    - when: {index: "0"}
      hear: "{base} (subcero ~0 | inicial ~0.5)"
      example: {v_0: v inicial}
  power:
    - when: {exponent: "2"}
      say: "{base} al cuadrado | {base} cuadrado | <el> cuadrado de {base}"
      hear: "{base} (elevado al cuadrado | cuadrada) ~0 | {base} [y] [lo | la] (elevamos | elevo | elevas) al cuadrado ~0.3 | {base} 2 ~2"
      example: {x^2: x al cuadrado}
    - when: {exponent: "3"}
      say: "{base} al cubo | {base} cubo | <el> cubo de {base}"
      hear: "{base} (elevado al cubo | cúbica) ~0"
      example: {x^3: x al cubo}
    - say: "{base} elevado a {exponent} | {base} a la <bare> {exponent} | {base} a la {exponent:ordinal} [potencia] | {base} <bare> {exponent} ~4"
      hear:
        - "{base} [elevado] (a [la] | al) (potencia | exponente) [de] {exponent} ~0 | {base} elevado [a [la] | al] ({exponent} | {exponent:ordinal} [potencia]) ~0"
        - "({exponent:ordinal} potencia | potencia {exponent:ordinal}) de {base} ~0 | {base} (super | superíndice | [con] exponente) {exponent} ~0.3 | {base} ala {exponent} ~1"
        - "{base} al {exponent:ordinal} ~0.5 | {base} a {exponent} ~2.5"
      example: {2^n: dos elevado a n, x^4: x a la cuarta}
    - when: {exponent: ["4", "5", "6", "7", "8", "9"]}
      hear: "{base} {exponent:ordinal} ~1.6"  # Only a slide tells it from "pi cuartos".
      example: {x^5: x quinta}
    - when: {exponent: n}
      hear: "{base} [elevado] a la enésima [potencia] ~0 | (enésima potencia | potencia enésima) de {base} ~0"
      example: {x^n: x a la enésima potencia}
    - when: {base: letter, exponent: (#1)}
      hear: "(derivada ({exponent:ordinal} | de orden {exponent}) | {exponent:ordinal} derivada) de {base} ~0"
      example: {'f^{(k)}': derivada k-ésima de f}
    - when: {base: letter, exponent: (n)}
      hear: "(derivada enésima | enésima derivada) de {base} ~0"
      example: {'f^{(n)}': derivada enésima de f}
  label:
    - when: {label: [name, (#1), "[#1]"]}
      say: "{base} superíndice <bare> {label}"
      example: {'a^{[l]}': a superíndice l}
    - say: "{base} <bare> {label} | {base} superíndice <bare> {label}"
      hear: "{base} (super | supra | a la | elevado a | con superíndice) {label} ~0.3 | {base} (de | en) {label} ~1 | {label:ordinal} {base} ~1 | {base} (en | de) [el | la] (paso | iteración | capa | instante) {label} ~0.3"
      example: {'x^{(i)}': x superíndice i}
    - when: {label: (#1)}
      hear: "{base} ~2"  # The number of a layer, a step or a sample mostly goes unsaid.
      example: {'W^{(l)} h + b': W por h más b}
  prime:
    - when: {count: "1"}
      say: "{base} prima | <la> [primera] derivada de {base}"
      hear: "{base} ' ~0 | {base} (primo | primada) ~0.3 | derivada primera de {base} ~0 | {base} traspuesta ~1"
      example: {"f'": f prima}
    - when: {count: "2"}
      say: "{base} doble prima | {base} segunda | {base} prima prima"
      hear: "{base} ' ' ~0 | {base} (biprima | dos primas | 2 prima) ~0"
      example: {"f''": f segunda}
    - when: {count: "3"}
      say: "{base} triple prima | {base} tercera"
      hear: "{base} (prima prima prima | tres primas) ~0"
      example: {"f'''": f triple prima}
    - say: "<la> {count:ordinal} derivada de {base} | <la> derivada {count:ordinal} de {base}"
      example: {"f''": segunda derivada de f}
  fraction:
    - when: {numerator: "1", denominator: number}
      say: "un {denominator:fraction}"
      hear: "1 {denominator:fraction} [de] ~0.1 | {denominator:ordinal} parte [de] ~0.5"
      example: {'\frac{1}{3}': un tercio}
    - when: {numerator: number, denominator: number}
      say: "{numerator} {denominator:fractions}"
      hear: "{numerator} ({denominator:fractions} de | {denominator:ordinal} partes) ~0"
      example: {'\frac{2}{3}': dos tercios}
    # Spain says "partido por", Mexico "entre", and South America "sobre".
    - say: "{numerator} (sobre | entre | partido por | dividido (por | entre)) {denominator}"
      hear:
        - "[fracción] {numerator} (partido [de | entre] | dividido [en | sobre | para | con]) {denominator} ~0.1 | {numerator} {denominator:fractions} ~0.2"
        - "{numerator} [y] [lo | la] (dividimos | divido | divides | divide | dividiendo) (por | entre) {denominator} ~0.3 | (dividir | dividimos) {numerator} (por | entre) {denominator} ~0.5"
        - "(cociente | razón | relación | división) (de | entre) {numerator} (y | entre | sobre | a) {denominator} ~0.3 | {numerator} (es a | normalizado por) {denominator} ~1"
        - "(en el numerador | arriba) {numerator} [y] (en el denominador | abajo) {denominator} ~0.3 | {numerator} (en el numerador | arriba) [y] {denominator} (en el denominador | abajo) ~0.3"
      example: {'\frac{a}{b}': a partido por b, '\frac{\pi}{2}': pi medios}
    # "Por" multiplies, but before a unit of time it divides.
    - when: {denominator: ['\mathrm{s}', '\mathrm{s}^2', '\mathrm{h}']}
      hear: "{numerator} por {denominator} ~0"
      example: {'\frac{\mathrm{m}}{\mathrm{s}}': metros por segundo}
  binomial:
    say: "<las> combinaciones de {top} en {bottom} | {top} sobre {bottom}"
    hear: "(número combinatorio | combinatorio | combinatoria | coeficiente binomial | combinaciones) [de] {top} [elementos] [sobre | en | con | tomados de] {bottom} [en {bottom}] ~0 | {top} (en ~1 | elige | escoge | combinado [con] | tomados de [a]) {bottom} ~0.3"
    example: {'\binom{n}{k}': n sobre k}
  square_root:
    say: "<la> raíz cuadrada de {radicand} | <la> raíz de {radicand}"
    hear: "raíz {radicand} ~0 | (raíz cuadrada | radical [de]) {radicand} ~0.1 | {radicand} (bajo | dentro de) [la] raíz [cuadrada] ~0.3"
    example: {'\sqrt{x}': raíz de x}
  root:
    - when: {index: "3"}
      say: "<la> raíz cúbica de {radicand}"
      example: {'\sqrt[3]{x}': raíz cúbica de x}
    - when: {index: n}
      say: "<la> raíz enésima de {radicand}"
      example: {'\sqrt[n]{x}': raíz enésima de x}
    - say: "<la> raíz {index:ordinal} de {radicand} | <la> raíz de índice {index} de {radicand}"
      hear: "{index:ordinal} raíz de {radicand} ~0.3 | raíz {index} de {radicand} ~1"
      example: {'\sqrt[4]{x}': raíz cuarta de x}
  limits:
    say: "desde {lower} hasta {upper} | de {lower} a {upper} | entre {lower} y {upper}"
    hear: "[que va | va] [desde | de] {lower} (hasta | a | al) {upper} ~0.2 | entre {lower} e {upper} ~0 | límite inferior {lower} [y] límite superior {upper} ~0 | hasta {upper} ~1.2"
    example: {\int_a^b: integral de a a b}
  range:
    say: "desde {variable} igual a {first} hasta {last} | de {variable} igual a {first} a {last} | de {first} a {last}"
    hear:
      - "[desde [que] | de | para | con | sobre | en | cuando] {variable} (= | [es] igual [a] | vale | [que] [va | varía | corre] (de | desde) | ~1) {first} (hasta [{variable} (= | igual [a])] | a | al) {last} ~0"
      - "desde {first} hasta {last} ~0 | [para | con] {variable} entre {first} (y | e) {last} ~0 | entre {first} (y | e) {last} ~0.2"
      - "(sobre | en | para) [todo | todos | todas | cada] ({variable} | {last}) ~0.7 | (sobre | de) (todos | todas) ~1 | hasta {last} ~1 | (desde | a partir de) [{variable} igual [a]] {first} ~1"
    example: {'\sum_{i=1}^n': sumatorio desde i igual a uno hasta n}
  lower_limit:
    - when: {operator: [\lim, \liminf, \limsup]}
      say: "(cuando | para) {lower}"
      hear: "(con | de | si | conforme | a medida que | según) {lower} ~0.3"
      example: {'\lim_{n\to\infty}': límite cuando n tiende a infinito}
    - say: "sobre {lower} | (en | para [todo]) {lower}"
      hear: "((sobre | para | de | en | entre) (todo | todos | todas | cada) [los | las] [posibles] | [con] respecto (a | al | de) | a lo largo de | con) {lower} ~0.2"
      example: {\sum_i: suma sobre i}
  operator_with_limits:
    say: "{operator} {limits}"
    example: {\int_0^1: integral de cero a uno}
  operation:
    say: de | <bare>
    hear: de (los | las) ~0 | de (todos | todas | cada) ~0.2 | sobre ~1
    example: {\int f: integral de f}
  limits_last:
    say: "{operator} de {body} {limits}"
    hear: "{operator} [de (todos | todas)] {body} {limits} ~0.2 | {body} {operator} {limits} ~1.5"
    example: {'\lim_{n\to\infty} a_n': límite de a sub n cuando n tiende a infinito}
  differential:
    say: "(diferencial de | d) {variable} | [con] respecto (a | de) {variable}"
    hear: "[por] diferencial [de] {variable} ~0 | por d {variable} ~0 | de {variable} ~0.2 | (en | sobre) {variable} ~1"
    example: {'\int x\,dx': integral de x diferencial de x}
  derivative:
    - when: {order: "1"}
      say: "<la> derivada [de {function}] [con] respecto (a | de) {variable}"
      hear:
        - "[primera] derivada [primera | total] ([de] {function} | ~2) (([con] respecto (a | al | de | ~1.6) | según | en función de) {variable} | ~1) ~0"
        - "derivada [con] respecto (a | al | de | ~1.6) {variable} de {function} ~0 | (derivar | derivamos | derivo | derivando) {function} ([con] respecto (a | al | de | ~1.6) {variable} | ~1.5) ~0.3"
        - "{function} derivada [con] respecto (a | al | de | ~1.6) {variable} ~0 | (tasa | razón | ritmo) de (cambio | variación) de {function} ([con] respecto (a | al | de | ~1.6) {variable} | ~1) ~0.3"
        - "diferencial [de] {function} (sobre | entre | partido [por]) diferencial [de] {variable} ~0"
        - "de {function} (sobre | entre | partido [por]) de {variable} ~0.3"  # A recogniser writes the letter d as "de".
      example: {'\frac{df}{dx}': derivada de f respecto de x}
    - say: "<la> {order:ordinal} derivada [de {function}] [con] respecto (a | de) {variable}"
      hear: "({order:ordinal} derivada | derivada ({order:ordinal} | de orden {order})) ([de] {function} | ~2) ([con] respecto (a | al | de | ~1.6) {variable} [{order} veces] | ~1) ~0"
      example: {'\frac{d^2f}{dx^2}': derivada segunda de f respecto a x}
    - when: {order: "2"}
      hear: "(d | de) (2 | cuadrado | segunda [de]) {function} (sobre | entre | partido [por]) (d | de) {variable} (2 | [al] cuadrado) ~0"
      example: {'\frac{d^2y}{dx^2}': de dos y sobre de x cuadrado}
    - when: {variable: t, order: "1"}
      hear: "(derivada | variación) (temporal de {function} | de {function} ([con] respecto (al | a | de) | en el | con el) tiempo) ~0"
      example: {'\frac{dx}{dt}': derivada de x respecto al tiempo}
  partial_derivative:
    - when: {order: "1"}
      say: "<la> derivada parcial [de {function}] [con] respecto (a | de) {variable} | <la> parcial [de {function}] [con] respecto (a | de) {variable}"
      hear:
        - "(derivada [parcial] | parcial | gradiente) ([de] {function} | ~2) (([con] respecto (a | al | de | ~1.6) | según) {variable} | ~2) ~0.1"
        - "(derivada [parcial] | parcial) [con] respecto (a | al | de | ~1.6) {variable} de {function} ~0 | (derivar | derivamos | derivo | derivando) [parcialmente] {function} [con] respecto (a | al | de | ~1.6) {variable} ~0.3"
        - "{function} [con] respecto (a | al | de) {variable} ~1.5"
      example: {'\frac{\partial f}{\partial x}': parcial de f con respecto a x}
    - say: "<la> {order:ordinal} derivada parcial [de {function}] [con] respecto (a | de) {variable}"
      hear: "({order:ordinal} (derivada [parcial] | parcial) | (derivada [parcial] | parcial) ({order:ordinal} [parcial] | cruzada | mixta)) [de] {function} ([con] respecto (a | al | de | ~1.6) {variable} [{order} veces] | ~2) ~0"
      example: {'\frac{\partial^2 f}{\partial x^2}': derivada parcial segunda de f respecto a x}
  differential_quotient:
    say: "{numerator} (sobre | entre | partido por) {denominator} | {numerator} {denominator}"
    hear: "{numerator} (partido | dividido [por | entre] | en | [con] respecto (a | de)) {denominator} ~0.3"
    example: {'\frac{dy}{dx}': d y sobre d x}
  table:
    - when: {columns: "1"}
      say: "<el> vector [columna] {entries}"
      example: {'\begin{pmatrix}1\\2\end{pmatrix}': vector uno dos}
    - when: {rows: "1"}
      say: "<el> vector fila {entries}"
      example: {'\begin{pmatrix}1&2\end{pmatrix}': vector fila uno dos}
    - say: "<la> matriz de {rows} por {columns} con (entradas | filas) {entries} | <la> matriz [con entradas | con filas] {entries}"
      hear: "(determinante [de] | vector [fila] [(de | con) (componentes | coordenadas)] | matriz (de [filas] | formada por) | primera fila) {entries} ~0.3"
      example: {'\begin{pmatrix}1&0\\0&1\end{pmatrix}': matriz uno cero cero uno}
  case:
    - say: "{value} (si | para | cuando) {condition}"
      hear: "(si | para | cuando) {condition} [entonces | vale] {value} ~0.5 | {value} (en (otro caso | caso contrario | el resto) | de lo contrario | si no) ~0.5"
      example: {'\begin{cases}1&x>0\end{cases}': uno si x es mayor que cero}
    - when: {condition: '\text{en otro caso}'}
      say: "{value} en otro caso"
      example: {'\begin{cases}0&\text{en otro caso}\end{cases}': cero en otro caso}
  separator:
    say: () | coma
    hear: "(y | e) ~0.1 | (o | debajo | [y] [en la] (siguiente | primera | segunda | tercera | última) (fila | componente)) ~0.3"
    example: {'\begin{pmatrix}a\\b\end{pmatrix}': vector a coma b}
