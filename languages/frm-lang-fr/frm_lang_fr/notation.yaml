# yaml-language-server: $schema=../../../docs/pack.schema.json
# Notation that goes by a name of its own. #1 in a key stands for any part, which {1} then says.
format: 1
symbols:
  # Arithmetic
  '#1 + #2': {hear: "somme de {1} et [de] {2} ~0.3 | (ajouter | ajoute) {2} à {1} ~1"}
  '#1 - #2': {hear: "(différence | écart) (de | entre) {1} et [de] {2} ~0.3 | (soustraire | soustrait | retrancher | retranche) {2} (de | à) {1} ~0.5"}
  '#1 \cdot #2': {hear: "produit [scalaire] (de | entre) {1} (et [de] | par | avec) {2} ~0.3 | (multiplier | multiplie | multipliant) {1} (par | et) {2} ~0.5"}
  '#1 \times #2': {hear: "produit [vectoriel | cartésien] (de | entre) {1} (et [de] | par | avec) {2} ~0.3 | (multiplier | multiplie | multipliant) {1} par {2} ~0.5"}
  '#1 \wedge #2': {hear: "(produit vectoriel | PGCD) (de | entre) {1} (et [de] | par | avec) {2} ~0"}
  '#1 * #2': {hear: "[produit de] convolution (de | entre) {1} (et [de] | par | avec) {2} ~0"}
  '#1 \circ #2': {hear: "(composée | composition) de {1} (et [de] | par | avec) {2} ~0"}
  '#1 \odot #2': {hear: "produit (de Hadamard | terme à terme | composante par composante) (de | entre) {1} (et | avec | par) {2} ~0"}
  '#1 \otimes #2': {hear: "produit (tensoriel | de Kronecker) (de | entre) {1} (et | avec | par) {2} ~0"}
  '#1 \oplus #2': {hear: "(somme directe | ou exclusif) de {1} (et | avec) {2} ~0"}
  '\pm #1': {hear: "{1} ou moins {1} ~0 | plus {1} ou moins {1} ~0"}
  "2": {hear: "double de ~0.5 | d'eux ~1"}
  "1": {hear: hein ~2 | unité ~1}
  "3": {hear: triple de ~0.5 | Troyes}
  "7": {hear: cette ~2.5 | cet ~2.5 | set}
  "10": {hear: dis ~2}
  "20": {hear: vin | vain}
  "100": {hear: sans ~2.5 | sang}
  "0": {hear: "nul ~0.5 | nulle ~0.5 | vecteur nul ~0 | o ~2"}
  '\frac{1}{2}': {say: "un demi | la moitié [de]", hear: "(demi | moitié [de] | 1 moitié) ~0.3"}
  '\frac{#1}{2}': {hear: "(moitié de | un demi [de | fois]) {1} ~0.5 | {1} demi ~0.3"}
  '\frac{1}{#1}': {hear: "inverse de {1} ~0.5"}
  '|#1|':
    say: "valeur absolue de {1} | module de {1} | {1} en (valeur absolue | module) | (cardinal | norme | longueur | déterminant | ordre | taille) de {1}"
    hear: "(valeur absolue | module | norme) {1} ~0.2 | nombre (d'éléments | de points | de sommets | d'arêtes) (de | dans) {1} ~0"
  '|#1 - #2|': {hear: "(distance | écart) (entre | de) {1} (et | à) {2} ~0.3"}
  '\lfloor #1 \rfloor': "<la> partie entière (() | inférieure) de {1} | plancher de {1}"
  '\lceil #1 \rceil': "<la> partie entière supérieure de {1} | plafond de {1}"
  '#1^\circ': "{1} degrés"
  '#1 !': {hear: "factorielle [de] {1} ~0"}
  '#1 ! #2 !': {hear: "factorielle [de] {1} [fois] factorielle [de] {2} ~0"}
  '#1 #2 !': {hear: "{1} [fois] factorielle [de] {2} ~0"}
  '#1 > 0': {hear: "{1} [est | sont | soit | étant | reste] [strictement | définie] (positif | positive) ~0.3"}
  '#1 < 0': {hear: "{1} [est | sont | soit | étant | reste] [strictement | définie] (négatif | négative) ~0.3"}
  '#1 \geq 0': {hear: "{1} [est | sont | soit | étant | reste] (positif | positive) (ou (nul | nulle) | ~0.5) ~0.1"}
  '#1 \leq 0': {hear: "{1} [est | sont | soit | étant | reste] (négatif | négative) (ou (nul | nulle) | ~0.5) ~0.1"}
  '#1 \neq 0': {hear: "{1} ([est | sont | soit | étant] non | n'est pas) (nul | nulle | nuls) ~0.1 | {1} ne s'annule pas ~0.3"}
  '#1 \neq #2': {hear: "{1} et {2} (sont (différents | distincts) | ne sont pas égaux | diffèrent) ~0.3"}
  '< \infty': {hear: "[est | sont | soit] fini ~0.3 | (est borné | converge) ~1"}
  '< +\infty': {hear: "[est | sont | soit] fini ~0.3 | (est borné | converge) ~1"}
  '\propto \frac{1}{#1}': {hear: "[est] inversement (proportionnel | proportionnelle) à {1} ~0"}
  '#1 = 0': {hear: "{1} s'annule ~0.5"}
  '#1 < #2 < #3': {hear: "{2} [est] [strictement] [compris] [strictement] entre {1} et {3} ~0.3"}
  '#1 \leq #2 \leq #3': {hear: "{2} [est | reste | varie] [compris] entre {1} et {3} ~0.3 | {2} [est] encadré par {1} et {3} ~0.3 | {2} [allant | variant | va | varie] de {1} à {3} ~0.5"}
  '#1 \leq #2 < #3': {hear: "{2} [est] [compris] entre {1} et {3} ~0.5"}
  '#1 < #2 \leq #3': {hear: "{2} [est] [compris] entre {1} et {3} ~0.5"}
  'C_{#1}^{#2}': {hear: "{2} parmi {1} ~0 | C ({1} {2} | {2} {1}) ~0"}
  '#1 \leftarrow #1 + #2': {hear: "(incrémente | incrémenter | augmente) {1} de {2} ~0"}
  '#1 \leftarrow #1 - #2': {hear: "(décrémente | décrémenter | diminue) {1} de {2} ~0"}
  '#1 \bmod #2': {hear: "reste de [la division [euclidienne] de] {1} par {2} ~0"}
  '|#1| < #2': {hear: "{1} [est] (inférieur à | plus petit que) {2} en (valeur absolue | module) ~0"}
  '|#1| \leq #2': {hear: "{1} [est] (inférieur [ou égal] à | plus petit que | majoré par) {2} en (valeur absolue | module) ~0"}
  '- #1(#2)': {hear: "{1} négatif de {2} ~0"}
  '- \sin(#1)': {hear: "sinus négatif de {1} ~0"}
  '- \cos(#1)': {hear: "cosinus négatif de {1} ~0"}
  '|#1|^2': {hear: "(module | valeur absolue) [au] carré de {1} ~0"}
  '#1 = #2': {hear: "{1} et {2} (sont égaux | coïncident) ~0.5"}
  '#1 = #2 = #3': {hear: "{1} et {2} (valent | sont) (tous | toutes) [les] deux [égaux à] {3} ~0"}
  '\frac{1}{#1} #2': {hear: "{2} (sur | divisé par) {1} ~1.6"}
  '#1 \cdot #1': {hear: "{1} (fois | multiplié par) (lui | elle) même ~0"}
  '\to \infty': {hear: "devient (très | de plus en plus | arbitrairement) grand ~1.6 | croît indéfiniment ~0.3"}
  '|#1 - #2| < #3': {hear: "{1} est à (moins de {3} | {3} près) de {2} ~0.3"}
  '#1 \mid #2': {hear: "{2} est (divisible par | [un] multiple de) {1} ~0"}
  '\gcd(#1, #2) = 1': {hear: "{1} et {2} sont premiers entre eux ~0 | {1} est premier avec {2} ~0"}
  '\pgcd(#1, #2) = 1': {hear: "{1} et {2} sont premiers entre eux ~0 | {1} est premier avec {2} ~0"}
  '\overset{!}{=}': {hear: "doit (être égal à | valoir) ~0.3 | (égale | est égal à) ~0.3"}
  '=^!': doit être égal à
  '=^?': est peut-être égal à
  '#1_1 + \dots + #1_{#2}': {hear: "somme de [tous | toutes] {1} [i | j | k] ~1.6"}
  '+ #1 + \dots': {hear: "[plus] (et ainsi de suite | et cetera | jusqu'à) ~0.7"}
  '= #1, #2, \dots, #3': {hear: "[allant | variant | varie | [qui] va] de {1} [jusqu'] à {3} ~0"}
  '\in \{#1, \dots, #2\}': {hear: "[allant | variant | varie | [qui] va] de {1} [jusqu'] à {2} ~0 | [est] [compris] entre {1} et {2} ~0.3"}
  '(#1; #2)': {hear: "{1} ~1.5"}
  '#1_{#2 : #3}': "{1} indice {2} (à | jusqu'à) {3}"
  '[#1, #2, #3]': "<la> liste {1} virgule {2} virgule {3}"
  '(#1 \mid \theta)': {hear: "{1} ~2.5"}

  # Lists, of which speakers give only the ends, and parameters, which they drop
  ', #1, \dots': {hear: "jusqu'à ~0.7"}
  '#1 = #2, \dots, #3': {hear: "{1} [allant | va | variant | varie | qui va] de {2} [jusqu'] à {3} ~0"}
  '; #1': {hear: ~2}

  # Analysis
  '\log_{#1}': "(log | logarithme) [en | de] base {1} | log <bare> {1}"
  '\log_{#1} #2': {hear: "(log | logarithme) [de] {2} (en | de) base {1} ~0"}
  '\log_2': {hear: (log | logarithme) binaire ~0}
  '\log_{10}': {hear: (log | logarithme) décimal ~0}
  '\frac{\Delta #1}{\Delta #2}': {hear: "delta {1} delta {2} ~1.6"}
  'e^{#1}': {say: "e puissance <bare> {1} | <l'> exponentielle (de | <bare>) {1}", hear: "(exponentiel | exp | expo) [de] {1} ~0.2 | e de {1} ~0.3"}
  'e^{i #1}': {hear: "e i {1} ~0"}
  '#1^{(#2)}': "{1} exposant <bare> {2} entre parenthèses"
  '#1^{-1}': {say: "<l'> inverse de {1} ~1", hear: "{1} (moins un | inverse) ~0 | (inverse | [fonction | application | bijection] réciproque) de {1} ~0"}
  '[#1, #2]': {say: "<l'> intervalle fermé de {1} à {2} | (<l'> intervalle [fermé] | <le> segment) {1} {2}", hear: "[intervalle [fermé] | segment] [de | entre] {1} (à | et | virgule) {2} [fermé | inclus] ~0.3 | (commutateur | crochet de Lie) (de | entre) {1} (et | avec) {2} ~0"}
  '[#1; #2]': {say: "<l'> intervalle fermé de {1} à {2} | (<l'> intervalle [fermé] | <le> segment) {1} {2}", hear: "[intervalle [fermé] | segment] [de | entre] {1} (à | et | virgule) {2} [fermé | inclus] ~0.3"}
  '(#1, #2)': {hear: "intervalle [ouvert] [de | entre] {1} [à | et | virgule] {2} ~0 | entre {1} et {2} ~1 | (couple | [de] coordonnées) {1} [virgule | et] {2} ~0"}
  ']#1, #2[': {say: "<l'> intervalle ouvert de {1} à {2} | <l'> intervalle ouvert {1} {2} | {1} {2} ouvert", hear: "[intervalle [ouvert]] [de | entre] {1} [exclu | ouvert] [à | et | virgule] {2} [exclu | ouvert] ~0.3"}
  ']#1; #2[': {say: "<l'> intervalle ouvert de {1} à {2} | <l'> intervalle ouvert {1} {2} | {1} {2} ouvert", hear: "[intervalle [ouvert]] [de | entre] {1} [exclu | ouvert] [à | et | virgule] {2} [exclu | ouvert] ~0.3"}
  '[#1, #2[': {say: "<l'> intervalle {1} {2} ouvert à droite", hear: "[intervalle] [de] {1} [inclus | fermé] [à | virgule] {2} [exclu | ouvert] ~0.3"}
  '[#1; #2[': {say: "<l'> intervalle {1} {2} ouvert à droite", hear: "[intervalle] [de] {1} [inclus | fermé] [à | virgule] {2} [exclu | ouvert] ~0.3"}
  ']#1, #2]': {say: "<l'> intervalle {1} {2} ouvert à gauche", hear: "[intervalle] [de] {1} [exclu | ouvert] [à | virgule] {2} [inclus | fermé] ~0.3"}
  ']#1; #2]': {say: "<l'> intervalle {1} {2} ouvert à gauche", hear: "[intervalle] [de] {1} [exclu | ouvert] [à | virgule] {2} [inclus | fermé] ~0.3"}
  '[#1, #2)': {say: "<l'> intervalle de {1} inclus à {2} exclu", hear: "[intervalle [semi-ouvert]] [de] {1} [à] {2} [exclu] ~0.3"}
  '(#1, #2]': {say: "<l'> intervalle de {1} exclu à {2} inclus", hear: "[intervalle [semi-ouvert]] [de] {1} [exclu] [à] {2} ~0.3"}
  '\llbracket #1, #2 \rrbracket': {say: "<les> entiers de {1} à {2} | <l'> intervalle d'entiers {1} {2}", hear: "[entiers] [de | entre] {1} [à | et] {2} ~0.3"}
  '#1 \in [#2, #3]': {hear: "{1} [est | varie] [compris] entre {2} et {3} ~0.3 | {1} (allant | variant | va | varie) de {2} à {3} ~0.5"}
  '#1 \in [#2; #3]': {hear: "{1} [est | varie] [compris] entre {2} et {3} ~0.3"}
  '[#1]_{#2}^{#3}': {say: "{1} [pris] entre {2} et {3} | {1} de {2} à {3}", hear: "[crochet [de]] {1} [à prendre | évalué | pris] entre {2} et {3} ~0"}
  '\left. #1 \right|_{#2}^{#3}': "{1} [pris | évalué] (entre {2} et {3} | de {2} à {3})"
  '\left. #1 \right|_{#2}': "{1} ([pris | évalué] en | restreint à) {2}"
  '|_{#1}^{#2}': "[pris | évalué] (entre {1} et {2} | de {1} à {2})"
  '\lim_{#1} #2 = #3': {hear: "{2} (tend | converge) vers {3} [(quand | lorsque | pour) {1}] ~1 | {2} (a | admet) pour limite {3} [(quand | lorsque) {1}] ~0.5 | (quand | lorsque) {1} {2} tend vers {3} ~0.5"}
  '\lim_{#1 \to #2}': {say: "<la> limite (quand | lorsque) {1} tend vers {2}", hear: "limite (en | à) {2} ~0.5"}
  '\rightarrow^{#1}': "donne par {1}"
  '\rightarrow^{#1 \to #2}': "tend quand {1} tend vers {2} vers"
  '\rightarrow_{#1 \to #2}': "converge quand {1} tend vers {2} vers"
  '\lim_{#1 \to #2} #3': {hear: "limite de {3} (en | à) {2} ~0.5"}
  '#1 \mapsto #2': {hear: "[qui] à {1} [on] (associe | fait correspondre) {2} ~0"}
  '\frac{\partial^2 #1}{\partial #2 \partial #3}':
    say: "<la> dérivée partielle seconde de {1} par rapport à {2} et [à] {3} | d rond (2 | carré) {1} sur d rond {2} d rond {3}"
    hear: "dérivée [partielle] (seconde | croisée | mixte) de {1} par rapport à {2} (et | puis) [[par rapport] à] {3} ~0"
  '\partial_{#1} #2': {hear: "dérivée [partielle] de {2} (par rapport à | selon | en) {1} ~0"}
  '\nabla_{#1}': {say: "<le> gradient par rapport à {1}", hear: "(gradient | dérivée) (par rapport à | en | selon) {1} ~0 | gradient ~1"}
  '\nabla_{#1} #2': {hear: "(gradient | dérivée) [de] {2} (par rapport à | en | selon) {1} ~0"}
  '\nabla \cdot #1': "(<la> divergence | div) [de] {1}"
  '\nabla \times #1': "(<le> rotationnel | rot) [de] {1}"
  '\nabla \wedge #1': "(<le> rotationnel | rot) [de] {1}"
  '\nabla^2': "<le> laplacien | <la> hessienne"
  'O(#1)': {say: "grand O de {1} | de l'ordre de {1}", hear: "grand (oh | eau | haut | au) [de] {1} ~0.5"}
  'o(#1)': {say: "petit o de {1} | négligeable devant {1}", hear: "petit (oh | eau | haut | au | taux) [de] {1} ~0.5"}
  '= O(#1)': {hear: "(est | croît) en [grand O de] {1} ~0.5"}
  '\Theta(#1)': "grand thêta de {1}"
  '\Omega(#1)': "grand oméga de {1}"
  '\int #1 \, d #2': {hear: "{1} intégré (sur | par rapport à) {2} ~0"}
  '\int #1 = #2': {hear: "{1} (est d'intégrale | a pour intégrale | s'intègre à) {2} ~0"}
  '\lim_{#1 \to #2^+}': {hear: "limite (à droite [en {2}] | (quand | lorsque) {1} tend vers {2} (à droite | par valeurs supérieures)) ~0.3"}
  '\lim_{#1 \to #2^-}': {hear: "limite (à gauche [en {2}] | (quand | lorsque) {1} tend vers {2} (à gauche | par valeurs inférieures)) ~0.3"}
  '\argmax_{#1}': {hear: "{1} qui maximise ~0"}
  '\argmin_{#1}': {hear: "{1} qui minimise ~0"}
  '\arg\max_{#1}': {hear: "{1} qui maximise ~0"}
  '\arg\min_{#1}': {hear: "{1} qui minimise ~0"}
  'B_{#1}(#2)': {hear: "boule [ouverte] (de centre {2} [et] de rayon {1} | de rayon {1} (centrée en | autour de) {2}) ~0"}
  'C^{#1}': {hear: "[classe] C {1} ~0.5"}
  'J_{#1}': {hear: "(jacobien | [matrice] jacobienne) de {1} ~0"}
  'H_{#1}': {hear: "[matrice] hessienne de {1} ~0"}
  '#1^{-1}(#2)': {hear: "image réciproque de {2} par {1} ~0"}
  'd(#1, #2)': {hear: "distance (de | entre) {1} (à | et) {2} ~0.3"}

  # Linear algebra
  '#1^T': {say: "{1} transposée | <la> transposée de {1} | {1} T", hear: "transposée {1} ~0.3 | {1} transposer ~0.5 | {1} ~3.5"}
  '#1^\top': {say: "{1} transposée | <la> transposée de {1}", hear: "transposée {1} ~0.3 | {1} transposer ~0.5"}
  '{}^t #1': {say: "<la> transposée de {1} | {1} transposée", hear: "(transposée | t) {1} ~0.3"}
  '#1^T #2': {hear: "produit scalaire (de | entre) {1} (et | avec | par) {2} ~0.3 | {1} scalaire {2} ~0.5"}
  '#1^\top #2': {hear: "produit scalaire (de | entre) {1} (et | avec | par) {2} ~0.3 | {1} scalaire {2} ~0.5"}
  '\dim #1 = #2': {hear: "{1} (est de | a pour) dimension {2} ~0"}
  '\operatorname{rg} #1 = #2': {hear: "{1} (est de | a pour) rang {2} ~0"}
  '\|#1\| = #2': {hear: "{1} (est de | a pour) (norme | longueur) {2} ~0"}
  '|#1| = #2': {hear: "{1} ((est de | a pour) (module | longueur | cardinal | taille) {2} | a {2} éléments) ~0"}
  '#1^H': "{1} hermitien | (<l'> adjointe | transconjuguée) de {1}"
  '#1^*': {say: "{1} étoile", hear: "{1} (star | conjugué | adjoint | optimal | privé de 0) ~0 | (conjugué | adjoint | dual) de {1} ~0"}
  '#1^+': {say: "{1} exposant plus", hear: "pseudo-inverse [de] {1} ~0 | {1} (par valeurs (supérieures | positives) | à droite) ~0"}
  '#1^-': {say: "{1} exposant moins", hear: "{1} (par valeurs (inférieures | négatives) | à gauche) ~0"}
  '#1^\dagger': {hear: "(pseudo-inverse | adjoint | conjugué hermitien) de {1} ~0"}
  '#1 \succeq 0': {hear: "{1} [est] [semi-définie] positive ~0"}
  '#1 \succ 0': {hear: "{1} [est] définie positive ~0"}
  '#1_*': "{1} indice étoile"
  '#1^\perp': "{1} orthogonal | <l'> orthogonal de {1}"
  '\|#1\|': {say: "norme de {1} | {1} en norme | longueur de {1}", hear: "(norme [euclidienne de] | module de | valeur absolue de) {1} ~0.3"}
  '\|#1 - #2\|': {hear: "distance [euclidienne] (entre | de) {1} (et | à) {2} ~0.3"}
  '\|#1\|_{#2}': {say: "norme (() | L) {2} de {1}", hear: "{1} [en] norme [L] {2} ~0 | norme [de] {1} ~0.7"}
  '\|#1\|_2': {hear: "norme euclidienne de {1} ~0"}
  '\|#1\|_F': "norme de Frobenius de {1}"
  '\|#1\|_\infty': "norme (infinie | sup | uniforme) de {1}"
  '\langle #1, #2 \rangle': {say: "<le> produit scalaire (de | entre) {1} (et | avec | par) {2} | {1} scalaire {2}", hear: "(produit scalaire | crochet) [de] {1} [virgule | et de] {2} ~0 | {1} (fois | virgule | contre) {2} ~1"}
  '\langle #1 \mid #2 \rangle': "bra {1} ket {2} | <le> produit scalaire de {1} (et | avec | par) {2} | {1} scalaire {2} | {1} {2} ~1"
  '(#1 \mid #2)': {hear: "produit scalaire de {1} (et | avec | par) {2} ~0 | {1} scalaire {2} ~0"}
  '\|#1 - #2\|_2': {hear: "distance [euclidienne] (entre | de) {1} (et | à) {2} ~0.3"}
  '\langle #1 \mid #2 \mid #3 \rangle': {hear: "[bra] {1} {2} [ket] {3} ~0.3 | élément de matrice de {2} entre {1} et {3} ~0"}
  '\langle #1 |#2| #3 \rangle': "bra {1} opérateur {2} ket {3}"
  '\langle #1, #2, #3 \rangle': "(<le> tuple | <l'> uplet) {1} virgule {2} virgule {3}"
  '\langle #1 \rangle': "<la> [valeur] moyenne de {1} | (<le> groupe | <le> sous-groupe | <l'> idéal | ()) engendré par {1}"
  '|#1\rangle': {say: "ket {1} | état {1} | {1} ~0.5", hear: "quête {1} ~1"}
  '\langle #1|': {say: "bra {1}", hear: "bras {1} ~1"}
  '\mathbb{R}^{#1}': "R [puissance] {1}"
  '\in \mathbb{R}^{#1}': {hear: "est [un vecteur] de (dimension | taille | longueur) {1} ~0.2"}
  '\in \mathbb{R}^{#1 \times #2}': {hear: "est [une matrice] [de (taille | dimension)] {1} (par | fois | croix) {2} ~0"}
  '\mathcal{M}_{#1}(#2)': {hear: "matrices [carrées] (de taille | d'ordre) {1} (à coefficients dans {2} | ~1) ~0"}
  '\mathbb{C}^{#1}': "C [puissance] {1}"
  '\mathbb{K}^{#1}': "K {1}"
  '\mathcal{C}^{#1}': "[classe] C {1}"
  'L^{#1}': {hear: "L {1} ~0.5"}
  '\mathbb{R}^+': R plus | réels positifs
  '\mathbb{R}_+': R plus | réels positifs
  '\mathbb{R}_+^*': R plus étoile | R étoile plus | réels strictement positifs
  '\mathbb{N}^*': N étoile | entiers [naturels] non nuls
  '#1 \in \mathbb{R}': {hear: "{1} [est | sont | soit] [un | des] [nombre] réel ~0.3 | [nombre] réel {1} ~0.7"}
  '#1 \in \mathbb{N}': {hear: "{1} [est | sont | soit] [un | des] entier [naturel] ~0.3 | entier [naturel] {1} ~0.7"}
  '#1 \in \mathbb{Z}': {hear: "{1} [est | sont | soit] [un | des] entier [relatif] ~0.3 | entier relatif {1} ~0.7"}
  '#1 \in \mathbb{C}': {hear: "{1} [est | sont | soit] [un | des] [nombre] complexe ~0.3 | [nombre] complexe {1} ~0.7"}
  '\langle #1, #1 \rangle': {hear: "produit scalaire de {1} (avec | par) (lui | elle) même ~0"}
  '#1^T #1': {hear: "produit scalaire de {1} (avec | par) (lui | elle) même ~0.3"}
  '#1^\top #1': {hear: "produit scalaire de {1} (avec | par) (lui | elle) même ~0.3"}
  '\|#1 - #2\|^2': {hear: "(distance [euclidienne] au carré | carré de la distance) (de | entre) {1} (à | et) {2} ~0"}
  '\operatorname{tr} #1 = #2': {hear: "{1} (est de | a pour) trace {2} ~0"}
  '\det #1 = #2': {hear: "{1} (est de | a pour) déterminant {2} ~0"}
  '\operatorname{rank} #1 = #2': {hear: "{1} est de rang {2} ~0"}
  '\proj_{#1} #2': {hear: "(projection | projeté) [orthogonal] de {2} sur {1} ~0"}
  '\langle #1 |#2| #1 \rangle': {hear: "valeur moyenne de {2} dans [l'état] {1} ~0.3"}
  '#1 \in \mathbb{R}^{#2}': {hear: "{1} est [un] vecteur (de (dimension | taille) {2} | à {2} composantes) ~0.3"}
  '#1 \in #2^{#3 \times #4}': {hear: "{1} est [une] matrice [réelle] [de taille] {3} (fois | par | croix) {4} ~0.3 | {1} est [une] matrice à {3} lignes et {4} colonnes ~0"}
  'K^{#1}': {hear: "K {1} ~1"}
  '\mathbb{R}_{>0}': {hear: "réels strictement positifs ~0 | R plus étoile ~0.3"}
  '\overrightarrow{#1 #2}': {hear: "vecteur [qui va] de {1} à {2} ~0"}
  '#1 \in \mathbb{Q}': {hear: "{1} [est | sont] [un] [nombre] rationnel ~0.3"}

  # Sets and logic
  '\{#1\}': {say: "<l'> ensemble {1} | <le> singleton {1}", hear: "ensemble (contenant | formé de | réduit à | des) {1} ~0 | accolade {1} ~0"}
  '\{#1 \mid #2\}': "<l'> ensemble des <bare> {1} (tels que | avec | pour | où | vérifiant) {2}"
  '\{#1 : #2\}': "<l'> ensemble des <bare> {1} (tels que | avec | pour | où | vérifiant) {2}"
  '\{#1 ; #2\}': {hear: "ensemble des {1} (tels que | avec | pour | où | vérifiant) {2} ~0"}
  '\{#1 , #2\}': {hear: "ensemble des {1} (tels que | avec | pour | où | vérifiant) {2} ~0"}
  '\{#1 / #2\}': {hear: "ensemble des {1} (tels que | avec | vérifiant) {2} ~0"}
  '\in \{#1, #2\}': {hear: "(est | vaut | peut valoir) [soit] {1} (ou | soit) {2} ~0"}
  '\{#1\}_{#2}^{#3}': {hear: "[ensemble des] {1} [[pour] {2} à {3} | ~1] ~0"}
  '(#1)_{#2}': {hear: "[suite | famille] {1} (pour {2} | ~0.5) ~0"}
  '#1 : #2 \to #3': "{1} est une (application | fonction) de {2} dans {3}"
  '\forall #1 : #2': "pour tout {1} on a {2}"
  '\exists #1 : #2': "il existe {1} tel que {2}"
  '\{\}': <l'> ensemble vide
  '\exists !': il existe un unique | il existe une unique
  '#1 \cup #2': {hear: "(union | réunion) de {1} (et [de] | avec) {2} ~0"}
  '#1 \cap #2': {hear: "intersection de {1} (et [de] | avec) {2} ~0"}
  '#1 \cap #2 = \emptyset': {hear: "{1} et {2} sont (disjoints | incompatibles) ~0"}
  '\neq \emptyset': {hear: "([est] non | n'est pas) vide ~0"}
  '#1 \subset #2': {hear: "{2} contient {1} ~0.5"}
  '#1 \subseteq #2': {hear: "{2} contient {1} ~0.5"}
  '#1^c': "{1} complémentaire | <le> complémentaire de {1}"
  '#1 \Rightarrow #2': {hear: "si {1} alors {2} ~0"}
  '#1 \rightarrow #2': {hear: "si {1} alors {2} ~0.3"}
  '#1 \equiv #2': {hear: "{1} et {2} sont (congrus | équivalents) ~0"}
  '#1 \equiv #2 [#3]': "{1} [est] congru à {2} modulo {3}"
  '#1 \perp #2': {hear: "{1} et {2} sont (orthogonaux | orthogonales | perpendiculaires | indépendants) ~0"}
  '#1 \setminus #2': {hear: "complémentaire de {2} dans {1} ~0"}
  '#1 \in \{#2, #3\}': {hear: "{1} (vaut | est) [soit] {2} (ou | soit) {3} ~0.3"}
  '\in \{0, 1\}^{#1}': {hear: "est [un] (mot | vecteur) binaire de (longueur | taille) {1} ~0"}
  '2^{#1}': {hear: "ensemble des parties de {1} ~0"}
  '\exists #1 #2': {hear: "il existe [un | une] {1} ((tel | telle) que | vérifiant | avec) {2} ~0"}
