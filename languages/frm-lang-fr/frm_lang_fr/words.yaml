# yaml-language-server: $schema=../../../docs/pack.schema.json
# Words around and between the symbols.
format: 1
words:
  articles: >-
    le, la, les, un, une, de, ce, cet, cette, ces, notre, nos, votre, vos, mon, ma, mes, son, sa, ses, leur, leurs
  elisions: l', d', c', n', s', j', m', qu', jusqu', lorsqu', puisqu'
  contractions: d' = de, du = de, des = de, au = à, aux = à, qu' = que, lorsqu' = lorsque, jusqu' = jusque
  fillers: >-
    euh, heu, hum, hein, ben, bah, bon, bien, voilà, alors, donc, ici, là, ok, okay, oui, ouais, enfin, quoi, pardon,
    juste, simplement, justement, exactement, précisément, toujours, encore, aussi, également, ensuite, puis, maintenant,
    finalement, évidemment, forcément, effectivement, vraiment, essentiellement, seulement, nécessairement, ainsi, déjà,
    tout, toute, même, lui, elle, ça, cela, disons, certain, certaine, fameux, fameuse, correspondant, correspondante,
    respectivement, ci, en fait, du coup, en gros, eh bien, et bien, et puis, et donc, et ensuite, bien sûr, d'accord,
    on va dire, je veux dire, si vous voulez, vous voyez, tout simplement, par définition, par exemple, en effet,
    dans ce cas, cette fois, à nouveau, de nouveau, on a, on obtient, nous avons, vous avez, j'ai, on prend, le tout,
    c'est-à-dire, excusez-moi, en général
  descriptors: >-
    fonction, vecteur, matrice, ensemble, point, valeur, valeurs, terme, quantité, nombre, variable, constante, paramètre,
    paramètres, facteur, suite, série, expression, scalaire, événement, état, instant, temps, angle, truc, chose,
    variable aléatoire, opérateur, loi, densité, signal, polynôme, coefficient, élément, application, entier, réel,
    complexe, champ, intervalle, espace, groupe, fraction, rapport, parenthèse, endomorphisme
  maths: >-
    plus, moins, fois, divisé, multiplié, égal, égale, égalent, inférieur, inférieure, supérieur, supérieure, racine,
    infini, dérivée, gradient, partielle, absolue, norme, module, modulo, demi, moitié, tiers, quart, parmi, indice,
    scalaire, vectoriel, union, inter, sachant
  everyday: >-
    a, à, y, un, une, sur, par, est, et, ou, dans, en, pour, vers, pas, non, ne, somme, produit, barre, moyenne, signe,
    entre, avec
  binding: >-
    carré, carrée, cube, puissance, exposant, indice, prime, seconde, factorielle, factoriel, transposée, transposé,
    chapeau, tilde, étoile, dague, barre, pourcent, degrés, conjugué
  endings: e, s, es
  loanwords: support, multiple
numbers:
  point: virgule | point
  ordinal_endings: ième | ème | e | er | ère | ieme | eme | nd | nde | ièmes
  fraction_endings: "- | s"
  ordinals: {0: zéroième, 2: second | seconde}
  fractions: {2: demi | demie | demis, 3: tiers, 4: quart | quarts}
