# yaml-language-server: $schema=../../../docs/pack.schema.json
# Notation that goes by a name of its own. #1 in a key stands for any part, which {1} then says.
format: 1
symbols:
  # Arithmetic
  '#1 + #2': {hear: "suma de {1} (y | e | más | con) {2} ~0.3 | (sumar | sumamos) {1} (y | con) {2} ~1"}
  '#1 - #2': {hear: "(diferencia | resta) (de | entre) {1} (y | e | menos) {2} ~0.3 | (restar | restamos) {2} (de | a) {1} ~0.5"}
  '- #1': {hear: "{1} negativo ~0.5 | opuesto de {1} ~0.3"}
  '- #1(#2)': {hear: "{1} negativo de {2} ~0"}
  '- \sin(#1)': {hear: "seno negativo de {1} ~0"}
  '- \cos(#1)': {hear: "coseno negativo de {1} ~0"}
  '#1 \cdot #2': {hear: "producto [escalar | punto | interno] (de | entre) {1} (y | e | por | con) {2} ~0.3 | (multiplicar | multiplicamos | multiplico) {1} (por | y | con) {2} ~0.5"}
  '#1 \times #2': {hear: "producto [vectorial | cruz | cartesiano] (de | entre) {1} (y | e | por | con) {2} ~0.3"}
  '#1 * #2': {hear: "convolución (de | entre) {1} (y | con) {2} ~0"}
  '#1 \circ #2': {hear: "(composición | concatenación) de {1} (y | con) {2} ~0"}
  '#1 \oplus #2': {hear: "suma directa de {1} (y | con) {2} ~0"}
  '#1 \otimes #2': {hear: "producto (tensorial | de Kronecker) (de | entre) {1} (y | con | por) {2} ~0"}
  "2": {hear: "doble (de | que) ~0.3"}
  "3": {hear: "triple (de | que) ~0.3"}
  "0": {hear: "vector (nulo | cero) ~0 | nulo ~0.7"}
  "1": {hear: unidad ~1}
  '\frac{1}{2}': {say: "un medio | <la> mitad", hear: "(1 medio [de] | mitad de) ~0 | medio ~1"}
  '\frac{#1}{2}': {hear: "(mitad de | un medio [de | por]) {1} ~0.5"}
  '\frac{\sqrt{#1}}{2}': {hear: "raíz [cuadrada] de {1} medios ~0"}
  '\frac{1}{#1}': {hear: "(inverso | recíproco) de {1} ~0.5"}
  '\frac{1}{#1} #2': {hear: "{2} (sobre | entre | (partido | dividido) [por | entre]) {1} ~1.6"}
  '\frac{1}{2} #1': {hear: "un medio de {1} ~0 | {1} medios ~1.6"}
  '#1 \cdot #1': {hear: "{1} [multiplicado] por sí (mismo | misma) ~0"}
  '|#1|':
    say: "<el> valor absoluto de {1} | <el> módulo de {1} | {1} en valor absoluto | (<el> cardinal | <la> longitud | <el> determinante | <el> orden | <la> norma) de {1}"
    hear: "(valor absoluto | módulo) {1} ~0.2 | (magnitud | tamaño | cardinalidad) de {1} ~0.2 | {1} en módulo ~0 | (número | cantidad) de (elementos | nodos | vértices | estados) (de | en) {1} ~0"
  '|#1 - #2|': {hear: "distancia (entre | de) {1} (y | e | a) {2} ~0.3"}
  '\lfloor #1 \rfloor': {say: "<la> parte entera de {1} | (<el> piso | <el> suelo) de {1}", hear: "{1} redondeado hacia abajo ~0"}
  '\lceil #1 \rceil': {say: "<el> techo de {1} | <la> parte entera superior de {1}", hear: "{1} redondeado hacia arriba ~0"}
  '#1^\circ': "{1} grados"
  '#1 !': {hear: "factorial de {1} ~0"}
  '\pm #1': {hear: "[más] {1} (o | y) menos {1} ~0"}
  '#1 > 0': {hear: "{1} [es | sea | son | ser] [estrictamente | definida] positivo ~0.3"}
  '#1 < 0': {hear: "{1} (es | sea | son | ser) [estrictamente | definida] negativo ~0.3"}
  '#1 \geq 0': {hear: "{1} ([es | sea | son] no | (no | nunca) es) negativo ~0.3 | {1} es positivo o 0 ~0"}
  '#1 \leq 0': {hear: "{1} ([es | sea | son] no | (no | nunca) es) positivo ~0.3 | {1} es negativo o 0 ~0"}
  '#1 \neq 0': {hear: "{1} ([es | sea] no nulo | no se anula) ~0.3"}
  '#1 = 0': {hear: "{1} se (anula | anule | hace 0) ~0.5"}
  '#1 = #2': {hear: "{1} (y | e) {2} (son iguales | coinciden) ~0.5 | (igualar | igualamos) {1} (a | con) {2} ~0.3"}
  '#1 = #2 = #3': {hear: "{1} (y | e) {2} (son | valen) (ambos | ambas) [iguales a] {3} ~0"}
  '#1 \neq #2': {hear: "{1} (y | e) {2} son (distintos | diferentes) ~0.3"}
  '< \infty': {hear: "[es | sea] finito ~0.3"}
  '\to \infty': {hear: "(se hace | se vuelve) (muy | cada vez más | arbitrariamente) grande ~1.6 | crece (sin límite | indefinidamente) ~0.3"}
  '\propto \frac{1}{#1}': {hear: "[es] inversamente proporcional a {1} ~0"}
  '|#1| = #2': {hear: "{1} tiene ((longitud | módulo | orden | tamaño | cardinal) {2} | {2} elementos) ~0.3"}
  '\|#1\| = #2': {hear: "{1} tiene (norma | longitud | módulo) {2} ~0.3"}
  '|#1 - #2| < #3': {hear: "{1} (dista de {2} | y {2} distan) menos (de | que) {3} ~0.3"}
  '#1 \mid #2': {hear: "{2} es (divisible (por | entre) | múltiplo de) {1} ~0"}
  '#1 \bmod #2': {hear: "(resto | residuo) de [dividir] {1} (entre | por) {2} ~0"}
  '\gcd(#1, #2) = 1': {hear: "{1} y {2} son (coprimos | primos (entre sí | relativos)) ~0"}
  '\mcd(#1, #2) = 1': {hear: "{1} y {2} son (coprimos | primos (entre sí | relativos)) ~0"}
  '\overset{!}{=}': {say: tiene que ser igual a, hear: "[y] [lo] igualamos a ~0 | (tiene que | debe) ser [igual a] ~0.3 | [es] igual a ~0.3"}
  '=^!': debe ser igual a
  '=^?': es quizá igual a
  '#1 < #2 < #3': {hear: "{2} [está | esté] [estrictamente | comprendido] entre {1} (y | e) {3} ~0.3"}
  '#1 \leq #2 \leq #3': {hear: "{2} [está | esté | varía] [comprendido] entre {1} (y | e) {3} ~0.3 | {2} [va | varía] (de | desde) {1} (a | hasta) {3} ~0.5"}
  '#1 \leq #2 < #3': {hear: "{2} [está] entre {1} (y | e) {3} ~0.5"}
  '#1 < #2 \leq #3': {hear: "{2} [está] entre {1} (y | e) {3} ~0.5"}
  '#1 \leftarrow #1 + #2': {hear: "(incrementamos | aumentamos) {1} en {2} ~0"}
  '#1 \odot #2': {hear: "producto (de Hadamard | elemento a elemento) (de | entre) {1} (y | con) {2} ~0"}
  '#1 \leftarrow #1 - #2': {hear: "(decrementamos | disminuimos) {1} en {2} ~0"}
  '|#1| < #2': {hear: "{1} es menor que {2} en (valor absoluto | módulo) ~0"}

  # Lists, of which speakers give only the ends, and parameters, which they drop
  ', #1, \dots': {hear: "[y así] hasta ~0.7"}
  '+ #1 + \dots': {hear: "[más] (y así sucesivamente | puntos suspensivos | [y así] hasta) ~0.7"}
  '= #1, \dots, #2': {hear: "[que] [va | varía] (de | desde) {1} (a | hasta) {2} ~0 | entre {1} y {2} ~0.3"}
  '= #1, #2, \dots, #3': {hear: "[que] [va | varía] (de | desde) {1} (a | hasta) {3} ~0"}
  '\in \{#1, \dots, #2\}': {hear: "[que] [va | varía] (de | desde) {1} (a | hasta) {2} ~0 | [está] entre {1} y {2} ~0.3"}
  '#1_1 + \dots + #1_{#2}': {hear: "suma de [todos | todas] {1} [[sub] (i | j | k)] ~1.6"}
  '(#1; #2)': {hear: "{1} ~1.5"}
  '#1_{#2 : #3}': "{1} sub {2} (hasta | a) {3}"
  '[#1, #2, #3]': "<la> lista {1} coma {2} coma {3}"
  '(#1 \mid \theta)': {hear: "{1} ~2.5"}

  # Analysis
  '\log_{#1}': {say: "<el> logaritmo en base {1} | log <bare> {1}", hear: "(logaritmo | log) [en | de | con] base {1} ~0"}
  '\log_{#1} #2': {hear: "(logaritmo | log) de {2} (en | con) base {1} ~0"}
  '\log_2': {hear: logaritmo binario ~0}
  '\log_{10}': {hear: logaritmo decimal ~0}
  '\frac{\Delta #1}{\Delta #2}': {hear: "delta {1} delta {2} ~1.6"}
  'e^{#1}': {hear: "(exponencial | exp) [de] {1} ~0.5"}
  '#1^{(#2)}': "{1} superíndice <bare> {2}"
  '#1^{-1}': {say: "(<la> inversa de {1} | {1} inversa) ~1", hear: "{1} (a la menos uno | inversa | inverso) ~0 | ([matriz | función] inversa | inverso) de {1} ~0"}
  '[#1, #2]': {say: "<el> intervalo cerrado de {1} a {2}", hear: "intervalo [cerrado] [de | desde | entre] {1} [a | hasta | y | coma] {2} ~0 | entre {1} y {2} ~0.5 | de {1} a {2} ~0.5 | conmutador (de | entre) {1} (y | con) {2} ~0"}
  '(#1, #2)': {hear: "intervalo [abierto] [de | desde | entre] {1} [a | hasta | y | coma] {2} ~0 | entre {1} y {2} ~1 | par [ordenado] {1} [coma | y] {2} ~0 | arista (de | entre) {1} (a | y) {2} ~0"}
  ']#1, #2[': "<el> intervalo abierto de {1} a {2} | <el> intervalo [abierto] {1} {2}"
  '[#1, #2)': {say: "<el> intervalo de {1} cerrado a {2} abierto", hear: "intervalo [semiabierto] [de | desde] {1} [a | hasta | coma] {2} ~0 | de {1} a {2} ~0.5"}
  '(#1, #2]': {say: "<el> intervalo de {1} abierto a {2} cerrado", hear: "intervalo [semiabierto] [de | desde] {1} [a | hasta | coma] {2} ~0 | de {1} a {2} ~0.5"}
  '#1 \in [#2, #3]': {hear: "{1} [está | varía] entre {2} (y | e) {3} ~0.3 | {1} [va | varía] (de | desde) {2} (a | hasta) {3} ~0.5"}
  '[#1]_{#2}^{#3}': "{1} evaluado (entre {2} y {3} | de {2} a {3} | desde {2} hasta {3}) | {1} (entre {2} y {3} | de {2} a {3})"
  '\left. #1 \right|_{#2}^{#3}': "{1} evaluado (entre {2} y {3} | de {2} a {3} | desde {2} hasta {3}) | {1} (entre {2} y {3} | de {2} a {3})"
  '\left. #1 \right|_{#2}': "{1} (evaluado en | restringido a | en) {2}"
  '|_{#1}^{#2}': "evaluado (entre {1} y {2} | de {1} a {2} | desde {1} hasta {2}) | entre {1} y {2}"
  '\lim_{#1 \to #2}': "<el> límite cuando {1} tiende a {2}"
  '\rightarrow^{#1}': "pasa por {1} a"
  '\rightarrow^{#1 \to #2}': "tiende cuando {1} tiende a {2} a"
  '\rightarrow_{#1 \to #2}': "converge cuando {1} tiende a {2} a"
  '\lim_{#1} #2 = #3': {hear: "{2} (tiende | converge | se (acerca | aproxima)) a {3} [(cuando | para) {1}] ~1"}
  '\lim_{#1 \to #2^+}': {hear: "límite (por la derecha [cuando {1} tiende a {2} | en {2}] | cuando {1} tiende a {2} por la derecha) ~0.3"}
  '\lim_{#1 \to #2^-}': {hear: "límite (por la izquierda [cuando {1} tiende a {2} | en {2}] | cuando {1} tiende a {2} por la izquierda) ~0.3"}
  '\argmax_{#1}': {hear: "{1} que maximiza ~0"}
  '\argmin_{#1}': {hear: "{1} que minimiza ~0"}
  '\arg\max_{#1}': {hear: "{1} que maximiza ~0"}
  '\arg\min_{#1}': {hear: "{1} que minimiza ~0"}
  '\xrightarrow{#1 \to #2}': "tiende cuando {1} tiende a {2} a"
  '\frac{\partial^2 #1}{\partial #2 \partial #3}':
    say: "<la> segunda derivada parcial de {1} con respecto a {2} y a {3}"
    hear: "(segunda derivada [parcial] | derivada [parcial] (segunda | cruzada | mixta)) de {1} [con] respecto (a | de) {2} (y | e) [a | de] {3} ~0"
  '\partial_{#1} #2': {hear: "(derivada [parcial] | parcial) de {2} [con] respecto (a | de) {1} ~0"}
  '\nabla_{#1}': {say: "<el> gradiente respecto a {1}", hear: "(gradiente | derivada) [con] respecto (a | de) {1} ~0 | gradiente ~1"}
  '\nabla_{#1} #2': {hear: "(gradiente | derivada) de {2} [con] respecto (a | de) {1} ~0"}
  '\nabla \cdot #1': "<la> divergencia de {1}"
  '\nabla \times #1': "(<el> rotacional | <el> rotor) de {1}"
  '\nabla^2': "<el> laplaciano | <la> [matriz] hessiana"
  'U_{#1}(#2)': {hear: "(entorno | vecindad) de (radio {1} de {2} | {2} de radio {1}) ~0"}
  'B_{#1}(#2)': {hear: "bola [abierta] (de radio {1} (centrada en | alrededor de | y centro) {2} | (de centro | centrada en) {2} [y | de | con] radio {1}) ~0"}
  'C^{#1}': {hear: "[clase] C {1} ~0.5"}
  'L^{#1}': {hear: "L {1} ~0.5"}
  'J_{#1}': {hear: "(jacobiano | [matriz] jacobiana) de {1} ~0"}
  'H_{#1}': {hear: "(hessiano | [matriz] hessiana) de {1} ~0"}
  '\chi_{#1}': {hear: "(función característica | polinomio característico) de {1} ~0"}
  '#1^{-1}(#2)': {hear: "(preimagen | antiimagen | imagen inversa) de {2} (por | bajo) {1} ~0"}
  'd(#1, #2)': {hear: "distancia (de | entre) {1} (a | y | e) {2} ~0.3"}
  'O(#1)': {say: "O grande de {1} | <el> orden [de] {1}"}
  'o(#1)': {say: "o pequeña de {1}", hear: "o (minúscula | chica) de {1} ~0"}
  '\Theta(#1)': "theta grande de {1}"
  '\Omega(#1)': "omega grande de {1}"
  '\int #1 \, d #2': {hear: "{1} integrado (sobre | en | [con] respecto (a | de)) {2} ~0"}
  '\int #1 = #2': {hear: "{1} integra [a] {2} ~0"}
  '= O(#1)': {hear: "(crece | escala) como {1} ~0.3"}

  # Linear algebra
  '#1^T': {say: "{1} traspuesta | <la> traspuesta de {1} | {1} T", hear: "{1} ~3.5"}
  '#1^\top': {say: "{1} traspuesta | <la> traspuesta de {1}", hear: "{1} ~3.5"}
  '#1^t': {hear: "{1} traspuesta ~0.3 | traspuesta de {1} ~0.3"}
  '#1^H': "{1} (hermítica | hermitiana) | <la> traspuesta conjugada de {1}"
  '#1^T #2': {hear: "producto (escalar | punto | interno | interior) (de | entre) {1} (y | e | con | por) {2} ~0.3"}
  '#1^\top #2': {hear: "producto (escalar | punto | interno | interior) (de | entre) {1} (y | e | con | por) {2} ~0.3"}
  '#1^*': {say: "{1} estrella | {1} asterisco", hear: "{1} (óptimo | conjugado | adjunto) ~0.2 | ([complejo] conjugado | adjunto | dual | (clausura | cierre | estrella) de Kleene) de {1} ~0"}
  '#1_*': "{1} sub (estrella | asterisco)"
  '#1^\dagger': {hear: "(adjunto | pseudoinversa) de {1} ~0"}
  '#1^\perp': "{1} (ortogonal | perpendicular) | <el> [complemento] ortogonal de {1}"
  '\dim #1 = #2': {hear: "{1} (tiene | es de) dimensión {2} ~0"}
  '\operatorname{rank} #1 = #2': {hear: "{1} (tiene | es de) rango {2} ~0"}
  '\det #1 = #2': {hear: "{1} tiene determinante {2} ~0"}
  '\proj_{#1} #2': {hear: "proyección de {2} sobre {1} ~0"}
  '#1 \succeq 0': {hear: "{1} [es] semidefinida positiva ~0"}
  '#1 \succ 0': {hear: "{1} [es] definida positiva ~0"}
  '\|#1\|': {say: "<la> norma de {1} | (<el> módulo | <la> longitud) de {1}", hear: "(norma [euclídea | euclidiana] | magnitud) [de] {1} ~0.1 | {1} en norma ~0"}
  '\|#1 - #2\|': {hear: "distancia [euclídea | euclidiana] (entre | de) {1} (y | e | a) {2} ~0.3"}
  '\|#1\|^2': {hear: "(norma | módulo | longitud) [al] cuadrado de {1} ~0"}
  '|#1|^2': {hear: "(módulo | valor absoluto) [al] cuadrado de {1} ~0"}
  '\|#1\|_{#2}': {say: "<la> norma {2} de {1}", hear: "norma L {2} de {1} ~0 | {1} en norma [L] {2} ~0 | (norma | longitud) de {1} ~0.7"}
  '\|#1\|_2': {hear: "norma (euclídea | euclidiana) de {1} ~0"}
  '\|#1 - #2\|_2': {hear: "distancia [euclídea | euclidiana] (entre | de) {1} (y | e | a) {2} ~0.3"}
  '\|#1\|_F': "<la> norma de Frobenius de {1}"
  '\|#1\|_\infty': "<la> norma (infinito | del (máximo | supremo)) de {1}"
  '\langle #1, #2 \rangle': {say: "<el> producto (escalar | interno | interior | punto) (de | entre) {1} (con | y | por) {2} | {1} escalar {2}", hear: "producto (escalar | interno | interior) [de] {1} [coma | e] {2} ~0 | {1} (por | coma | con) {2} ~1"}
  '\langle #1, #1 \rangle': {hear: "producto (escalar | interno) de {1} (consigo | por sí) mismo ~0"}
  '\langle #1 \mid #2 \rangle': "bra {1} ket {2} | <el> producto (escalar | interno) de {1} (con | y) {2} | {1} {2} ~1"
  '\langle #1, #2, #3 \rangle': "<la> tupla {1} coma {2} coma {3}"
  '\langle #1 \rangle': {say: "(<el> valor (esperado | medio) | <el> promedio) de {1}", hear: "[grupo | subgrupo | subespacio] generado por {1} ~0 | codificación de {1} ~0"}
  '|#1\rangle': "ket {1} | estado {1} | {1} ~0.5"
  '\langle #1|': "bra {1}"
  '\mathbb{R}^{#1}': {say: "R a la {1} | R {1}", hear: "espacio [real | euclídeo] (de dimensión {1} | {1} dimensional) ~0.5"}
  '\mathbb{C}^{#1}': "C a la {1} | C {1}"
  '\in \mathbb{R}^{#1}': {hear: "es [un] vector (de (dimensión | longitud | tamaño) {1} | de {1} componentes) ~0.3"}
  '\in #1^{#2 \times #3}': {hear: "es [una] matriz [real] [de] [tamaño | orden | dimensión] {2} (por | x) {3} ~0.3"}
  'K^{#1}': {hear: "K {1} ~1"}
  '\mathbb{R}^+': "R más | [números] reales positivos"
  '\mathbb{R}_+': "R más | [números] reales (positivos | no negativos)"
  '\mathbb{R}_{>0}': {hear: "[números] reales positivos ~0 | R más ~0.3"}
  '\overrightarrow{#1 #2}': {hear: "vector [que va] de {1} a {2} ~0"}
  '#1 \in \mathbb{R}': {hear: "{1} [es | sea | son] [un] [número] real ~0.3 | número real {1} ~1"}
  '#1 \in \mathbb{N}': {hear: "{1} [es | sea | son] [un] [número] natural ~0.3 | número natural {1} ~1"}
  '#1 \in \mathbb{Z}': {hear: "{1} [es | sea | son] [un] [número] entero ~0.3"}
  '#1 \in \mathbb{Q}': {hear: "{1} [es | sea | son] [un] [número] racional ~0.3"}
  '#1 \in \mathbb{C}': {hear: "{1} [es | sea | son] [un] [número] complejo ~0.3"}
  '#1^T #1': {hear: "producto (escalar | punto) de {1} (consigo | por sí) mismo ~0.3"}
  '#1^\top #1': {hear: "producto (escalar | punto) de {1} (consigo | por sí) mismo ~0.3"}
  '\operatorname{tr} #1 = #2': {hear: "{1} tiene traza {2} ~0"}
  '\|#1 - #2\|^2': {hear: "distancia [euclídea | euclidiana] al cuadrado (entre | de) {1} (y | e | a) {2} ~0"}
  '\langle #1 |#2| #3 \rangle': {say: "bra {1} operador {2} ket {3} | bra {1} {2} ket {3}", hear: "elemento de matriz de {2} entre {1} y {3} ~0"}
  '\langle #1 |#2| #1 \rangle': {hear: "valor (esperado | medio) de {2} en [el estado] {1} ~0.3"}

  # Sets and logic
  '\{#1\}': {say: "<el> conjunto formado por {1} | <el> conjunto {1}", hear: "conjunto (de | con [los] elementos | que contiene [a]) {1} ~0 | [abro | abre | entre] (llave | llaves) {1} [(cierro | cierra) (llave | llaves)] ~0"}
  '\{#1 \mid #2\}': {say: "<el> conjunto de los <bare> {1} tales que {2}", hear: "[conjunto de] [todos | todas] {1} ((tal | tales) que | con | donde | para (los | las) (que | cuales) | que (cumplen | verifican | satisfacen) [que]) {2} ~0.1"}
  '\{#1 : #2\}': {say: "<el> conjunto de los <bare> {1} tales que {2}", hear: "[conjunto de] [todos | todas] {1} ((tal | tales) que | con | donde | para (los | las) (que | cuales) | que (cumplen | verifican | satisfacen) [que]) {2} ~0.1"}
  '\{\}': <el> conjunto vacío
  '\{#1\}_{#2}^{#3}': {hear: "[conjunto de] {1} [[para | con | desde] {2} hasta {3} | ~1] ~0"}
  '#1 : #2 \to #3': {say: "{1} es una función de {2} en {3} | {1} de {2} en {3}", hear: "{1} [[que] va | definida] (de | desde) {2} (a | en | hacia) {3} ~0"}
  '#1 \cup #2': {hear: "unión (de | entre) {1} (y | e | con) {2} ~0"}
  '#1 \cap #2': {hear: "intersección (de | entre) {1} (y | e | con) {2} ~0 | tanto {1} como {2} ~0.3"}
  '#1^c': {say: "{1} complemento | (<el> complemento | <el> complementario) de {1}", hear: "{1} complementario ~0 | no {1} ~0.5 | [suceso] contrario de {1} ~0"}
  '#1 \Rightarrow #2': {hear: "si {1} entonces {2} ~0 | de {1} se (sigue | deduce) [que] {2} ~0"}
  '#1 \rightarrow #2': {hear: "si {1} entonces {2} ~0.3"}
  '#1 \equiv #2': {hear: "{1} (y | e) {2} son (congruentes | equivalentes) ~0"}
  '#1 \perp #2': {hear: "{1} (y | e) {2} son (ortogonales | perpendiculares | independientes) ~0"}
  '#1 \subseteq #2': {hear: "{2} (contiene | incluye) a {1} ~0.5"}
  '#1 \setminus #2': {hear: "diferencia (de | entre) {1} y {2} ~0.3 | (complemento | complementario) de {2} en {1} ~0"}
  '#1 \cap #2 = \emptyset': {hear: "{1} y {2} son (disjuntos | incompatibles | mutuamente excluyentes) ~0"}
  '\neq \emptyset': {hear: "[es] no vacío ~0"}
  '\in \{#1, #2\}': {hear: "(es | vale | puede (ser | valer)) [o] {1} o {2} ~0.3"}
  '\in \{0, 1\}^{#1}': {hear: "es [un | una] (cadena | palabra | vector) (binario | de bits) de longitud {1} ~0"}
  '2^{#1}': {hear: "([conjunto de] partes | conjunto potencia) de {1} ~0"}
  '\forall #1 : #2': "para todo {1} se cumple que {2}"
  '\exists #1 : #2': "existe {1} tal que {2}"
  '\exists !': existe (un único | una única | exactamente un)
  '\exists #1 #2': {hear: "(existe | hay) [un | una] {1} (tal que | con | que (cumple | verifica) [que]) {2} ~0"}
  '#1 \mapsto #2': {hear: "a [cada] {1} le (asigna | asocia | corresponde | hace corresponder) {2} ~0.3"}
