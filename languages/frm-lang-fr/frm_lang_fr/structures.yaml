# yaml-language-server: $schema=../../../docs/pack.schema.json
# How the parts of a formula are put together. All rules that fit apply, the most natural first.
# "de" also stands for d', du and des, and "à" for au and aux: see the contractions in words.yaml.
# <bare> leaves out the article of what follows: "2 racine carrée de 5", but "2 fois la racine carrée de 5".
format: 1
structures:
  product:
    say: <bare> | fois
    hear: "multiplié par ~0 | facteur de ~1.6 | que multiplie ~0 | qui multiplie ~0 | (foi | foie) ~1 | (par | point) ~1.5 | (appliqué à | pondéré par | [et] (on | je) multiplie [ça] par | qu'on multiplie par | que je multiplie par) ~0.5"
    example: {2x: deux fois x, a(b+c): a facteur de b plus c}
  application:
    - when: {function: '\frac{#1}{#2}'}
      say: "{function} (évaluée | prise) en {argument}"
      example: {'\frac{df}{dx}(a)': dérivée de f par rapport à x prise en a}
    - say: "{function} (de | <bare>) {argument} | {function} en {argument} ~1"
      hear: "{function} ((évalué | pris | calculé) (en | à) | appliqué à | à | pour | sur ~1 | en fonction de | de paramètre | entre | que | 2 ~0.5) {argument} ~0.7"
      example: {f(x): f de x, \sin x: sinus x, f(\alpha): f d'alpha}
  brackets:
    - when: {body: single}
      say: "{body} entre parenthèses"
      example: {'x_{(k)}': x indice k entre parenthèses}
    - say: "ouvrez la parenthèse {body} fermez la parenthèse | {body} entre parenthèses | {body} ~0.05"
      hear:
        - "[entre | j'ouvre | on ouvre | ouvrez | ouvrir] (parenthèse | parenthèses | crochet | crochets) [ouvrante] {body} [(je ferme | on ferme | fermez | fermer | fin de) (parenthèse | crochet) | parenthèse (fermée | fermante)] ~0"
        - "{body} ((je ferme | on ferme | fermez) parenthèse | entre crochets) ~0 | (quantité | facteur de) {body} ~0"
      example: {(a+b)c: a plus b entre parenthèses fois c}
  capital:
    say: "grand {letter} | {letter} majuscule"
    example: {A: grand a}
  small:
    hear: "petit {letter} ~0 | {letter} minuscule ~0"
    example: {a_n: petit a n}
  font:
    - when: {font: \mathcal}
      say: "{letter} (ronde | calligraphique | cursif)"
      example: {'\mathcal{A}': A ronde}
    - when: {font: \mathbf}
      say: "(vecteur | matrice) {letter} | {letter} [en] gras"
      example: {'\mathbf{v}': vecteur v}
    - when: {font: \mathfrak}
      say: "{letter} gothique"
      example: {'\mathfrak{g}': g gothique}
  index:
    - when: {index: "0"}
      hear: "{base} initial ~0.5"
      example: {v_0: v initial}
    - say: "{base} <bare> {index} | {base} indice <bare> {index}"
      hear: "{base} (index | sous | numéro | d'indice) {index} ~0.3 | {base} (de | en | à | pour | selon) {index} ~1 | {index:ordinal} [composante | coordonnée | terme | élément | ligne | colonne] [de] {base} ~0.7 | {base} (à | de | pour | dans) (l'instant | temps | étape | itération | rang | couche | position | classe) {index} ~0.2"
      example: {x_i: x indice i}
  power:
    - when: {exponent: "2"}
      say: "{base} [au] carré | <le> carré de {base} | {base} 2 ~1"
      hear: "{base} (élevé | mis | le tout) au carré ~0 | {base} (qu'on élève | que j'élève | et on élève) au carré ~0.3 | {base} (car | quart | carrez) ~2"
      example: {x^2: x au carré, (a+b)^2: a plus b le tout au carré}
    - when: {exponent: "3"}
      say: "{base} [au] cube | <le> cube de {base}"
      hear: "{base} (élevé | le tout) au cube ~0 | {base} 3 ~1.5 | {base} occupe ~1.5"
      example: {x^3: x au cube}
    - say: "{base} puissance <bare> {exponent} | {base} exposant <bare> {exponent} | {base} à la puissance <bare> {exponent} | {base} <bare> {exponent} ~3.5"
      hear:
        - "{base} [élevé | le tout] [à] [la] puissance [de] ({exponent} | {exponent:ordinal}) ~0 | {base} [avec | en | à l'] exposant {exponent} ~0"
        - "{base} [élevé] à [la] {exponent:ordinal} [puissance] ~0.2 | {base} [élevé] à [la] {exponent} ~1"
        - "(puissance {exponent:ordinal} | {exponent:ordinal} puissance) de {base} ~0"
      example: {x^n: x puissance n, 2^n: deux à la puissance n}
    - when: {exponent: letter}
      hear: "{base} {exponent} ~2"
      example: {x^k: x k}
    - when: {base: letter, exponent: (#1)}
      hear: "(dérivée {exponent:ordinal} | {exponent:ordinal} dérivée | dérivée d'ordre {exponent}) [de] {base} ~0 | {base} (dérivée {exponent} fois | [dérivée] {exponent:ordinal}) ~0"
      example: {"f^{(n)}": dérivée n-ième de f}
  label:
    - when: {label: [name, (#1), "[#1]"]}
      say: "{base} exposant <bare> {label}"
      example: {'a^{[l]}': a exposant l}
    - say: "{base} <bare> {label} | {base} exposant <bare> {label}"
      hear: "{base} (puissance | en haut) {label} ~0.3 | {base} (de | en | sous) {label} ~1 | {label:ordinal} {base} ~1 | {base} (à | de | pour) (l'étape | itération | couche | instant) {label} ~0.3"
      example: {"x^{(i)}": x exposant i}
  prime:
    - when: {count: "1"}
      say: "{base} prime | <la> dérivée [première] de {base}"
      hear: "{base} ' ~0 | {base} (prim | primé | primes) ~0.5 | {base} (premier | dérivée | transposée) ~1 | première dérivée de {base} ~0"
      example: {"f'": f prime}
    - when: {count: "2"}
      say: "{base} seconde | {base} prime prime | {base} double prime"
      hear: "{base} ' ' ~0"
      example: {"f''": f seconde}
    - when: {count: "3"}
      say: "{base} tierce | {base} triple prime"
      example: {"f'''": f tierce}
    - say: "<la> dérivée {count:ordinal} de {base}"
      hear: "({count:ordinal} dérivée | dérivée d'ordre {count}) de {base} ~0"
      example: {"f''": dérivée seconde de f}
  fraction:
    - when: {numerator: "1", denominator: number}
      say: "un {denominator:fraction}"
      hear: "[1] {denominator:fraction} [de] ~0.3"
      example: {'\frac{1}{3}': un tiers}
    - when: {numerator: number, denominator: number}
      say: "{numerator} {denominator:fractions}"
      example: {'\frac{2}{5}': deux cinquièmes}
    - say: "{numerator} sur {denominator} | {numerator} divisé par {denominator}"
      hear:
        - "[fraction] {numerator} [et] [le tout] (sur | (divisé | diviser | divisez | [que] je divise | [qu'] on divise | en divisant | normalisé) par) {denominator} ~0.1"
        - "{numerator} (par | divisé | sûr) {denominator} ~1 | {numerator} {denominator:fraction} ~0.5"
        - "(rapport | quotient) (de | entre) {numerator} (et | à | par | sur) {denominator} ~0.3 | (diviser | divise | divisant | divisez) {numerator} par {denominator} ~0.5"
        - "{numerator} (au numérateur | en haut) [et] [sur | divisé par] {denominator} [au dénominateur | en bas] ~0"
        - "au numérateur {numerator} [et] au dénominateur {denominator} ~0"
      example: {'\frac{a}{b}': a sur b}
  binomial:
    say: "{bottom} parmi {top} | C {top} {bottom}"
    hear: "(coefficient binomial | binomial | combinaisons) [de] ({bottom} [éléments] parmi {top} | {top} {bottom}) ~0 | {top} (choisit | choisir) {bottom} ~0.5 | {bottom} permis {top}"
    example: {'\binom{n}{k}': k parmi n}
  square_root:
    say: "<la> racine [carrée] de {radicand} | racine {radicand}"
    hear: "(radical [de] | racine carrée) {radicand} ~0.2 | {radicand} sous la racine [carrée] ~0.3"
    example: {'\sqrt{x}': racine carrée de x}
  root:
    - when: {index: "3"}
      say: "<la> racine cubique de {radicand}"
      example: {'\sqrt[3]{x}': racine cubique de x}
    - say: "<la> racine {index:ordinal} de {radicand}"
      hear: "(racine [d'ordre] {index} | {index:ordinal} racine) de {radicand} ~0.5"
      example: {'\sqrt[n]{x}': racine n-ième de x}
  limits:
    say: "de {lower} à {upper} | entre {lower} et {upper}"
    hear:
      - "[[allant | qui va | variant | prise] de | pour | depuis | sur] {lower} ([jusqu'] à | a ~1 | vers ~0.5) {upper} ~0.2"
      - "(prise | calculée) entre {lower} et {upper} ~0 | sur [intervalle | segment] {lower} {upper} ~0.3"
    example: {\int_a^b: intégrale de a à b}
  range:
    say: "pour {variable} allant de {first} à {last} | de {variable} égale {first} à {last} | de {first} à {last}"
    hear:
      - "[pour | sur [tous] | de | avec | quand | lorsque | où | depuis] {variable} (= | égal [à] | vaut | valant | [allant | variant | varie | [qui] va | qui varie | partant] de | ~1) {first} ([jusqu'] à | a ~1) {last} ~0"
      - "(pour | sur) {variable} [compris] entre {first} et {last} ~0 | (sur | pour) [tous | chaque] ({variable} | {last}) ~0.7 | [sur {variable}] jusqu'à {last} ~1"
    example: {'\sum_{i=1}^n': somme pour i allant de un à n}
  lower_limit:
    - when: {operator: [\lim, \liminf, \limsup]}
      say: "(quand | lorsque | pour) {lower}"
      hear: "(de | avec | où | si | comme) {lower} ~0.3"
      example: {'\lim_{n\to\infty}': limite quand n tend vers l'infini}
    - say: "sur (() | tous les) {lower} | pour [tout] {lower}"
      hear: "(par rapport à | sur (chaque | tous | toutes) | pour (tous | chaque) | le long de | selon | suivant | autour de | avec | en ~0.5 | dans ~0.5) {lower} ~0.2"
      example: {\sum_i: somme sur i}
  operator_with_limits:
    say: "{operator} {limits}"
    example: {\int_0^1: intégrale de zéro à un}
  operation:
    say: de | <bare>
    hear: sur ~1.5
    example: {\int f: intégrale de f}
  limits_last:
    say: "{operator} de {body} {limits}"
    hear: "{operator} {body} {limits} ~0.2 | {body} {operator} {limits} ~1.5"
    example: {'\lim_{n\to\infty} a_n': limite de a n quand n tend vers l'infini}
  differential:
    say: "d {variable} | par rapport à {variable}"
    hear: "(sur | selon | en) {variable} ~1"
    example: {'\int x\,dx': intégrale de x par rapport à x}
  derivative:
    - when: {order: "1"}
      say: "<la> dérivée [de {function}] par rapport à {variable}"
      hear:
        - "[première] dérivée [première | totale] ([de] {function} | ~2) ((par rapport (à | a) | selon | suivant | en fonction de | en) {variable} | ~0.5) ~0"
        - "dérivée par rapport à {variable} de {function} ~0 | taux de variation de {function} ~1"
        - "(dériver | dérive | dérivant) {function} (par rapport à {variable} | ~1.5) ~0.3 | {function} dérivée par rapport à {variable} ~0"
        - "de {function} sur de {variable} ~0.5"  # A recogniser writes the letter d as "des".
      example: {'\frac{df}{dx}': dérivée de f par rapport à x}
    - when: {order: "2"}
      say: "<la> dérivée seconde [de {function}] par rapport à {variable}"
      hear: "d 2 {function} sur d {variable} 2 ~0"
      example: {'\frac{d^2y}{dt^2}': dérivée seconde de y par rapport à t}
    - say: "<la> dérivée {order:ordinal} [de {function}] par rapport à {variable}"
      hear: "(dérivée {order:ordinal} | {order:ordinal} dérivée | dérivée d'ordre {order}) ([de] {function} | ~2) ((par rapport à | selon | en) {variable} | ~0.5) ~0 | dérivée {order:ordinal} par rapport à {variable} de {function} ~0"
      example: {'\frac{d^2f}{dx^2}': dérivée seconde de f par rapport à x}
    - when: {variable: t}
      hear: "dérivée [{order:ordinal}] (temporelle de {function} | de {function} par rapport au temps | par rapport au temps de {function}) ~0"
      example: {'\frac{dx}{dt}': dérivée de x par rapport au temps}
  partial_derivative:
    - when: {order: "1"}
      say: "<la> dérivée partielle [de {function}] par rapport à {variable}"
      hear:
        - "(dérivée [partielle] | partielle | gradient) ([de] {function} | ~2) ((par rapport (à | a) | selon | suivant | en) {variable} | ~2) ~0.1"
        - "dérivée [partielle] (par rapport à | selon | en) {variable} de {function} ~0"
        - "(dériver | dérive | dérivant) {function} par rapport à {variable} ~0.3 | {function} par rapport à {variable} ~1.5"
      example: {'\frac{\partial f}{\partial x}': dérivée partielle de f par rapport à x}
    - when: {order: "2"}
      say: "<la> dérivée partielle seconde [de {function}] par rapport à {variable}"
      hear: "d rond (2 | carré) {function} sur d rond {variable} (2 | [au] carré) ~0"
      example: {'\frac{\partial^2 u}{\partial y^2}': dérivée partielle seconde de u par rapport à y}
    - say: "<la> dérivée partielle {order:ordinal} [de {function}] par rapport à {variable}"
      hear: "(dérivée [partielle] ({order:ordinal} | d'ordre {order} | croisée | mixte) [partielle] | {order:ordinal} dérivée [partielle]) [de] {function} ((par rapport à | selon | en) {variable} | ~2) ~0"
      example: {'\frac{\partial^2 f}{\partial x^2}': dérivée partielle seconde de f par rapport à x}
    - when: {variable: t}
      hear: "dérivée [partielle] [{order:ordinal}] (temporelle de {function} | de {function} (par rapport au | en) temps) ~0"
      example: {'\frac{\partial u}{\partial t}': dérivée temporelle de u}
  differential_quotient:
    say: "{numerator} [sur] {denominator}"
    hear: "{numerator} (par | divisé par) {denominator} ~0.3"
    example: {'\frac{dy}{dx}': d y sur d x, '\frac{\partial f}{\partial x}': d rond f sur d rond x}
  table:
    - when: {columns: "1"}
      say: "<le> vecteur [colonne] {entries}"
      example: {'\begin{pmatrix}1\\2\end{pmatrix}': vecteur un deux}
    - when: {rows: "1"}
      say: "<le> vecteur ligne {entries}"
      example: {'\begin{pmatrix}1&2\end{pmatrix}': vecteur ligne un deux}
    - say: "<la> matrice {rows} (par | fois) {columns} de (coefficients | lignes) {entries} | <la> matrice [de coefficients | de lignes] {entries}"
      hear: "(déterminant [de] | [vecteur [ligne]] de (coordonnées | composantes) | vecteur [ligne]) {entries} ~0.3"
      example: {'\begin{pmatrix}1&0\\0&1\end{pmatrix}': matrice un zéro zéro un}
  case:
    - say: "{value} (si | pour | quand | lorsque) {condition}"
      hear: "(si | pour | quand | lorsque) {condition} [alors] {value} ~0.5 | {value} (sinon | ailleurs | autrement) ~0.5"
      example: {'\begin{cases}1&x>0\end{cases}': un si x est supérieur à zéro}
    - when: {condition: '\text{sinon}'}
      say: "{value} sinon"
      example: {'\begin{cases}0&\text{sinon}\end{cases}': zéro sinon}
  separator:
    say: () | virgule
    hear: "et ~0.5 | (ou | puis | ligne suivante | deuxième ligne | troisième ligne) ~0.3"
    example: {'\begin{pmatrix}a\\b\end{pmatrix}': vecteur a et b}
