# yaml-language-server: $schema=../../../docs/pack.schema.json
# Functions and other names. \Var also stands for \operatorname{Var}, \mathrm{var} and the bare letters.
# A name is always understood as it is written, and letter by letter.
format: 1
symbols:
  \sin: {say: sinus | sin, hear: sine ~0.5 | signe ~2.5 | sinus ~0}
  \cos: {say: cosinus | cos, hear: cosse ~0.5 | cause | co sinus ~0.3 | cosine ~0.5 | cosy}
  \tan: {say: tangente | tan, hear: tg ~0}
  \tg: tangente
  \cot: cotangente | cotan
  \cotan: cotangente
  \sec: sécante
  \csc: cosécante
  \arcsin: <l'> arc sinus | <l'> arcsinus | <l'> arc sin
  \arccos: <l'> arc cosinus | <l'> arccosinus | <l'> arc cos
  \arctan: <l'> arc tangente | <l'> arctangente | arctan | <l'> arc tan
  \arccot: <l'> arc cotangente
  \sinh: sinus hyperbolique | s h | sinus h
  \cosh: cosinus hyperbolique | c h | cosinus h
  \tanh: tangente hyperbolique | t h | tangente h
  \sh: sinus hyperbolique | s h
  \ch: cosinus hyperbolique | c h
  \operatorname{th}: tangente hyperbolique | t h
  \coth: cotangente hyperbolique
  \sech: sécante hyperbolique
  \arsinh: <l'> argument sinus hyperbolique
  \arcosh: <l'> argument cosinus hyperbolique
  \artanh: <l'> argument tangente hyperbolique
  \argsh: <l'> argument sinus hyperbolique | arg s h
  \argch: <l'> argument cosinus hyperbolique | arg c h
  \argth: <l'> argument tangente hyperbolique | arg t h
  \sinc: sinus cardinal
  \exp: {say: "<l'> exponentielle | exp | e puissance", hear: "(exponentiel | expo | e exposant | e à la [puissance]) ~0.2"}
  \log: {say: log | logarithme, hear: "(log | logarithme) (décimal | népérien | naturel) ~0.3 | (logue | loge | lobe) ~1 | l n ~2"}
  \ln: {say: "ln | logarithme népérien | log | logarithme", hear: "(log | logarithme) (népérien | naturel) ~0 | l n ~0 | (Hélène | Ellen | elle n | logue) ~1"}
  \lg: log | logarithme [décimal | binaire]
  \ld: logarithme binaire | log
  \lim: <la> limite
  \liminf: <la> limite (inférieure | inf)
  \limsup: <la> limite (supérieure | sup)
  \max: {say: <le> maximum | max, hear: "(maximiser | maximise | maximal | plus grand) ~0.3"}
  \min: {say: <le> minimum | min, hear: "(minimiser | minimise | minimal | plus petit) ~0.3 | mine ~1"}
  \sup: {say: sup | <la> borne (supérieure | sup) | <le> supremum, hear: soupe}
  \inf: inf | <la> borne (inférieure | inf) | infimum
  \argmax: arg max | argmax | <l'> argument du maximum
  \argmin: {say: arg min | argmin | <l'> argument du minimum, hear: arg mine}
  \arg: <l'> argument | arg | phase
  \Re: <la> partie réelle
  \Im: <la> partie imaginaire
  \operatorname{Re}: <la> partie réelle
  \operatorname{Im}: im | <l'> image | <la> partie imaginaire
  \sgn: <le> signe | signature
  \sign: <le> signe
  \abs: valeur absolue
  \erf: fonction d'erreur | erf
  \Res: <le> résidu
  \supp: <le> support
  \dom: <le> domaine
  \ran: <l'> image
  \id: <l'> identité
  \const: constante
  \cste: constante
  \cte: constante

  # Linear algebra and vector calculus
  \det: {say: <le> déterminant | det, hear: dette ~1}
  \dim: <la> dimension | dim
  \ker: {say: <le> noyau | ker, hear: (caire | quer | coeur) ~1.5}
  # Of several names with one wording, all but one have a cost, so that dictation can choose.
  \operatorname{rank}: <le> rang ~0.4
  \rk: <le> rang ~0.4
  \rg: {say: <le> rang, hear: rend}
  \rang: <le> rang ~0.4
  \operatorname{tr}: <la> trace
  \operatorname{trace}: <la> trace ~0.4
  \operatorname{span}: vect | [sous-espace | espace] engendré par
  \operatorname{Vect}: vect | [sous-espace | espace] [vectoriel] engendré par
  \Sp: <le> spectre
  \Mat: <la> matrice
  \Com: <la> comatrice
  \diag: <la> matrice diagonale | diag | <la> diagonale
  \adj: <l'> adjointe | <la> transposée de la comatrice
  \proj: <la> projection | projeté
  \Null: <le> noyau
  \Col: <l'> espace des colonnes
  \nullity: <la> dimension du noyau
  \cond: <le> conditionnement
  \operatorname{grad}: <le> gradient | grad
  \operatorname{div}: <la> divergence | div
  \operatorname{curl}: <le> rotationnel
  \rot: <le> rotationnel | rot
  \dist: <la> distance
  \vol: <le> volume
  \diam: <le> diamètre
  \conv: <l'> enveloppe convexe
  \operatorname{Lin}: "[sous] espace engendré [par]"
  \Eig: "[sous] espace propre"

  # Algebra and number theory
  \deg: <le> degré
  \gcd: <le> PGCD | <le> plus grand (commun diviseur | diviseur commun) | p g c d
  \pgcd: <le> PGCD | <le> plus grand (commun diviseur | diviseur commun) | p g c d
  \lcm: <le> PPCM | <le> plus petit (commun multiple | multiple commun) | p p c m
  \ppcm: <le> PPCM | <le> plus petit (commun multiple | multiple commun) | p p c m
  \hom: hom | morphismes | homomorphismes
  \ord: <l'> ordre
  \Aut: <le> groupe des automorphismes | automorphismes
  \End: endomorphismes
  \Gal: <le> groupe de Galois
  \GL: G L | <le> groupe linéaire
  \SL: S L | <le> groupe spécial linéaire
  \operatorname{char}: <la> caractéristique
  \card: <le> cardinal | nombre d'éléments

  # Probability and statistics
  \Pr: <la> probabilité | P | proba
  \Prob: <la> probabilité | proba
  \Var: {say: <la> variance | var, hear: variante}
  \Cov: <la> covariance | cov
  \Corr: <la> corrélation
  \Cor: <la> corrélation
  \sd: <l'> écart type
  \std: <l'> écart type
  \SE: <l'> erreur type
  \Bias: <le> biais
  \MSE: <l'> erreur quadratique moyenne | M S E
  \EQM: <l'> erreur quadratique moyenne | E Q M
  \RMSE: racine de l'erreur quadratique moyenne
  \MAE: <l'> erreur absolue moyenne
  \RSS: <la> somme des carrés des résidus
  \SSE: <la> somme des carrés des erreurs
  \Bin: "<la> [loi] binomiale"
  \Ber: "[loi de] Bernoulli"
  \Bern: "[loi de] Bernoulli"
  \Poi: "[loi de] Poisson"
  \Pois: "[loi de] Poisson"
  \Unif: "<la> [loi] uniforme"
  \Geom: "<la> [loi] géométrique"
  \Dir: "[loi de] Dirichlet"
  \Cat: "<la> [loi] catégorielle"
  \med: <la> médiane
  \Odds: <la> cote
  \logit: logit
  \logistic: <la> fonction logistique | <la> logistique

  # Machine learning and computing
  \softmax: softmax | soft max
  \ReLU: {say: ReLU, hear: relou}
  \sigmoid: <la> sigmoïde
  \KL: "<la> divergence K L | K L | [divergence de] Kullback Leibler"
  \ELBO: ELBO | <la> borne inférieure variationnelle
  \TP: vrais positifs
  \FP: faux positifs
  \TN: vrais négatifs
  \FN: faux négatifs
  \err: erreur | err
  \emp: empirique
  \opt: optimal | optimum | opt
  \len: <la> longueur
  \poly: polynôme | poly
  \SNR: rapport signal (sur | à) bruit
  \rect: "[fonction] porte | rectangle"
  \FV: variables libres
  \kin: cinétique
  \pot: potentielle
  \new: nouveau
  \old: ancien
  \out: "[de] sortie"

  # Units, and the usual indices of physics
  \kg: kilogrammes | kilos
  \km: kilomètres
  \cm: centimètres
  \mm: millimètres
  \nm: nanomètres
  \ms: millisecondes
  \Hz: hertz
  \kHz: kilohertz
  \MHz: mégahertz
  \dB: décibels
  \eV: électronvolts | électrons volts
  \mol: moles
  \rad: radians
  \ext: extérieur | ext
  \tot: total | tot
  \eff: efficace | effectif
  \moy: moyen | moyenne
  \eq: équivalent | à l'équilibre
  \kW: kilowatts
  \kJ: kilojoules
  \kN: kilonewtons
  \mA: milliampères
  \Pa: pascals
  '\mathrm{m}^2': {hear: mètres carrés ~0}
  '\mathrm{m}^3': {hear: mètres cubes ~0}
  '\mathrm{km/h}': {hear: "kilomètres [par] heure ~0"}
