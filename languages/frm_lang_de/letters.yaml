# A Latin letter is read as itself. `hear` has what recognisers make of it, and what the letter usually stands for.
# A capital has the readings of its small letter too.
format: 1
symbols:
  a: {hear: ah | Beschleunigung ~0.5 | Beschleunigung a ~0.5}
  b: {hear: be | beh | p ~3.5 | d ~4 | w ~4}
  c: {hear: Zeh | ze | ce | 10 ~3.5 | Lichtgeschwindigkeit ~0.7}
  d: {hear: de | deh | die ~3 | der ~3.5 | t ~4 | b ~4}
  e: {hear: eh | Ehe | eher ~2.5}
  f: {hear: ef | eff | elf ~3}
  g: {hear: ge | geh | gehe | Gramm ~0.3 | (Erdbeschleunigung | Fallbeschleunigung) ~0.7}
  h: {hear: ha | Haar | Stunde ~0.3 | a ~4 | Höhe ~1}
  i: {hear: ie | ih | ii | die ~3.5}
  j: {hear: jot ~0 | Jod ~0.5 | jott ~0}
  k: {hear: ka | kah}
  l: {hear: el | ell}
  m: {hear: em | ähm ~2.5 | n ~4 | Masse ~0.5 | Masse m ~0.5 | Meter ~0.3}
  n: {hear: en | enn | (ein | einmal) ~3.5 | in ~3 | m ~4}
  o: {hear: oh ~0.5 | Ohr ~1}
  p: {hear: pe | peh | Impuls ~0.7 | b ~3.5}
  q: {hear: Kuh | ku}
  r: {hear: er ~2 | err | Radius ~0.7}
  s: {hear: es ~2 | ess | Sekunde ~0.3 | f ~4.5}
  t: {hear: Tee | te | Zeit ~2 | d ~4}
  u: {hear: uh | Uhr ~2}
  v: {hear: Vau ~0 | fau | Pfau | Frau ~2.5 | Geschwindigkeit ~0.7}
  w: {hear: we | weh | Gewicht | b ~4 | v ~4}
  x: {hear: ix | iks | ex | nix}
  y: {hear: Ypsilon ~0 | Üpsilon | (Ipsilon | Y Wert) ~0.3 | Epsilon ~3}
  z: {hear: zet ~0 | zett ~0 | Set}
  A: {hear: Fläche | Ampere ~0.3}
  E: {hear: Energie | Einheitsmatrix ~0.5}
  F: {hear: Kraft ~0.5 | Kraft F ~0.5 | Farad ~0.3}
  I: {hear: Einheitsmatrix ~0.5 | Identität ~0.5 | Strom ~0.5}
  J: {hear: Joule ~0.3}
  K: {hear: Kelvin ~0.3}
  N: {hear: Newton ~0.3}
  W: {hear: Watt ~0.3 | Arbeit}
  L: {hear: Loss | Verlust | Likelihood}
  R: {hear: Widerstand ~0.5 | Widerstand R ~0.5}
  P: {hear: Leistung ~0.7}
  Q: {hear: Ladung ~1}
  T: {hear: Temperatur ~0.7 | Periode}
  U: {hear: Spannung ~0.5 | Spannung U ~0.5}
  V: {hear: Volumen | Volt ~0.3}

  \alpha: {say: Alpha, hear: Alfa ~0.3 | Lernrate ~0.7 | Schrittweite}
  \beta: {say: Beta, hear: Peter ~2.5}
  \gamma: {say: Gamma, hear: Kammer ~2.5}
  \delta: Delta
  \Sigma: {hear: Kovarianzmatrix ~0.5 | Kovarianz ~1 | Alphabet ~1}
  \Omega: {hear: Ohm ~0 | (Ergebnismenge | Ergebnisraum | Grundraum) ~0.7}
  \Delta: {hear: "Laplace [Operator] ~0 | Änderung von ~0.5 | Differenz ~1.5"}
  \epsilon: {say: Epsilon, hear: Ypsilon ~2.5 | eps | leere Wort ~0.3}
  \zeta: Zeta
  \eta: {say: Eta, hear: Theta ~3.5 | etwa ~3 | Lernrate ~0.7 | Schrittweite}
  \theta: {say: Theta, hear: Teta ~0.3 | Zeta ~3 | Peter ~3 | (Tether | Täta | Thema | Data | Beta ~1) ~2 | (T | Tee) da ~1.5}
  \iota: Iota | Jota
  \kappa: Kappa
  \lambda: {say: Lambda, hear: Lamda ~0.3 | Lampe ~2.5 | Wellenlänge ~0.7 | Eigenwert | (Lambe | Lamm | Land) da ~1 | (Lamba | Lanta | Lampda) ~0.5}
  \mu: {say: My | Mü, hear: Mu ~0 | Müh ~0.5 | Mühe | Mittelwert | (Mi | Mie | Menü) ~2 | Erwartungswert ~1 | Mikro ~0.3}
  \nu: {say: Ny | Nü, hear: Nu ~0 | Frequenz}
  \xi: Xi
  \pi: {say: Pi, hear: Pee | (p | die) ~4}
  \rho: {say: Rho, hear: roh ~1 | Ro | Rohr | Dichte}
  \sigma: {say: Sigma, hear: Sigmoid ~0.5 | Standardabweichung ~0.7}
  \tau: {say: Tau, hear: Tao}
  \upsilon: Ypsilon
  \phi: {say: Phi, hear: Fi ~0.5 | Vieh ~1 | viel ~2.5 | vier ~3.5 | wie ~3 | v ~3 | Pi ~4}
  \chi: {say: Chi, hear: Ki | Schi | Ski}
  \psi: {say: Psi, hear: sie ~3.5}
  \omega: {say: Omega, hear: Kreisfrequenz ~0.7 | Winkelgeschwindigkeit ~0.7}
  \digamma: Digamma
  \aleph: Aleph
  \beth: Beth
  \gimel: Gimel
  \daleth: Daleth
  \ell: {say: l, hear: el | Loss}
  \hbar: {say: h quer, hear: (h Strich | Haar quer | Hquer) ~0.3}
  \imath: i
  \jmath: j
  \wp: Weierstraß p | p
  \mathbb{R}: {say: "R | [Menge der] reellen Zahlen", hear: (Reellen | reell) ~0.5}
  \mathbb{N}: "N | [Menge der] natürlichen Zahlen"
  \mathbb{Z}: "Z | [Menge der] ganzen Zahlen"
  \mathbb{Q}: "Q | [Menge der] rationalen Zahlen"
  \mathbb{C}: "C | [Menge der] komplexen Zahlen | komplexe Ebene"
  \mathbb{K}: K | Körper
  \mathbb{E}: Erwartungswert | E | Erwartung | Mittelwert ~1
  \mathbb{P}: Wahrscheinlichkeit | P
  \mathbb{V}: Varianz | V
  \mathbb{1}: Indikatorfunktion | Indikator | Einheitsmatrix
  \mathbb{I}: I | Indikatorfunktion | Einheitsmatrix
  \mathcal{N}: {say: N | Normalverteilung | normalverteilt, hear: "(Gauß [Verteilung | verteilt] | Gaußverteilung | gaußverteilt | nochmal verteilt) ~0.3"}
  \mathcal{L}: L | Loss | Verlust | Verlustfunktion | Likelihood | Lagrange Funktion | Laplace Transformierte
  \mathcal{F}: F | Fourier (Transformierte | Transformation) | Fouriertransformierte
  \mathcal{O}: {say: O | groß O, hear: (Ohr | oh | Big O) ~0.7}
  \mathcal{P}: P | Potenzmenge
  \mathcal{D}: D | Daten ~1 | Datensatz ~1
  \mathcal{R}: R | Risiko ~1
