# yaml-language-server: $schema=../../../docs/pack.schema.json
# The word lists of the base rules, which tell formula words from prose.
format: 1
base_rules:
  greek: >-
    alpha, bêta, gamma, delta, epsilon, zêta, dzêta, êta, thêta, iota, kappa, lambda, mu, nu, xi, ksi, omicron, pi, rhô,
    sigma, tau, upsilon, phi, khi, chi, psi, oméga, digamma, aleph, beth, gimel, daleth
  summation: somme, sommation, intégrale, produit, coproduit
  functions: >-
    sinus, sin, cosinus, cos, tangente, tan, cotangente, cotan, sécante, cosécante, arcsinus, arcsin, arccosinus, arccos,
    arctangente, arctan, sinh, cosh, tanh, coth, exponentielle, exp, log, logarithme, ln, lg, lim, limite, max, min, sup,
    inf, supremum, infimum, arg, det, déterminant, dim, deg, pgcd, ppcm, hom, ker
  negations: pas, non, ne
  conjunctions: et, ou, de, à, par, que, avec, dans, pour, vers
  accents: chapeau, tilde, barre
  operators: >-
    plus, moins, fois, divisé, multiplié, égal, égale, vaut, inférieur, supérieur, carré, cube, puissance, factorielle,
    racine, union, inter, intersection, dague, étoile
  common_maths: >-
    plus, moins, fois, sur, par, de, à, au, est, et, ou, pas, dans, point, ensemble, grand, petit, que, pour, vers, entre,
    puissance, fait
