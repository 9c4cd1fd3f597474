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
  \arcsin: arc sinus | arcsinus | arc sin
  \arccos: arc cosinus | arccosinus | arc cos
  \arctan: arc tangente | arctangente | arctan | arc tan
  \arccot: arc cotangente
  \sinh: sinus hyperbolique | s h | sinus h
  \cosh: cosinus hyperbolique | c h | cosinus h
  \tanh: tangente hyperbolique | t h | tangente h
  \sh: sinus hyperbolique | s h
  \ch: cosinus hyperbolique | c h
  \operatorname{th}: tangente hyperbolique | t h
  \coth: cotangente hyperbolique
  \sech: sécante hyperbolique
  \arsinh: argument sinus hyperbolique
  \arcosh: argument cosinus hyperbolique
  \artanh: argument tangente hyperbolique
  \argsh: argument sinus hyperbolique | arg s h
  \argch: argument cosinus hyperbolique | arg c h
  \argth: argument tangente hyperbolique | arg t h
  \sinc: sinus cardinal
  \exp: {say: "exponentielle | exp | e puissance", hear: "(exponentiel | expo | e exposant | e à la [puissance]) ~0.2"}
  \log: {say: log | logarithme, hear: "(log | logarithme) (décimal | népérien | naturel) ~0.3 | (logue | loge | lobe) ~1 | l n ~2"}
  \ln: {say: "l n | logarithme népérien | log | logarithme", hear: "(log | logarithme) (népérien | naturel) ~0 | (Hélène | Ellen | elle n | logue) ~1"}
  \lg: log | logarithme [décimal | binaire]
  \ld: logarithme binaire | log
  \lim: limite
  \liminf: limite (inférieure | inf)
  \limsup: limite (supérieure | sup)
  \max: {say: maximum | max, hear: "(maximiser | maximise | maximal | plus grand) ~0.3"}
  \min: {say: minimum | min, hear: "(minimiser | minimise | minimal | plus petit) ~0.3 | mine ~1"}
  \sup: {say: sup | borne (supérieure | sup) | supremum, hear: soupe}
  \inf: inf | borne (inférieure | inf) | infimum
  \argmax: arg max | argmax | argument du maximum
  \argmin: {say: arg min | argmin | argument du minimum, hear: arg mine}
  \arg: argument | arg | phase
  \Re: partie réelle
  \Im: partie imaginaire
  \operatorname{Re}: partie réelle
  \operatorname{Im}: image | partie imaginaire | im
  \sgn: signe | signature
  \sign: signe
  \abs: valeur absolue
  \erf: fonction d'erreur | erf
  \Res: résidu
  \supp: support
  \dom: domaine
  \ran: image
  \id: identité
  \const: constante
  \cste: constante
  \cte: constante

  # Linear algebra and vector calculus
  \det: {say: déterminant | det, hear: dette ~1}
  \dim: dimension | dim
  \ker: {say: noyau | ker, hear: (caire | quer | coeur) ~1.5}
  \operatorname{rank}: rang
  \rk: rang
  \rg: {say: rang, hear: rend}
  \rang: rang
  \operatorname{tr}: trace
  \operatorname{trace}: trace
  \operatorname{span}: vect | [sous-espace | espace] engendré par
  \operatorname{Vect}: vect | [sous-espace | espace] [vectoriel] engendré par
  \Sp: spectre
  \Mat: matrice
  \Com: comatrice
  \diag: diag | [matrice] diagonale
  \adj: adjointe | transposée de la comatrice
  \proj: projection | projeté
  \Null: noyau
  \Col: espace des colonnes
  \nullity: dimension du noyau
  \cond: conditionnement
  \operatorname{grad}: gradient | grad
  \operatorname{div}: divergence | div
  \operatorname{curl}: rotationnel
  \rot: rotationnel | rot
  \dist: distance
  \vol: volume
  \diam: diamètre
  \conv: enveloppe convexe
  \operatorname{Lin}: "[sous] espace engendré [par]"
  \Eig: "[sous] espace propre"

  # Algebra and number theory
  \deg: degré
  \gcd: PGCD | plus grand (commun diviseur | diviseur commun) | p g c d
  \pgcd: PGCD | plus grand (commun diviseur | diviseur commun) | p g c d
  \lcm: PPCM | plus petit (commun multiple | multiple commun) | p p c m
  \ppcm: PPCM | plus petit (commun multiple | multiple commun) | p p c m
  \hom: hom | morphismes | homomorphismes
  \ord: ordre
  \Aut: "[groupe des] automorphismes"
  \End: endomorphismes
  \Gal: groupe de Galois
  \GL: G L | groupe linéaire
  \SL: S L | groupe spécial linéaire
  \operatorname{char}: caractéristique
  \card: cardinal | nombre d'éléments

  # Probability and statistics
  \Pr: probabilité | P | proba
  \Prob: probabilité | proba
  \Var: {say: variance | var, hear: variante}
  \Cov: covariance | cov
  \Corr: corrélation
  \Cor: corrélation
  \sd: écart type
  \std: écart type
  \SE: erreur type
  \Bias: biais
  \MSE: erreur quadratique moyenne | M S E
  \EQM: erreur quadratique moyenne | E Q M
  \RMSE: racine de l'erreur quadratique moyenne
  \MAE: erreur absolue moyenne
  \RSS: somme des carrés des résidus
  \SSE: somme des carrés des erreurs
  \Bin: "[loi] binomiale"
  \Ber: "[loi de] Bernoulli"
  \Bern: "[loi de] Bernoulli"
  \Poi: "[loi de] Poisson"
  \Pois: "[loi de] Poisson"
  \Unif: "[loi] uniforme"
  \Geom: "[loi] géométrique"
  \Dir: "[loi de] Dirichlet"
  \Cat: "[loi] catégorielle"
  \med: médiane
  \Odds: cote
  \logit: logit

  # Machine learning and computing
  \softmax: softmax | soft max
  \ReLU: {say: ReLU, hear: relou}
  \sigmoid: sigmoïde
  \KL: "[divergence] K L | [divergence de] Kullback Leibler"
  \ELBO: ELBO | borne inférieure variationnelle
  \TP: vrais positifs
  \FP: faux positifs
  \TN: vrais négatifs
  \FN: faux négatifs
  \err: erreur | err
  \emp: empirique
  \opt: optimal | optimum | opt
  \len: longueur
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
