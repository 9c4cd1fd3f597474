# Notation that goes by a name of its own. #1 in a key stands for any part, which {1} then says.
format: 1
symbols:
  # Arithmetic
  '#1 + #2': {hear: "Summe [von | aus] {1} und {2} ~0.3 | {1} und {2} (addiert | addieren | zusammen) ~0.5"}
  '#1 - #2': {hear: "Differenz [von | aus | zwischen] {1} und {2} ~0.3 | {2} von {1} (abgezogen | abziehen | abziehe | subtrahiert | ab) ~0.3 | von {1} {2} (abgezogen | abziehen | abziehe | ab) ~0.3 | {1} [und] davon [ziehe | ziehen] {2} (ab | abgezogen | abziehen) ~0.3"}
  '#1 \cdot #2': {hear: "(Produkt | Skalarprodukt) [von | aus | zwischen] {1} (und | mit) {2} ~0.3 | {1} mit {2} multipliziert ~0.3 | {1} mit {2} (multiplizieren | multipliziere | malnehmen) ~0.3"}
  '#1 \times #2': {hear: "(Kreuzprodukt | Vektorprodukt | [kartesische] Produkt) [von | aus] {1} (und | mit) {2} ~0.3"}
  '#1 * #2': {hear: "Faltung [von] {1} (und | mit) {2} ~0 | {1} mit {2} (gefaltet | falten) ~0"}
  '#1 \circ #2': {hear: "(Verkettung | Komposition | Hintereinanderausführung) [von] {1} (und | mit) {2} ~0 | (Konkatenation | Verknüpfung) [von | aus] {1} (und | mit) {2} ~0"}
  '#1 \oplus #2': {hear: "direkte Summe [von | aus] {1} und {2} ~0"}
  '#1 \otimes #2': {hear: "Tensorprodukt [von | aus] {1} (und | mit) {2} ~0"}
  "2": {hear: "(doppelte | zweifache) ~0.5 | (zweimal | zwo) ~0 | doppelt so groß wie ~0.5"}
  "3": {hear: dreimal ~0 | dreifache ~0.3}
  "4": {hear: viermal ~0 | vierfache ~0.3}
  "5": {hear: fünfmal ~0 | fünffache ~0.3}
  "6": {hear: sechsmal ~0 | sechsfache ~0.3}
  "10": {hear: zehnmal ~0 | zehnfache ~0.3}
  "0": {hear: Nullvektor ~0 | Nuller | nun ~3}
  "1": {hear: 1s | einst}
  '\frac{1}{2}': {say: "ein halb | einhalb | Hälfte [von]", hear: "1.5 ~2.5"}
  '\frac{#1}{2}': {hear: "(ein halb [mal] | einhalb [mal] | Hälfte von) {1} ~0.5"}
  '\frac{1}{#1}': {hear: "Kehrwert [von] {1} ~0.3"}
  '|#1|':
    say: "Betrag [von] {1} | {1} Betrag | (Absolutbetrag | Länge | Mächtigkeit | Kardinalität | Determinante | Ordnung | Norm) [von] {1}"
    hear: "{1} (im Betrag | betragsmäßig | dem Betrag nach | in Betragsstrichen | absolut) ~0 | (Größe | Anzahl [von] | Beträge) {1} ~0.5 | Betrag aus {1} ~0 | {1} [und] davon [der] Betrag ~0.3 | Anzahl [der] (Elemente | Knoten | Zustände | Zeichen) (in | von) {1} ~0 | (beträgt | Vertrag) [von] {1}"
  '|#1 - #2|': {hear: "Abstand (zwischen | von) {1} (und | zu | von) {2} ~0.3 | (Abweichung | Unterschied | Entfernung | Distanz) (zwischen | von) {1} (und | zu | von) {2} ~0.5"}
  '|#1|^2': "Betragsquadrat [von] {1} | {1} Betragsquadrat"
  '\lfloor #1 \rfloor': {say: "{1} abgerundet | [untere] Gaußklammer [von] {1} | Floor [von] {1}", hear: "{1} nach unten gerundet ~0"}
  '\lceil #1 \rceil': {say: "{1} aufgerundet | obere Gaußklammer [von] {1}", hear: "{1} nach oben gerundet ~0"}
  '#1^\circ': "{1} Grad"
  '#1 !': {hear: "Fakultät von {1} ~0"}
  '\pm #1': {hear: "[plus] {1} (oder | und | beziehungsweise) minus {1} ~0"}
  '#1 > 0': {hear: "{1} [ist] [echt | strikt] positiv [definit] ~0.3"}
  '#1 < 0': {hear: "{1} [ist] [echt | strikt] negativ [definit] ~0.3"}
  '#1 \geq 0': {hear: "{1} [ist] (nicht negativ | nichtnegativ | nie negativ | niemals negativ) ~0.3"}
  '#1 \neq 0': {hear: "{1} [ist] von 0 verschieden ~0"}
  '#1 = 0': {hear: "{1} verschwindet ~0.5"}
  '#1 = #2 = #3': {hear: "{1} und {2} sind beide [gleich] {3} ~0"}
  '\frac{1}{#1} #2': {hear: "{2} [geteilt | dividiert] durch {1} ~1.6"}
  '\frac{1}{2} #1': {hear: "{1} halbe ~1.6"}
  '#1 \cdot #1': {hear: "{1} (mal | multipliziert mit) sich selbst ~0"}
  '\langle #1, #1 \rangle': {hear: "Skalarprodukt von {1} mit sich selbst ~0"}
  '#1_1 + \dots + #1_{#2}': {hear: "Summe [von | über] [alle | aller] {1} [i | j | k] ~1.6"}
  '\to \infty': {hear: "(wird | wächst) (beliebig groß | immer größer | über alle Grenzen) ~1.6"}
  '#1 = #2': {hear: "{1} und {2} ([sind] (gleich | identisch) | stimmen überein | übereinstimmen) ~0.5 | {1} mit {2} (übereinstimmt | überein | gleichsetzen) ~0.3"}
  '#1 \neq #2': {hear: "{1} (und | von) {2} [sind] (verschieden | unterschiedlich) ~0.3"}
  '|#1| = #2': {hear: "{1} hat [die] (Länge | Betrag | Ordnung | Größe | Mächtigkeit) {2} ~0.3 | {1} hat {2} Elemente ~0.3"}
  '\|#1\| = #2': {hear: "{1} hat [die] (Länge | Norm) {2} ~0.3"}
  '|#1 - #2| < #3': {hear: "{1} (und | von) {2} [unterscheiden | abweicht | weicht] um (weniger als | höchstens) {3} ~0.5"}
  '#1 \mid #2': {hear: "{2} [ist] (durch {1} teilbar | teilbar durch {1} | Vielfaches von {1}) ~0"}
  '\gcd(#1, #2) = 1': {hear: "{1} (und | zu) {2} [sind] teilerfremd ~0 | {1} [ist] teilerfremd zu {2} ~0"}
  '\ggT(#1, #2) = 1': {hear: "{1} (und | zu) {2} [sind] teilerfremd ~0 | {1} [ist] teilerfremd zu {2} ~0"}
  '#1 = #2, \dots, #3': {hear: "{1} (läuft | geht | ~0.5) (von {2} bis | zwischen {2} und) {3} ~0"}
  '#1 \in \{#2, \dots, #3\}': {hear: "{1} (läuft | geht | liegt | ~0.5) (von {2} bis | zwischen {2} und) {3} ~0"}
  '\overset{!}{=}': {hear: "[und] [(setzen | setze) [wir | ich]] (gleich | zu ~1) ~0 | (muss | soll) [gleich] ~0.3 | ist [gleich] ~0.3"}
  '#1 < #2 < #3': {hear: "{2} [ist | liegt] [echt] zwischen {1} und {3} ~0.3"}
  '#1 \leq #2 \leq #3': {hear: "{2} [ist | liegt] zwischen {1} und {3} ~0.3 | {2} [geht | läuft] von {1} bis {3} ~0.5"}
  '#1 \leq #2 < #3': {hear: "{2} [ist | liegt] zwischen {1} und {3} ~0.5"}
  '#1 < #2 \leq #3': {hear: "{2} [ist | liegt] zwischen {1} und {3} ~0.5"}

  # Analysis
  '\log_{#1}': {say: "(Logarithmus | log) [zur] Basis {1} | log {1}", hear: "(Logarithmus | Logaritmus) (zur | zu | mit) Basis {1} ~0"}
  '\log_{#1} #2': {hear: "(Logarithmus | log) [von] {2} (zur | zu) Basis {1} ~0"}
  '\log_2': Zweierlogarithmus | Logarithmus dualis | binärer Logarithmus
  '\log_{10}': Zehnerlogarithmus | dekadischer Logarithmus
  'e^{#1}': {hear: "(Exponentialfunktion | e Funktion | exp) [von] {1} ~0.5"}
  '#1^{(#2)}': "{1} oben {2} in Klammern"
  '#1_{\max}': "{1} Index max"
  '#1_{\min}': "{1} Index min"
  '#1_{#2 : #3}': "{1} Index {2} bis {3}"
  '=^!': soll sein | soll gleich sein
  '=^?': ist vielleicht gleich
  '\rightarrow^{#1}': "geht mit {1} nach"
  '\rightarrow^{#1 \to #2}': "geht für {1} gegen {2} gegen"
  '\rightarrow_{#1 \to #2}': "strebt für {1} gegen {2} gegen"
  '[#1, #2, #3]': "Liste {1} Komma {2} Komma {3}"
  '#1^{-1}': {say: "{1} hoch minus eins | {1} invers | (Inverse | Umkehrfunktion | Umkehrabbildung | Kehrwert | Urbild) [von | zu] {1}", hear: "inverse Matrix [von | zu] {1} ~0 | {1} (invertiert | Inverse | oben minus 1) ~0 | {1} in (Vers | Werks | Wers) ~1"}
  '[#1, #2]': {say: "[abgeschlossenes] Intervall [von] {1} bis {2}", hear: "[abgeschlossene] Intervall [von | zwischen] {1} [bis | und | Komma] {2} ~0 | zwischen {1} und {2} ~0.5 | {1} bis {2} ~0.5 | Kommutator [von | aus | zwischen] {1} [und | mit] {2} ~0"}
  '(#1, #2)': {hear: "[offene] Intervall [von | zwischen] {1} [bis | und | Komma] {2} ~0 | zwischen {1} und {2} ~1 | (Paar | Tupel) [aus] {1} [Komma | und] {2} ~0 | Kante (von | zwischen) {1} (nach | zu | und) {2} ~0"}
  ']#1, #2[': "[offenes] Intervall [von] {1} [bis] {2}"
  '[#1, #2)': {say: "rechtsoffenes Intervall von {1} bis {2}", hear: "[halboffene] Intervall [von] {1} [bis] {2} ~0 | {1} bis {2} ~0.5"}
  '(#1, #2]': {say: "linksoffenes Intervall von {1} bis {2}", hear: "[halboffene] Intervall [von] {1} [bis] {2} ~0 | {1} bis {2} ~0.5"}
  '#1 \in [#2, #3]': {hear: "{1} [ist | liegt] zwischen {2} und {3} ~0.3 | {1} [geht | läuft] von {2} bis {3} ~0.5"}
  '[#1]_{#2}^{#3}': "{1} [ausgewertet] [in den Grenzen] (von {2} bis {3} | zwischen {2} und {3})"
  '\left. #1 \right|_{#2}^{#3}': "{1} [ausgewertet] [in den Grenzen] (von {2} bis {3} | zwischen {2} und {3})"
  '\left. #1 \right|_{#2}': "{1} ([ausgewertet] (an der Stelle | bei) | eingeschränkt auf) {2}"
  '|_{#1}^{#2}': "[ausgewertet] [in den Grenzen] (von {1} bis {2} | zwischen {1} und {2})"
  '\lim_{#1} #2 = #3': {hear: "{2} (konvergiert | geht | strebt) ([für {1}] gegen {3} | gegen {3} für {1}) ~1"}
  '\frac{\partial^2 #1}{\partial #2 \partial #3}':
    say: "zweite partielle Ableitung von {1} nach {2} und [nach] {3}"
    hear: "(gemischte | zweite) [partielle] Ableitung [von] {1} nach {2} und [dann] [nach] {3} ~0"
  '\partial_{#1} #2': {hear: "[partielle] Ableitung [von] {2} nach {1} ~0"}
  '\arg\max_{#1}': "arg max über {1}"
  '\arg\min_{#1}': "arg min über {1}"
  '\max(#1, #2)': "Maximum von {1} und {2}"
  '\min(#1, #2)': "Minimum von {1} und {2}"
  '\nabla_{#1}': {say: "Gradient bezüglich {1}", hear: "(Gradient | Ableitung) (nach | bezüglich) {1} ~0 | Gradient ~1"}
  '\nabla_{#1} #2': {hear: "(Gradient | Ableitung) [von] {2} (nach | bezüglich) {1} ~0"}
  '\nabla \cdot #1': "Divergenz [von] {1}"
  '\nabla \times #1': "Rotation [von] {1}"
  '\nabla^2': "Laplace (() | Operator) | Hesse Matrix"
  'U_{#1}(#2)': {hear: "{1} Umgebung (von | um) {2} ~0"}
  'B_{#1}(#2)': {hear: "[offene] (Kugel | Ball | Kreisscheibe) (um {2} (mit | vom) Radius {1} | (mit | vom) Radius {1} um {2}) ~0 | {1} (Kugel | Ball | Umgebung) (um | von) {2} ~0"}
  'C^{#1}': {hear: "C {1} ~0.5"}
  'L^{#1}': {hear: "L {1} ~0.5"}
  'J_{#1}': {hear: "(Jacobi Matrix | Jacobimatrix | Funktionalmatrix) [von] {1} ~0"}
  'H_{#1}': {hear: "(Hesse Matrix | Hessematrix) [von] {1} ~0"}
  '\chi_{#1}': {hear: "charakteristische (Funktion | Polynom) [von] {1} ~0"}
  '#1^{-1}(#2)': {hear: "Urbild [von] {2} unter {1} ~0"}
  'd(#1, #2)': {hear: "(Abstand | Distanz | Entfernung) (von | zwischen) {1} (nach | zu | und) {2} ~0.3"}
  'O(#1)': {say: "groß O von {1} | Größenordnung [von] {1}", hear: "Ordnung [von] {1} ~0.5"}
  '\Theta(#1)': "groß Theta von {1}"
  '\Omega(#1)': "groß Omega von {1}"

  # Linear algebra
  '#1^T': {say: "{1} transponiert | Transponierte [von] {1} | {1} T", hear: "{1} ~3.5 | {1} transportiert ~0.7 | {1} Strich ~0.5 | {1} (trans | ganz) poniert ~0.7"}
  '#1^\top': {say: "{1} transponiert | Transponierte [von] {1}", hear: "{1} transportiert ~0.7 | {1} Strich ~0.5 | {1} ~3.5"}
  '#1^H': "{1} (hermitesch | adjungiert)"
  '#1^T #2': {hear: "Skalarprodukt [von | aus | zwischen] {1} (und | mit) {2} ~0.3"}
  '#1^*': {say: "{1} Stern", hear: "(Kleene Stern | Kleene Abschluss | Stern) von {1} ~0 | optimale {1} ~0.5 | {1} ([komplex] konjugiert | adjungiert | optimal) ~0 | (Adjungierte | Dualraum) [von] {1} ~0"}
  '#1_*': "{1} Index Stern"
  '#1^\perp': "{1} senkrecht | orthogonales Komplement [von] {1}"
  '\dim #1 = #2': {hear: "{1} hat [die] Dimension {2} ~0 | {1} ist {2} dimensional ~0"}
  '\|#1\|': {say: "Norm [von] {1} | (Länge | Betrag) [von] {1} | {1} Norm", hear: "euklidische Norm [von] {1} ~0 | {1} in der Norm ~0"}
  '\|#1 - #2\|': {hear: "Abstand (zwischen | von) {1} (und | zu | von) {2} ~0.3 | (euklidische (Abstand | Distanz) | Distanz) (zwischen | von) {1} (und | zu | von) {2} ~0.3"}
  '\|#1\|_{#2}': {say: "[L] {2} Norm [von] {1}", hear: "{1} in [der] [L] {2} Norm ~0 | (Norm | Länge) [von] {1} ~0.7"}
  '\|#1\|_2': {hear: "(euklidische (Norm | Länge) | Zweinorm) [von] {1} ~0"}
  '\|#1\|_F': "(Frobeniusnorm | Frobenius Norm) [von] {1}"
  '\|#1\|_\infty': "(Maximumsnorm | Supremumsnorm | Unendlichnorm) [von] {1}"
  '\langle #1, #2 \rangle': {say: "(Skalarprodukt | inneres Produkt) [von | aus | zwischen] {1} (und | mit) {2} | {1} (skalar | Skalarprodukt) [mit] {2}", hear: "Skalarprodukt [von] {1} [Komma] {2} ~0 | {1} (mal | Komma | mit) {2} ~1 | (Skalar | Skala) Produkt [von] {1} [und | mit] {2} ~0.3"}
  '\langle #1 \mid #2 \rangle': "Bra {1} Ket {2} | Skalarprodukt [von] {1} (und | mit) {2} | {1} {2} ~1"
  '\langle #1 |#2| #3 \rangle': "Bra {1} Operator {2} Ket {3} | Matrixelement von {2} zwischen {1} und {3}"
  '\langle #1, #2, #3 \rangle': "Tupel {1} Komma {2} Komma {3}"
  '\langle #1 \rangle': {say: "(Mittelwert | Erwartungswert | Erzeugnis | Spann) [von] {1}", hear: "(Kodierung | Codierung | Gödelnummer) [von] {1} ~0 | von {1} (erzeugte | aufgespannte) ~0"}
  '|#1\rangle': "Ket {1} | Zustand {1} | {1} Ket | {1} ~0.5"
  '\langle #1|': "Bra {1}"
  '\mathbb{R}^{#1}': {say: "R [hoch] {1}", hear: "{1} dimensionale [reelle] Raum ~0.5"}
  '\mathbb{C}^{#1}': "C [hoch] {1}"
  '#1 \in \mathbb{R}^{#2}': {hear: "{1} [ist] [ein] ({2} dimensionaler Vektor | Vektor (der (Dimension | Länge) | mit) {2}) ~0.3"}
  '#1 \in #2^{#3 \times #4}': {hear: "{1} [ist] [eine] [reelle] {3} (Kreuz | mal | x) {4} Matrix ~0.3 | {3} (Kreuz | mal | x) {4} Matrix {1} ~0.5"}
  'K^{#1}': {hear: "K {1} ~1"}
  '\mathbb{R}^+': positiven reellen Zahlen
  '\mathbb{R}_+': (positiven | nichtnegativen) reellen Zahlen
  '\mathbb{R}_{>0}': {hear: positiven reellen Zahlen ~0 | R plus ~0.3}
  '\overrightarrow{#1 #2}': {hear: "(Vektor | Verbindungsvektor) [von] {1} (nach | zu) {2} ~0"}
  '#1 \in \mathbb{R}': {hear: "{1} [ist | sind] [eine] (reell | reelle Zahl) ~0.3 | reelle Zahl {1} ~1"}
  '#1 \in \mathbb{N}': {hear: "{1} [ist | sind] [eine] natürliche Zahl ~0.3 | natürliche Zahl {1} ~1"}
  '#1 \in \mathbb{Z}': {hear: "{1} [ist | sind] [eine] (ganze Zahl | ganzzahlig) ~0.3"}
  '#1 \in \mathbb{Q}': {hear: "{1} [ist | sind] [eine] (rational | rationale Zahl) ~0.3"}
  '#1 \in \mathbb{C}': {hear: "{1} [ist | sind] [eine] (komplex | komplexe Zahl) ~0.3"}

  # Sets and logic
  '\{#1\}': {say: "Menge [mit | aus] {1}", hear: "Menge (mit [den] Elementen | bestehend aus) {1} ~0 | (Menge | Sprache) die [nur] {1} enthält ~0 | Sprache {1} ~0 | (Mengenklammer | geschweifte Klammer) [auf] {1} [[Mengenklammer | [geschweifte] Klammer] zu] ~0"}
  '\{#1 \mid #2\}': {say: "Menge [aller] {1} (für die [gilt] | mit [der Eigenschaft] [dass] | sodass | so dass) {2}", hear: "[Menge] alle {1} (mit | für die | sodass | so dass | wobei | bei denen | die) {2} ~0.3"}
  '\{#1 : #2\}': {say: "Menge [aller] {1} (für die [gilt] | mit [der Eigenschaft] [dass] | sodass | so dass) {2}", hear: "[Menge] alle {1} (mit | für die | sodass | so dass | wobei | bei denen | die) {2} ~0.3"}
  '\{\}': leere Menge
  '#1 : #2 \to #3': {say: "{1} ist eine Funktion von {2} nach {3} | {1} bildet {2} nach {3} ab", hear: "{1} ist eine Abbildung von {2} nach {3} ~0"}
  '\in \{#1\}': "ist Element der Menge mit {1}"
  '\{#1\}_{#2 = #3}^{#4}': "Menge der {1} für {2} von {3} bis {4}"
  '(#1)_{#2 \in #3}': "Folge {1} mit {2} aus {3}"
  '#1 \equiv #2 \pmod{#3}': "{1} [ist] kongruent [zu] {2} modulo {3}"
  '\forall #1 \exists #2 : #3': "für alle {1} gibt es ein {2} für das gilt {3}"
  '\forall #1 : #2': "für alle {1} gilt {2}"
  '\exists #1 : #2': "es (gibt | existiert) [ein] {1} (für das gilt | sodass) {2}"
  '#1 \cup #2': {hear: "(Vereinigung | Vereinigungsmenge) [von | aus] {1} (und | mit) {2} ~0 | {1} (und | mit) {2} (vereinigt | vereinigen) ~0"}
  '#1 \cap #2': {hear: "(Schnitt | Durchschnitt | Schnittmenge) [von | aus] {1} (und | mit) {2} ~0 | {1} (und | mit) {2} (geschnitten | schneiden) ~0 | sowohl {1} als auch {2} ~0.3"}
  '#1^c': {say: "{1} Komplement | Komplement [von] {1}", hear: "nicht {1} ~0.5 | Gegenereignis (von | zu) {1} ~0 | {1} Kompliment ~0.3"}
  '#1 \Rightarrow #2': {hear: "wenn {1} [gilt] dann [gilt] {2} ~0 | aus {1} folgt {2} ~0 | aus {1} (leiten | leitet) {2} ab ~0.3"}
  '#1 \rightarrow #2': {hear: "wenn {1} dann {2} ~0.3 | aus {1} folgt {2} ~0.3 | sich {1} {2} (nähert | annähert) ~0.3"}
  '#1 \equiv #2': {hear: "{1} und {2} [sind] (kongruent | äquivalent) ~0 | {1} zu {2} (kongruent | äquivalent) ~0"}
  '#1 \perp #2': {hear: "{1} und {2} [sind | stehen] (orthogonal | senkrecht | unabhängig) ~0 | {1} [ist | steht] (auf | zu | von) {2} (senkrecht | orthogonal | unabhängig) ~0"}
  '#1 \in #2': {hear: "{1} [liegt | ist] in {2} enthalten ~0"}
  '#1 \subseteq #2': {hear: "{1} [liegt | ist] in {2} enthalten ~0"}
  '#1 \subset #2': {hear: "{1} [liegt | ist] [echt] in {2} enthalten ~0"}
  '#1 \setminus #2': {hear: "(Differenz | Differenzmenge) [von | aus] {1} und {2} ~0.3 | Komplement von {2} in {1} ~0"}
  '#1 \cap #2 = \emptyset': {hear: "{1} und {2} [sind] disjunkt ~0"}
  '#1 \in \{#2, #3\}': {hear: "{1} [ist] [entweder] {2} oder {3} ~0.3"}
  '2^{#1}': {hear: "Potenzmenge [von] {1} ~0"}
  '\exists !': es (gibt | existiert) genau (ein | eine)
  '\exists #1 #2': {hear: "es (gibt | existiert) [ein | eine | einen] {1} (mit | sodass | so dass | für (das | den | die)) {2} ~0"}
  '#1 \mapsto #2': {hear: "(jedem | jeder) {1} [das Element] {2} (zu | zugeordnet | zuordnet) ~0.3"}
