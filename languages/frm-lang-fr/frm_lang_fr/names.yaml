# How slides give a symbol a name.
format: 1
names:
  head: first
  patterns:
    # où F est la force
    - "({edge} | : | où | ici | et | si | alors | que) {symbol} (est | sont | désigne | désignent | représente | s'appelle) [appelé | appelée] ({article} | l') {name}"
    - "{symbol} (s'appelle | est (appelé | appelée)) {name}"
    - "(soit | soient | avec | et | note | notons | appelle | appelons) {symbol} (le | la | les | l' | un | une | son | sa) {name}"
    # le taux d'apprentissage η
    - "(le | la | les | l' | un | une | ce | cet | cette | son | sa | notre | chaque | tout | toute) {name} {symbol}"
    - "({edge} | : | avec | et | de | au | en | pour | par) {noun} {symbol}"
    - "({article} | l') {name} [est | {edge}] (noté | notée | notés | notées | (défini | définie | donné | donnée) par) {symbol}"
  joiners: de
  measures: >-
    nombre, ensemble, taux, facteur, fonction, constante, coefficient, vecteur, matrice, degré, vitesse, moment, centre,
    rayon, quantité, temps, loi, densité
  noun_endings: tion, sion, ment, ité, ance, ence, teur, ure
  endings: x
  participles: issant
  kinds: >-
    fonction, vecteur, matrice, ensemble, point, valeur, terme, quantité, nombre, variable, constante, facteur, scalaire,
    élément, entier, réel, réelle, expression, symbole, lettre, objet, suite, liste, composante, indice, forme, type, couple,
    application, opérateur, partie, nom, ligne, colonne, paramètre, polynôme, coefficient
  qualities: >-
    naturel, positif, positive, négatif, quelconque, fixé, petit, grand, simple, général,
    premier, première, second, deuxième, dernier, dernière, nouveau, nouvelle, continue, dérivable, linéaire, aléatoire, fini
  headings: >-
    exemple, note, remarque, définition, théorème, lemme, corollaire, proposition, preuve, démonstration, exercice,
    problème, question, réponse, solution, indication, idée, but, objectif, rappel, résumé, notation, règle, formule,
    équation, inégalité, égalité, propriété, condition, contrainte, hypothèse, cas, résultat, figure, tableau, chapitre,
    section, cours, méthode, algorithme, choix, relation, étape, source, attention
  stops: >-
    est, sont, était, être, a, ont, avoir, peut, doit, vaut, je, nous, vous, on, il, elle, ils, elles, se, y, qui, que, quoi,
    dont, où, quand, comment, si, alors, sinon, donc, ainsi, mais, car, comme, lorsque, puisque, à, en, dans, sur, sous, par,
    pour, avec, sans, entre, vers, chez, selon, après, avant, tout, toute, tous, toutes, chaque, aucun, autre, même, tel,
    telle, tels, aussi, très, ici, toujours, suivant, suivante, soit, posons, supposons, considérons, calculer, montrer,
    trouver, donne, devient, vérifie, deux, trois, ne, plus, moins, fois, égal, inférieur, supérieur
