// typst.pdf is made from this file with `typst compile`, version 0.15.
#set page(width: 16cm, height: 12cm, margin: 1cm)
= Typst
The mean $overline(x) = 1/n sum_(i=1)^n x_i$ and $hat(theta) approx sqrt(2 pi) sigma$, with $f'(x) != 0$ and $x in RR^n$.
$ A = mat(1, 2; 3, 4) $
$ v = vec(4, 7, 9) $
$ B = mat(delim: "[", a, b, c; d, e, f; g, h, -1) $
$ abs(x) = cases(x & "if" x >= 0, -x & "otherwise") $
$ integral_0^oo e^(-x^2) dif x = sqrt(pi)/2 $
#pagebreak()
$ binom(n, k) = n!/(k! (n-k)!) $
$ lim_(n -> oo) (1 + 1/n)^n = e $
$ underbrace(a + b, "sum") + overbrace(c d, k) = norm(arrow(v))^2 $
$ x = (-b plus.minus sqrt(b^2 - 4 a c))/(2 a) $
$ P(A | B) = cal(L)(bold(w)) dot tilde(y) + root(3, x) + dot(x) $
$ det mat(delim: "|", a, b; c, d) = sqrt((a^2/b + 1)/(c/d)) $
#pagebreak()
$ sum_(k=0)^n k^2 <= product_(j=1)^m (a_j^2/b_j^2 + sum_i x_i) $
$ (partial f)/(partial x) = nabla_theta log p(x; theta) $
$ w = underbracket(x + y, "part") - floor(x/2) + hat(x y) $
$ f(x) = cases(1 "if" x > 0, 0 "if" x = 0, -1 "else") $
$ C = mat(1, 0, dots.c, 0; 0, 1, dots.c, 0; dots.v, dots.v, dots.down, dots.v; 0, 0, dots.c, 1) $
$ u = mat(1, 2, 3) $
