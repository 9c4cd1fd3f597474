# Words around and between the symbols.
format: 1
words:
  articles: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, dieser, diese, dieses, diesen, diesem, unser,
    unsere, unseren, unserem, unserer, mein, meine, meinen, meinem, meiner, ihr, ihre, ihrer, seine, seiner
  fillers: >-
    äh, ähm, öh, öhm, hm, mhm, ja, ne, okay, ok, gut, genau, also, eben, halt, einfach, jetzt, dann, hier, da, dort,
    nun, noch, wieder, auch, schon, nur, gerade, immer, eigentlich, quasi, sozusagen, praktisch, natürlich, nämlich,
    doch, so, aber, jeweils, insgesamt, wiederum, tatsächlich, letztlich, somit, damit, daher, entsprechend,
    entsprechende, ganze, ganzen, alles, ist, sind, sein, wird, sei, wäre, Entschuldigung, sorry, was, nochmal, einmal,
    von, sagen wir, sagen wir mal, sag ich mal, im Prinzip, im Grunde, in dem Fall, in diesem Fall, wie gesagt,
    und dann, und zwar, das heißt, haben wir, wir haben, habe ich, nach Definition, per Definition, und das,
    und das Ganze, bitte, wirklich, offensichtlich, bekanntlich, zunächst, erstmal, zuerst, schließlich, ebenfalls,
    stets, sogar, bereits, jedenfalls, wohl, eh, nochmals, letztendlich, sowas, irgendwie, irgendein, irgendeine,
    irgendeinem, exakt, selbst, selber, hierbei, dabei, davon, daraus, dafür, hinten, vorne, werden, muss, soll, müssen,
    kann, steht, gilt, neue, neuen, alte, alten, aktuelle, aktuellen, vorherige, vorherigen, gesamte, gesamten,
    jeweilige, jeweiligen, entsprechenden, einzelnen, beliebige, beliebiges, beliebigen, feste, festes, festen,
    gegebene, gegebenen, zugehörige, zugehörigen, wahre, wahren, gesuchte, zum Beispiel, am Ende, auf jeden Fall,
    nach Voraussetzung, nach wie vor, noch mal, erst mal, ich meine, wenn man so will, wie vorhin, wie immer,
    so was wie, so etwas wie, hier oben, hier unten, da oben, da unten, auf der rechten Seite, auf der linken Seite,
    notwendigerweise, bekanntermaßen, logischerweise, normalerweise, typischerweise, üblicherweise, definitionsgemäß,
    automatisch, sicher, sicherlich, offenbar, folglich, demnach, deshalb, deswegen, übrigens, allerdings, hingegen,
    dagegen, letzten Endes, im Endeffekt, im Wesentlichen, im Allgemeinen, wie wir wissen, wie Sie sehen, wissen wir,
    sollte, müsste, würde, lediglich, schlicht, diesmal, nach Konstruktion, nach Annahme,
    auf der anderen Seite, hat man, haben Sie, kommt noch, zum ersten Mal, wir, ich, man, sich
  qualifiers: >-
    wohl, immer, stets, nur, lediglich, aber, allerdings, quasi, irgendwie, Entschuldigung, sorry, ich meine, sagen wir,
    zum Beispiel, so was wie, so etwas wie, sowas, sollte, müsste, kann, normalerweise, typischerweise, üblicherweise,
    in dem Fall, in diesem Fall, im Prinzip, im Wesentlichen, im Allgemeinen, nach Definition, per Definition,
    nach Voraussetzung, nach Annahme, nach Konstruktion
  descriptors: >-
    Funktion, Vektor, Vektors, Matrix, Menge, Punkt, Stelle, Wert, Werte, Term, Terms, Ausdruck, Zahl, Variable,
    Konstante, Parameter, Faktor, Folge, Teilfolge, Reihe, Skalar, Ereignis, Zustand, Zeit, Zeitpunkt, Winkel, Ding,
    Zufallsvariable, Zufallsvariablen, Operator, Verteilung, Dichte, Signal, Polynom, Koeffizient, Abbildung, Größe,
    Intervall, Raum, Gruppe, Bruch, Klammer, Funktionen, Funktionswert, Vektoren, Matrizen, Mengen, Punkte, Punktes,
    Werten, Wertes, Terme, Zahlen, Variablen, Konstanten, Parametern, Parameters, Koeffizienten, Vorfaktor, Summand,
    Summanden, Folgenglied, Folgenglieder, Komponente, Komponenten, Eintrag, Einträge, Koordinate, Koordinaten, Basis,
    Körper, Ring, Vektorraum, Unterraum, Untergruppe, Eigenwert, Eigenwerte, Eigenvektor, Basisvektor, Basisvektoren,
    Primzahl, Gerade, Ebene, Kurve, Gebiet, Sprache, Sprachen, Alphabet, Wort, Wortes, Wörter, Symbol, Zeichen,
    Buchstabe, Buchstaben, Zustände, Zustands, Startzustand, Automat, Automaten, Grammatik, Maschine, Turingmaschine,
    Formel, Formeln, Aussage, Klausel, Klauseln, Belegung, Interpretation, Struktur, Relation, Graph, Graphen, Knoten,
    Kante, Problem, Eingabe, Eingaben, Ausgabe, Ausgaben, Input, Output, Klasse, Klassen, Label, Merkmal, Merkmale,
    Merkmalsvektor, Gewicht, Gewichte, Gewichten, Gewichtsvektor, Gewichtsmatrix, Parametervektor, Bias, Lernrate,
    Schrittweite, Modell, Daten, Datenpunkt, Datenpunkte, Beobachtung, Beobachtungen, Stichprobe, Ereignisses,
    Ereignisse, Fehler, Fehlers, Fehlerterm, Schätzer, Prior, Posterior, Aktion, Signals, Eingangssignal,
    Ausgangssignal, Impulsantwort, Spektrum, Frequenz, Kreisfrequenz, Amplitude, Phase, Energie, Ladung,
    Geschwindigkeit, Impuls, Radius, Höhe, Strecke, Fläche, Volumen, Druck, Temperatur, Strom, Kapazität, Feld,
    Potential, Potenzial, Wellenfunktion, Knotens, Impulses, Feldes, Systems, System, Polynoms, Winkels, Intervalls,
    Raumes, Raums, Operators, Betrages, Abweichung, Abweichungen, Residuen, Zähler, Nenner, Exponent, Exponenten,
    Ortsvektor, Richtungsvektor, Normalenvektor, Steigung, Lösung, Ergebnis, Anteil, Teil, Integrationskonstante
  maths: >-
    plus minus, plus oder minus, minus plus, kleiner gleich, größer gleich,
    plus, minus, durch, geteilt, hoch, kleiner, größer, Wurzel, unendlich, Ableitung, Gradient, Betrag, Norm, modulo,
    Kreuz, ungleich, Element, Index
  everyday: >-
    mal, gleich, ein, eine, einen, und, oder, in, aus, für, nach, bis, gegen, über, nicht, kein, keine, Summe, Produkt,
    zum, zur, acht
  binding: >-
    Quadrat, hoch, Strich, Fakultät, transponiert, invers, Dach, Hut, Tilde, Schlange, quer, Stern, Index, Prozent, Grad,
    konjugiert, quadriert, Kubik, zum Quadrat, im Quadrat, ins Quadrat
  denials: nicht, nie, niemals, kein, keine, keinen, keineswegs, keinesfalls, weder, kaum, ohne, statt, anstatt, verschieden
  closers: alles, Ganze, ganzen
  openers: so, also, ok, okay, gut, jetzt, nun
  transitions: ok, okay, jetzt, nun, kommen, schauen, nächste, schließlich, weiteres, hier
  raising: hoch, zum, zur
  multiplying: mal, durch, geteilt, dividiert, multipliziert
  relating: ist, gleich, kleiner, größer, ungleich
  links: von
  conjunctions: und, oder, aber, sowie, beziehungsweise
  pronouns: eine der, einer der, eines der, eins der, eine von, einer von, eines von
  after_symbols: >-
    in, aus, für, nach, bis, gegen, über, nicht, kein, keine, zum, zur,
    ergibt, gibt, liefert, hat, haben, bleibt, steht, kommt, macht, war, es, sie, er, du, wenn, weil, dass, denn, als,
    wie, wobei, mit, bei, auf, an, im, am, um, vor, unter, zwischen, ohne, zu
  endings: e, en, er, es, em, n, s
  loanwords: error, inferior, superior, true, false, loss, likelihood, floor, or, dagger, join, non, bottom, operator
numbers:
  point: Komma | Punkt
  decimal_mark: comma
  ordinal_endings: te | ten | ter | tes | tem | ste | sten
  fraction_endings: l | ln | l
  mixed: und | -
  mixed_words: >-
    -einhalb = 1/2 | -undeinhalb = 1/2 | -eindrittel = 1/3 | -zweidrittel = 2/3 | -einviertel = 1/4 |
    -dreiviertel = 3/4 | anderthalb = 1 1/2
  recurring: Periode ... | ... Periode | ... periodisch
  cardinals: {1: ein | eine | einen | einem | einer | eins}
  ordinals: {0: nullte | nullten}
  fractions: {2: halb | halbes | halben | halber | Hälfte | halbe}
