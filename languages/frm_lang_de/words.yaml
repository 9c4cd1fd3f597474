# Words around and between the symbols.
format: 1
words:
  articles: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, dieser, diese, dieses, diesen, diesem, unser,
    unsere, unseren, unserem, unserer, mein, meine, meinen, meinem, meiner, ihr, ihre, ihrer, seine, seiner
  fillers: >-
    äh, ähm, öh, öhm, hm, mhm, ja, ne, okay, ok, gut, genau, also, eben, halt, einfach, jetzt, dann, hier, da, dort, nun,
    noch, wieder, auch, schon, nur, gerade, immer, eigentlich, quasi, sozusagen, praktisch, natürlich, nämlich, doch, so,
    aber, jeweils, insgesamt, wiederum, tatsächlich, letztlich, somit, damit, daher, entsprechend, entsprechende, ganze,
    ganzen, alles, ist, sind, sein, wird, sei, wäre, Entschuldigung, sorry, was, nochmal, einmal, von,
    sagen wir, sagen wir mal, sag ich mal, im Prinzip, im Grunde, in dem Fall, in diesem Fall, wie gesagt, und dann,
    und zwar, das heißt, haben wir, wir haben, habe ich, nach Definition, per Definition, und das, und das Ganze
  descriptors: >-
    Funktion, Vektor, Vektors, Matrix, Menge, Punkt, Stelle, Wert, Werte, Term, Terms, Ausdruck, Zahl, Variable,
    Konstante, Parameter, Faktor, Folge, Teilfolge, Reihe, Skalar, Ereignis, Zustand, Zeit, Zeitpunkt, Winkel, Ding,
    Zufallsvariable, Zufallsvariablen, Operator, Verteilung, Dichte, Signal, Polynom, Koeffizient, Abbildung, Größe,
    Intervall, Raum, Gruppe, Bruch, Klammer
  maths: >-
    plus, minus, durch, geteilt, hoch, kleiner, größer, Wurzel, unendlich, Ableitung, Gradient, Betrag, Norm, modulo,
    Kreuz, ungleich, Element, Index
  everyday: >-
    mal, gleich, ein, eine, einen, und, oder, in, aus, für, nach, bis, gegen, über, nicht, kein, keine, Summe, Produkt,
    zum, zur, acht
  binding: >-
    Quadrat, hoch, Strich, Fakultät, transponiert, invers, Dach, Hut, Tilde, Schlange, quer, Stern, Index, Prozent, Grad,
    konjugiert, quadriert, Kubik
  endings: e, en, er, es, em, n, s
  loanwords: inferior, superior, true, false, loss, likelihood, floor, or, dagger, join, non, bottom
numbers:
  point: Komma | Punkt
  ordinal_endings: te | ten | ter | tes | tem | ste | sten
  fraction_endings: l | ln | l
  cardinals: {1: ein | eine | einen | einem | einer | eins}
  ordinals: {0: nullte | nullten}
  fractions: {2: halb | halbes | halben | halber | Hälfte | halbe}
