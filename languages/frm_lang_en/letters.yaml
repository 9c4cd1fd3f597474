# A Latin letter is read as itself. `hear` has what recognisers make of it, and what the letter usually stands for.
# A capital has the readings of its small letter too.
format: 1
symbols:
  a: {hear: eh | ay | acceleration | action ~2}
  b: {hear: be | bee | bias | p ~4 | d ~4 | v ~4}
  c: {hear: see | sea | z ~4 | speed of light | constant ~2 | class ~2}
  d: {hear: dee | de | the ~3 | b ~4 | t ~4}
  e: {hear: ee | he ~2.5 | either ~3 | each ~3}
  f: {hear: ef | eff | if ~2.5 | frequency ~2}
  g: {hear: gee | ge | ji | grams ~0.3 | j ~4}
  h: {hear: aitch | age | each ~2.5 | hours ~0.3 | height ~2}
  i: {hear: eye | aye | y ~4.5}
  j: {hear: jay | g ~4}
  k: {hear: kay | okay ~2.5 | cay}
  l: {hear: el | ell | al}
  m: {hear: em | am ~2 | n ~4 | mass | meters ~0.3 | metres ~0.3}
  n: {hear: en | and ~3 | in ~3 | an ~2 | end | sample size | m ~4}
  o: {hear: oh ~0.5}
  p: {hear: pee | pea | pe | momentum | pressure ~2 | b ~4}
  q: {hear: cue | queue | charge}
  r: {hear: are | our ~2 | ar | radius | reward ~2}
  s: {hear: es | ess | as ~3 | state ~2 | seconds ~0.3 | f ~4.5}
  t: {hear: tea | tee | ti | time ~2 | d ~4}
  u: {hear: you | yu}
  v: {hear: vee | we ~2.5 | velocity | b ~4}
  w: {hear: double (u | you) | weight}
  x: {hear: ex | eggs | axe | acts | input ~2.5 | position ~2.5}
  y: {hear: why | wi | wy | output ~2.5 | label ~2.5}
  z: {hear: zed ~0 | zee ~0 | c ~4 | set ~3 | said ~3}
  A: {hear: area | amplitude | (amps | amperes) ~0.3}
  E: {hear: energy}
  F: {hear: force}
  H: {hear: Hamiltonian | Hessian | entropy}
  I: {hear: "identity [matrix] ~0.5 | current"}
  J: {hear: joules ~0.3 | cost | Jacobian}
  K: {hear: kelvin ~0.3}
  N: {hear: newtons ~0.3}
  W: {hear: watts ~0.3 | work}
  L: {hear: loss | likelihood | Lagrangian}
  R: {hear: resistance}
  T: {hear: temperature | period}
  V: {hear: volume | voltage | volts ~0.3}

  \alpha: {say: alpha, hear: learning rate | step size}
  \beta: {say: beta, hear: better}
  \gamma: {say: gamma, hear: "gama | discount [factor]"}
  \delta: {say: delta, hear: dealt a}
  \Delta: {hear: change in ~0.5 | Laplacian ~0 | Laplace ~0.5}
  \epsilon: {say: epsilon, hear: eps | epsilon's | noise ~2 | error ~2 | empty (string | word) ~0.3}
  \zeta: zeta
  \eta: {say: eta, hear: ada | ita | etta | learning rate | step size | theta ~3.5}
  \theta: {say: theta, hear: data ~2 | thetas | theater | theatre | thida | parameters ~2.5 | beta ~4}
  \iota: iota
  \kappa: {say: kappa, hear: capa | copper}
  \lambda: {say: lambda, hear: lamda | lander | lamb the | lambert | wavelength | eigenvalue}
  \mu: {say: mu, hear: moo | new ~2.5 | mean}
  \nu: {say: nu, hear: new | knew | frequency}
  \xi: {say: xi, hear: zai | psi ~2.5 | chi ~2.5 | sigh}
  \pi: {say: pi, hear: pie ~0.5 | py | policy}
  \rho: {say: rho, hear: row ~1 | ro | density}
  \sigma: {say: sigma, hear: sigmoid ~0.5 | standard deviation}
  \Sigma: {hear: covariance matrix ~0.5 | covariance}
  \tau: {say: tau, hear: tao | tow | towel | tor | torque}
  \upsilon: upsilon
  \phi: {say: phi, hear: fi | fy | five ~3 | pi ~4}
  \chi: {say: chi, hear: kai | ki}
  \psi: {say: psi, hear: sai | si | side ~2.5 | wave function}
  \omega: {say: omega, hear: "o mega | [angular] frequency"}
  \Omega: {hear: ohms ~0.3 | sample space}
  \digamma: digamma
  \aleph: aleph
  \beth: beth
  \gimel: gimel
  \daleth: daleth
  \ell: {say: l | ell, hear: el | loss | log likelihood}
  \hbar: {say: h bar, hear: age bar}
  \imath: i
  \jmath: j
  \wp: Weierstrass p | p
  \mathbb{R}: "R | reals | real numbers | real line | set of [all] real numbers"
  \mathbb{N}: "N | natural numbers | naturals | set of [all] natural numbers | positive integers ~1"
  \mathbb{Z}: "Z | integers | whole numbers | set of [all] integers"
  \mathbb{Q}: "Q | rationals | rational numbers | set of [all] rational numbers"
  \mathbb{C}: "C | complex numbers | complex plane | set of [all] complex numbers"
  \mathbb{E}: expected value | expectation | E | expected | expectation value | mean ~1 | average ~1
  \mathbb{P}: probability | P
  \mathbb{V}: variance | V
  \mathbb{1}: indicator [function] | identity
  \mathbb{I}: I | indicator [function] | identity [matrix]
  \mathcal{N}: "N | (normal | Gaussian) [distribution]"
  \mathcal{L}: "L | loss [function] | likelihood | Lagrangian | Laplace transform"
  \mathcal{F}: F | Fourier transform
  \mathcal{O}: O | big O | order
  \mathcal{P}: P | power set
  \mathcal{D}: D | data [set] ~1
  \mathcal{R}: R | risk ~1
