# Notation that has a name in one subject. Keys are written as in notation.yaml.
format: 1
symbols:
  # Probability and information
  'P(#1)': {say: "P von {1} | Wahrscheinlichkeit (von | für | dass) {1}", hear: "[bedingte | gemeinsame] Wahrscheinlichkeit [von | für | [dafür] dass] {1} ~0.1"}
  'p(#1)': {hear: "[bedingte | gemeinsame] (Wahrscheinlichkeit | Dichte | Verteilung) [von | für | dass] {1} ~0.3 | (Likelihood | Prior | Posterior) [von] {1} ~0.7"}
  'E[#1 \mid #2]': {hear: "bedingte (Erwartungswert | Erwartung) von {1} ~1.6"}
  'P(#1 \mid #2)': {say: "Wahrscheinlichkeit von {1} gegeben {2}", hear: "bedingte Wahrscheinlichkeit (von | für) {1} ~1.6 | Wahrscheinlichkeit [dafür] dass {1} eintritt wenn {2} (eintritt | eingetreten [ist]) ~0"}
  'P(#1 = #2)': "Wahrscheinlichkeit dass {1} gleich {2} ist"
  'P(#1 \leq #2)': "Wahrscheinlichkeit dass {1} höchstens {2} ist"
  'P(#1 \geq #2)': "Wahrscheinlichkeit dass {1} mindestens {2} ist"
  'E[#1]': {say: "Erwartungswert von {1}", hear: "[bedingte] (Erwartungswert | Erwartung | Mittelwert) [von | über] {1} ~0.2"}
  'E_{#1}[#2]': {say: "Erwartungswert unter {1} von {2}", hear: "Erwartungswert (über | unter | bezüglich) {1} [von] {2} ~0 | Erwartungswert [von] {2} ((über | unter | bezüglich) {1} | ~1) ~0"}
  'V(#1)': {hear: "Varianz [von] {1} ~0.5"}
  'H(#1)': {hear: "[bedingte | gemeinsame] Entropie [von] {1} ~0.3"}
  'h(#1)': {hear: "[differentielle] Entropie [von] {1} ~0.7"}
  'I(#1; #2)': "(Transinformation | gegenseitige Information) (von | zwischen) {1} und {2}"
  'D_{KL}(#1 \| #2)': "K L Divergenz von {1} zu {2}"
  'D_{\mathrm{KL}}(#1 \| #2)': "Kullback Leibler Divergenz von {1} zu {2}"
  'D_{KL}': K L [Divergenz] | Kullback Leibler [Divergenz]
  'D_{\mathrm{KL}}': K L [Divergenz] | Kullback Leibler [Divergenz]
  'N(#1, #2)': {hear: "(normalverteilt | Normalverteilung) [mit] [Erwartungswert | Mittelwert | Parametern] {1} [und | Komma] [Varianz | Standardabweichung] {2} ~0"}
  'N(0, 1)': standardnormalverteilt | Standardnormalverteilung
  '\overset{#1}{\sim}': {hear: "[ist | sind] ({1} | unabhängig [und] identisch) [verteilt] [wie | nach] ~0 | (ist | sind) ~1"}
  '\sigma^2': {hear: Varianz ~1}
  'H_0': {hear: Nullhypothese ~0.5}
  'H_1': {hear: (Alternative | Alternativhypothese | Gegenhypothese) ~0.5}
  'B(#1, #2)': {hear: "(binomialverteilt | Binomialverteilung) [mit] {1} [und | Komma] {2} ~0"}
  'U(#1, #2)': {hear: "(gleichverteilt | Gleichverteilung | uniform verteilt) [auf | in | zwischen | von] {1} [und | bis | Komma] {2} ~0"}
  '\operatorname{Exp}(#1)': {hear: "(exponentialverteilt | Exponentialverteilung | exponentiell verteilt) [mit] [Rate] {1} ~0"}
  'P(\bar{#1})': {hear: "Gegenwahrscheinlichkeit (von | zu) {1} ~0"}
  'F(#1)': {hear: "(Verteilungsfunktion | Stammfunktion) (von | an der Stelle | bei) {1} ~0.7"}
  'F_{#1}': {hear: "Verteilungsfunktion von {1} ~0.3"}
  'f_{#1}': {hear: "(Dichte | Dichtefunktion | Randdichte) von {1} ~0.3"}
  'E(#1) = #2': {hear: "{1} hat [den] (Erwartungswert | Mittelwert) {2} ~0 | {1} [ist] im (Mittel | Erwartungswert) {2} ~0.3"}
  '\operatorname{Var}(#1) = #2': {hear: "{1} hat [die] Varianz {2} ~0"}
  '\rho_{#1 #2}': {hear: "(Korrelation | Korrelationskoeffizient) (von | zwischen) {1} und {2} ~0"}
  '\frac{1}{#1} \sum_{#2}^{#1}': {hear: "(Mittelwert | Mittel | Durchschnitt | gemittelt) (über [alle] | aller | der) ~1"}
  '\xrightarrow{d}': "[konvergiert] in Verteilung gegen"
  '\xrightarrow{P}': "[konvergiert] (in Wahrscheinlichkeit | stochastisch) gegen"

  # Logic
  '#1 \models #2': {hear: "{2} folgt [logisch | semantisch] aus {1} ~0 | aus {1} [folgt] [logisch | semantisch] {2} [folgt] ~0.5 | {2} [ist] (wahr | erfüllt | gilt) (in | unter) {1} ~0"}
  '#1 \vdash #2': {hear: "{2} [ist | lässt sich] aus {1} (ableitbar | herleitbar | beweisbar | ableiten | herleiten) ~0 | {2} [ist] (ableitbar | herleitbar | beweisbar) aus {1} ~0 | aus {1} [lässt sich] {2} (ableitbar | herleitbar | ableiten | herleiten) ~0"}
  '#1 \wedge #2': {hear: "Konjunktion [von | aus] {1} und {2} ~0 | sowohl {1} als auch {2} ~0.3"}
  '#1 \vee #2': {hear: "Disjunktion [von | aus] {1} (und | oder) {2} ~0"}
  '#1 \Leftrightarrow #2': {hear: "{1} und {2} [sind] äquivalent ~0"}
  '\llbracket #1 \rrbracket': {hear: "(Semantik | Bedeutung | Wert | Auswertung) von {1} ~0"}

  # Languages, automata and graphs
  'L(#1)': {hear: "[akzeptierte | erzeugte] Sprache [von] {1} ~0.3 | von {1} (akzeptierte | erzeugte | erkannte | beschriebene) Sprache ~0"}
  '#1 \Rightarrow^* #2': {hear: "{2} [ist | lässt sich] aus {1} (ableitbar | ableiten) ~0 | aus {1} [lässt sich] {2} (ableitbar | ableiten) ~0"}
  '\Rightarrow^*': {hear: "[geht | wird] in (endlich | beliebig) vielen Schritten (über in | zu | nach) ~0 | Pfeil Stern ~0"}
  '#1^R': {hear: "{1} (rückwärts | gespiegelt | reversed | R) ~0 | Spiegelung von {1} ~0"}
  '#1^+': {hear: "transitive (Abschluss | Hülle) von {1} ~0 | Pseudoinverse [von] {1} ~0"}
  '#1 \xrightarrow{#2} #3': {hear: "{1} [geht] (mit | über | unter | bei) {2} (nach | zu | in) {3} ~0.3 | {1} (geht | konvergiert | strebt) (für {2} gegen {3} | gegen {3} [für {2}]) ~0.3"}
  '\leq_{#1}': {hear: "[ist | lässt sich] [polynomiell | in Polynomialzeit | many one] (reduzierbar | reduzieren | reduziert) auf ~0"}
  '#1 \leq_{#2} #3': {hear: "{1} [ist | lässt sich] [polynomiell] auf {3} (reduzierbar | reduzieren | reduziert) ~0"}
  '#1 \leq #2': {hear: "{1} [ist | lässt sich] auf {2} (reduzierbar | reduzieren) ~0"}
  '#1 \in O(#2)': {hear: "{1} wächst (höchstens | nicht schneller) [so schnell] (wie | als) {2} ~0.3"}
  '|V|': {hear: "(Anzahl | Zahl) [der] Knoten ~0.5 | Knotenzahl ~0.5"}
  '|E|': {hear: "(Anzahl | Zahl) [der] Kanten ~0.5 | Kantenzahl ~0.5"}
  '(V, E)': {hear: "[mit] Knotenmenge V und Kantenmenge E ~0"}
  '[#1]_{#2}': {hear: "(Äquivalenzklasse | Restklasse) [von] {1} [(bezüglich | modulo) {2}] ~0"}
  '[#1]': {hear: "(Äquivalenzklasse | Restklasse) [von] {1} ~0"}
  '[#1 : #2]': {hear: "Index von {2} in {1} ~0 | Grad von {1} über {2} ~0"}

  # Physics and signals
  '\delta(#1)': {hear: "(Dirac [Impuls | Stoß | Funktion] | Delta (Impuls | Funktion | Distribution) | Deltafunktion) [von | an der Stelle | bei] {1} ~0"}
  '\delta_{#1}': {hear: "Kronecker [Delta | Symbol] {1} ~0"}
  'k_B': {hear: "k Boltzmann ~0 | (Boltzmann Konstante | Boltzmannkonstante) ~0.3"}
  '\mathcal{Z}': {hear: z (Transformierte | Transformation) ~0}
  '\hat{H}': {hear: "(Hamiltonoperator | Hamilton Operator | Hamiltonian) ~0.3 | H ~1"}
  '\langle #1 \mid #2 \mid #3 \rangle': {hear: "[Bra] {1} {2} [Ket] {3} ~0.5 | Matrixelement von {2} zwischen {1} und {3} ~0"}

  # Reinforcement learning: the policy that a value belongs to
  '#1^\pi': {hear: "{1} [oben] Pi ~0 | {1} (von | unter) Pi ~1"}
