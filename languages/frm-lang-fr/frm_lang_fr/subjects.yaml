# yaml-language-server: $schema=../../../docs/pack.schema.json
# Notation that has a name in one subject. Keys are written as in notation.yaml.
format: 1
symbols:
  # Probability and information
  'P(#1)': {say: "P de {1} | <la> probabilité (de | que) {1}", hear: "(probabilité | proba) [conditionnelle | jointe | marginale | a priori | a posteriori] [de | que | pour que | d'avoir] {1} ~0.1"}
  'P(#1 = #2)': "<la> probabilité que {1} (soit égal à | vaille) {2}"
  'P(#1 \leq #2)': "<la> probabilité que {1} soit inférieur ou égal à {2}"
  'P(#1 \geq #2)': "<la> probabilité que {1} soit supérieur ou égal à {2}"
  'P(#1 < #2)': "<la> probabilité que {1} soit inférieur à {2}"
  'P(#1 > #2)': "<la> probabilité que {1} soit supérieur à {2}"
  'P_{#1}(#2)': {hear: "(P | probabilité | proba) de {2} sachant {1} ~0 | (P | probabilité | proba) sachant {1} de {2} ~0"}
  'p(#1)': {hear: "(probabilité | proba | densité | loi | distribution) [conditionnelle | jointe | marginale | a priori | a posteriori] [de | que] {1} ~0.3 | vraisemblance de {1} ~0.7"}
  'E[#1]': {say: "<l'> espérance de {1}", hear: "(espérance [conditionnelle | mathématique] | moyenne | valeur (moyenne | attendue)) [de] {1} ~0.2"}
  'E(#1)': {hear: "espérance [conditionnelle | mathématique] [de] {1} ~0 | partie entière de {1} ~0.3"}
  'E_{#1}[#2]': {hear: "espérance (sous | sur | selon | par rapport à) {1} [de] {2} ~0 | espérance [de] {2} ((sous | sur | selon | par rapport à) {1} | ~1) ~0"}
  'V(#1)': {hear: "variance de {1} ~0.1 | valeur de {1} ~1"}
  '\sigma(#1)': {hear: "écart type de {1} ~0.1 | tribu engendrée par {1} ~0.1"}
  'H(#1)': {hear: "entropie [conditionnelle | jointe] de {1} ~0.3"}
  'h(#1)': {hear: "entropie [différentielle] de {1} ~0.7"}
  'I(#1; #2)': "<l'> information mutuelle (entre | de) {1} et {2}"
  'D_{KL}': "<la> divergence K L | K L | [divergence de] Kullback Leibler"
  'D_{\mathrm{KL}}': "<la> divergence K L | K L | [divergence de] Kullback Leibler"
  'N(#1, #2)': {hear: "[loi] (normale | gaussienne) [de (moyenne | paramètres) | d'espérance] {1} [et | virgule] [de (variance | covariance) | d'écart type] {2} ~0"}
  'N(0, 1)': "<la> [loi] (normale | gaussienne) centrée réduite"
  '\sim N(0, 1)': suit (la | une) loi normale centrée réduite
  '\sim N(#1, #2)': "suit (la | une) loi normale de paramètres {1} et {2}"
  '\sim B(#1, #2)': "suit (la | une) loi binomiale de paramètres {1} et {2}"
  '\sim U(#1, #2)': "suit (la | une) loi uniforme entre {1} et {2}"
  '\sim \mathcal{P}(#1)': "suit (la | une) loi de Poisson de paramètre {1}"
  '\sim \mathcal{E}(#1)': "suit (la | une) loi exponentielle de paramètre {1}"
  'B(#1, #2)': {hear: "[loi] binomiale [de paramètres] {1} [et] {2} ~0 | boule [ouverte] de centre {1} [et] de rayon {2} ~0"}
  '\mathcal{B}(#1)': {hear: "[loi de] Bernoulli de paramètre {1} ~0"}
  '\mathcal{P}(#1)': {hear: "[loi de] Poisson de paramètre {1} ~0"}
  '\mathcal{E}(#1)': {hear: "[loi] exponentielle de paramètre {1} ~0"}
  '\sigma^2': {hear: variance ~1}
  '\sigma_{#1}': {hear: "écart type de {1} ~0.3"}
  '\sigma_{#1}^2': {hear: "variance de {1} ~0.3"}
  '\mu_{#1}': {hear: "moyenne de {1} ~0.3"}
  '\frac{1}{#1} \sum_{#2}^{#1}': {hear: "moyenne [sur [{2}]] [de] ~0.5"}
  '\sum_{#1} #2 = 1': {hear: "{2} (somment | se somment) à 1 ~0"}
  '\sum_{#1}^{#2} #3 = 1': {hear: "{3} (somment | se somment) à 1 ~0"}
  '\chi^2': khi deux | khi carré
  'H_0': {hear: hypothèse nulle ~0.5}
  'H_1': {hear: "hypothèse alternative ~0.5"}
  'U(#1, #2)': {hear: "[loi] uniforme (sur | entre) {1} [et | virgule] {2} ~0"}
  'E[#1] = #2': {hear: "{1} (a pour | est de) (espérance | moyenne) {2} ~0"}
  '\Var(#1) = #2': {hear: "{1} (a pour | est de) variance {2} ~0"}
  'E[#1^{#2}]': {hear: "moment d'ordre {2} de {1} ~0"}
  '\frac{1}{#1} \sum_{#2}': {hear: "moyenne [sur [{2}]] [de] ~0.5"}
  'F_{#1}': {hear: "fonction de répartition de {1} ~0.3"}
  'f_{#1}': {hear: "densité de {1} ~0.3"}
  'p_{#1}': {hear: "(loi | fonction de masse | densité) de {1} ~0.3"}
  '\rho_{#1 #2}': {hear: "[coefficient de] corrélation (de | entre) {1} et {2} ~0"}
  '\xrightarrow{\mathcal{L}}': {hear: "(converge | tend) en loi vers ~0"}
  '\xrightarrow{P}': {hear: "(converge | tend) en (probabilité | proba) vers ~0"}
  'E[#1 \mid #2]': {hear: "espérance conditionnelle de {1} ~1.6"}
  'E[#1 \mid #2 = #3]': "<l'> espérance de {1} sachant que {2} égale {3}"
  'P(#1 \mid #2)': {say: "<la> probabilité de {1} sachant {2}", hear: "probabilité conditionnelle de {1} ~1.6 | probabilité que {1} se (réalise | produise) sachant [que] {2} [est réalisé] ~0"}
  'P(#1 = #2 \mid #3)': "<la> probabilité que {1} soit égal à {2} sachant {3}"
  'P(#1 \mid #2 = #3)': "<la> probabilité de {1} sachant que {2} égale {3}"
  'P(#1 = #2 \mid #3 = #4)': "<la> probabilité que {1} soit égal à {2} sachant que {3} égale {4}"
  'P(\bar{#1})': {hear: "probabilité (que {1} ne se (réalise | produise) pas | de [l'événement] contraire de {1}) ~0"}
  'E(#1) = #2': {hear: "{1} (est de | a pour) (espérance | moyenne) {2} ~0"}
  'F(#1)': {hear: "(fonction de répartition | primitive) (de | en) {1} ~0.7"}
  '\operatorname{Exp}(#1)': {hear: "[loi] exponentielle de paramètre {1} ~0"}
  '\Cov(#1, #2)': {hear: "covariance (de | entre) {1} (et | avec) {2} ~0"}
  '\Corr(#1, #2)': {hear: "corrélation (de | entre) {1} (et | avec) {2} ~0"}
  'N(0, #1)': {hear: "[loi] (normale | gaussienne) centrée de variance {1} ~0"}
  'N(0, I)': {say: "<la> loi normale standard", hear: "[loi] (normale | gaussienne) (centrée réduite | standard) ~0"}
  '\overset{#1}{\sim}': {hear: "[sont] ({1} | indépendantes et (identiquement distribuées | de même loi)) [de loi | selon] ~0 | suivent ~1"}
  '\xrightarrow{d}': {hear: "converge en loi vers ~0"}
  '\xrightarrow{p}': {hear: "converge en probabilité vers ~0"}
  '\frac{1}{#1} \sum_{#2 = #3}^{#1}': {hear: "moyenne [empirique] [sur {2}] [de] ~1"}

  # Algebra, logic and computing
  '\mathbb{Z} / #1 \mathbb{Z}': {hear: "Z sur {1} Z ~0 | entiers modulo {1} ~0"}
  '\chi_{#1}': {hear: "(polynôme caractéristique | indicatrice) de {1} ~0"}
  '\mathcal{L}(#1)': {hear: "endomorphismes de {1} ~0"}
  '\mathcal{L}(#1, #2)': {hear: "applications linéaires de {1} (dans | vers) {2} ~0"}
  '[#1 : #2]': {hear: "indice de {2} dans {1} ~0 | degré de {1} sur {2} ~0"}
  '#1 \models #2': {hear: "{2} est [une] conséquence [logique] de {1} ~0"}
  '#1 \vdash #2': {hear: "{2} (se déduit | est démontrable à partir) de {1} ~0"}
  '#1 \Leftrightarrow #2': {hear: "{1} et {2} sont équivalents ~0"}
  'L(#1)': {hear: "langage [reconnu | accepté | engendré] (par | de) {1} ~0.3"}
  '|V|': {hear: nombre de sommets ~0.5}
  '|E|': {hear: nombre d'arêtes ~0.5}
  '(V, E)': {hear: "[de] sommets V et [d'] arêtes E ~0"}
  '#1 \vee #2': {hear: "disjonction de {1} (et | ou) {2} ~0"}
  '\llbracket #1 \rrbracket': {hear: "(sémantique | interprétation | dénotation) de {1} ~0"}
  '#1 \Rightarrow^* #2': {hear: "{2} (dérive | se dérive) de {1} ~0"}
  '\Rightarrow^*': {hear: "se (dérive | réécrit) en (plusieurs | un nombre fini d') étapes en ~0 | flèche étoile ~0"}
  '#1^R': {hear: "miroir de {1} ~0 | {1} (miroir | renversé | R) ~0"}
  '#1 \xrightarrow{#2} #3': {hear: "{1} (tend | converge) vers {3} [(quand | lorsque) {2}] ~0.3 | {1} (va | mène) (à | en) {3} (par | en lisant) {2} ~0.3"}
  '\leq_{#1}': {hear: "(se réduit | est réductible) [polynomialement | en temps polynomial] à ~0"}
  '#1 \in O(#2)': {hear: "{1} est (en | un) [grand] O de {2} ~0.3"}
  '[#1]_{#2}': {hear: "classe [d'équivalence] de {1} [modulo {2}] ~0"}
  '[#1]': {hear: "(classe [d'équivalence] | concentration) (de | en) {1} ~0"}

  # Physics and signals
  '\delta(#1)': {hear: "[impulsion de | delta de] Dirac (de | en) {1} ~0"}
  '\delta_{#1}': {hear: "(delta | symbole) de Kronecker {1} ~0 | [masse de] Dirac en {1} ~0"}
  'k_B': {hear: constante de Boltzmann ~0.3}
  '\mu s': {hear: microsecondes ~0}
  '\mu m': {hear: (micromètres | microns) ~0}
  'k \Omega': {hear: kilo ohms ~0 | kiloohms ~0}
  'E_c': {hear: énergie cinétique ~0.3}
  'E_p': {hear: énergie potentielle ~0.3}
  'E_m': {hear: énergie mécanique ~0.3}
  '\mathcal{Z}': {hear: transformée en z ~0}
  '\hat{H}': {hear: "[opérateur] hamiltonien ~0.3 | H ~1"}

  # Reinforcement learning: the policy that a value belongs to
  '#1^\pi': {say: "{1} exposant pi", hear: "{1} pi ~0 | {1} (de | en | sous) pi ~1"}
