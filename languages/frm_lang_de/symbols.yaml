# Operators, relations and other signs.
format: 1
symbols:
  +: {say: plus, hear: "addiert (mit | zu) ~0.5 | zuzüglich ~0.5 | bloß | Fluss ~2.5 | Bus ~2.5 | (dazu | addiere | addieren) [kommt] ~1 | (erhöht | vermehrt) um ~0.3"}
  "-": {say: minus, hear: weniger ~0.5 | abzüglich ~0.5 | negative ~0.5 | negativ ~0.5 | Linus | (vermindert | verringert) um ~0.3}
  \pm: (plus oder minus | plus minus) | plusminus
  \mp: minus plus | minus oder plus
  \cdot: {say: mal | multipliziert mit | Punkt, hear: "skalar [multipliziert] [mit] ~0.3 | Skalarprodukt [mit] ~0.3 | (malgenommen | gewichtet | skaliert) mit ~0.3 | Mai ~2.5 | Mahl ~0.5 | fache [von] ~0.3 | (multipliziere | multiplizieren) [ich | wir] mit ~0.3"}
  \times: {say: (Kreuz | mal) | multipliziert mit, hear: "Kreuzprodukt [mit] ~0 | gekreuzt mit ~0 | x | Mahl ~0.5 | kreuzt ~0.5"}
  "*": {say: "(Stern | mal) | gefaltet mit | Sternchen | multipliziert mit", hear: "gefaltet ~0 | verknüpft [mit] ~0 | Faltung [mit] ~0"}
  \div: "[geteilt | dividiert] durch"
  /: {say: "durch | geteilt durch | dividiert durch | pro", hear: modulo ~1 | nach ~1.5 | geteilt ~1}
  \star: Stern | Sternchen
  \circ: {say: "verkettet mit | nach | Kringel | verknüpft [mit] | Kreis | von ~1", hear: "(konkateniert | komponiert | hintereinander ausgeführt) [mit] ~0 | gefolgt von ~0.3 | Kuller ~0 | mal ~1"}
  \bullet: Punkt | mal
  \cap: geschnitten [mit] | Schnitt | Durchschnitt | und ~1
  \cup: {say: "vereinigt [mit] | Vereinigung | oder ~1", hear: "vereint [mit] ~0"}
  \uplus: disjunkt vereinigt [mit]
  \sqcap: Infimum mit | und | geschnitten [mit]
  \sqcup: disjunkt vereinigt [mit] | oder
  \vee: oder
  \wedge: {say: und | Dach | Keil, hear: aber ~1}
  \setminus: ohne | minus | außer | abzüglich
  \wr: Kranzprodukt [mit]
  \diamond: Raute | Diamant
  \bigtriangleup: symmetrische Differenz [mit] | Dreieck
  \bigtriangledown: Nabla | Dreieck nach unten
  \triangleleft: "[ist] Normalteiler (von | in) | Dreieck nach links"
  \triangleright: Dreieck nach rechts | operiert auf
  \lhd: "[ist] (Normalteiler | Ideal) (von | in)"
  \rhd: hat den Normalteiler
  \unlhd: "[ist] Normalteiler (von | in)"
  \unrhd: hat den Normalteiler
  \oplus: xor | direkte Summe [mit] | plus | exklusiv oder | x or
  \ominus: minus
  \otimes: Tensor | Tensorprodukt [mit] | tensoriert mit | Kronecker Produkt [mit] | mal
  \oslash: "[elementweise] geteilt durch"
  \odot: {say: "[elementweise | komponentenweise] (mal | multipliziert mit) | Hadamard Produkt [mit]", hear: "(elementweise | komponentenweise) [mit] ~0.3"}
  \bigcirc: Kreis
  \dagger: adjungiert | Kreuz | Dagger | Dolch
  \ddagger: Doppelkreuz
  \amalg: Koprodukt [mit] | disjunkt vereinigt [mit]
  \bmod: {say: modulo | mod, hear: Modul ~0.5 | Modulu ~0.3 | Mott ~0.7}
  \ltimes: semidirektes Produkt [mit]
  \rtimes: semidirektes Produkt [mit]
  \veebar: exklusiv oder | xor
  \barwedge: nand
  \boxplus: Kästchen plus
  \boxtimes: Kästchen mal
  \circledast: "[zyklisch] gefaltet mit"

  "=":
    say: "gleich | ist gleich | ist | ergibt"
    hear:
      - "[und] [das | was | dies | welches] (ist | sind | wäre | sei | war | wird) [gleich] ~0.3 | [und] (das | was) gleich ~0.3"
      - "[und] [das | was] (ergibt [sich (zu | als | aus)] | gibt | macht | liefert | entspricht | beträgt | lautet) ~0.5"
      - "[ist | wird] (definiert | gegeben | berechnet) [ist] (als | durch) ~0.3 | ist (nichts anderes als | dasselbe wie | das (gleiche | selbe) wie) ~0.3"
      - "(berechnet | errechnet | vereinfacht) sich (zu | als | aus) ~0.3 | lässt sich (schreiben | darstellen) als ~0.3 | wird zu ~0.5"
      - "(muss | soll) gleich ~0.2 | hat den Wert ~0.3 | (erhalten | bekommen | kriegen | erhalte | bekomme | kriege | erhält | bekommt) (wir | ich | man) ~1.5 | also ~1.5 | (gerade | genau | einfach | eben) ~2.5 | als ~2 | auf ~3 | von ~3"
      - "[hat | nimmt | haben] den Wert ~0.5 | (stimmt überein | übereinstimmt | identisch) mit ~0.3 | (dasselbe | genauso groß | das (gleiche | selbe)) [ist] wie ~0.3"
      - "[kann (man | ich) | können wir] (schreiben | darstellen | ausdrücken | umschreiben) (als | zu) ~0.3 | schreibt sich als ~0.3 | nichts (anderes | weiter) [ist] als ~0.3"
      - "(definieren | definiere | setzen | setze | wählen | wähle | schreiben | schreibe | berechnen | berechne) (wir | ich) (als | gleich | auf | zu) ~0.5 | (hat | haben | ist von) (Form | Gestalt) ~0.5"
      - "[kann] (geschrieben | dargestellt | ausgedrückt | berechnet | aufgefasst | zerlegt) [werden] (als | durch | in) ~0.5 | lässt sich (ausdrücken | berechnen | zerlegen | umformen | vereinfachen | auffassen) (als | durch | in | zu) ~0.5"
      - "(muss | müsste | soll | sollte | würde) ~1.6"
      - "(kommt [raus | heraus] | bleibt [übrig] | ergeben | ergäbe | wären | besteht aus | setzt sich zusammen aus | führt (zu | auf) | liegt bei) ~1 | (zerlegen | zerlegt | zerfällt) in ~1 | (leicht | gleicht | Gleichung) ~1.5"
  ":=":
    say: ist definiert als | definiert als | gleich | ist [gleich]
    hear: "[ist | sei | wird] definiert [ist] (als | durch) ~0 | sei [gleich] ~0.3 | als ~1 | wird [zu] ~0.5 | ergibt sich (zu | als | aus) ~0.5 | Doppelpunkt gleich ~0 | = ~0"
  "=:": nennen wir | heißt | [ist] gleich
  \doteq: ist definiert als | [ist] gleich
  \triangleq: ist definiert als | entspricht | [ist] gleich
  \neq: {say: "[ist] ungleich | [ist] nicht gleich | [ist] verschieden von | ist nicht", hear: "nicht ~1 | und gleich | (darf | kann | soll | wird) nicht [gleich] ~0.3 | [ist] (nie | niemals | nicht dasselbe wie | nicht das gleiche wie | was anderes als) ~0.5"}
  <: {say: "[ist] (() | echt | strikt) kleiner [als] | [liegt] unter ~1", hear: "[ist] kleiner (wie | ist als) ~0.3 | weniger als ~0.3 | (wird | bleibt) kleiner [als] ~0 | keiner | unterschreitet ~0.3"}
  ">": {say: "[ist] (() | echt | strikt) größer [als] | [liegt] über ~2", hear: "[ist] größer (wie | ist als) ~0.3 | mehr als ~0.3 | (wird | bleibt) größer [als] ~0 | Größe ~1 | (übersteigt | überschreitet) ~0.3"}
  \leq: {say: "[ist] kleiner [oder] gleich | [ist] höchstens | [ist] nicht größer als | [ist] maximal ~1", hear: "[ist] kleiner als [oder] gleich ~0 | [ist] [nach oben] beschränkt durch ~0 | [ist] kleiner [als] ~2 | (kleine | klein | keiner) gleich ~0.7 | [ist] (höchstens | maximal) so groß wie ~0 | [lässt sich] [nach oben] (abschätzen | abgeschätzt) (durch | gegen) ~0 | [ist] (kleinergleich | nie größer als) ~0 | [ist] reduzierbar auf ~0"}
  \geq: {say: "[ist] größer [oder] gleich | [ist] mindestens | [ist] nicht kleiner als", hear: "[ist] größer als [oder] gleich ~0 | [ist] nach unten beschränkt durch ~0 | [ist] größer [als] ~2 | Größe gleich ~0.7 | [ist] mindestens so groß wie ~0 | [ist] (größergleich | wenigstens) ~0 | ab ~1"}
  \approx: {say: "[ist] (ungefähr | etwa | circa | näherungsweise | annähernd | rund) [gleich]", hear: "[ist] (ca | in etwa | fast | zirka) ~0 | (ist [gleich] | gleich) ~1 | [ist] (nahe [bei | an] | nahezu | approximativ | angenähert [durch] | knapp | so was wie) ~0.3"}
  \equiv: {say: "[ist] (äquivalent | kongruent | identisch) [zu] | [ist] gleich ~1 | ist ~1.5", hear: "[ist] (logisch | semantisch) äquivalent [zu] ~0 | [ist] (dasselbe | das gleiche) wie ~0.5 | [ist] definiert als ~0.5 | entspricht ~0.5"}
  \sim: {say: "[ist] verteilt (wie | nach | gemäß) | [ist] (äquivalent | ähnlich | proportional) zu | Tilde | Schlange | folgt | (verhält sich | wächst | geht) wie | ist ~1 | [steht] in Relation zu", hear: "[ist] (i i d | iid | unabhängig [und] identisch) [verteilt] ~0.3 | sind ~1 | [ist] verteilt ~0.3 | [ist | wird] gezogen aus ~0.3 | [kommt | stammt] aus ~1 | [ist] äquivalent ~0.3"}
  \simeq: "[ist] (ungefähr | asymptotisch) [gleich] | [ist] (homotop | isomorph) zu"
  \cong: "[ist] (isomorph | kongruent) [zu]"
  \propto: "[ist] proportional [zu]"
  \ll: "[ist] [sehr] viel kleiner [als] | [ist] (deutlich | wesentlich) kleiner [als] | [ist] klein gegen"
  \gg: "[ist] [sehr] viel größer [als] | [ist] (deutlich | wesentlich) größer [als] | [ist] groß gegen"
  \asymp: hat dieselbe Größenordnung wie | [ist] asymptotisch gleich
  \lesssim: ist höchstens etwa
  \gtrsim: ist mindestens etwa
  \prec: "[kommt] vor | [ist] kleiner [als]"
  \succ: "[kommt] nach | [ist] größer [als] | ist besser als"
  \preceq: "[ist] kleiner [oder] gleich | vor oder gleich"
  \succeq: "[ist] größer [oder] gleich | nach oder gleich"
  \in:
    say: "[ist] Element [von | aus] | [ist] aus | [ist | liegt] in | gehört zu"
    hear: "[sind] (beide | alle) (aus | in) ~0 | [ist | liegt] im ~0 | [ist] Element in ~0 | [ist] enthalten in ~0 | (sind | liegen | kommt | stammt) (in | im | aus) ~0 | ist ~2.5 | im ~0.5 | (lebt | landet | bleibt | enthalten) in ~0.3 | [ist] [ein] Element ~0.2 | läuft (über | durch) ~0.5"
  \notin: "[ist] (nicht | kein) Element [von | aus] | [ist | liegt] nicht (in | aus | im) | gehört nicht zu"
  \ni: enthält
  \subset: {say: "[ist] (() | echte) Teilmenge [von] | [ist] enthalten in | [liegt] in ~1 | [ist] Untermenge [von]", hear: "[ist | liegt] (ganz | komplett | vollständig) in ~0.3 | [ist] (Untergruppe | Unterraum | Teilraum | Teil) [von] ~0.3"}
  \subseteq: {say: "[ist] Teilmenge [von] | [ist] enthalten in | [ist] Teilmenge [oder] gleich | [liegt] in ~1 | [ist] (Untermenge | Unterraum) [von]", hear: "[ist | liegt] (ganz | komplett | vollständig) in ~0.3 | [ist] (Untergruppe | Untervektorraum | Teilraum | Teil) [von] ~0.3"}
  \supset: "[ist] (() | echte) Obermenge [von] | enthält | umfasst"
  \supseteq: "[ist] Obermenge [von] | enthält | umfasst"
  \subsetneq: "[ist] echte Teilmenge [von] | [ist] echt enthalten in"
  \supsetneq: "[ist] echte Obermenge [von]"
  \nsubseteq: "[ist] (keine | nicht) Teilmenge [von]"
  \nsupseteq: "[ist] (keine | nicht) Obermenge [von]"
  \not\subset: "[ist] (keine | nicht) Teilmenge [von]"
  \not\supset: "[ist] (keine | nicht) Obermenge [von]"
  \sqsubset: ist echtes Präfix von | liegt echt unter
  \sqsupset: liegt echt über
  \sqsubseteq: ist Präfix von | wird subsumiert von | liegt unter
  \sqsupseteq: subsumiert | liegt über
  \mid: {say: "gegeben | unter der Bedingung [dass] | mit [der Eigenschaft] | teilt | für die gilt | sodass", hear: "bedingt (auf | durch) ~0 | unter [der Voraussetzung] ~0.3 | so dass ~0 | wenn ~1 | ist [ein] Teiler von ~0 | für die ~0 | Strich ~1 | wobei ~0.5 | oder ~1 | (bedingt | vorausgesetzt [dass] | unter der Annahme [dass]) ~0.3"}
  \nmid: teilt nicht | ist kein Teiler von
  \parallel: "[ist] parallel [zu] | und ~1"
  \nparallel: "[ist] nicht parallel [zu]"
  \|: {say: Doppelstrich | und | zu | von | bezüglich | verkettet mit, hear: "parallel [zu] ~0"}
  \perp: "[ist | steht] (senkrecht | orthogonal) [auf | zu] | [ist] unabhängig von"
  \vdash: beweist | leitet ab | geht über in
  \dashv: ist linksadjungiert zu
  \models: erfüllt | ist [ein] Modell (von | für) | impliziert | folgt
  \nvdash: beweist nicht
  \nvDash: {say: erfüllt nicht | ist kein Modell (von | für), hear: macht nicht wahr ~0}
  \bowtie: Join | Verbund mit
  \therefore: also | folglich
  \because: weil | denn
  \nless: "[ist] nicht kleiner [als]"
  \ngtr: "[ist] nicht größer [als]"
  \nleq: "[ist] nicht kleiner [oder] gleich"
  \ngeq: "[ist] nicht größer [oder] gleich"
  \nsim: "[ist] nicht (äquivalent | ähnlich) zu"
  \ncong: "[ist] nicht (isomorph | kongruent) [zu]"
  \not\equiv: "[ist] nicht (kongruent | äquivalent) [zu] | [ist] inkongruent [zu]"
  \not\approx: "[ist] nicht ungefähr"
  ":": {say: "Doppelpunkt | von | mit | sodass | gilt | zu", hear: "(geht | bildet [ab] | ist eine (Abbildung | Funktion)) von ~0 | gilt dass ~0 | so dass ~0 | für die [gilt] ~0 | [geteilt] durch ~0.5 | ist ~1.5"}
  \rightarrow:
    say: "(() | geht) gegen | nach | (konvergiert | strebt) gegen | impliziert | Pfeil"
    hear: "(läuft | gehen | konvergieren | streben | laufen) gegen ~0 | in ~0.7 | auf ~0.7 | geht (nach | über (in | zu | nach) | zu) ~0 | wird zu ~0.3 | [daraus] folgt ~0.5 | dann ~1.5 | zu ~1 | [wird] (ersetzt durch | abgeleitet zu | abgebildet (auf | nach)) ~0.3 | nähert sich ~0.3 | gehen ~1.5"
  \leftarrow: {say: "wird [zu] | wird ersetzt durch | wird gesetzt auf | ergibt sich (aus | zu)", hear: "(ist [gleich] | gleich) ~0.5 | auf ~2 | (bekommt | erhält | kriegt) [den Wert] ~0.3 | [wird] (aktualisiert | überschrieben) (zu | mit | durch) ~0.3"}
  \leftrightarrow: genau dann wenn | [ist] äquivalent [zu] | entspricht
  \Rightarrow: {say: daraus folgt | impliziert | folgt | dann | also, hear: "[daraus] folgt dass ~0 | dann (gilt | ist | folgt) ~0 | das (heißt | bedeutet) ~0.5 | [wird] abgeleitet zu ~0.3 | (geht über in | führt zu) ~0.5 | so (gilt | ist | folgt) ~0.3"}
  \Leftarrow: folgt aus | wenn
  \Leftrightarrow: {say: "genau dann wenn | [ist] äquivalent [zu] | dann und nur dann wenn", hear: "(gilt | ist) genau dann wenn ~0 | [ist] gleichbedeutend mit ~0 | das (heißt | bedeutet) ~0.5"}
  \mapsto: {say: "wird abgebildet auf | [geht] auf | abgebildet auf | geht (über in | nach) | nach", hear: "(bildet [ab] | schicken wir | wird geschickt) auf ~0 | wird (zugeordnet | zu) ~0.3"}
  \mapsfrom: ist das Bild von
  \uparrow: {say: wächst gegen | Pfeil nach oben, hear: "[Spin] (up | rauf) ~0"}
  \downarrow: {say: fällt gegen | Pfeil nach unten, hear: "[Spin] (down | runter) ~0"}
  \nearrow: von unten gegen | gegen
  \searrow: von oben gegen | gegen
  \hookrightarrow: eingebettet in
  \twoheadrightarrow: surjektiv auf
  \rightsquigarrow: führt (zu | auf)
  \rightleftharpoons: steht im Gleichgewicht mit
  \nrightarrow: (konvergiert | geht) nicht gegen
  \nRightarrow: impliziert nicht | daraus folgt nicht
  \nLeftrightarrow: ist nicht äquivalent zu
  \rightharpoonup: konvergiert schwach gegen
  \rightrightarrows: konvergiert gleichmäßig gegen

  \sum: {say: Summe, hear: (summiert | summieren | aufsummiert | Summenzeichen) ~0.3 | Reihe ~0.5 | Sigma ~1 | (Summer | Sommer) ~1.5 | (summiere | summiert man | aufsummieren | addieren) ~0.5 | Summation ~0 | Summen ~0.5 | Sume ~1 | gewichtete Summe ~0}
  \prod: {say: Produkt, hear: Produktzeichen ~0}
  \coprod: Koprodukt | disjunkte Vereinigung
  \int: {say: Integral, hear: (integriert | integrieren | Integration) ~0.3 | (bestimmte | unbestimmte | uneigentliche) Integral ~0 | Stammfunktion ~0.5 | (integriere | aufintegriert) ~0.3 | (Linienintegral | Kurvenintegral | Wegintegral | Flächenintegral | Oberflächenintegral | Volumenintegral) ~0}
  \iint: Doppelintegral | Integral
  \iiint: Dreifachintegral | Volumenintegral | Integral
  \oint: {say: "Ringintegral | [geschlossenes] (Kurvenintegral | Wegintegral | Integral) | Umlaufintegral", hear: (Oberflächenintegral | Linienintegral | Hüllenintegral | Kreisintegral | Flächenintegral) ~0}
  \bigcup: Vereinigung
  \bigcap: Schnitt | Durchschnitt
  \bigvee: Disjunktion | Oder
  \bigwedge: Konjunktion | Und
  \bigoplus: direkte Summe
  \bigotimes: Tensorprodukt
  \bigodot: elementweises Produkt
  \biguplus: disjunkte Vereinigung
  \bigsqcup: disjunkte Vereinigung

  \partial: {say: d | del | partiell, hear: Delta ~1 | partielle Ableitung ~0 | Rand ~0 | de | (partielle | rundes) d ~0 | Dell ~0.3}
  \nabla: {say: Gradient | Nabla, hear: Ableitung | Nabla Operator ~0 | grad ~0.3 | (Naber | Nabel) ~1.5 | Gradientenvektor ~0}
  \forall: {say: für (alle | jedes | jede | jeden), hear: (jedes | jede | jeden | zu (jedem | jeder)) ~0.5 | für (beliebige | sämtliche) ~0 | alle ~1}
  \exists: {say: es (gibt | existiert) | (gibt es | existiert) | für (ein | eine), hear: (finden wir | finde ich | findet man | es existieren | existieren) ~0.5 | (es (gibt | existiert) | gibt es | existiert) (ein | eine | einen) ~0}
  \nexists: es (gibt | existiert) (kein | keine)
  \neg: {say: nicht | Negation von | non, hear: negiert ~0.3 | Negation ~0}
  "!": Fakultät
  \%: Prozent
  \infty: {say: unendlich, hear: plus unendlich ~0 | Unendliche ~0 | und endlich | ins Unendliche ~0}
  \emptyset: leere Menge | leer
  \top: transponiert | wahr | T
  \bot: falsch | senkrecht | Bottom
  \angle: Winkel
  \measuredangle: Winkel
  \triangle: Dreieck | symmetrische Differenz | Delta
  \square: Quadrat | Box | Kästchen | Blank
  \blacksquare: schwarzes Quadrat
  \lozenge: Raute | Diamant
  \checkmark: Haken
  \complement: Komplement
  \prime: Strich
  \#: Anzahl [von] | Raute
  \$: Dollar
  \euro: Euro
  \pounds: Pfund
  \&: und
  \_: Unterstrich
  "?": Fragezeichen
  \clubsuit: Kreuz
  \diamondsuit: Karo
  \heartsuit: Herz
  \spadesuit: Pikzeichen
  \sharp: Kreuz
  \flat: b
  \natural: Auflösungszeichen
  \lightning: Widerspruch
  \bigstar: Stern
  \dots: {say: und so weiter | bis | Punkt Punkt Punkt, hear: "[und so weiter] bis [zu | hin zu] ~0.2 | und so weiter und so fort ~0 | (usw | et cetera | etc) ~0 | Pünktchen [Pünktchen] [Pünktchen] ~0 | (und so fort | und so weiter und so weiter | dot dot dot) ~0"}
  \vdots: und so weiter | bis
  \ddots: und so weiter
  ",": {say: () | Komma | und, hear: oder ~2 | (gegeben | mit | in Abhängigkeit von) ~1 | sowie ~0.3}
  ;: {say: () | Semikolon | gegeben, hear: (mit | und | Komma | Strichpunkt) ~0.3 | (in Abhängigkeit von | abhängig von | parametrisiert (durch | mit)) ~0.3}
  "|": Strich | [ausgewertet] an der Stelle | eingeschränkt auf

  '\hat{#1}': {say: "{1} Dach | {1} Hut", hear: "{1} (doch | nach ~1 | Tag) ~1.5 | (geschätzte | Schätzer [für | von] | Schätzwert [für | von]) {1} ~0.5"}
  '\tilde{#1}': "{1} Schlange | {1} Tilde"
  '\bar{#1}': {say: "{1} quer | Mittelwert [von] {1} | {1} [komplex] konjugiert | {1} Querstrich", hear: "(Komplement | Abschluss | [komplex] Konjugierte | Gegenereignis) (von | zu) {1} ~0 | {1} Komplement ~0 | nicht {1} ~0.5 | Mittelwert ~1 | ([arithmetische] Mittel | Durchschnitt | konjugiert Komplexe | mittlere) [von | zu] {1} ~0.3 | {1} (negiert | überstrichen) ~0 | {1} Strich ~1.5"}
  '\vec{#1}': "Vektor {1} | {1} Vektor | {1} Pfeil | {1}"
  '\dot{#1}': {say: "{1} Punkt | [zeitliche] Ableitung von {1} | Zeitableitung von {1}", hear: "{1} (Punkte | gepunktet) ~0.5"}
  '\ddot{#1}': {say: "{1} zwei Punkt | {1} Punkt Punkt | {1} Doppelpunkt | zweite [zeitliche] Ableitung von {1}", hear: "{1} 2 ~2.5 | {1} (Zweipunkt | zwei Punkte) ~0"}
  '\dddot{#1}': "{1} drei Punkt"
  '\check{#1}': "{1} Haken"
  '\breve{#1}': "{1} Bogen"
  '\acute{#1}': "{1} Akut"
  '\grave{#1}': "{1} Gravis"
  '\mathring{#1}': "{1} Kringel | Innere von {1}"
  '\underline{#1}': "{1} unterstrichen | {1}"

  # An accent may be said after a square, or before an index that it covers.
  '\hat{#1}^2': {hear: "{1} Quadrat (Dach | Hut) ~0"}
  '\hat{#1_{#2}}': {hear: "{1} (Dach | Hut) {2} ~0"}
  '\tilde{#1_{#2}}': {hear: "{1} (Schlange | Tilde) {2} ~0"}
  '\bar{#1_{#2}}': {hear: "{1} quer {2} ~0"}
