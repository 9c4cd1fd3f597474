# yaml-language-server: $schema=../../../docs/pack.schema.json
# The word lists of the base rules, which tell formula words from prose.
format: 1
base_rules:
  greek: >-
    alfa, beta, gamma, delta, épsilon, dseta, zeta, eta, theta, teta, tita, iota, kappa, lambda, mu, nu, xi, ómicron, pi, rho,
    ro, sigma, tau, ípsilon, fi, phi, ji, chi, psi, omega, digamma, álef, bet, guímel, dálet
  summation: sumatorio, sumatoria, integral, productorio, productoria, suma, producto, coproducto
  functions: >-
    seno, sen, coseno, cos, tangente, tg, cotangente, cot, secante, sec, cosecante, csc, arcoseno, arcsen, arcocoseno,
    arccos, arcotangente, arctan, senh, sinh, cosh, tanh, coth, exponencial, exp, log, logaritmo, ln, lg, lim, límite, max,
    máximo, min, mínimo, sup, supremo, inf, ínfimo, arg, det, determinante, dim, mcd, mcm, hom, ker
  negations: no, ni
  conjunctions: y, o, de, desde, hasta, a, que, con, en, sobre, entre
  accents: gorro, gorrito, sombrero, sombrerito, tilde, barra
  operators: >-
    más, menos, por, dividido, partido, multiplicado, igual, menor, mayor, elevado, cuadrado, cubo, factorial, raíz, unión,
    intersección, estrella, asterisco, pertenece
  common_maths: >-
    más, menos, por, entre, sobre, igual, es, de, a, al, desde, hasta, y, o, no, en, para, que, menor, mayor, punto, veces,
    cuando, medio, dado
