# yaml-language-server: $schema=../../../docs/pack.schema.json
# A Latin letter is read as itself. `hear` has what recognisers make of it, and what the letter usually stands for.
# A capital has the readings of its small letter too.
format: 1
symbols:
  a: {hear: à ~2 | ah | as ~2 | ha | accélération}
  b: {hear: "bé | baie | biais | p ~4 | d ~4 | v ~4"}
  c: {hear: "cé ~2.5 | c'est ~2.5 | ses ~3 | ces ~3 | sait ~2.5 | vitesse de la lumière | constante ~2"}
  d: {hear: "dé ~2.5 | b ~4 | t ~4"}
  e: {hear: euh ~2.5 | eux | eu ~2 | œufs}
  f: {hear: "ef | effe | fréquence ~2"}
  g: {hear: "gé | j'ai ~2 | jet | grammes ~0.3 | j ~4"}
  h: {hear: "ache | hache | âge ~2.5 | heures ~0.3 | hauteur"}
  i: {hear: hi | y ~3.5 | il ~3}
  j: {hear: "ji | j'y | gît | g ~4"}
  k: {hear: ka | cas | qu'à ~2}
  l: {hear: el | elle ~2 | aile}
  m: {hear: "em | aime | n ~4 | masse | mètres ~0.3"}
  n: {hear: "enne | haine | aine | en ~3 | m ~4 | taille de l'échantillon"}
  o: {hear: oh ~1 | eau | haut ~2}
  p: {hear: "pé | paix | quantité de mouvement | b ~4 | pression ~2"}
  q: {hear: "ku | cul | qu | charge | u ~4.5"}
  r: {hear: air | aire | ère | erre | rayon}
  s: {hear: "esse | est-ce ~2 | état ~2 | secondes ~0.5 | f ~4.5"}
  t: {hear: "té | thé | tes ~2.5 | temps ~2 | d ~4"}
  u: {hear: eu ~2 | hue}
  v: {hear: "vé | vais ~2 | vitesse | b ~4"}
  w: {hear: double (v | vé) ~0 | poids}
  x: {hear: "ix | ixe | ics | entrée ~2.5 | position ~2.5"}
  y: {hear: "(i | y) grec ~0 | igrec | sortie ~2.5"}
  z: {hear: zed ~0 | zède ~0}
  A: {hear: "aire | surface | ampères ~0.3 | amplitude"}
  E: {hear: énergie}
  F: {hear: force}
  I: {hear: "[matrice] identité ~0.5 | intensité | courant"}
  H: {hear: hamiltonien | hessienne | entropie}
  J: {hear: joules ~0.3 | coût | jacobienne}
  K: {hear: kelvins ~0.3}
  N: {hear: newtons ~0.3}
  L: {hear: perte | vraisemblance | lagrangien}
  P: {hear: pression}
  Q: {hear: chaleur}
  R: {hear: résistance}
  T: {hear: température | période}
  U: {hear: tension}
  V: {hear: "volume | potentiel | volts ~0.3"}
  W: {hear: "travail | watts ~0.3"}

  \alpha: {say: alpha, hear: taux d'apprentissage}
  \beta: {say: bêta, hear: bétail}
  \gamma: {say: gamma, hear: facteur d'actualisation}
  \delta: delta
  \Delta: {hear: variation de ~0.5 | laplacien ~0 | discriminant ~1}
  \epsilon: {say: epsilon, hear: "epsilone ~0.3 | eps | upsilon ~2 | mot vide ~0.3 | bruit ~2 | erreur ~2"}
  \zeta: zêta | dzêta
  \eta: {say: êta, hear: état ~1 | est à ~3 | taux d'apprentissage | thêta ~3.5}
  \theta: {say: thêta, hear: têta ~0.3 | tetha ~0.3 | têtard | état ~3 | bêta ~4}
  \iota: iota
  \kappa: kappa
  \lambda: {say: lambda, hear: lamda ~0.3 | landa ~0.5 | lambada | longueur d'onde | valeur propre}
  \mu: {say: mu, hear: moyenne}
  \nu: {say: nu, hear: fréquence}
  \xi: {say: ksi | xi, hear: psi ~2.5}
  \pi: {say: pi, hear: pie ~0.5 | pis ~0.5 | puis ~3}
  \rho: {say: rhô, hear: ro ~0.5 | masse volumique | densité}
  \sigma: {say: sigma, hear: sigmoïde ~0.5 | écart type}
  \tau: {say: tau, hear: "taux ~1 | tôt ~1 | to | constante de temps"}
  \upsilon: upsilon
  \phi: {say: phi, hear: fi ~0.5 | fille ~2.5 | pi ~4}
  \chi: {say: khi | chi, hear: ki ~0.5 | qui ~3}
  \psi: {say: psi, hear: "psy ~0.3 | si ~3.5 | fonction d'onde"}
  \omega: {say: oméga, hear: pulsation | vitesse angulaire}
  \Omega: {hear: ohms ~0.3 | univers}
  \Sigma: {hear: "[matrice de] covariance"}
  \digamma: digamma
  \aleph: aleph
  \beth: beth
  \gimel: gimel
  \daleth: daleth
  \ell: {say: l, hear: elle ~2 | el | log vraisemblance | perte}
  \hbar: {say: h barre, hear: (h | hache) (bar | barré) ~0.5}
  \imath: i
  \jmath: j
  \wp: p de Weierstrass | p
  \mathbb{R}: {say: "R | <l'> ensemble des [nombres] réels | <la> droite réelle", hear: "[nombres] réels ~0 | air ~1"}
  \mathbb{N}: {say: "N | <l'> ensemble des entiers [naturels]", hear: "entiers [naturels] ~0 | naturels ~0"}
  \mathbb{Z}: {say: "Z | <l'> ensemble des entiers relatifs", hear: "entiers [relatifs] ~0 | relatifs ~0"}
  \mathbb{Q}: {say: "Q | <l'> ensemble des [nombres] rationnels", hear: "[nombres] rationnels ~0"}
  \mathbb{C}: {say: "C | <l'> ensemble des [nombres] complexes | <le> plan complexe", hear: "[nombres] complexes ~0"}
  \mathbb{K}: K | corps K
  \mathbb{E}: "<l'> espérance (() | mathématique) | E | valeur (moyenne | attendue | espérée) ~0.5 | moyenne ~1"
  \mathbb{P}: <la> probabilité | P | proba
  \mathbb{V}: <la> variance | V
  \mathbb{1}: "[fonction] indicatrice | identité"
  \mathbb{I}: "I | [fonction] indicatrice | [matrice] identité"
  \mathcal{N}: "N | [loi] normale | [loi] gaussienne"
  \mathcal{B}: "B | [loi] binomiale | [loi de] Bernoulli | base B"
  \mathcal{U}: "U | [loi] uniforme"
  \mathcal{E}: "E | loi exponentielle"
  \mathcal{L}: "L | [fonction de] (perte | coût) | vraisemblance | lagrangien | <la> transformée de Laplace"
  \mathcal{F}: F | <la> transformée de Fourier
  \mathcal{O}: grand O | O
  \mathcal{P}: "P | [ensemble des] parties | [loi de] Poisson"
  \mathcal{C}: C | classe C | courbe C
  \mathcal{D}: D | domaine ~1 | données ~1
  \mathcal{R}: R | risque ~1
