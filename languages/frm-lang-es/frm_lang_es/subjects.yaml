# yaml-language-server: $schema=../../../docs/pack.schema.json
# Notation that has a name in one subject. Keys are written as in notation.yaml.
format: 1
symbols:
  # Probability and information
  'P(#1)': {say: "P de {1} | <la> probabilidad de {1} | <la> probabilidad de que {1}", hear: "probabilidad [condicional | condicionada | conjunta] [de [que] [ocurra | suceda]] {1} ~0.1"}
  'P(#1 = #2)': "<la> probabilidad de que {1} (sea igual a | valga | sea) {2}"
  'P(#1 \leq #2)': "<la> probabilidad de que {1} sea menor o igual (que | a) {2}"
  'P(#1 \geq #2)': "<la> probabilidad de que {1} sea mayor o igual (que | a) {2}"
  'P(#1 < #2)': "<la> probabilidad de que {1} sea menor que {2}"
  'P(#1 > #2)': "<la> probabilidad de que {1} sea mayor que {2}"
  'p(#1)': {hear: "(probabilidad | densidad | distribución) [condicional | condicionada | conjunta | a priori | a posteriori] [de [que]] {1} ~0.3 | verosimilitud de {1} ~0.7"}
  'P(#1 \mid #2)': {say: "<la> probabilidad de {1} (dado | condicionada a | sabiendo) {2}", hear: "probabilidad (condicional | condicionada) de {1} ~1.6 | probabilidad de que (ocurra | suceda) {1} (dado que | sabiendo que | si) [ha ocurrido | ocurrió | ocurre] {2} ~0"}
  'P(#1 = #2 \mid #3)': "<la> probabilidad de que {1} sea igual a {2} dado {3}"
  'P(#1 \mid #2 = #3)': "<la> probabilidad de {1} dado que {2} es igual a {3}"
  'P(#1 = #2 \mid #3 = #4)': "<la> probabilidad de que {1} sea igual a {2} dado que {3} es igual a {4}"
  'P(\bar{#1})': {hear: "probabilidad (de que no (ocurra | suceda) | del [suceso | evento] contrario de) {1} ~0"}
  'E[#1]': {say: "(<la> esperanza | <el> valor esperado) de {1}", hear: "(esperanza [matemática | condicional | condicionada] | valor (esperado | medio) | media) [de] {1} ~0.2"}
  'E_{#1}[#2]': {hear: "(esperanza | valor esperado) ((sobre | bajo | [con] respecto (a | de)) {1} de {2} | de {2} ((sobre | bajo | [con] respecto (a | de)) {1} | ~1)) ~0"}
  'V(#1)': {hear: "varianza de {1} ~0.5"}
  'H(#1)': {hear: "entropía [condicional | conjunta] de {1} ~0.3"}
  'h(#1)': {hear: "entropía [diferencial] de {1} ~0.7"}
  'I(#1; #2)': "<la> información mutua (entre | de) {1} (y | e) {2}"
  'D_{KL}': <la> divergencia K L | [divergencia de] Kullback Leibler | K L
  'D_{\mathrm{KL}}': <la> divergencia K L | [divergencia de] Kullback Leibler | K L
  'N(#1, #2)': {hear: "[distribución] (normal | gaussiana) [de | con] [media | parámetros] {1} [y | coma] [varianza | desviación [típica | estándar]] {2} ~0"}
  'N(0, #1)': {hear: "[distribución] (normal | gaussiana) (centrada | (de | con) media (0 | nula)) [y | de | con] (varianza | covarianza) {1} ~0"}
  'N(0, 1)': <la> normal estándar | <la> normal tipificada
  'N(0, I)': <la> normal estándar multivariante | <la> normal estándar
  '\sim N(0, 1)': sigue una [distribución] normal estándar
  '\sim N(#1, #2)': "sigue una [distribución] normal de parámetros {1} y {2}"
  '\chi^2': "(ji | chi) (cuadrado | cuadrada)"
  '\overset{#1}{\sim}': {hear: "[son] ({1} | independientes e idénticamente distribuidas) [como | según] ~0 | (siguen | son) ~1"}
  '\sigma^2': {hear: varianza ~1}
  'H_0': {hear: hipótesis nula ~0.5}
  'H_1': {hear: hipótesis alternativa ~0.5}
  'B(#1, #2)': {hear: "[distribución] binomial [de | con] [parámetros] {1} [y | coma] {2} ~0"}
  'U(#1, #2)': {hear: "[distribución] uniforme [en | entre | de] {1} [y | a | coma] {2} ~0"}
  '\operatorname{Exp}(#1)': {hear: "[distribución] exponencial [de | con] [parámetro | tasa] {1} ~0"}
  'F(#1)': {hear: "(función de distribución | primitiva) (de | en) {1} ~0.7"}
  'F_{#1}': {hear: "función de distribución [acumulada] de {1} ~0.3"}
  'f_{#1}': {hear: "[función de] densidad [marginal] de {1} ~0.3"}
  'p_{#1}': {hear: "(función de (masa | probabilidad) | distribución | densidad) de {1} ~0.3"}
  'E(#1) = #2': {hear: "{1} tiene (esperanza | media) {2} ~0"}
  'E[#1] = #2': {hear: "{1} tiene (esperanza | media | valor esperado) {2} ~0"}
  'E[#1^{#2}]': {hear: "(momento de orden {2} | {2:ordinal} momento) de {1} ~0"}
  '\operatorname{Var}(#1) = #2': {hear: "{1} tiene varianza {2} ~0"}
  '\rho_{#1 #2}': {hear: "[coeficiente de] correlación (de | entre) {1} (y | e) {2} ~0"}
  '\frac{1}{#1} \sum_{#2}^{#1}': {hear: "(media | promedio) (de | sobre) [todos | todas] ~1"}
  '\frac{1}{#1} \sum_{#2}': {hear: "(media | promedio) (de | sobre) [todos | todas] ~1"}
  '\frac{1}{#1} \sum_{#2 = #3}^{#1}': {hear: "(media | promedio) (de | sobre) [todos | todas] ~1"}
  '\xrightarrow{d}': "converge en (distribución | ley) a"
  '\xrightarrow{P}': "converge en probabilidad a"
  '\xrightarrow{p}': {hear: "(converge | tiende) en probabilidad a ~0"}
  'E[#1 \mid #2]': {hear: "esperanza (condicional | condicionada) de {1} ~1.6"}
  'E[#1 \mid #2 = #3]': "<la> esperanza de {1} dado que {2} es igual a {3}"
  '\Cov(#1, #2)': {hear: "covarianza (de | entre) {1} (y | e | con) {2} ~0"}
  '\Corr(#1, #2)': {hear: "correlación (de | entre) {1} (y | e | con) {2} ~0"}
  '\sigma_{#1}': {hear: "desviación (típica | estándar) de {1} ~0.3"}
  '\sigma_{#1}^2': {hear: "varianza de {1} ~0.3"}
  '\mu_{#1}': {hear: "media de {1} ~0.5"}
  '\sum_{#1} #2 = 1': {hear: "{2} suman 1 ~0.5"}
  '\sum_{#1}^{#2} #3 = 1': {hear: "{3} suman 1 ~0.5"}

  # Logic
  '#1 \models #2': {hear: "{2} (es consecuencia [lógica] | se sigue) de {1} ~0 | {2} (es (verdadera | cierta) | se cumple) en {1} ~0"}
  '#1 \vdash #2': {hear: "{2} (se (deduce | deriva) | es (deducible | derivable | demostrable)) (de | a partir de) {1} ~0 | de {1} se (deduce | deriva) {2} ~0"}
  '#1 \wedge #2': {hear: "conjunción de {1} y {2} ~0 | tanto {1} como {2} ~0.3"}
  '#1 \vee #2': {hear: "disyunción de {1} (y | o) {2} ~0 | [o] bien {1} o bien {2} ~0.3"}
  '#1 \Leftrightarrow #2': {hear: "{1} y {2} son equivalentes ~0"}
  '\llbracket #1 \rrbracket': {hear: "(semántica | significado | denotación | interpretación) de {1} ~0"}

  # Languages, automata and graphs
  'L(#1)': {hear: "lenguaje (de | (aceptado | generado | reconocido) por) {1} ~0.3"}
  '#1 \Rightarrow^* #2': {hear: "{2} se deriva de {1} ~0"}
  '\Rightarrow^*': {hear: "deriva en (cero o más | varios) pasos [a | en] ~0 | flecha estrella ~0"}
  '#1^R': {hear: "{1} (invertida | al revés | R) ~0 | (reverso | reflejo) de {1} ~0"}
  '#1^+': {say: "{1} superíndice más", hear: "(clausura (transitiva | positiva) | cierre transitivo | pseudoinversa) de {1} ~0 | {1} por la derecha ~0"}
  '#1^-': {say: "{1} superíndice menos", hear: "{1} por la izquierda ~0"}
  '#1 \xrightarrow{#2} #3': {hear: "{1} (pasa | va) con {2} a {3} ~0.3 | {1} (tiende | converge) a {3} [cuando {2}] ~0.3"}
  '\leq_{#1}': {hear: "(se reduce | es reducible) [polinómicamente | en tiempo (polinómico | polinomial)] a ~0"}
  '#1 \in O(#2)': {hear: "{1} es (O [grande] de | de orden [de]) {2} ~0.3"}
  '|V|': {hear: "(número | cantidad) de (vértices | nodos) ~0.5"}
  '|E|': {hear: "(número | cantidad) de (aristas | arcos) ~0.5"}
  '(V, E)': {hear: "[con] (vértices | nodos) V y aristas E ~0"}
  '[#1]_{#2}': {hear: "clase [de equivalencia] de {1} [módulo {2}] ~0"}
  '[#1]': {hear: "(clase [de equivalencia] | concentración) de {1} ~0"}
  '[#1 : #2]': {hear: "índice de {2} en {1} ~0 | grado de {1} sobre {2} ~0"}

  # Physics and signals
  '\delta(#1)': {hear: "(delta de Dirac | impulso [unitario]) (de | en) {1} ~0"}
  '\delta_{#1}': {hear: "delta de Kronecker [sub] {1} ~0"}
  'k_B': {hear: "(k | constante) de Boltzmann ~0.3"}
  'E_c': {hear: energía cinética ~0.3}
  'E_p': {hear: energía potencial ~0.3}
  '\mathcal{Z}': {hear: transformada (z | zeta) ~0}
  '\hat{H}': {hear: "[operador] hamiltoniano ~0.3 | H ~1"}
  '\langle #1 \mid #2 \mid #3 \rangle': {hear: "[bra] {1} {2} [ket] {3} ~0.5 | elemento de matriz de {2} entre {1} y {3} ~0"}

  # Reinforcement learning: the policy that a value belongs to
  '#1^\pi': {say: "{1} superíndice pi | {1} pi", hear: "{1} (de | bajo) pi ~1"}
