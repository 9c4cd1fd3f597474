# Notation that goes by a name of its own. #1 in a key stands for any part, which {1} then says.
format: 1
symbols:
  # Arithmetic
  '#1 + #2': {hear: "Summe [von | aus] {1} und {2} ~0.3"}
  '#1 - #2': {hear: "Differenz [von | aus | zwischen] {1} und {2} ~0.3"}
  '#1 \cdot #2': {hear: "(Produkt | Skalarprodukt) [von | aus | zwischen] {1} (und | mit) {2} ~0.3 | {1} mit {2} multipliziert ~0.3"}
  '#1 \times #2': {hear: "(Kreuzprodukt | Vektorprodukt | [kartesische] Produkt) [von | aus] {1} (und | mit) {2} ~0.3"}
  '#1 * #2': {hear: "Faltung [von] {1} (und | mit) {2} ~0"}
  '#1 \circ #2': {hear: "(Verkettung | Komposition | Hintereinanderausführung) [von] {1} (und | mit) {2} ~0"}
  "2": {hear: (doppelte | zweifache) ~0.5}
  "0": {hear: Nullvektor ~0 | Nuller | nun ~3}
  "1": {hear: 1s | einst}
  '\frac{1}{2}': {say: "ein halb | einhalb | Hälfte [von]", hear: "1.5 ~2.5"}
  '\frac{#1}{2}': {hear: "(ein halb [mal] | einhalb [mal] | Hälfte von) {1} ~0.5"}
  '\frac{1}{#1}': {hear: "Kehrwert [von] {1} ~0.3"}
  '|#1|':
    say: "Betrag [von] {1} | {1} Betrag | (Absolutbetrag | Länge | Mächtigkeit | Kardinalität | Determinante | Ordnung | Norm) [von] {1}"
    hear: "{1} (im Betrag | betragsmäßig | dem Betrag nach) ~0 | Betrag aus {1} ~0 | Anzahl [der] Elemente (in | von) {1} ~0 | (beträgt | Vertrag) [von] {1}"
  '|#1 - #2|': {hear: "Abstand (zwischen | von) {1} (und | zu | von) {2} ~0.3"}
  '|#1|^2': "Betragsquadrat [von] {1} | {1} Betragsquadrat"
  '\lfloor #1 \rfloor': "{1} abgerundet | [untere] Gaußklammer [von] {1} | Floor [von] {1}"
  '\lceil #1 \rceil': "{1} aufgerundet | obere Gaußklammer [von] {1}"
  '#1^\circ': "{1} Grad"
  '#1 !': {hear: "Fakultät von {1} ~0"}
  '\pm #1': {hear: "[plus] {1} (oder | und | beziehungsweise) minus {1} ~0"}
  '#1 > 0': {hear: "{1} [ist] [echt | strikt] positiv [definit] ~0.3"}
  '#1 < 0': {hear: "{1} [ist] [echt | strikt] negativ [definit] ~0.3"}
  '#1 \geq 0': {hear: "{1} [ist] (nicht negativ | nichtnegativ) ~0.3"}
  '#1 \neq 0': {hear: "{1} [ist] von 0 verschieden ~0"}
  '#1 = 0': {hear: "{1} verschwindet ~0.5"}
  '#1 < #2 < #3': {hear: "{2} [ist | liegt] [echt] zwischen {1} und {3} ~0.3"}
  '#1 \leq #2 \leq #3': {hear: "{2} [ist | liegt] zwischen {1} und {3} ~0.3 | {2} [geht | läuft] von {1} bis {3} ~0.5"}
  '#1 \leq #2 < #3': {hear: "{2} [ist | liegt] zwischen {1} und {3} ~0.5"}
  '#1 < #2 \leq #3': {hear: "{2} [ist | liegt] zwischen {1} und {3} ~0.5"}

  # Analysis
  '\log_{#1}': "(Logarithmus | log) [zur] Basis {1} | log {1}"
  '\log_{#1} #2': {hear: "(Logarithmus | log) [von] {2} zur Basis {1} ~0"}
  '\log_2': Zweierlogarithmus | Logarithmus dualis | binärer Logarithmus
  '\log_{10}': Zehnerlogarithmus | dekadischer Logarithmus
  'e^{#1}': {hear: "(Exponentialfunktion | e Funktion | exp) [von] {1} ~0.5"}
  '#1^{-1}': "{1} hoch minus eins | {1} invers | (Inverse | Umkehrfunktion | Umkehrabbildung | Kehrwert | Urbild) [von | zu] {1}"
  '[#1, #2]': {say: "[abgeschlossenes] Intervall [von] {1} bis {2}", hear: "[abgeschlossene] Intervall [von | zwischen] {1} [bis | und | Komma] {2} ~0 | zwischen {1} und {2} ~0.5 | {1} bis {2} ~0.5"}
  '(#1, #2)': {hear: "[offene] Intervall [von | zwischen] {1} [bis | und | Komma] {2} ~0 | zwischen {1} und {2} ~1 | (Paar | Tupel) {1} [Komma | und] {2} ~0"}
  ']#1, #2[': "[offenes] Intervall [von] {1} [bis] {2}"
  '[#1, #2)': {hear: "[halboffene] Intervall [von] {1} [bis] {2} ~0 | {1} bis {2} ~0.5"}
  '(#1, #2]': {hear: "[halboffene] Intervall [von] {1} [bis] {2} ~0 | {1} bis {2} ~0.5"}
  '#1 \in [#2, #3]': {hear: "{1} [ist | liegt] zwischen {2} und {3} ~0.3 | {1} [geht | läuft] von {2} bis {3} ~0.5"}
  '[#1]_{#2}^{#3}': "{1} [ausgewertet] [in den Grenzen] (von {2} bis {3} | zwischen {2} und {3})"
  '\left. #1 \right|_{#2}^{#3}': "{1} [ausgewertet] [in den Grenzen] (von {2} bis {3} | zwischen {2} und {3})"
  '\left. #1 \right|_{#2}': "{1} ([ausgewertet] (an der Stelle | bei) | eingeschränkt auf) {2}"
  '|_{#1}^{#2}': "[ausgewertet] [in den Grenzen] (von {1} bis {2} | zwischen {1} und {2})"
  '\lim_{#1} #2 = #3': {hear: "{2} (konvergiert | geht | strebt) ([für {1}] gegen {3} | gegen {3} für {1}) ~1"}
  '\partial_{#1} #2': {hear: "[partielle] Ableitung [von] {2} nach {1} ~0"}
  '\nabla_{#1}': {hear: "(Gradient | Ableitung) (nach | bezüglich) {1} ~0 | Gradient ~1"}
  '\nabla_{#1} #2': {hear: "(Gradient | Ableitung) [von] {2} (nach | bezüglich) {1} ~0"}
  '\nabla \cdot #1': "Divergenz [von] {1}"
  '\nabla \times #1': "Rotation [von] {1}"
  '\nabla^2': "(Laplace [Operator] | Hesse Matrix) [von]"
  'O(#1)': {say: "groß O von {1} | Größenordnung [von] {1}", hear: "Ordnung [von] {1} ~0.5"}
  '\Theta(#1)': "groß Theta von {1}"
  '\Omega(#1)': "groß Omega von {1}"

  # Linear algebra
  '#1^T': {say: "{1} transponiert | Transponierte [von] {1} | {1} T", hear: "{1} ~3.5 | {1} transportiert ~0.7"}
  '#1^\top': {say: "{1} transponiert | Transponierte [von] {1}", hear: "{1} transportiert ~0.7"}
  '#1^H': "{1} (hermitesch | adjungiert)"
  '#1^*': {say: "{1} Stern", hear: "optimale {1} ~0.5 | {1} ([komplex] konjugiert | adjungiert | optimal) ~0 | (Adjungierte | Dualraum) [von] {1} ~0"}
  '#1^\perp': "{1} senkrecht | orthogonales Komplement [von] {1}"
  '\|#1\|': {say: "Norm [von] {1} | (Länge | Betrag) [von] {1} | {1} Norm", hear: "euklidische Norm [von] {1} ~0 | {1} in der Norm ~0"}
  '\|#1 - #2\|': {hear: "Abstand (zwischen | von) {1} (und | zu | von) {2} ~0.3"}
  '\|#1\|_{#2}': {say: "[L] {2} Norm [von] {1}", hear: "{1} in [der] [L] {2} Norm ~0 | (Norm | Länge) [von] {1} ~0.7"}
  '\|#1\|_2': {hear: "(euklidische (Norm | Länge) | Zweinorm) [von] {1} ~0"}
  '\|#1\|_F': "(Frobeniusnorm | Frobenius Norm) [von] {1}"
  '\|#1\|_\infty': "(Maximumsnorm | Supremumsnorm | Unendlichnorm) [von] {1}"
  '\langle #1, #2 \rangle': {say: "(Skalarprodukt | inneres Produkt) [von | aus | zwischen] {1} (und | mit) {2} | {1} (skalar | Skalarprodukt) [mit] {2}", hear: "Skalarprodukt [von] {1} [Komma] {2} ~0 | {1} (mal | Komma | mit) {2} ~1"}
  '\langle #1 \mid #2 \rangle': "Skalarprodukt [von] {1} (und | mit) {2} | Bra {1} Ket {2} | {1} {2} ~1"
  '\langle #1 \rangle': "(Erwartungswert | Mittelwert | Erzeugnis | Spann) [von] {1}"
  '|#1\rangle': "Ket {1} | Zustand {1} | {1} Ket | {1} ~0.5"
  '\langle #1|': "Bra {1}"
  '\mathbb{R}^{#1}': {say: "R [hoch] {1}", hear: "{1} dimensionale [reelle] Raum ~0.5"}
  '\mathbb{C}^{#1}': "C [hoch] {1}"
  'K^{#1}': {hear: "K {1} ~1"}
  '\mathbb{R}^+': positiven reellen Zahlen
  '\mathbb{R}_+': (positiven | nichtnegativen) reellen Zahlen
  '#1 \in \mathbb{R}': {hear: "{1} [ist] (reell | reelle Zahl) ~0.3 | reelle Zahl {1} ~1"}
  '#1 \in \mathbb{N}': {hear: "{1} [ist] natürliche Zahl ~0.3 | natürliche Zahl {1} ~1"}
  '#1 \in \mathbb{Z}': {hear: "{1} [ist] (ganze Zahl | ganzzahlig) ~0.3"}
  '#1 \in \mathbb{C}': {hear: "{1} [ist] (komplex | komplexe Zahl) ~0.3"}

  # Sets and logic
  '\{#1\}': {say: "Menge [mit | aus] {1}", hear: "Menge (mit [den] Elementen | bestehend aus) {1} ~0 | Menge die {1} enthält ~0 | (Mengenklammer | geschweifte Klammer) [auf] {1} [[Mengenklammer | [geschweifte] Klammer] zu] ~0"}
  '\{#1 \mid #2\}': "Menge [aller] {1} (mit [der Eigenschaft] [dass] | für die [gilt] | sodass | so dass) {2}"
  '\{#1 : #2\}': "Menge [aller] {1} (mit [der Eigenschaft] [dass] | für die [gilt] | sodass | so dass) {2}"
  '\{\}': leere Menge
  '#1 \cup #2': {hear: "(Vereinigung | Vereinigungsmenge) [von | aus] {1} (und | mit) {2} ~0"}
  '#1 \cap #2': {hear: "(Schnitt | Durchschnitt | Schnittmenge) [von | aus] {1} (und | mit) {2} ~0"}
  '#1^c': {say: "{1} Komplement | Komplement [von] {1}", hear: "nicht {1} ~0.5 | Gegenereignis (von | zu) {1} ~0 | {1} Kompliment ~0.3"}
  '#1 \Rightarrow #2': {hear: "wenn {1} [gilt] dann [gilt] {2} ~0 | aus {1} folgt {2} ~0"}
  '#1 \rightarrow #2': {hear: "wenn {1} dann {2} ~0.3 | aus {1} folgt {2} ~0.3"}
  '#1 \equiv #2': {hear: "{1} und {2} [sind] (kongruent | äquivalent) ~0"}
  '#1 \perp #2': {hear: "{1} und {2} [sind | stehen] (orthogonal | senkrecht | unabhängig) ~0"}
  '#1 \in #2': {hear: "{1} [liegt | ist] in {2} enthalten ~0"}

  # Probability and information
  'P(#1)': {say: "Wahrscheinlichkeit (von | für | dass) {1}", hear: "[bedingte | gemeinsame] Wahrscheinlichkeit [von | für | [dafür] dass] {1} ~0.1"}
  'p(#1)': {hear: "[bedingte | gemeinsame] (Wahrscheinlichkeit | Dichte | Verteilung) [von | für | dass] {1} ~0.3 | (Likelihood | Prior | Posterior) [von] {1} ~0.7"}
  'E[#1]': {say: "Erwartungswert von {1}", hear: "[bedingte] (Erwartungswert | Erwartung | Mittelwert) [von | über] {1} ~0.2"}
  'E_{#1}[#2]': {hear: "Erwartungswert (über | unter | bezüglich) {1} [von] {2} ~0 | Erwartungswert [von] {2} ((über | unter | bezüglich) {1} | ~1) ~0"}
  'V(#1)': {hear: "Varianz [von] {1} ~0.5"}
  'H(#1)': {hear: "[bedingte | gemeinsame] Entropie [von] {1} ~0.3"}
  'h(#1)': {hear: "[differentielle] Entropie [von] {1} ~0.7"}
  'I(#1; #2)': "(Transinformation | gegenseitige Information) (von | zwischen) {1} und {2}"
  'D_{KL}': K L [Divergenz] | Kullback Leibler [Divergenz]
  'D_{\mathrm{KL}}': K L [Divergenz] | Kullback Leibler [Divergenz]
  'N(#1, #2)': {hear: "(normalverteilt | Normalverteilung) [mit] [Erwartungswert | Mittelwert | Parametern] {1} [und | Komma] [Varianz | Standardabweichung] {2} ~0"}
  'N(0, 1)': standardnormalverteilt | Standardnormalverteilung
  '\sigma^2': {hear: Varianz ~1}
  'H_0': {hear: Nullhypothese ~0.5}
  'H_1': {hear: (Alternative | Alternativhypothese | Gegenhypothese) ~0.5}
