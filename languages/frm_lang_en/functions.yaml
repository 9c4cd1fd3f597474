# Functions and other names. \Var also stands for \operatorname{Var}, \mathrm{var} and the bare letters.
# A name is always understood as it is written, and letter by letter.
format: 1
symbols:
  \sin: {say: sine | sin, hear: sign ~0.5 | sinus ~0 | signed | sein}
  \cos: {say: cosine | cos, hear: cosinus ~0 | co sign ~0.3 | cosign ~0.3 | cause | coz | course ~2.5}
  \tan: {say: tangent | tan, hear: tangens ~0 | 10 ~3}
  \cot: cotangent | cot | cotan
  \sec: {say: secant | sec, hear: second}
  \csc: cosecant | cosec
  \arcsin: {say: arcsine | arc sine | inverse sine | sine inverse, hear: arc (sin | sign) ~0.3}
  \arccos: arccosine | arc cosine | inverse cosine | cosine inverse | arc cos
  \arctan: arctangent | arc tangent | arctan | arc tan | inverse (tangent | tan) | (tangent | tan) inverse
  \arccot: arc cotangent | inverse cotangent
  \sinh: hyperbolic sine | sinh | sinch | shine | sine (h | hyperbolic)
  \cosh: hyperbolic cosine | cosh | (cosine | cos) (h | hyperbolic)
  \tanh: hyperbolic tangent | tanh | tan h | tanch | tangent hyperbolic
  \coth: hyperbolic cotangent | coth
  \sech: hyperbolic secant | sech
  \arsinh: inverse hyperbolic sine
  \arcosh: inverse hyperbolic cosine
  \artanh: inverse hyperbolic tangent
  \sinc: {say: sinc, hear: sink ~0.5 | sync ~0.5}
  \exp: {say: "exponential (() | function) | exp | e to the [power]", hear: "e (to | raised to [the] [power [of]]) ~0.3 | exponent ~0.5 | x ~3"}
  \log: {say: log | logarithm, hear: "natural (log | logarithm) ~0.5 | lock | logged | lag | l n ~2"}
  \ln: {say: "natural log | natural logarithm | l n | log | logarithm", hear: ellen | lon ~0.5 | lawn | lin}
  \lg: log | logarithm | (binary | common) logarithm
  \ld: binary logarithm | log
  \lim: {say: limit, hear: limiting value ~0}
  \liminf: limit inferior | lim inf | lower limit
  \limsup: {say: limit superior | lim sup | upper limit, hear: lim soup}
  \max: {say: maximum | max, hear: "(maximize | maximise | maximizing | maximal | largest | maxing) ~0.3 | (larger | best) ~1"}
  \min: {say: minimum | min, hear: "(minimize | minimise | minimizing | minimal | smallest) ~0.3 | smaller ~1 | mean ~3"}
  \sup: {say: supremum | sup | least upper bound, hear: soup}
  \inf: infimum | inf | greatest lower bound
  \argmax: {say: arg max | argmax | maximizer, hear: (arc | org | our) max}
  \argmin: {say: arg min | argmin | minimizer, hear: (arc | org | our) (min | mean)}
  \arg: {say: arg | argument | phase, hear: arc}
  \Re: real part | re
  \Im: imaginary part | im
  \operatorname{Re}: real part
  \operatorname{Im}: im | imaginary part | image
  \sgn: sign | signum
  \sign: {say: sign | signum, hear: sine}
  \abs: absolute value | abs
  \erf: error function | erf
  \Res: residue
  \supp: support
  \dom: domain
  \ran: range
  \id: identity
  \const: constant

  # Linear algebra and vector calculus
  \det: {say: determinant | det, hear: debt | determinate ~0.5}
  \dim: dimension | dim
  \ker: {say: kernel | null space, hear: colonel ~0.5}
  \operatorname{rank}: rank
  \rk: rank
  \operatorname{tr}: trace
  \operatorname{span}: "[linear] span"
  \diag: diag | diagonal [matrix]
  \adj: adjugate | adjoint
  \proj: projection
  \Null: null space
  \Col: column space
  \nullity: nullity
  \cond: condition number
  \operatorname{grad}: gradient | grad
  \operatorname{div}: divergence | div
  \operatorname{curl}: curl
  \rot: curl | rotation
  \dist: distance
  \vol: volume
  \diam: diameter
  \conv: convex hull

  # Algebra and number theory
  \deg: degree
  \gcd: greatest common divisor | g c d
  \lcm: (least | lowest) common multiple | l c m
  \hom: hom | homomorphisms
  \ord: order
  \Aut: automorphism group | automorphisms
  \End: endomorphisms
  \Gal: Galois group
  \GL: general linear group | G L
  \SL: special linear group | S L
  \operatorname{char}: characteristic
  \card: cardinality

  # Probability and statistics
  \Pr: probability | P | chance | prob
  \Prob: probability
  \Var: {say: variance | var, hear: variants ~0.3 | variant}
  \Cov: {say: covariance | cov, hear: covariants ~0.3 | co variance ~0}
  \Corr: correlation
  \Cor: correlation
  \sd: standard deviation
  \std: standard deviation
  \SE: standard error
  \Bias: bias
  \MSE: mean (squared | square) error | M S E
  \RMSE: root mean (squared | square) error
  \MAE: mean absolute error
  \RSS: residual sum of squares
  \SSE: sum of squared errors
  \Bin: binomial [distribution]
  \Ber: Bernoulli [distribution]
  \Bern: Bernoulli [distribution]
  \Poi: Poisson [distribution]
  \Pois: Poisson [distribution]
  \Unif: uniform [distribution]
  \Geom: geometric [distribution]
  \Dir: Dirichlet [distribution]
  \Cat: categorical [distribution]
  \med: median
  \Odds: odds
  \logit: {say: logit | log odds, hear: logic ~1 | legit | low jit}

  # Machine learning and computing
  \softmax: softmax | soft max
  \ReLU: {say: ReLU | rectified linear unit, hear: relo | rely | relieu}
  \sigmoid: sigmoid
  \KL: K L [divergence] | Kullback Leibler [divergence]
  \ELBO: {say: ELBO | evidence lower bound, hear: elbow ~0}
  \TP: true positives
  \FP: false positives
  \TN: true negatives
  \FN: false negatives
  \emp: empirical
  \opt: optimal | optimum | opt
  \err: error | err
  \len: length
  \poly: polynomial | poly
  \SNR: signal to noise ratio
  \rect: rect | rectangle [function]

  # Units
  \kg: kilograms | kilos
  \km: kilometers | kilometres
  \cm: centimeters | centimetres
  \mm: millimeters | millimetres
  \nm: nanometers | nanometres
  \ms: milliseconds
  \Hz: hertz
  \kHz: kilohertz
  \MHz: megahertz
  \dB: decibels
  \eV: electron volts
  \mol: moles
  \rad: radians
