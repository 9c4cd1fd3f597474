# The structures that a pack gives words to, and what holds for them in every language.
#   about    what it is, for pack authors       example  a formula that has it
#   slots    its parts                          tests    what else `when` may ask about
#   plain    the reading without any word; printed only if the pack has none
#   unsaid   readings that leave something out, or have the sign that a transcript may hold; never printed
format: 1

product:
  about: Between two factors that have no sign
  example: 2x
  plain: ()
  unsaid: "*"
application:
  about: A function and its argument
  example: f(x)
  slots: function argument
  plain: "{function} {argument}"
brackets:
  about: Round, square or curly brackets
  example: (a+b)c
  slots: body
  plain: "{body} ~0.05"
capital:
  about: A capital letter; {letter} is the small one
  example: A
  slots: letter
small:
  about: A small letter, where the speaker stresses it
  example: a
  slots: letter
font:
  about: A letter in a font of its own
  example: \mathcal{F}
  slots: letter
  tests: font
index:
  about: A subscript
  example: x_i
  slots: base index
  plain: "{base} {index}"
  unsaid: "{base} ~3 | {base} _ {index}"
power:
  about: A superscript
  example: x^n
  slots: base exponent
  plain: "{base} ^ {exponent}"
  unsaid: "{base} {exponent} ~4 | {base} ~6.5"
label:
  about: A superscript that is no exponent, but a sign, a name or a number in brackets
  example: x^{(i)}
  slots: base label
  plain: "{base} {label}"
  unsaid: "{base} ~3"
prime:
  about: One or more primes
  example: f'
  slots: base count
  plain: "{base} {count} '"
  unsaid: "{base} ~5.5"
fraction:
  about: A fraction
  example: \frac{a}{b}
  slots: numerator denominator
  plain: "{numerator} / {denominator}"
  unsaid: "{numerator} {denominator} ~5"
binomial:
  about: A binomial coefficient
  example: \binom{n}{k}
  slots: top bottom
  plain: "{top} {bottom} ~3"
square_root:
  about: A square root
  example: \sqrt{x}
  slots: radicand
  plain: √ {radicand}
  unsaid: "{radicand} ~6.5"
root:
  about: Any other root
  example: \sqrt[3]{x}
  slots: index radicand
  plain: "{index} √ {radicand}"
limits:
  about: Both limits of a sum, an integral or the like
  example: \int_a^b f
  slots: lower upper
  tests: operator
  plain: "{lower} {upper} ~2"
  unsaid: ~1.5
range:
  about: Limits that give a variable and its first and last value
  example: \sum_{i=1}^n x_i
  slots: variable first last
  tests: operator
  plain: "{variable} {first} {last} ~3"
lower_limit:
  about: What stands below a sum, a limit, a maximum or the like
  example: \sum_i x_i
  slots: lower
  tests: operator
  plain: "{lower} ~0.5"
  unsaid: ~1.5
operator_with_limits:
  about: A sum, an integral or the like, and its limits
  example: \int_a^b
  slots: operator limits
  plain: "{operator} {limits}"
  unsaid: "{limits} ~4"
operation:
  about: Between a sum, an integral, a derivative or the like and its body
  example: \int f
  plain: ()
limits_last:
  about: A sum, an integral or the like with its body, where the limits do not come between them
  example: \lim_{n \to \infty} a_n
  slots: operator limits body
differential:
  about: The end of an integral
  example: \int x \, dx
  slots: variable
  unsaid: ~1.5
derivative:
  about: A derivative in Leibniz's notation
  example: \frac{df}{dx}
  slots: function variable order
partial_derivative:
  about: A partial derivative
  example: \frac{\partial f}{\partial x}
  slots: function variable order
differential_quotient:
  about: Either kind of derivative, read out sign by sign
  example: \frac{dy}{dx}
  slots: numerator denominator
  plain: "{numerator} {denominator}"
table:
  about: A matrix, or a vector written out
  example: \begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}
  slots: entries rows columns
  plain: "{entries}"
case:
  about: One line of a definition by cases
  example: \begin{cases} 1 & x > 0 \\ 0 & x < 0 \end{cases}
  slots: value condition
  plain: "{value} {condition}"
separator:
  about: Between the entries of a table, or between cases
  example: \begin{pmatrix} a \\ b \end{pmatrix}
  plain: ()
