# yaml-language-server: $schema=../../../docs/pack.schema.json
# Words around and between the symbols.
format: 1
words:
  articles: >-
    le, la, les, un, une, de, ce, cet, cette, ces, notre, nos, votre, vos, mon, ma, mes, son, sa, ses, leur, leurs
  elisions: l', d', c', n', s', j', m', qu', jusqu', lorsqu', puisqu'
  # The feminine and plural of maths words are here too, since those take no endings.
  contractions: >-
    d' = de, du = de, des = de, au = à, aux = à, qu' = que, lorsqu' = lorsque, jusqu' = jusque,
    égale = égal, égales = égal, égaux = égal, inférieure = inférieur, inférieurs = inférieur, inférieures = inférieur,
    supérieure = supérieur, supérieurs = supérieur, supérieures = supérieur, divisée = divisé, divisés = divisé,
    divisées = divisé, multipliée = multiplié, multipliés = multiplié, multipliées = multiplié, carrée = carré,
    transposée = transposé, conjuguée = conjugué, factoriel = factorielle, exponentiel = exponentielle,
    intégral = intégrale, dérivé = dérivée, infinie = infini, absolu = absolue, partiel = partielle
  fusions: de le = du, de les = des, à le = au, à les = aux, de un = d'un, que un = qu'un
  fillers: >-
    euh, heu, hum, hein, ben, bah, bon, bien, voilà, alors, donc, ici, là, ok, okay, oui, ouais, enfin, quoi, pardon,
    juste, simplement, justement, exactement, précisément, toujours, encore, aussi, également, ensuite, puis, maintenant,
    finalement, évidemment, forcément, effectivement, vraiment, essentiellement, seulement, nécessairement, ainsi, déjà,
    tout, toute, même, lui, elle, ça, cela, disons, certain, certaine, fameux, fameuse, correspondant, correspondante,
    mais, probablement, clairement, respectivement, ci, en fait, du coup, en gros, eh bien, et bien, et puis, et donc, et ensuite, bien sûr, d'accord,
    on va dire, je veux dire, si vous voulez, vous voyez, tout simplement, par définition, par exemple, en effet,
    dans ce cas, cette fois, à nouveau, de nouveau, on a, il y a, on obtient, nous avons, vous avez, j'ai, on prend, le tout,
    c'est-à-dire, excusez-moi, en général, lui-même, elle-même, rappelez-vous, je rappelle, à savoir,
    autrement dit, comme on l'a vu, encore une fois, en quelque sorte, on va avoir, on a donc, on calcule, on met, je prends,
    qu'on appelle, quelque chose comme, je sais pas, plus tard, plus loin, plus haut, plus précisément, plus généralement,
    typiquement, généralement, normalement, naturellement, automatiquement, directement, logiquement, manifestement, bêtement,
    simple, peut-être, pourtant, cependant, toutefois, d'ailleurs, par contre, en revanche, par conséquent, par hypothèse,
    par construction, par ailleurs, en particulier, en principe, en tout cas, au final, au total, au fond, à la fin, à son tour,
    cette fois-ci, comme avant, comme d'habitude, comme tout à l'heure, comme on sait, vous vous souvenez, pour ainsi dire,
    à gauche, à droite, de l'autre côté, là-haut, là-dedans, je crois, je pense, on trouve, on sait que, il reste, tout ça
  qualifiers: >-
    probablement, toujours, seulement, mais, essentiellement, pardon, excusez-moi, je veux dire, je sais pas, disons,
    on va dire, en gros, en quelque sorte, quelque chose comme, par exemple, dans ce cas, en général, par définition,
    typiquement, généralement, normalement, peut-être, pourtant, cependant, toutefois, en principe, par hypothèse,
    par construction, pour ainsi dire, je crois, je pense
  descriptors: >-
    fonction, vecteur, matrice, ensemble, point, valeur, valeurs, terme, quantité, nombre, variable, constante, paramètre,
    paramètres, facteur, suite, série, expression, scalaire, événement, état, instant, temps, angle, truc, chose,
    variable aléatoire, opérateur, loi, densité, signal, polynôme, coefficient, élément, application, entier, réel,
    complexe, champ, intervalle, espace, groupe, fraction, rapport, parenthèse, endomorphisme,
    variables, vecteurs, éléments, points, termes, nombres, fonctions, colonne, ligne, base, valeur propre, vecteur propre,
    nœud, sommet, arête, graphe, mot, symbole, tableau, clé, formule, entrée, sortie, poids, biais, étiquette, cible,
    échantillon, données, exemple, observation, observations, classe, couche, itération, modèle, prédiction, bruit, perte,
    coût, récompense, vraisemblance, a priori, a posteriori, conditionnelle, précédent, précédente, courant, donné, fixé,
    quelconque, inconnue, total, totale, taux d'apprentissage, politique, seuil, taux, raison, masse, charge, force,
    vitesse, accélération, énergie, position, fréquence, pulsation, amplitude, tension, température, pression, rayon,
    hauteur, largeur, longueur, droite, courbe, équation, égalité, inégalité, relation,
    matrices, ensembles, coefficients, composante, composantes, coordonnée, coordonnées, numérateur, dénominateur, pente,
    solution, résultat, plan, surface, domaine, sous-espace, sous-groupe, anneau, corps, langage, alphabet, lettre, automate,
    grammaire, machine, clause, proposition, problème, neurone, activation, erreur, estimateur, action, spectre, phase,
    distance, volume, potentiel, système, fonction d'onde
  maths: >-
    plus, moins, fois, divisé, multiplié, égal, égale, égalent, inférieur, inférieure, supérieur, supérieure, racine,
    infini, dérivée, gradient, partielle, absolue, norme, module, modulo, demi, moitié, tiers, quart, parmi, indice,
    scalaire, vectoriel, union, inter, sachant, quel,
    plus ou moins, moins ou plus, inférieur ou égal, supérieur ou égal, racine carrée, valeur absolue, au carré, au cube
  everyday: >-
    a, à, y, un, une, sur, par, est, et, ou, dans, en, pour, vers, pas, non, ne, somme, produit, barre, moyenne, signe,
    entre, avec
  binding: >-
    carré, carrée, cube, puissance, exposant, indice, prime, seconde, factorielle, factoriel, transposée, transposé,
    chapeau, tilde, étoile, dague, barre, pourcent, degrés, conjugué, au carré, au cube
  denials: ne, n', pas, non, jamais, ni, aucun, aucune, nullement, guère, sauf, sans, différent, différente
  closers: tout, toute
  openers: alors, donc, bon, bien, ok, okay, maintenant
  transitions: ok, okay, maintenant, passons, voyons, regardons, ensuite, enfin, voici
  raising: à la, élevé à la
  multiplying: fois, sur, divisé, multiplié
  relating: est, égal, vaut, inférieur, supérieur
  links: de
  conjunctions: et, ou, mais, puis
  pronouns: un des, une des
  after_symbols: >-
    par, dans, en, pour, vers, pas, ne, entre, avec, parmi, modulo, sachant,
    -s, -x, vaut, donne, fait, font, tend, devient, reste, va, peut, doit, sera, serait, était, soit, sont, ont, étant,
    appartient, converge, divise, qui, que, dont, où, quand, lorsque, si, car, comme, parce, puisque, on, il, ils, je, nous,
    vous, se, sans, sous, après, avant, près, chez, selon
  endings: e, s, es
  letter_plurals: s
  loanwords: support, multiple, log, grad, bra, wedge, dagger
numbers:
  point: virgule | point
  decimal_mark: comma
  ordinal_endings: ième | ème | e | er | ère | ieme | eme | nd | nde | ièmes
  fraction_endings: "- | s"
  mixed: "et | -"
  mixed_words: et demi = 1/2 | et demie = 1/2 | et quart = 1/4
  recurring: ... périodique | période ... | de période ... | puis ... périodique | ... à l'infini | ... qui se répète
  ordinals: {0: zéroième, 2: second | seconde}
  fractions: {2: demi | demie | demis, 3: tiers, 4: quart | quarts}
