# How the parts of a formula are put together. All rules that fit apply, the most natural first.
format: 1
structures:
  product:
    say: () | mal
    hear: "multipliziert mit ~0 | Mahl ~0.5 | fache [von] ~0.3 | (gefolgt von | konkateniert [mit] | gewichtet mit) ~0.5 | (angewendet | angewandt) auf ~0.5 | von ~1.5 | [und] (multipliziere | multiplizieren) [ich | wir] mit ~0.5"
    example: {2x: zwei mal x}
  application:
    - when: {function: '\frac{#1}{#2}'}
      say: "{function} an der Stelle {argument}"
      example: {'\frac{df}{dx}(a)': Ableitung von f nach x an der Stelle a}
    - say: "{function} [von] {argument} | {function} an der Stelle {argument} ~1"
      hear:
        - "{argument} [und] davon {function} ~0.7 | {argument} in {function} (einsetzen | einsetze | eingesetzt) ~0.5 | {function} auf {argument} (anwenden | anwende | angewendet | angewandt) ~0.5"
        - "{function} ([ausgewertet] (an | bei | in | im | nach) | vom | aus | für | zwischen | dass | (angewendet | angewandt) auf | zum Zeitpunkt | zur Zeit | am | mit (Parameter | Parametern | Argument) | unter | in Abhängigkeit von | als Funktion von | abhängig von) {argument} ~0.7"
      example: {f(x): f von x, \sin x: Sinus x}
  brackets:
    - when: {body: single}
      say: "{body} in Klammern"
      example: {'x_{(k)}': x Index k in Klammern}
    - say: "Klammer auf {body} Klammer zu | {body} ~0.05"
      hear: "[runde | eckige] Klammer [auf] {body} [[runde | eckige] Klammer zu | zu] ~0 | in Klammern {body} ~0 | {body} (in Klammern | Klammer zu | in der Klammer | eingeklammert) ~0"
      example: {(a+b)c: Klammer auf a plus b Klammer zu mal c}
  capital:
    say: "(groß | großes) {letter}"
    example: {A: groß a}
  small:
    hear: "(klein | kleines) {letter} ~0"
    example: {a_n: klein a n}
  font:
    - when: {font: \mathcal}
      say: "(Skript | kalligrafisches | geschwungenes | Schreibschrift) {letter}"
      example: {'\mathcal{A}': Skript A}
    - when: {font: \mathbf}
      say: "(Vektor | fettes | Matrix) {letter}"
      example: {'\mathbf{v}': Vektor v}
    - when: {font: \mathfrak}
      say: "Fraktur {letter}"
      example: {'\mathfrak{g}': Fraktur g}
  index:
    - say: "{base} {index} | {base} Index {index}"
      hear:
        - "{base} (unten | tief | mit Index | sub) {index} ~0 | {base} (von ~0.7 | zum Zeitpunkt | an der Stelle | für | bei) {index} ~1"
        - "{index:ordinal} [Komponente | Eintrag] [von] {base} ~0.7 | {index} Komponente [von] {base} ~0.3 | {base} (in {index} Richtung | im Schritt {index} | bezüglich {index}) ~0.5"
      example: {x_i: x Index i}
    - when: {index: [name, kin, pot, ges, eff, max, min, neu, alt]}
      hear: "{index} {base} ~0.7"
      example: {'E_{kin}': kinetische Energie}
  power:
    - when: {exponent: "2"}
      say: "{base} Quadrat | {base} zum Quadrat | {base} quadriert | {base} im Quadrat | Quadrat von {base}"
      hear: "{base} ins Quadrat ~0 | (quadrierte | quadratische) {base} ~0.5 | {base} (quadrieren | quadriere | mit sich selbst multipliziert) ~0.3 | {base} 2 ~2"
      example: {x^2: x Quadrat}
    - when: {exponent: "3"}
      hear: "{base} (Kubik | kubiert) ~0"
      example: {x^3: x Kubik}
    - say: "{base} hoch {exponent} | {base} {exponent} ~4"
      hear: "{base} (zur | zum | in der) {exponent:ordinal} [Potenz] ~0.3 | {exponent:ordinal} Potenz von {base} ~0 | {base} (oben | potenziert mit) {exponent} ~0.3 | {base} (auch | noch | Buch | ho) {exponent} ~2.5"
      example: {2^n: zwei hoch n}
    - when: {base: letter, exponent: (#1)}
      hear: "{exponent:ordinal} Ableitung [von] {base} ~0 | {base} {exponent} Strich ~0"
      example: {'f^{(n)}': n-te Ableitung von f}
  label:
    - when: {label: [name, (#1), "[#1]"]}
      say: "{base} oben {label}"
      example: {'\theta^{\text{neu}}': Theta oben neu}
    - say: "{base} {label} | {base} oben {label}"
      hear: "{base} hoch {label} ~0 | {base} von {label} ~1 | {label:ordinal} {base} ~1 | {base} (im Schritt | in [der] (Iteration | Schicht) | zum Zeitpunkt) {label} ~0.3"
      example: {'x^{(i)}': x oben i}
    - when: {label: (#1)}
      hear: "{base} ~2"  # The number of a layer, a step or a sample mostly goes unsaid.
      example: {'W^{(l)} h + b': W mal h plus b}
  prime:
    - when: {count: "1"}
      say: "{base} Strich | [erste] Ableitung [von] {base} | {base} abgeleitet"
      hear: "{base} ' ~0 | {base} (sprich | Stich | Strick | gestrichen) ~1 | {base} transponiert ~1"
      example: {"f'": f Strich}
    - when: {count: "2"}
      say: "{base} zwei Strich | {base} Strich Strich | {base} Doppelstrich"
      hear: "{base} ' ' ~0 | {base} zweimal abgeleitet ~0"
      example: {"f''": f zwei Strich}
    - when: {count: "3"}
      say: "{base} drei Strich | {base} Strich Strich Strich"
      example: {"f'''": f drei Strich}
    - say: "{count:ordinal} Ableitung [von] {base}"
      example: {"f''": zweite Ableitung von f}
  fraction:
    - when: {numerator: "1", denominator: number}
      say: "ein {denominator:fraction}"
      hear: "{denominator:fraction} ~0.5"
      example: {'\frac{1}{3}': ein Drittel}
    - when: {denominator: letter}
      hear: "{numerator} {denominator} (tel | stel) ~0"
      example: {'\frac{1}{n}': ein n-tel}
    - when: {denominator: number}
      say: "{numerator} {denominator:fractions}"
      hear: "{numerator} {denominator:ordinal} ~2"
      example: {'\frac{\pi}{2}': Pi halbe}
    - say: "{numerator} durch {denominator} | {numerator} (geteilt | dividiert) durch {denominator}"
      hear:
        - "[Bruch [von | aus]] {numerator} [und] [geteilt | dividiert] durch {denominator} [geteilt | teilen | dividiert | dividieren] ~0.1 | {numerator} (über | pro | zu ~1 | geteilt) {denominator} ~1 | {numerator} (verhält sich zu | im Verhältnis zu | bezogen auf | normiert (auf | durch | mit)) {denominator} ~0.5"
        - "(Quotient | Verhältnis) [von | aus | zwischen] {numerator} (und | zu | durch) {denominator} ~0.3 | {numerator} Bruchstrich {denominator} ~0"
        - "(im Zähler | oben) [steht] {numerator} [und] (im Nenner | unten) [steht] {denominator} ~0.3 | {numerator} (im Zähler | oben) [und] {denominator} (im Nenner | unten) ~0.3"
      example: {'\frac{a}{b}': a durch b}
  binomial:
    say: "{top} über {bottom} | {bottom} aus {top}"
    hear: "Binomialkoeffizient {top} [über] {bottom} ~0 | {top} tief {bottom} ~0"
    example: {'\binom{n}{k}': n über k}
  square_root:
    say: "Wurzel [aus | von] {radicand} | Quadratwurzel [aus | von] {radicand}"
    hear: "{radicand} unter der Wurzel ~0.3 | {radicand} [und] (daraus | davon) [die] Wurzel ~0.3 | Wurzel (über | vom) {radicand} ~0.3 | (wurde | Wurzeln) {radicand} ~2"
    example: {'\sqrt{x}': Wurzel aus x}
  root:
    - say: "{index:ordinal} Wurzel [aus | von] {radicand}"
      example: {'\sqrt[n]{x}': n-te Wurzel aus x}
    - when: {index: "3"}
      say: "Kubikwurzel [aus | von] {radicand}"
      example: {'\sqrt[3]{x}': Kubikwurzel aus x}
  limits:
    say: "von {lower} bis {upper} | zwischen {lower} und {upper}"
    hear: "[[läuft | geht | in den Grenzen] von | über | für] {lower} (bis [zu] | nach) {upper} ~0.2 | (untere Grenze | Untergrenze) {lower} [und] (obere Grenze | Obergrenze) {upper} ~0 | bis [zu] {upper} ~1.2"
    example: {\int_a^b: Integral von a bis b}
  range:
    say: "von {variable} gleich {first} bis {last} | über {variable} von {first} bis {last} | von {first} bis {last}"
    hear:
      - "[über [alle] | für | von | mit] {variable} (= | [ist] gleich | ist | [läuft | geht | gleich] von | ~1) {first} bis [zu] {last} ~0"
      - "über [alle] ({variable} | {last}) ~0.7 | über alle ~1 | bis {last} ~1 | (ab | beginnend bei | startend bei) [{variable} gleich] {first} ~1"
    example: {'\sum_{i=1}^n': Summe über i von eins bis n}
  lower_limit:
    - when: {operator: [\lim, \liminf, \limsup]}
      say: "[für] {lower}"
      hear: "(von | wenn | mit | bei) {lower} ~0.3"
      example: {'\lim_{n\to\infty}': Limes für n gegen unendlich}
    - say: "über (() | alle) {lower} | für [alle] {lower}"
      hear: "(bezüglich | entlang | längs | auf | nach | mit | aller | über alle möglichen) {lower} ~0.2"
      example: {\sum_i: Summe über i}
  operator_with_limits:
    say: "{operator} {limits}"
    hear: "{limits} {operator} ~1"
    example: {\int_0^1: Integral von null bis eins}
  operation:
    say: von | über | ()
    hear: aus ~0.5 | vom ~0 | aller ~0
    example: {\int f: Integral von f}
  limits_last:
    say: "{operator} (von | über) {body} {limits}"
    hear: "{operator} [aus | aller] {body} {limits} ~0.2 | {body} {operator} {limits} ~1.5 | {body} [und] {limits} {operator} ~1.5"
    example: {'\lim_{n\to\infty} a_n': Grenzwert von a n für n gegen unendlich}
  differential:
    say: "d {variable} | nach [d] {variable}"
    hear: "(über | bezüglich) {variable} ~1"
    example: {'\int x\,dx': Integral von x nach x}
  derivative:
    - when: {order: "1"}
      say: "Ableitung [von {function}] nach {variable} | {function} abgeleitet nach {variable}"
      hear:
        - "[erste | totale] Ableitung ([von] {function} | ~2) ((nach [d] | bezüglich) {variable} | ~1) ~0 | Ableitung nach {variable} von {function} ~0"
        - "{function} nach [d] {variable} (abgeleitet | ableiten | ableite | ableitet | ab | differenziert | differenzieren | ~1.5) ~0 | {function} abgeleitet ~1 | Änderungsrate [von] {function} ~1"
      example: {'\frac{df}{dx}': Ableitung von f nach x}
    - say: "{order:ordinal} Ableitung [von {function}] nach {variable}"
      hear: "{order:ordinal} Ableitung ([von] {function} | ~2) (nach {variable} | {variable} | ~1) ~0 | {function} {order} mal (nach {variable} abgeleitet | abgeleitet nach {variable}) ~0"
      example: {'\frac{d^2f}{dx^2}': zweite Ableitung von f nach x}
    - when: {variable: t, order: "1"}
      hear: "(Zeitableitung | zeitliche (Ableitung | Änderung)) [von] {function} ~0 | (Ableitung | Änderung) [von] {function} (nach | mit) der Zeit ~0 | {function} (nach der Zeit [abgeleitet] | abgeleitet nach der Zeit) ~0.3"
      example: {'\frac{dx}{dt}': zeitliche Ableitung von x}
  partial_derivative:
    - when: {order: "1"}
      say: "[partielle] Ableitung [von {function}] nach {variable} | {function} [partiell] abgeleitet nach {variable}"
      hear:
        - "([partielle] Ableitung | Gradient) ([von] {function} | ~2) ((nach [d] | bezüglich) {variable} | ~2) ~0.1 | [partielle] Ableitung nach {variable} von {function} ~0"
        - "{function} [partiell] nach [d] {variable} (abgeleitet | ableiten | ableite | ableitet | ab | differenziert | differenzieren | ~1) ~0"
      example: {'\frac{\partial f}{\partial x}': partielle Ableitung von f nach x}
    - say: "{order:ordinal} [partielle] Ableitung [von {function}] nach {variable}"
      hear: "({order:ordinal} | gemischte) [partielle] Ableitung [von] {function} (nach {variable} | ~2) ~0 | {function} {order} mal [partiell] nach {variable} [abgeleitet] ~0.3"
      example: {'\frac{\partial^2 f}{\partial x^2}': zweite partielle Ableitung von f nach x}
  differential_quotient:
    say: "{numerator} (nach | durch) {denominator} | {numerator} {denominator}"
    example: {'\frac{dy}{dx}': d y nach d x}
  table:
    - when: {columns: "1"}
      say: "(Vektor | Spaltenvektor) {entries}"
      example: {'\begin{pmatrix}1\\2\end{pmatrix}': Vektor eins zwei}
    - when: {rows: "1"}
      say: "Zeilenvektor {entries}"
      example: {'\begin{pmatrix}1&2\end{pmatrix}': Zeilenvektor eins zwei}
    - say: "{rows} Kreuz {columns} Matrix [mit den Einträgen | mit den Zeilen] {entries} | Matrix [mit den Einträgen | mit den Zeilen] {entries}"
      hear: "(Determinante [von] | (Vektor | Zeilenvektor) [mit (Komponenten | Einträgen)] | Matrix mit | erste Zeile) {entries} ~0.3"
      example: {'\begin{pmatrix}1&0\\0&1\end{pmatrix}': Matrix eins null null eins}
  case:
    - say: "{value} (für | falls | wenn) {condition}"
      hear: "(für | falls | wenn) {condition} {value} ~0.5 | {value} (sonst | ansonsten | andernfalls) ~0.5 | (sonst | ansonsten | andernfalls) {value} ~0.5"
      example: {'\begin{cases}1&x>0\end{cases}': eins für x größer null}
    - when: {condition: '\text{sonst}'}
      say: "{value} sonst"
      example: {'\begin{cases}0&\text{sonst}\end{cases}': null sonst}
  separator:
    say: () | Komma
    hear: "und ~0.5 | (oder | darunter | [und] [in der] (nächste | erste | zweite | dritte | letzte) (Zeile | Komponente)) ~0.3"
    example: {'\begin{pmatrix}a\\b\end{pmatrix}': Vektor a und b}
