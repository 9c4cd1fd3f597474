# How slides give a symbol a name.
format: 1
names:
  head: capitalised
  patterns:
    # Sei e das neutrale Element
    - "(sei | seien | ist | sind | bezeichnet | bezeichne | heißt | wobei | und | wenn | falls | nennen [wir] | nennt man) {symbol} {article} {name}"
    - "({edge} | : | und) {symbol} (ist | sind | sei | seien | bezeichnet | bezeichne | beschreibt | steht für) [dabei | hier | hierbei] [{article}] {name}"
    - "{symbol} (heißt | heißen | nennt man | nennen wir) [{article}] {name}"
    - "(heißt | nennen [wir] | nennt man) {symbol} {name}"
    - "mit {symbol} (als | bezeichnen wir) [{article}] {name}"
    # die Lernrate η
    - "{noun} {symbol}"
    - "{article} {name} (wird mit | bezeichnen wir mit | ist definiert (als | durch) | ist gegeben durch) {symbol}"
  joiners: der, des, von, vom, aller, eines, einer
  measures: Anzahl, Zahl, Menge
  noun_endings: ung, heit, keit, ion, tät, enz, anz, rate, zahl
  kinds: >-
    Funktion, Vektor, Matrix, Matrizen, Menge, Punkt, Wert, Term, Größe, Zahl, Variable, Konstante, Faktor, Skalar, Element,
    Ausdruck, Symbol, Buchstabe, Objekt, Folge, Liste, Eintrag, Komponente, Index, Form, Typ, Paar, Tupel, Abbildung,
    Operator, Teilmenge, Name, Zeile, Spalte, Parameter, Seite, Polynom, Koeffizient
  qualities: >-
    reelle, natürliche, ganze, positive, negative, endliche, beliebige, feste, kleine, große, einfache,
    allgemeine, mögliche, bestimmte, erste, zweite, dritte, letzte, neue, alte, gegebene, stetige, differenzierbare,
    lineare, komplexe, geeignete, nächste, vorherige, aktuelle, optimale
  headings: >-
    Beispiel, Bsp, Bemerkung, Anmerkung, Definition, Satz, Theorem, Lemma, Korollar, Beweis, Behauptung, Aufgabe, Übung,
    Problem, Frage, Antwort, Lösung, Hinweis, Idee, Ziel, Erinnerung, Zusammenfassung, Notation, Schreibweise, Regel,
    Gesetz, Formel, Gleichung, Ungleichung, Eigenschaft, Bedingung, Annahme, Voraussetzung, Fall, Fälle, Ergebnis, Tabelle, Folie,
    Kapitel, Abschnitt, Teil, Vorlesung, Methode, Verfahren, Ansatz, Algorithmus, Intuition, Wahl, Aussage, Quelle,
    Schritt, Beobachtung, Achtung, Induktionsanfang, Induktionsschritt, Initialisierung, Modell
  stops: >-
    ist, sind, war, waren, sein, hat, haben, wird, werden, kann, können, muss, müssen, soll, gilt, gibt, folgt, ich, wir, man,
    er, sie, es, sich, uns, dass, was, wie, wo, warum, ob, wenn, falls, dann, sonst, also, somit, daher, damit, aber, weil,
    da, denn, als, an, am, auf, aus, bei, beim, bis, durch, für, gegen, im, ins, mit, nach, ohne, seit, um, unter, über, vom,
    vor, zum, zur, zwischen, bezüglich, alle, allen, aller, jede, jeder, jedes, jeden, jedem, kein, keine, keinen, beide,
    beiden, viele, mehr, andere, anderen, solche, nur, auch, noch, schon, sehr, hier, dabei, dort, jetzt, nun, wieder,
    immer, genau, folgende, folgenden, gegeben, gesucht, betrachte, betrachten, setze, wähle, berechne, bestimme, zeige,
    zeigen, finde, angenommen, zwei, drei, bzw, gdw, usw, sowie, plus, minus, mal, gleich, kleiner, größer
