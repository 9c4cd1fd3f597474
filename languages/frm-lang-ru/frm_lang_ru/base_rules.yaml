# The word lists of the base rules, which tell formula words from prose.
format: 1
base_rules:
  greek: >-
    альфа, бета, бэта, гамма, дельта, эпсилон, дзета, эта, тета, тэта, йота, каппа, лямбда, ламбда, мю, ню, кси, омикрон,
    пи, ро, сигма, тау, ипсилон, фи, хи, пси, омега, дигамма, алеф, гимель, далет,
    alpha, beta, gamma, delta, epsilon, theta, lambda, mu, pi, rho, sigma, tau, phi, psi, omega
  summation: сумма, интеграл, произведение, копроизведение
  functions: >-
    синус, sin, косинус, cos, тангенс, tg, tan, котангенс, ctg, cot, секанс, sec, косеканс, арксинус, arcsin, арккосинус,
    arccos, арктангенс, arctg, arctan, арккотангенс, sinh, cosh, tanh, экспонента, exp, логарифм, log, ln, lg, предел, lim,
    максимум, max, минимум, min, супремум, sup, инфимум, inf, arg, определитель, детерминант, det, dim, deg, ker
  negations: не
  conjunctions: и, или, от, до, по, на, при, из, в, к, с
  accents: крышкой, крышечкой, тильда, тильдой
  operators: плюс, минус, умножить, делить, разделить, равно, меньше, больше, степень, квадрат, куб, факториал, корень
  common_maths: и, или, от, до, по, на, при, из, в, к, с, не, для, больше, меньше, равно, точка, число, часть, плюс
