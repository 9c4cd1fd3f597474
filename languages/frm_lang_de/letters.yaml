# A Latin letter is read as itself. `hear` has what recognisers make of it, and what the letter usually stands for.
# A capital has the readings of its small letter too.
format: 1
symbols:
  a: {hear: ah | Beschleunigung}
  b: {hear: be | beh | p ~3.5 | d ~4 | w ~4}
  c: {hear: Zeh | ze | ce | 10 ~3.5 | Lichtgeschwindigkeit}
  d: {hear: de | deh | die ~3 | der ~3.5 | t ~4 | b ~4}
  e: {hear: eh | Ehe | eher ~2.5}
  f: {hear: ef | eff | elf ~3}
  g: {hear: ge | geh | gehe | Gramm ~0.3}
  h: {hear: ha | Haar | Stunde ~0.3 | a ~4}
  i: {hear: ie | ih | ii | die ~3.5}
  j: {hear: jot ~0 | Jod ~0.5 | jott ~0}
  k: {hear: ka | kah}
  l: {hear: el | ell}
  m: {hear: em | ähm ~2.5 | n ~4 | Masse | Meter ~0.3}
  n: {hear: en | enn | in ~3 | m ~4}
  o: {hear: oh ~0.5}
  p: {hear: pe | peh | Impuls | b ~3.5}
  q: {hear: Kuh | ku}
  r: {hear: er ~2 | err | Radius}
  s: {hear: es ~2 | ess | Sekunde ~0.3 | f ~4.5}
  t: {hear: Tee | te | Zeit ~2 | d ~4}
  u: {hear: uh | Uhr ~2}
  v: {hear: Vau ~0 | fau | Pfau | Frau ~2.5 | Geschwindigkeit}
  w: {hear: we | weh | Gewicht | b ~4 | v ~4}
  x: {hear: ix | iks | ex | nix}
  y: {hear: Ypsilon ~0 | Üpsilon}
  z: {hear: zet ~0 | zett ~0 | Set}
  A: {hear: Fläche | Ampere ~0.3}
  E: {hear: Energie | Einheitsmatrix ~0.5}
  F: {hear: Kraft}
  I: {hear: Einheitsmatrix ~0.5 | Identität ~0.5 | Strom}
  J: {hear: Joule ~0.3}
  K: {hear: Kelvin ~0.3}
  N: {hear: Newton ~0.3}
  W: {hear: Watt ~0.3 | Arbeit}
  L: {hear: Loss | Verlust | Likelihood}
  R: {hear: Widerstand}
  T: {hear: Temperatur | Periode}
  U: {hear: Spannung}
  V: {hear: Volumen | Volt ~0.3}

  \alpha: {say: Alpha, hear: Alfa ~0.3 | Lernrate | Schrittweite}
  \beta: {say: Beta, hear: Peter ~2.5 | Better}
  \gamma: {say: Gamma, hear: Gama | Kammer ~2.5}
  \delta: Delta
  \Delta: {hear: "Laplace [Operator] ~0 | Änderung von ~0.5"}
  \epsilon: {say: Epsilon, hear: Ypsilon ~2.5 | eps}
  \zeta: {say: Zeta, hear: Ceta}
  \eta: {say: Eta, hear: Äther | Theta ~3.5 | etwa ~3 | Lernrate | Schrittweite}
  \theta: {say: Theta, hear: Teta ~0.3 | Täter | Tetra | Zeta ~3 | Peter ~3}
  \iota: Iota | Jota
  \kappa: {say: Kappa, hear: Kappe}
  \lambda: {say: Lambda, hear: Lamda ~0.3 | Lander | Lampe ~2.5 | Wellenlänge | Eigenwert}
  \mu: {say: My | Mü, hear: Mu ~0 | Müh ~0.5 | Mühe | Mittelwert}
  \nu: {say: Ny | Nü, hear: Nu ~0 | Frequenz}
  \xi: {say: Xi, hear: Ksi}
  \pi: {say: Pi, hear: Pie | Pih | Pee}
  \rho: {say: Rho, hear: roh ~1 | Ro | Rohr | Dichte}
  \sigma: {say: Sigma, hear: Sigmar | Siegmar | Sigmoid ~0.5 | Standardabweichung}
  \tau: {say: Tau, hear: Tao}
  \upsilon: Ypsilon
  \phi: {say: Phi, hear: Fi ~0.5 | Vieh ~1 | viel ~2.5 | vier ~3.5 | wie ~3 | v ~3.5 | Pi ~4}
  \chi: {say: Chi, hear: Ki | Schi | Ski}
  \psi: {say: Psi, hear: Psy | sie ~3.5}
  \omega: Omega
  \digamma: Digamma
  \aleph: Aleph
  \beth: Beth
  \gimel: Gimel
  \daleth: Daleth
  \ell: {say: l, hear: el | Loss}
  \hbar: h quer
  \imath: i
  \jmath: j
  \wp: Weierstraß p | p
  \mathbb{R}: "R | [Menge der] reellen Zahlen"
  \mathbb{N}: "N | [Menge der] natürlichen Zahlen"
  \mathbb{Z}: "Z | [Menge der] ganzen Zahlen"
  \mathbb{Q}: "Q | [Menge der] rationalen Zahlen"
  \mathbb{C}: "C | [Menge der] komplexen Zahlen | komplexe Ebene"
  \mathbb{K}: K | Körper
  \mathbb{E}: Erwartungswert | E | Erwartung | Mittelwert ~1
  \mathbb{P}: Wahrscheinlichkeit | P
  \mathbb{V}: Varianz | V
  \mathbb{1}: Indikatorfunktion | Indikator | Einheitsmatrix
  \mathbb{I}: Indikatorfunktion | Einheitsmatrix
  \mathcal{N}: N | Normalverteilung | normalverteilt
  \mathcal{L}: L | Loss | Verlust | Verlustfunktion | Likelihood | Lagrange Funktion | Laplace Transformierte
  \mathcal{F}: F | Fourier (Transformierte | Transformation) | Fouriertransformierte
  \mathcal{O}: groß O | O
  \mathcal{P}: P | Potenzmenge
  \mathcal{D}: D | Daten ~1 | Datensatz ~1
  \mathcal{R}: R | Risiko ~1
