# How the parts of a formula are put together. All rules that fit apply, the most natural first.
format: 1
structures:
  product:
    say: () | times
    hear: "multiplied (by | with) ~0 | time ~1 | (by | into | dot | of) ~1.5 | (applied to | acting on | (scaled | weighted | discounted) (by | with)) ~0.5 | (and [we] multiply [it | this | that] | multiplying) (by | with) ~0.5 | (that's | (that | this | which) (is | gets) | gets) multiplied (by | with) ~0.5 | (copies | lots) of ~1"
    example: {2x: two times x}
  application:
    - when: {function: '\frac{#1}{#2}'}
      say: "{function} at {argument}"
      example: {'\frac{df}{dx}(a)': derivative of f with respect to x at a}
    - say: "{function} [of] {argument} | {function} at {argument} ~1"
      hear: "{function} ((evaluated | taken) (at | on) | applied (to | on) | off | f ~1 | for | on | in | from ~1 | over ~1 | between | that | with [parameter | parameters | rate] | as a function of) {argument} ~0.7"
      example: {f(x): f of x, \sin x: sine x}
    - when: {argument: "[#1]"}
      hear: "{function} (sub | at (index | position)) {argument} ~0"
      example: {"A[i]": A sub i}
  brackets:
    - when: {body: single}
      say: "{body} in brackets"
      example: {'x_{(k)}': x sub k in brackets}
    - when: {body: simple}
      say: "[the] quantity {body}"
      example: {(a+b)^2: the quantity a plus b squared}
    - say: "open bracket {body} close bracket | open parenthesis {body} close parenthesis | {body} ~0.05"
      hear:
        - "[open | left | in] (parenthesis | parentheses | paren | parens | bracket | brackets) {body} [(close | closed | right | end) [parenthesis | parentheses | paren | bracket | brackets]] ~0"
        - "{body} (in | close | closed) (parenthesis | parentheses | paren | bracket | brackets) ~0 | {body} quantity ~0 | [the] quantity {body} ~0"
      example: {(a+b)c: open bracket a plus b close bracket c}
  capital:
    say: "(capital | big | uppercase) {letter}"
    hear: "(upper case | large) {letter} ~0"
    example: {A: capital a}
  small:
    hear: "(little | small | lowercase | lower case) {letter} ~0"
    example: {a_n: little a n}
  font:
    - when: {font: \mathcal}
      say: "(script | calligraphic | curly) {letter}"
      example: {'\mathcal{A}': script A}
    - when: {font: \mathbf}
      say: "(vector | bold | matrix) {letter}"
      example: {'\mathbf{v}': vector v}
    - when: {font: \mathfrak}
      say: "(fraktur | gothic) {letter}"
      example: {'\mathfrak{g}': gothic g}
  index:
    - say: "{base} {index} | {base} sub {index}"
      hear: "{base} (subscript | index | underscore) {index} ~0 | {base} (of ~0.7 | at | for | under | with | in ~1) {index} ~1 | {index:ordinal} [component | entry | element | coordinate | row | column | term] [of] {base} ~0.7"
      example: {x_i: x sub i}
    - hear: "{base} (at | in | of | for | from) (time [step] | step | iteration | layer | position | class) {index} ~0.2 | {index} (entry | element | component) of {base} ~0.5"
      example: {x_t: x at time t}
    - when: {index: "0"}
      hear: "{base} not ~1 | initial {base} ~0.5"
      example: {v_0: initial v}
    - when: {index: name}
      hear: "{index} {base} ~1"
      example: {'v_{\max}': maximum v}
  power:
    - when: {exponent: "2"}
      say: "{base} squared | {base} square | square of {base}"
      hear: "squared {base} ~1 | {base} [and] (we | you | I) square [it | that | this] ~0.3 | {base} (square root ~3 | squares | squad | scared) ~1 | {base} 2 ~2"
      example: {x^2: x squared}
    - when: {exponent: "3"}
      say: "{base} cubed | {base} cube | cube of {base}"
      example: {x^3: x cubed}
    - say: "{base} to the {exponent} | {base} to the power of {exponent} | {base} to the {exponent:ordinal} [power] | {base} {exponent} ~4"
      hear:
        - "{base} [raised] to [the] power [of] {exponent} ~0 | {base} raised to [the] ({exponent} | {exponent:ordinal}) [power] ~0"
        - "{base} to the {exponent} power ~0 | {base} power [of] {exponent} ~0.3 | {base} to ({exponent} | {exponent:ordinal}) ~1"
        - "{exponent:ordinal} power of {base} ~0 | {base} (superscript | super | upper) {exponent} ~0 | {base} (2 | of) the {exponent} ~2"
      example: {x^n: x to the n-th power, 2^n: two to the power of n}
    - when: {exponent: letter}
      hear: "{base} {exponent} ~2.5"
      example: {W^h: W h}
    - when: {base: letter, exponent: (#1)}
      hear: "{exponent:ordinal} derivative [of] {base} ~0 | {base} {exponent:ordinal} derivative ~0"
      example: {"f^{(n)}": n-th derivative of f}
  label:
    - when: {label: [name, (#1), "[#1]"]}
      say: "{base} superscript {label}"
      example: {"x^{(i)}": x superscript i}
    - say: "{base} {label} | {base} superscript {label}"
      hear: "{base} (super | upper | to the) {label} ~0.3 | {base} (of | at | under | in | for | from) {label} ~1 | {label:ordinal} {base} ~1"
      example: {'A^\dagger': A dagger}
  prime:
    - when: {count: "1"}
      say: "{base} prime | {base} dash | [first] derivative of {base}"
      hear: "{base} ' ~0 | {base} (primed | prim | crime | time ~1) ~1 | {base} transpose ~1 | (next | new) {base} ~1.5"
      example: {"f'": f prime}
    - when: {count: "2"}
      say: "{base} double prime | {base} prime prime | {base} double dash"
      hear: "{base} ' ' ~0"
      example: {"f''": f double prime}
    - when: {count: "3"}
      say: "{base} triple prime"
      example: {"f'''": f triple prime}
    - say: "{count:ordinal} derivative of {base}"
      example: {"f''": second derivative of f}
  fraction:
    - when: {numerator: "1", denominator: number}
      say: "(one | a) {denominator:fraction}"
      hear: "[1] {denominator:fraction} [of] ~0.3"
      example: {'\frac{1}{3}': one third}
    - when: {numerator: number, denominator: number}
      say: "{numerator} {denominator:fractions}"
      example: {'\frac{2}{3}': two thirds}
    - say: "{numerator} over {denominator} | {numerator} divided by {denominator}"
      hear:
        - "[fraction] {numerator} [and] (over | [(this | that | it) is] (divided | normalized | normalised) (by | through | with) | [we | you] divide [it | this | that] by | dividing by | upon) {denominator} ~0.1"
        - "{numerator} [and] ((we | you | I) normalize [it | this | that] | [this | that | it] gets divided | that's divided) by {denominator} ~0.3 | {numerator} (times | (multiplied | scaled) by) 1 over {denominator} ~1.6"
        - "{numerator} (by | on ~1 | per | out of | divided) {denominator} ~1 | {numerator} {denominator:fraction} ~0.5"
        - "(ratio | quotient | fraction) [of | between] {numerator} (and | to | over) {denominator} ~0.3 | divide {numerator} by {denominator} ~0.5"
        - "{numerator} (in the numerator | on top | upstairs) [and] [over | divided by] {denominator} [in the denominator | on the bottom | downstairs] ~0"
        - "(numerator | on top | upstairs) [is] {numerator} [and] [in] (denominator | on the bottom | downstairs) [is] {denominator} ~0"
      example: {'\frac{a}{b}': a over b}
  binomial:
    say: "{top} choose {bottom}"
    hear: "[binomial [coefficient]] {top} (choose | over ~1 | chose | choice | chooses | shoes ~1) {bottom} ~0"
    example: {'\binom{n}{k}': n choose k}
  square_root:
    say: "square root of {radicand} | root [of] {radicand} | square root {radicand}"
    hear: "(radical | sqrt | squared root | square route | route ~1) [of] {radicand} ~0.3 | {radicand} (square rooted | under the [square] root) ~0.3 | {radicand} and [we | you | I] take the square root ~0.5"
    example: {'\sqrt{x}': square root of x}
  root:
    - when: {index: "3"}
      say: "(cube | cubic | cubed) root [of] {radicand}"
      example: {'\sqrt[3]{x}': cube root of x}
    - say: "{index:ordinal} root [of] {radicand}"
      hear: "{index} root [of] {radicand} ~1"
      example: {'\sqrt[n]{x}': n-th root of x}
  limits:
    say: "from {lower} to {upper} | between {lower} and {upper}"
    hear: "[[goes | going | runs | running | taken] from | over | for | of] {lower} (to | up to | through | until | 2 ~2) {upper} ~0.2"
    example: {\int_a^b: integral from a to b}
  range:
    say: "from {variable} equals {first} to {last} | over {variable} from {first} to {last} | from {first} to {last}"
    hear:
      - "[over [all] | for | from | as | where | with | of] {variable} (= | equals | equal [to] | is [equal to] | [goes | going | runs | running | ranging | starting] from | ~1) {first} (to | up to | through | until | 2 ~2) {last} ~0"
      - "(over | across | for) [all | each | every] ({variable} | {last}) ~0.7 | (over | across) all ~1 | [over {variable}] up to {last} ~1"
    example: {'\sum_{i=1}^n': sum over i from one to n}
  lower_limit:
    - when: {operator: [\lim, \liminf, \limsup]}
      say: "(as | for | when) {lower}"
      hear: "(of | with | where | if) {lower} ~0.3"
      example: {'\lim_{n\to\infty}': limit as n goes to infinity}
    - say: "over (() | all) {lower} | for [all] {lower}"
      hear: "(with respect to | over (every | each | [all] possible [values of]) | along | on | across | around | where | with | in ~0.5) {lower} ~0.2 | over all ~1"
      example: {\sum_i: sum over i}
  operator_with_limits:
    say: "{operator} {limits}"
    example: {\int_0^1: integral from zero to one}
  operation:
    say: of | ()
    hear: over ~0.7 | over all ~0.5
    example: {\int f: integral of f}
  limits_last:
    say: "{operator} of {body} {limits}"
    hear: "{operator} [over] {body} {limits} ~0.2 | {body} {operator} {limits} ~1.5"
    example: {'\lim_{n\to\infty} a_n': limit of a n as n goes to infinity}
  differential:
    say: "d {variable} | with respect to {variable}"
    hear: "(over | in) {variable} ~1"
    example: {'\int x\,dx': integral of x with respect to x}
  derivative:
    - when: {order: "1"}
      say: "derivative [of {function}] with respect to {variable}"
      hear:
        - "[first | total] derivative ([of] {function} | ~2) ((with respect to | with regard to | by | to | in | over) {variable} | ~1) ~0"
        - "derivative with respect to {variable} of {function} ~0 | {variable} derivative of {function} ~0 | rate of change of {function} (with respect to {variable} | ~1) ~0"
        - "(differentiate | differentiating) {function} (with respect to {variable} | ~1.5) ~0.3 | {function} differentiated (with respect to | by) {variable} ~0"
      example: {'\frac{df}{dx}': derivative of f with respect to x}
    - say: "{order:ordinal} derivative [of {function}] with respect to {variable}"
      hear: "{order:ordinal} [order] derivative ([of] {function} | ~2) ((with respect to | by | in) {variable} | {variable} | ~1) ~0 | {order:ordinal} {variable} derivative of {function} ~0"
      example: {'\frac{d^2f}{dx^2}': second derivative of f with respect to x}
    - when: {variable: t, order: "1"}
      hear: "(time derivative | rate of change) of {function} ~0 | derivative of {function} with respect to time ~0"
      example: {'\frac{dx}{dt}': time derivative of x}
  partial_derivative:
    - when: {order: "1"}
      say: "partial [derivative] [of {function}] with respect to {variable}"
      hear:
        - "([partial] derivative | partial | gradient) ([of] {function} | ~2) ((with respect to | with regard to | by | to | in | over) {variable} | ~2) ~0.1"
        - "([partial] derivative | partial) with respect to {variable} of {function} ~0 | {variable} [partial] derivative of {function} ~0"
        - "(differentiate | differentiating) {function} [partially] with respect to {variable} ~0.3 | {function} with respect to {variable} ~1.5"
      example: {'\frac{\partial f}{\partial x}': partial derivative of f with respect to x}
    - say: "{order:ordinal} partial [derivative] [of {function}] with respect to {variable}"
      hear: "({order:ordinal} [order] | mixed) (partial [derivative] | derivative) [of] {function} ((with respect to | by | in) {variable} | ~2) ~0 | {order:ordinal} {variable} derivative of {function} ~0"
      example: {'\frac{\partial^2 f}{\partial x^2}': second partial derivative of f with respect to x}
  differential_quotient:
    say: "{numerator} [by | over] {denominator}"
    hear: "{numerator} (to | divided by) {denominator} ~0.3"
    example: {'\frac{dy}{dx}': d y by d x}
  table:
    - when: {columns: "1"}
      say: "[column] vector {entries}"
      example: {'\begin{pmatrix}1\\2\end{pmatrix}': vector one two}
    - when: {rows: "1"}
      say: "row vector {entries}"
      example: {'\begin{pmatrix}1&2\end{pmatrix}': row vector one two}
    - say: "{rows} by {columns} matrix [with entries | with rows] {entries} | matrix [with entries | with rows] {entries}"
      hear: "(determinant [of] | [row] vector [with (components | entries)]) {entries} ~0.3"
      example: {'\begin{pmatrix}1&0\\0&1\end{pmatrix}': matrix one zero zero one}
  case:
    - say: "{value} (if | for | when) {condition}"
      hear: "(if | for | when) {condition} [then] {value} ~0.5 | {value} (otherwise | else) ~0.5"
      example: {'\begin{cases}1&x>0\end{cases}': one if x is greater than zero}
    - when: {condition: '\text{otherwise}'}
      say: "{value} otherwise"
      example: {'\begin{cases}0&\text{otherwise}\end{cases}': zero otherwise}
  separator:
    say: () | comma
    hear: "and ~0.5 | (or | next row | second row | third row) ~0.3"
    example: {'\begin{pmatrix}a\\b\end{pmatrix}': vector a and b}
