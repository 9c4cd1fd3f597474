# The word lists of the base rules, which tell formula words from prose.
format: 1
base_rules:
  greek: >-
    alpha, beta, gamma, delta, epsilon, zeta, eta, theta, iota, kappa, lambda, mu, nu, xi, omicron, pi, rho, sigma, tau,
    upsilon, phi, chi, psi, omega, digamma, aleph, beth, gimel, daleth
  summation: sum, summation, integral, product, coproduct
  functions: >-
    sine, sin, cosine, cos, tangent, tan, cotangent, cot, secant, sec, cosecant, csc, arcsine, arcsin, arccosine, arccos,
    arctangent, arctan, sinh, cosh, tanh, coth, exp, log, logarithm, ln, lg, lim, liminf, limsup, max, min, sup, inf,
    supremum, infimum, arg, det, determinant, dim, deg, gcd, hom, ker
  negations: not, no, non
  conjunctions: and, or, of, to, from, by, than, with, in, over
  accents: hat, tilde, bar, overline
  operators: >-
    plus, minus, times, divided, equals, equal, less, greater, squared, cubed, factorial, root, union, intersection,
    intersect, wedge, dagger, star
  common_maths: >-
    plus, times, over, to, of, from, by, is, power, less, than, and, or, not, no, in, point, set, half, square, the, at
