# Functions and other names. \Var also stands for \operatorname{Var}, \mathrm{var} and the bare letters.
# A name is always understood as it is written, and letter by letter.
format: 1
symbols:
  \sin: {say: Sinus, hear: Sinn | Sinnes}
  \cos: Kosinus | Cosinus
  \tan: Tangens
  \cot: Kotangens | Cotangens
  \sec: Sekans
  \csc: Kosekans
  \arcsin: Arkussinus | (Arkus | Arcus) Sinus | Arcussinus
  \arccos: Arkuskosinus | (Arkus | Arcus) (Kosinus | Cosinus) | Arcuscosinus
  \arctan: Arkustangens | (Arkus | Arcus) Tangens | Arcustangens
  \arccot: Arkuskotangens | (Arkus | Arcus) Kotangens
  \sinh: Sinus (hyperbolicus | hyperbolikus | h)
  \cosh: (Kosinus | Cosinus) (hyperbolicus | hyperbolikus | h)
  \tanh: Tangens (hyperbolicus | hyperbolikus | h) | tan h
  \coth: Kotangens (hyperbolicus | hyperbolikus)
  \sech: Sekans hyperbolicus
  \arsinh: Areasinus hyperbolicus | Area Sinus [hyperbolicus]
  \arcosh: Areakosinus hyperbolicus | Area Kosinus [hyperbolicus]
  \artanh: Areatangens hyperbolicus | Area Tangens [hyperbolicus]
  \sinc: sinc | Sinus cardinalis | si
  \exp: {say: (exp | e hoch) | Exponentialfunktion | e Funktion, hear: Exponential ~0.3 | Exponent ~1}
  \log: {say: Logarithmus | log, hear: natürliche Logarithmus ~0.5 | l n ~2 | (Logarithmen | logarithmierte) ~0.3 | Block ~2 | Loch ~2 | Logaritmus ~0}
  \ln: {say: "l n | natürlicher Logarithmus | Logarithmus [naturalis] | log", hear: Ellen | (Logarithmen | logarithmierte) ~0.3 | Logaritmus ~0.3}
  \lg: Zehnerlogarithmus | [dekadischer] Logarithmus | l g
  \ld: Zweierlogarithmus | Logarithmus [dualis] | l d
  \lim: {say: Limes | Grenzwert, hear: Limit ~0.5}
  \liminf: Limes inferior | lim inf
  \limsup: Limes superior | lim sup
  \max: {say: Maximum | max, hear: (maximiere | maximieren | maximale | größte) ~0.3}
  \min: {say: Minimum | min, hear: (minimiere | minimieren | minimale | kleinste) ~0.3}
  \sup: Supremum | sup | kleinste obere Schranke
  \inf: Infimum | inf | größte untere Schranke
  \argmax: {say: arg max | argmax, hear: (Arc | Ark | Argument) (max | Maximum) ~0.3 | (maximieren | maximiert | Maximum) ~1 | (Akmax | Arkmax) ~1}
  \argmin: {say: arg min | argmin, hear: (Arc | Ark | Argument) (min | Minimum) ~0.3 | (minimieren | minimiert | Minimum) ~1 | (Akmin | Arkmin | Armin) ~1}
  \arg: Argument | arg | Phase
  \Re: Realteil
  \Im: Imaginärteil
  \operatorname{Re}: Realteil
  \operatorname{Im}: Imaginärteil | Bild
  \sgn: Signum | Vorzeichen
  \sign: Signum | Vorzeichen
  \abs: Betrag | Absolutbetrag
  \erf: Fehlerfunktion
  \Res: Residuum
  \supp: Träger
  \dom: Definitionsbereich
  \ran: Wertebereich
  \id: Identität
  \const: konstant | Konstante

  # Linear algebra and vector calculus
  \det: {say: Determinante | det, hear: Detaminante ~0}
  \dim: Dimension | dim
  \ker: Kern
  \operatorname{rank}: Rang
  \rk: Rang
  \operatorname{Lin}: lineare Hülle | Spann
  \rg: Rang
  \operatorname{tr}: Spur
  \operatorname{span}: Spann | lineare Hülle | Erzeugnis | Span
  \diag: Diagonalmatrix | diag
  \adj: Adjunkte
  \proj: Projektion
  \Null: Nullraum | Kern
  \Col: Spaltenraum
  \Eig: Eigenraum
  \cond: Kondition | Konditionszahl
  \operatorname{grad}: Gradient | Grad
  \operatorname{div}: Divergenz
  \operatorname{curl}: Rotation
  \rot: Rotation | rot
  \dist: Abstand | Distanz
  \vol: Volumen
  \diam: Durchmesser
  \conv: konvexe Hülle

  # Algebra and number theory
  \deg: Grad
  \gcd: {say: größter gemeinsamer Teiler | g g T | ggT, hear: größte Gemeinsamteiler ~0.5}
  \ggT: {say: größter gemeinsamer Teiler | g g T, hear: größte Gemeinsamteiler ~0.5}
  \lcm: kleinstes gemeinsames Vielfaches | k g V | kgV
  \kgV: kleinstes gemeinsames Vielfaches | k g V
  \hom: Hom | Homomorphismen
  \ord: Ordnung
  \Aut: Automorphismengruppe | Automorphismen
  \End: Endomorphismen
  \Gal: Galoisgruppe
  \GL: allgemeine lineare Gruppe | G L
  \SL: spezielle lineare Gruppe | S L
  \operatorname{char}: Charakteristik
  \card: Mächtigkeit | Kardinalität

  # Probability and statistics
  \Pr: Wahrscheinlichkeit | P
  \Prob: Wahrscheinlichkeit
  \Var: Varianz
  \Cov: Kovarianz | Covarianz
  \Corr: Korrelation
  \Cor: Korrelation
  \sd: Standardabweichung
  \std: Standardabweichung
  \SE: Standardfehler
  \Bias: Bias | Verzerrung
  \MSE: mittlerer quadratischer Fehler | M S E
  \RMSE: R M S E
  \MAE: mittlerer absoluter Fehler
  \RSS: Residuenquadratsumme
  \SSE: Fehlerquadratsumme
  \Bin: Binomialverteilung | binomialverteilt
  \Ber: Bernoulli [verteilt | Verteilung]
  \Bern: Bernoulli [verteilt | Verteilung]
  \Poi: {say: "Poisson [verteilt | Verteilung]", hear: poissonverteilt ~0 | Poissonverteilung ~0}
  \Pois: {say: "Poisson [verteilt | Verteilung]", hear: poissonverteilt ~0 | Poissonverteilung ~0}
  \Unif: gleichverteilt | Gleichverteilung
  \Geom: geometrisch verteilt | geometrische Verteilung
  \Dir: Dirichlet [verteilt | Verteilung]
  \Cat: kategorial verteilt
  \med: Median
  \Odds: Odds | Chance | Chancen
  \logit: Logit

  # Machine learning and computing
  \softmax: Softmax
  \ReLU: ReLU
  \sigmoid: Sigmoid
  \KL: {say: "K L [Divergenz] | Kullback Leibler [Divergenz]", hear: Divergenz ~1}
  \ELBO: ELBO
  \TP: True Positives | richtig Positive
  \FP: False Positives | falsch Positive
  \TN: True Negatives | richtig Negative
  \FN: False Negatives | falsch Negative
  \emp: empirisch
  \opt: optimal | Optimum | opt
  \len: Länge
  \FV: freie Variablen
  \poly: polynomiell
  \SNR: Signal Rausch (Verhältnis | Abstand)
  \rect: Rechteckfunktion | Rechteck
  \kin: kin | kinetisch
  \pot: {say: pot | potentiell, hear: potenziell ~0}
  \ges: gesamt | ges
  \eff: effektiv | eff
  \err: Error | Fehler
  \new: neu
  \old: alt
  \out: out | Output | Ausgang
  \tot: total | gesamt

  # Units
  \kg: Kilogramm | Kilo
  \km: Kilometer
  \cm: Zentimeter
  \mm: Millimeter
  \nm: Nanometer
  \ms: Millisekunden
  \Hz: Hertz
  \kHz: Kilohertz
  \MHz: Megahertz
  \dB: Dezibel
  'k\Omega': Kiloohm | Kilo Ohm
  \kW: Kilowatt
  \kJ: Kilojoule
  \kN: Kilonewton
  \mA: Milliampere
  \Pa: Pascal
  '\mathrm{m}^2': {hear: Quadratmeter ~0}
  '\mathrm{m}^3': {hear: Kubikmeter ~0}
  '\mathrm{km/h}': {hear: (Stundenkilometer | kmh) ~0}
  \eV: Elektronenvolt
  \mol: Mol
  \rad: Radiant
