# yaml-language-server: $schema=../../../docs/pack.schema.json
# A Latin letter is read as itself. `hear` has its names, what recognisers make of it, and what the letter usually stands for.
# A capital has the readings of its small letter too.
format: 1
symbols:
  a: {hear: ha ~2 | ah | aceleración ~0.5 | aceleración a ~0.5}
  b: {hear: "be [larga | alta | grande] ~0 | ve ~2 | v ~3.5"}
  c: {hear: ce ~0 | se ~2.5 | velocidad de la luz ~0.7}
  d: {hear: de ~2.5}
  e: {hear: he ~2 | eh ~2 | número e ~0}
  f: {hear: efe ~0 | fe}
  g: {hear: ge ~0 | je | gramos ~0.3 | gravedad ~0.7}
  h: {hear: hache ~0 | ache ~0.3 | hora ~0.3 | altura ~1}
  i: {hear: i latina ~0 | y ~3}
  j: {hear: jota ~0}
  k: {hear: ka ~0 | ca ~0.5}
  l: {hear: ele ~0}
  m: {hear: eme ~0 | n ~4 | masa ~0.5 | masa m ~0.5 | (metro | metros) ~0.3}
  n: {hear: ene ~0 | en ~3.5 | m ~4}
  o: {hear: oh}
  p: {hear: pe ~0 | momento ~1}
  q: {hear: cu ~0 | ku ~0.3 | carga ~1}
  r: {hear: (erre | ere) ~0 | radio ~0.7}
  s: {hear: ese ~1.5 | (segundo | segundos) ~0.3}
  t: {hear: te ~0.7 | tiempo ~1.5}
  u: {hear: uh}
  v: {hear: "uve ~0 | ve (corta | baja | chica) ~0 | ve ~0.7 | ube ~0.5 | (be | b ~2) ~1.5 | velocidad ~0.7"}
  w: {hear: (uve doble | doble (uve | ve | u | v) | ve doble | v doble) ~0 | peso}
  x: {hear: equis ~0 | ex}
  y: {hear: "(i | y) griega ~0 | ye ~0 | igriega ~0 | i ~3"}
  z: {hear: (zeta | ceta) ~0 | seta ~0.5}
  A: {hear: área | amperios ~0.3}
  E: {hear: energía}
  F: {hear: fuerza ~0.5 | fuerza F ~0.5 | faradios ~0.3}
  H: {hear: hamiltoniano | hessiana | entropía}
  I: {hear: "[matriz] identidad ~0.5 | (corriente | intensidad) ~0.5"}
  J: {hear: (julios | joules) ~0.3}
  K: {hear: kelvin ~0.3}
  L: {hear: pérdida | verosimilitud | longitud}
  N: {hear: (newton | newtons) ~0.3}
  P: {hear: potencia ~1 | presión ~0.7}
  Q: {hear: calor ~1}
  R: {hear: resistencia ~0.5 | resistencia R ~0.5}
  T: {hear: temperatura ~0.7 | periodo}
  V: {hear: volumen | (voltaje | tensión) ~0.7 | (voltios | volts) ~0.3}
  W: {hear: (vatios | watts) ~0.3 | trabajo}

  \alpha: {say: alfa, hear: alpha ~0 | tasa de aprendizaje ~0.7}
  \beta: {say: beta, hear: veta ~0.3}
  \gamma: {say: gamma, hear: gama ~0.3}
  \delta: delta
  \Sigma: {hear: "[matriz de] (covarianza | covarianzas) ~0.7 | alfabeto ~1"}
  \Omega: {hear: (ohmios | ohms | ohm) ~0 | espacio muestral ~0.7}
  \Delta: {hear: "laplaciano [de] ~0 | (incremento | variación) [de] ~0.3 | cambio (de | en) ~0.5 | diferencia de ~1.5"}
  \epsilon: {say: épsilon, hear: eps | (palabra | cadena) vacía ~0.3}
  \zeta: dseta | zeta
  \eta: {say: eta, hear: tasa de aprendizaje ~0.7}
  # In Spain, theta sounds as "zeta" does.
  \theta: {say: theta, hear: (teta | tita | tetha) ~0 | (zeta | ceta | cita | zita) ~1 | ángulo ~1}
  \iota: iota
  \kappa: {say: kappa, hear: capa ~2}
  \lambda: {say: lambda, hear: (landa | lamda | lanza ~2) ~0.3 | longitud de onda ~0.7 | autovalor | valor propio}
  \mu: {say: mu, hear: miu ~0.3 | (mi | muy) ~3 | media | micro ~0.3}
  \nu: {say: nu, hear: niu ~0.3 | frecuencia}
  \xi: {say: xi, hear: (csi | ksi) ~0.3}
  \pi: {say: pi, hear: número pi ~0 | p ~4}
  \rho: {say: ro, hear: rho ~0 | densidad}
  \sigma: {say: sigma, hear: sigmoide ~0.5 | desviación (típica | estándar) ~0.7}
  \tau: {say: tau, hear: tao}
  \upsilon: {say: ípsilon, hear: úpsilon ~0}
  \phi: {say: fi, hear: phi ~0 | fin ~3}
  \chi: {say: ji | chi}
  \psi: {say: psi, hear: si ~3.5}
  \omega: {say: omega, hear: (frecuencia | velocidad) angular ~0.7}
  \digamma: digamma
  \aleph: {say: álef, hear: aleph ~0}
  \beth: bet
  \gimel: guímel
  \daleth: dálet
  \ell: {say: l, hear: ele ~0 | pérdida}
  \hbar: {say: h barra, hear: hache barra ~0 | (h | hache) (barrada | partida) ~0.3}
  \imath: i
  \jmath: j
  \wp: p de Weierstrass | p
  \mathbb{R}: {say: "R | (() | <el> conjunto de) los [números] reales", hear: "[números] reales ~0 | recta real ~0.3 | erre ~0"}
  \mathbb{N}: {say: "N | (() | <el> conjunto de) los [números] naturales", hear: "[números] naturales ~0"}
  \mathbb{Z}: {say: "Z | (() | <el> conjunto de) los [números] enteros", hear: "[números] enteros ~0"}
  \mathbb{Q}: {say: "Q | (() | <el> conjunto de) los [números] racionales", hear: "[números] racionales ~0"}
  \mathbb{C}: {say: "C | (() | <el> conjunto de) los [números] complejos", hear: "[números] complejos ~0 | plano complejo ~0"}
  \mathbb{K}: K | cuerpo
  \mathbb{E}: <la> esperanza | <el> valor esperado | E | media ~1
  \mathbb{P}: <la> probabilidad | P
  \mathbb{V}: <la> varianza | V
  \mathbb{1}: "[función] (indicadora | indicatriz) | [matriz] identidad"
  \mathbb{I}: "I | [función] (indicadora | indicatriz) | [matriz] identidad"
  \mathcal{N}: {say: "N | [distribución] normal", hear: "[distribución] gaussiana ~0.3"}
  \mathcal{L}: L | <la> [función de] pérdida | <la> verosimilitud | <el> lagrangiano | <la> transformada de Laplace
  \mathcal{F}: F | <la> transformada de Fourier
  \mathcal{O}: O grande | O
  \mathcal{P}: P | <el> conjunto de partes | partes | <el> conjunto potencia
  \mathcal{D}: D | [conjunto de] datos ~1
  \mathcal{R}: R | riesgo ~1
