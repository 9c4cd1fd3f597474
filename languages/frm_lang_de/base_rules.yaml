# The word lists of the base rules, which tell formula words from prose.
format: 1
base_rules:
  greek: >-
    Alpha, Beta, Gamma, Delta, Epsilon, Zeta, Eta, Theta, Iota, Jota, Kappa, Lambda, My, Mü, Ny, Nü, Xi, Omikron, Pi, Rho,
    Sigma, Tau, Ypsilon, Phi, Chi, Psi, Omega, Digamma, Aleph, Beth, Gimel, Daleth
  summation: Summe, Integral, Produkt, Koprodukt
  functions: >-
    Sinus, sin, Kosinus, Cosinus, cos, Tangens, tan, Kotangens, Cotangens, cot, Sekans, sec, Kosekans, csc, Arkussinus,
    arcsin, Arkuskosinus, arccos, Arkustangens, arctan, Hyperbolicus, sinh, cosh, tanh, coth, exp, log, Logarithmus, ln,
    lg, lim, Limes, liminf, limsup, max, Maximum, min, Minimum, sup, Supremum, inf, Infimum, arg, det, Determinante, dim,
    deg, ggT, hom, ker
  negations: nicht, kein, keine
  conjunctions: und, oder, von, bis, nach, als, mit, in, aus, über
  accents: Dach, Hut, Tilde, Schlange, quer
  operators: >-
    plus, minus, mal, geteilt, durch, gleich, kleiner, größer, hoch, Quadrat, Fakultät, Wurzel, vereinigt, geschnitten,
    Stern, Kreuz, Element
  common_maths: >-
    mal, durch, hoch, gleich, ist, von, bis, nach, über, und, oder, nicht, in, aus, zum, gegen, für, kleiner, größer, Punkt,
    Menge, als, plus
