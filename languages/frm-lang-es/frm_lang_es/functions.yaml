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
  \exp: {say: exponencial | exp, hear: "e (elevado a [la] | a la) ~0 | función exponencial ~0"}
  \log: {say: logaritmo | log, hear: logaritmo (natural | neperiano) ~0.5 | l n ~2}
  \ln: {say: logaritmo natural | logaritmo neperiano | l n | logaritmo, hear: (neperiano | log | log natural | ele ene) ~0.3}
  \lg: "logaritmo decimal | logaritmo | l g"
  \ld: logaritmo binario | l d
  \lim: límite
  \liminf: límite inferior
  \limsup: límite superior
  \max: {say: máximo | max, hear: (maximizar | maximizamos | máxima) ~0.3}
  \min: {say: mínimo | min, hear: (minimizar | minimizamos | mínima) ~0.3}
  \sup: supremo | sup
  \inf: ínfimo | inf
  \argmax: {say: arg max | argmax, hear: "argumento [de] (máximo | max) ~0.3 | (maximiza | maximizar | máximo) ~1"}
  \argmin: {say: arg min | argmin, hear: "argumento [de] (mínimo | min) ~0.3 | (minimiza | minimizar | mínimo) ~1"}
  \arg: argumento | arg | fase
  \Re: parte real
  \Im: parte imaginaria
  \operatorname{Re}: parte real
  \operatorname{Im}: parte imaginaria | imagen
  \sgn: signo
  \sign: signo
  \abs: valor absoluto
  \erf: función [de] error
  \Res: residuo
  \supp: soporte
  \sop: soporte
  \dom: dominio
  \ran: recorrido | rango | imagen
  \id: identidad
  \const: constante
  \cte: constante

  # Linear algebra and vector calculus
  \det: determinante | det
  \dim: dimensión | dim
  \ker: núcleo | kernel | ker
  \Nuc: núcleo
  \operatorname{rank}: rango
  \rk: rango
  \rg: rango
  \operatorname{Lin}: envoltura lineal | espacio generado
  \operatorname{tr}: traza
  \operatorname{trace}: traza
  \operatorname{span}: "(espacio | subespacio) generado [por] | envoltura lineal"
  \gen: "(espacio | subespacio) generado [por]"
  \diag: "diagonal | matriz diagonal | diag"
  \adj: adjunta
  \proj: proyección
  \proy: proyección
  \Null: espacio nulo | núcleo
  \nullity: nulidad
  \Col: espacio [de] (columna | columnas)
  \Eig: autoespacio | (espacio | subespacio) propio
  \cond: número de condición
  \operatorname{grad}: gradiente | grado
  \operatorname{div}: divergencia
  \operatorname{curl}: rotacional | rotor
  \rot: rotacional | rotor
  \dist: distancia
  \vol: volumen
  \diam: diámetro
  \conv: (envolvente | envoltura) convexa

  # Algebra and number theory
  \deg: grado
  \gcd: {say: máximo común divisor | m c d, hear: mcd ~0}
  \mcd: máximo común divisor | m c d
  \lcm: {say: mínimo común múltiplo | m c m, hear: mcm ~0}
  \mcm: mínimo común múltiplo | m c m
  \hom: hom | homomorfismos
  \ord: orden
  \Aut: "[grupo de] automorfismos"
  \End: endomorfismos
  \Gal: grupo de Galois
  \GL: grupo lineal general | G L
  \SL: grupo lineal especial | S L
  \operatorname{char}: característica
  \card: cardinal | cardinalidad

  # Probability and statistics
  \Pr: probabilidad | P
  \Prob: probabilidad
  \Var: {say: varianza, hear: variancia ~0}
  \Cov: covarianza
  \Corr: correlación
  \Cor: correlación
  \sd: desviación (estándar | típica)
  \std: desviación (estándar | típica)
  \SE: error (estándar | típico)
  \Bias: sesgo
  \MSE: error cuadrático medio | M S E
  \ECM: error cuadrático medio | E C M
  \RMSE: R M S E | raíz del error cuadrático medio
  \MAE: error absoluto medio
  \RSS: suma de cuadrados (residual | de los residuos)
  \SSE: suma de [los] errores al cuadrado
  \Bin: "[distribución] binomial"
  \Ber: "[distribución de] Bernoulli"
  \Bern: "[distribución de] Bernoulli"
  \Poi: "[distribución de] Poisson"
  \Pois: "[distribución de] Poisson"
  \Unif: "[distribución] uniforme"
  \Geom: "[distribución] geométrica"
  \Dir: "[distribución de] Dirichlet"
  \Cat: "[distribución] categórica"
  \med: mediana
  \Odds: momios | odds
  \logit: logit

  # Machine learning and computing
  \softmax: softmax
  \ReLU: ReLU
  \sigmoid: sigmoide
  \KL: {say: "divergencia K L | [divergencia de] Kullback Leibler | K L", hear: divergencia ~1}
  \ELBO: ELBO
  \TP: verdaderos positivos
  \FP: falsos positivos
  \TN: verdaderos negativos
  \FN: falsos negativos
  \emp: empírico
  \opt: óptimo | opt
  \len: longitud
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
