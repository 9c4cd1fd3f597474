# yaml-language-server: $schema=../../../docs/pack.schema.json
# Functions and other names. \Var also stands for \operatorname{Var}, \mathrm{var} and the bare letters.
# A name is always understood as it is written, and letter by letter.
format: 1
symbols:
  \sin: {say: seno, hear: sen ~0 | (ceno | sino ~1) ~1}
  \sen: seno
  \cos: {say: coseno, hear: cocino ~2}
  \tan: {say: tangente, hear: tg ~0}
  \tg: tangente
  \cot: cotangente
  \cotg: cotangente
  \sec: secante
  \csc: cosecante
  \cosec: cosecante
  \arcsin: arcoseno | arco seno | seno inverso
  \arcsen: arcoseno | arco seno
  \arccos: arcocoseno | arco coseno | coseno inverso
  \arctan: arcotangente | arco tangente | tangente inversa
  \arctg: arcotangente | arco tangente
  \arccot: arcocotangente | arco cotangente
  \sinh: seno hiperbólico
  \senh: seno hiperbólico
  \cosh: coseno hiperbólico
  \tanh: tangente hiperbólica
  \coth: cotangente hiperbólica
  \sech: secante hiperbólica
  \arsinh: (arcoseno | argumento seno) hiperbólico
  \arcosh: (arcocoseno | argumento coseno) hiperbólico
  \artanh: (arcotangente | argumento tangente) hiperbólica
  \sinc: seno cardinal | sinc
  \exp: {say: <la> exponencial | exp, hear: "e (elevado a [la] | a la) ~0 | función exponencial ~0"}
  \log: {say: <el> logaritmo | log, hear: logaritmo (natural | neperiano) ~0.5 | l n ~2}
  \ln: {say: <el> logaritmo natural | <el> logaritmo neperiano | l n | <el> logaritmo, hear: (neperiano | log | log natural | ele ene) ~0.3}
  \lg: "<el> logaritmo decimal | <el> logaritmo | l g"
  \ld: <el> logaritmo binario | l d
  \lim: <el> límite
  \liminf: <el> límite inferior
  \limsup: <el> límite superior
  \max: {say: <el> máximo | max, hear: (maximizar | maximizamos | máxima) ~0.3}
  \min: {say: <el> mínimo | min, hear: (minimizar | minimizamos | mínima) ~0.3}
  \sup: <el> supremo | sup
  \inf: <el> ínfimo | inf
  \argmax: {say: arg max | argmax, hear: "argumento [de] (máximo | max) ~0.3 | (maximiza | maximizar | máximo) ~1"}
  \argmin: {say: arg min | argmin, hear: "argumento [de] (mínimo | min) ~0.3 | (minimiza | minimizar | mínimo) ~1"}
  \arg: <el> argumento | arg | <la> fase
  \Re: <la> parte real
  \Im: <la> parte imaginaria
  \operatorname{Re}: <la> parte real
  \operatorname{Im}: im | <la> parte imaginaria | <la> imagen
  \sgn: <el> signo
  \sign: <el> signo
  \abs: <el> valor absoluto
  \erf: función [de] error
  \Res: <el> residuo
  \supp: <el> soporte
  \sop: <el> soporte
  \dom: <el> dominio
  \ran: <el> recorrido | <el> rango | <la> imagen
  \id: <la> identidad
  \const: constante
  \cte: constante

  # Linear algebra and vector calculus
  \det: <el> determinante | det
  \dim: <la> dimensión | dim
  \ker: <el> núcleo | kernel | ker
  \Nuc: <el> núcleo
  # Of several names with one wording, all but one have a cost, so that dictation can choose.
  \operatorname{rank}: <el> rango ~0.4
  \rk: <el> rango ~0.4
  \rg: <el> rango
  \operatorname{Lin}: <la> envoltura lineal | <el> espacio generado
  \operatorname{tr}: <la> traza
  \operatorname{trace}: <la> traza ~0.4
  \operatorname{span}: "(<el> espacio | <el> subespacio) generado [por] | <la> envoltura lineal"
  \gen: "(<el> espacio | <el> subespacio) generado [por]"
  \diag: <la> matriz diagonal | <la> diagonal | diag
  \adj: <la> adjunta
  \proj: <la> proyección
  \proy: <la> proyección
  \Null: <el> espacio nulo | <el> núcleo
  \nullity: <la> nulidad
  \Col: <el> espacio [de] (columna | columnas)
  \Eig: <el> autoespacio | (<el> espacio | <el> subespacio) propio
  \cond: <el> número de condición
  \operatorname{grad}: <el> gradiente | <el> grado
  \operatorname{div}: <la> divergencia
  \operatorname{curl}: <el> rotacional | <el> rotor
  \rot: <el> rotacional | <el> rotor
  \dist: <la> distancia
  \vol: <el> volumen
  \diam: <el> diámetro
  \conv: (<la> envolvente | <la> envoltura) convexa

  # Algebra and number theory
  \deg: <el> grado
  \gcd: {say: <el> máximo común divisor | m c d, hear: mcd ~0}
  \mcd: <el> máximo común divisor | m c d
  \lcm: {say: <el> mínimo común múltiplo | m c m, hear: mcm ~0}
  \mcm: <el> mínimo común múltiplo | m c m
  \hom: hom | homomorfismos
  \ord: <el> orden
  \Aut: "[grupo de] automorfismos"
  \End: endomorfismos
  \Gal: <el> grupo de Galois
  \GL: <el> grupo lineal general | G L
  \SL: <el> grupo lineal especial | S L
  \operatorname{char}: <la> característica
  \card: <el> cardinal | <la> cardinalidad

  # Probability and statistics
  \Pr: <la> probabilidad | P
  \Prob: <la> probabilidad
  \Var: {say: <la> varianza, hear: variancia ~0}
  \Cov: <la> covarianza
  \Corr: <la> correlación
  \Cor: <la> correlación
  \sd: <la> desviación (estándar | típica)
  \std: <la> desviación (estándar | típica)
  \SE: <el> error (estándar | típico)
  \Bias: <el> sesgo
  \MSE: <el> error cuadrático medio | M S E
  \ECM: <el> error cuadrático medio | E C M
  \RMSE: R M S E | <la> raíz del error cuadrático medio
  \MAE: <el> error absoluto medio
  \RSS: <la> suma de cuadrados (residual | de los residuos)
  \SSE: <la> suma de [los] errores al cuadrado
  \Bin: "[distribución] binomial"
  \Ber: "[distribución de] Bernoulli"
  \Bern: "[distribución de] Bernoulli"
  \Poi: "[distribución de] Poisson"
  \Pois: "[distribución de] Poisson"
  \Unif: "[distribución] uniforme"
  \Geom: "[distribución] geométrica"
  \Dir: "[distribución de] Dirichlet"
  \Cat: "[distribución] categórica"
  \med: <la> mediana
  \Odds: <los> momios | odds
  \logit: logit
  \logistic: <la> función logística | <la> logística

  # Machine learning and computing
  \softmax: softmax
  \ReLU: ReLU
  \sigmoid: <la> sigmoide
  \KL: {say: "<la> divergencia K L | [divergencia de] Kullback Leibler | K L", hear: divergencia ~1}
  \ELBO: ELBO
  \TP: verdaderos positivos
  \FP: falsos positivos
  \TN: verdaderos negativos
  \FN: falsos negativos
  \emp: empírico
  \opt: óptimo | opt
  \len: <la> longitud
  \FV: variables libres
  \poly: polinomio | polinómico
  \SNR: relación señal [a] ruido
  \rect: "[función | pulso] rectangular"
  \kin: cinética
  \cin: cinética
  \pot: potencial
  \eff: efectivo | eficaz
  \err: error
  \new: nuevo
  \old: anterior | viejo | antiguo
  \out: "[de] salida"
  \tot: total

  # Units
  \kg: kilogramos | kilos
  \km: kilómetros
  \cm: centímetros
  \mm: milímetros
  \nm: nanómetros
  \ms: milisegundos
  \Hz: hercios | hertz
  \kHz: kilohercios | kilohertz
  \MHz: megahercios | megahertz
  \dB: decibelios | decibeles
  'k\Omega': kiloohmios | kilo (ohmios | ohms)
  \kW: kilovatios | kilowatts
  \kJ: kilojulios | kilojoules
  \kN: kilonewtons
  \mA: miliamperios | miliamperes
  \Pa: pascales
  '\mathrm{m}^2': {hear: metros cuadrados ~0}
  '\mathrm{m}^3': {hear: metros cúbicos ~0}
  '\mathrm{m/s}': {hear: metros por segundo ~0}
  '\mathrm{m/s}^2': {hear: "metros por segundo [al] cuadrado ~0"}
  '\mathrm{km/h}': {hear: kilómetros por hora ~0}
  \eV: electronvoltios
  \mol: mol | moles
  \rad: radianes
  '\mu s': microsegundos
  '\mu m': micrómetros | micras
