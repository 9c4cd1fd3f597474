# yaml-language-server: $schema=../../../docs/pack.schema.json
# Operators, relations and other signs.
format: 1
symbols:
  +: {say: más, hear: "sumado (a | al | con) ~0.5 | y [le] sumamos ~0.7 | [y] [le] (sumamos | sumo | sumas | sumando | añadimos | agregamos) ~1.6 | (aumentado | incrementado) en ~0.3"}
  "-": {say: menos, hear: "negativo ~1.6 | y [le] restamos ~0.7 | [y] [le] (restamos | resto | restas | restando | quitamos) ~1.6 | (disminuido | reducido) en ~0.3"}
  \pm: más (menos | o menos)
  \mp: menos más | menos o más
  \cdot: {say: por | multiplicado por | punto, hear: "veces ~0.2 | [producto] escalar [con | por] ~0.3 | producto punto [con] ~0 | que multiplica [a] ~0 | (multiplicado [con] | multiplicando [a | por]) ~0.3 | [y] [lo | la] (multiplicamos | multiplico | multiplicas) por ~0.3 | (ponderado | escalado) por ~0.3"}
  \times: {say: cruz | por | multiplicado por, hear: "(producto (vectorial | cruz | cartesiano) | vectorial) [con | por] ~0 | veces ~0.2 | x | que multiplica [a] ~0"}
  "*": {say: "asterisco | por | estrella | convolucionado con | multiplicado por", hear: "convolución [con] ~0 | operado con ~0 | veces ~0.3"}
  \div: dividido (entre | por) | entre
  /: {say: "sobre | entre | partido por | dividido (por | entre)", hear: "(partido [de] | dividido [en]) ~0.1 | [y] [lo] (dividimos | divido) (por | entre) ~0.3 | (módulo | barra) ~1"}
  \star: estrella
  \circ: {say: "compuesta con | círculo | de ~1", hear: "(compuesto | composición | operado | concatenado) [con] ~0 | (tras | después de | cerito | bolita) ~0.3"}
  \bullet: punto | por
  \cap: {say: "intersección (() | con) | y ~1", hear: "(intersecado | intersectado | intersecta | inter) [con] ~0"}
  \cup: {say: "unión (() | con) | o ~1", hear: "unido [a | con] ~0"}
  \uplus: unión disjunta [con]
  \sqcap: ínfimo con | intersección | y
  \sqcup: unión disjunta [con] | o
  \vee: o
  \wedge: {say: y | cuña | producto exterior, hear: pero ~1}
  \setminus: menos | sin | excepto | quitando | salvo
  \wr: producto corona [con]
  \diamond: rombo | diamante
  \bigtriangleup: diferencia simétrica [con] | triángulo
  \bigtriangledown: nabla | triángulo hacia abajo
  \triangleleft: "[es] subgrupo normal de | triángulo a la izquierda"
  \triangleright: triángulo a la derecha | actúa sobre
  \lhd: "[es] (subgrupo normal | ideal) de | [es] normal en"
  \rhd: tiene como subgrupo normal a
  \unlhd: "[es] subgrupo normal de | [es] normal en"
  \unrhd: tiene como subgrupo normal a
  \oplus: suma directa [con] | xor | o exclusivo | más
  \ominus: menos en círculo | menos
  \otimes: tensor | [producto] tensorial [con] | producto de Kronecker [con] | por
  \oslash: "dividido [elemento a elemento] (por | entre)"
  \odot: {say: "multiplicado elemento a elemento por | Hadamard | por", hear: "producto de Hadamard [con] ~0 | [multiplicado | por] (elemento a elemento | componente a componente) [por | con] ~0.3"}
  \bigcirc: círculo
  \dagger: daga | adjunto
  \ddagger: doble daga
  \amalg: coproducto [con] | unión disjunta [con]
  \bmod: módulo | mod
  \ltimes: producto semidirecto [con]
  \rtimes: producto semidirecto [con]
  \veebar: o exclusivo | xor
  \barwedge: nand
  \boxplus: más en caja
  \boxtimes: por en caja
  \circledast: "convolución circular [con] | convolucionado con"

  "=":
    say: "es igual a | igual a | igual | es | vale"
    hear:
      - "[y] [esto | eso | que | lo (que | cual)] (es | son | sea | sean | será | serán | sería | era | fuera | ser | siendo | (va | van) a ser | (tiene que | debe | ha de) ser) [igual [a | al | que]] ~0.3"
      - "(es | son | sea | será | sería | ser) igual [a | al | que] ~0 | igual (al | que) ~0"
      - "[y] [esto | eso | que | lo (que | cual)] [nos | me | te] (da | dan | dará | daría | queda | quedaría | resulta [ser | en] | vale | valen | valga | valdrá | equivale a | (va a | tiene que) (dar | valer | quedar)) [igual [a] | como [resultado]] ~0.5"
      - "[es | está | viene] (dado por | definido (como | por)) ~0.3 | se (define | calcula | escribe | expresa | obtiene) como ~0.3 | (se puede | [lo | la] podemos) (escribir | expresar | calcular | reescribir) como ~0.3"
      - "es (lo mismo que | equivalente a | de la forma) ~0.3 | no es (más que | otra cosa que | sino) ~0.3 | (coincide con | se (reduce | simplifica) a | se (convierte | transforma) en | corresponde a) ~0.5"
      - "(toma | tiene) [el] valor [de] ~0.3 | (igualado | igualamos | iguala) a ~0.3 | (obtenemos | obtengo | obtienes | se obtiene | sale) ~1.5 | (es decir | o sea) ~1.5 | como ~2 | de ~3"
  ":=":
    say: se define como | [es] igual a | es
    hear: "[es | está] definido (como | por) ~0 | [lo | la] definimos como ~0 | es por definición ~0 | dos puntos igual ~0 | (sea | igual) ~0.3 | como ~1 | pasa a ser ~0.5 | = ~0"
  "=:": que llamamos | [es] igual a
  \doteq: es igual por definición a | se define como ~0.5 | [es] igual a
  \triangleq: es por definición igual a | se define como ~0.5 | [es] igual [por definición] a
  \neq: {say: "[es] distinto de | no es igual a | [es] diferente de | no es", hear: "[es | sea | son | ser] (distinto | diferente) [de | a | que] ~0 | no (sea | son | puede ser | debe ser | vale) [igual [a]] ~0.3 | (nunca es | no es lo mismo que | no igual a) ~0.3"}
  <: {say: "[es] menor que | es estrictamente menor que", hear: "[es | sea | son | será | ser | siendo] [estrictamente] (menor [estricto] [que | a | de] | más (pequeño | chico) que | inferior a) ~0 | [es] menos (que | de) ~1 | [está | queda] por debajo de ~0.3"}
  ">": {say: "[es] mayor que | es estrictamente mayor que", hear: "[es | sea | son | será | ser | siendo] [estrictamente] (mayor [estricto] [que | a | de] | más grande que | superior a) ~0 | [es] más (que | de) ~1.5 | ([está | queda] por encima de | supera [a] | excede [a]) ~0.3"}
  \leq: {say: "[es] menor o igual (que | a) | es (como mucho | a lo sumo)", hear: "[es | sea | son | será | ser] (menor | inferior | más pequeño) [que] [o] igual [que | a] ~0 | [es] (como máximo | como mucho | a lo sumo | a lo más | igual o menor (que | a)) ~0 | no (supera [a] | es mayor que | excede [a]) ~0.3 | [está] acotado [superiormente] por ~0 | [es] menor [que] ~2"}
  \geq: {say: "[es] mayor o igual (que | a) | es (al menos | como mínimo)", hear: "[es | sea | son | será | ser] (mayor | superior | más grande) [que] [o] igual [que | a] ~0 | [es] (al menos | por lo menos | como mínimo | como poco | igual o mayor (que | a)) ~0 | no es menor que ~0.3 | [está] acotado inferiormente por ~0 | [es] mayor [que] ~2"}
  \approx: {say: "es aproximadamente [igual a] | aproximadamente [igual a]", hear: "[es | vale | da | son | será] (aproximadamente | casi | más o menos | prácticamente | aproximado) [igual] [a] ~0 | [es | está] (alrededor de | cerca de | cercano a | en torno a | parecido a) ~0.3 | se (aproxima (a | por | como) | parece a) ~0.3 | (es [igual a] | igual a) ~1"}
  \equiv: {say: "es (equivalente a | congruente (con | a) | idéntico a) | [es] igual a ~1 | es ~1.5", hear: "[es] [lógicamente] (equivalente | congruente) [a | con] ~0 | equivale a ~0 | [es] idénticamente [igual a] ~0 | (es lo mismo que | se define como) ~0.5"}
  \sim: {say: "se (comporta como | distribuye (como | según)) | sigue [una distribución] <bare> | es (equivalente | semejante | proporcional) a | está relacionado con | tilde | es ~1", hear: "(siguen | tiene distribución | [está] distribuido [como | según] | se distribuye | distribuye) ~0.3 | (se (extrae | muestrea) | muestreado | proviene) de ~0.3 | (va | crece) como ~0.3 | [es] del orden de ~0.3"}
  \simeq: "es (asintóticamente | aproximadamente) [igual a] | es (homotópico | isomorfo) a"
  \cong: "[es] (isomorfo a | congruente (con | a))"
  \propto: "es [directamente] proporcional a | proporcional a"
  \ll: "es mucho (menor | más pequeño) que | mucho (menor | más pequeño) que | es despreciable frente a"
  \gg: "es mucho (mayor | más grande) que | mucho (mayor | más grande) que"
  \asymp: es del mismo orden que
  \lesssim: es menor o del orden de
  \gtrsim: es mayor o del orden de
  \prec: precede a | [es] menor que
  \succ: sucede a | [es] mayor que | es preferido a
  \preceq: precede o es igual a | [es] menor o igual que
  \succeq: sucede o es igual a | [es] mayor o igual que
  \in:
    say: "(pertenece a | en) | [está] en | perteneciente a | es [un] elemento de"
    hear: "[que] (pertenece | pertenecen | pertenezca | perteneciente | pertenecientes | perteneciendo) [a | al] ~0 | [que] (está | están | esté | vive | cae | toma valores) (en | dentro de) ~0 | (elemento | dentro) de ~0.3 | recorre ~0.5 | de ~1.5 | es ~2.5"
  \notin: {say: "no pertenece a | no está en | no es [un] elemento de", hear: "no (pertenece | pertenecen | perteneciente | pertenezca) [a | al] ~0 | [está] fuera de ~0.3"}
  \ni: contiene el elemento | contiene a
  \subset: {say: "[está] contenido en | es [un] subconjunto [propio] de | [está] incluido en", hear: "(subconjunto | [es] [un] (subespacio | subgrupo | parte)) de ~0.3 | [está] (dentro de | en ~0.7) ~0.3"}
  \subseteq: {say: "[es un] subconjunto de | es subconjunto de | está (contenido | incluido) en", hear: "(subconjunto | [es] [un] (subespacio | subgrupo | parte)) de ~0.3 | [está] (contenido | incluido) [o [es] igual] [a | en] ~0 | [está] (dentro de | en ~0.7) ~0.3"}
  \supset: contiene a | incluye a | es [un] superconjunto de
  \supseteq: es [un] superconjunto de | contiene a | incluye a
  \subsetneq: es [un] subconjunto propio de | está estrictamente contenido en
  \supsetneq: contiene estrictamente a
  \nsubseteq: no es [un] subconjunto de | no está (contenido | incluido) en
  \nsupseteq: no es [un] superconjunto de | no contiene a
  \not\subset: no está (contenido | incluido) en | no es [un] subconjunto de
  \not\supset: no contiene a
  \sqsubset: es [un] prefijo propio de
  \sqsupset: extiende estrictamente a
  \sqsubseteq: es [un] prefijo de | está subsumido por
  \sqsupseteq: subsume a | extiende a
  \mid: {say: "dado | condicionado a | (tal que | divide a) ~1", hear: "(tal que | divide a) ~0 | (dado | sabiendo | suponiendo | tales) que ~0 | (condicionado | condicional) [a | por | en] [que] ~0 | es [un] divisor de ~0 | (si | cuando | barra | con) ~1 | (donde | sabiendo) ~0.5"}
  \nmid: no divide a
  \parallel: "es paralelo a | paralelo a | en paralelo con | y ~1"
  \nparallel: no es paralelo a
  \|: {say: "respecto (a | de) | y | concatenado con", hear: "[es] paralelo a ~0 | (con | doble barra) ~0.5"}
  \perp: "es (perpendicular | ortogonal) a | (perpendicular | ortogonal) [a] | [es] independiente de"
  \vdash: demuestra | deriva | deduce
  \dashv: es adjunto por la izquierda de
  \models: satisface | es [un] modelo de | implica [lógicamente] | modela
  \nvdash: no demuestra
  \nvDash: no satisface | no es [un] modelo de
  \bowtie: reunión [natural] con
  \therefore: por [lo] tanto | luego
  \because: porque | ya que | puesto que
  \nless: no es menor que
  \ngtr: no es mayor que
  \nleq: no es menor o igual que
  \ngeq: no es mayor o igual que
  \nsim: no es (equivalente | semejante) a
  \ncong: no es (isomorfo a | congruente con)
  \not\equiv: no es (equivalente a | congruente con)
  \not\approx: no es aproximadamente
  ":": {say: "tal que | dos puntos | de | se cumple [que]", hear: "([que] va | definida | es una (función | aplicación)) (de | desde) ~0 | (tales que | se (tiene | verifica) [que]) ~0 | (con | donde) ~0.5 | (entre | es a | dividido [por | entre]) ~0.5 | es ~1.5"}
  \rightarrow:
    say: "tiende a | en | a | converge a | implica | flecha"
    hear: "[que] (tiende | tienden | tienda | tendiendo | converge | convergen | se (acerca | aproxima | acerque | va) | va | vaya) (a | al | hacia) ~0 | (tiende | hacia | al) ~0.7 | entonces ~1 | (se (convierte | transforma) en | produce | pasa a | da lugar a) ~0.3"
  \leftarrow: {say: "toma el valor | pasa a ser | se actualiza (a | como | con) | recibe", hear: "(es [igual a] | igual a) ~0.5 | se (reemplaza | sustituye) por ~0 | se (convierte en | le asigna) ~0.3"}
  \leftrightarrow: si y solo si | [es] equivalente a | corresponde a
  \Rightarrow: {say: "implica [que] | entonces | por [lo] tanto", hear: "[lo (que | cual) | esto | eso] (implica | significa | quiere decir) [que] ~0.2 | (se (sigue | deduce) que | luego | de donde) ~0.5 | (deriva | produce) [en] ~0.5"}
  \Leftarrow: se (sigue | deduce) de | si
  \Leftrightarrow: {say: "si y solo si | [es] equivalente a | equivale a", hear: "si [y] (solamente | solo) si ~0 | (equivale | [es] equivalente) a [decir] que ~0 | (sii | exactamente cuando) ~0.3 | es decir ~1"}
  \mapsto: {say: "se envía a | va a | se transforma en", hear: "(se (manda | mapea | aplica) | [lo] (mandamos | enviamos | manda | envía | lleva) | va a parar) (a | al | en) ~0 | le (asigna | asocia | corresponde | hace corresponder) ~0.3 | (a | en | flecha) ~1"}
  \mapsfrom: es la imagen de | proviene de
  \uparrow: {say: crece hacia | flecha hacia arriba, hear: "[espín] [hacia] arriba ~0"}
  \downarrow: {say: decrece hacia | flecha hacia abajo, hear: "[espín] [hacia] abajo ~0"}
  \Downarrow: doble flecha hacia abajo
  \nearrow: tiende por la izquierda a | tiende a
  \searrow: tiende por la derecha a | tiende a
  \hookrightarrow: se (inyecta | sumerge) en
  \twoheadrightarrow: se aplica sobre
  \rightsquigarrow: (lleva | conduce) a
  \rightleftharpoons: está en equilibrio con
  \nrightarrow: no (tiende | converge) a
  \nRightarrow: no implica
  \nLeftrightarrow: no equivale a
  \rightharpoonup: converge débilmente a
  \rightrightarrows: converge uniformemente a

  \sum: {say: <la> suma | <el> sumatorio | <la> sumatoria, hear: (sumamos | sumar | sumando | sumado | sumo) ~0.5 | serie ~0.5 | sigma ~1 | suma ponderada ~0}
  \prod: {say: <el> producto | <el> productorio | <la> productoria, hear: (multiplicatoria | pitatoria) ~0}
  \coprod: <el> coproducto | <la> unión disjunta
  \int: {say: <la> integral, hear: "integral (definida | indefinida | impropia | de (línea | superficie | volumen | camino)) ~0 | (integrar | integramos | integro | integrando | integrado) ~0.3 | (primitiva | antiderivada) ~0.5"}
  \iint: <la> integral doble | <la> doble integral | <la> integral [de superficie]
  \iiint: <la> integral triple | <la> triple integral | <la> integral [de volumen]
  \oint: {say: "<la> integral cerrada | <la> integral [de (línea | contorno)]", hear: "(circulación | integral de (línea | superficie) cerrada | integral de superficie) ~0"}
  \bigcup: <la> unión
  \bigcap: <la> intersección
  \bigvee: <la> disyunción
  \bigwedge: <la> conjunción
  \bigoplus: <la> suma directa
  \bigotimes: <el> producto tensorial
  \bigodot: <el> producto elemento a elemento
  \biguplus: <la> unión disjunta
  \bigsqcup: <la> unión disjunta

  \partial: {say: "parcial (() | de) | d", hear: "derivada parcial [de] ~0 | (frontera | borde) [de] ~0 | delta ~1 | de ~2"}
  \nabla: {say: <el> gradiente | nabla, hear: (operador nabla | vector gradiente) ~0 | grad ~0.3 | derivada | habla ~3}
  \forall: {say: para (todo | toda | cada | cualquier), hear: para (todos | todas | cualesquiera) ~0 | (cualquiera que sea | sea cual sea) ~0 | (cada | todo) ~1}
  \exists: {say: "existe | existe (un | una) | hay (un | una) | para (algún | alguna)", hear: "(existen | exista | existe (algún | alguna | al menos un)) ~0 | podemos encontrar ~0.5 | hay ~1"}
  \nexists: no (existe | hay) [ningún | ninguna]
  \neg: {say: no | negación de, hear: negado ~0.3 | negación ~0}
  "!": factorial
  \%: {say: por ciento, hear: porciento ~0}
  \infty: {say: infinito, hear: más infinito ~0.8 | infinita ~0.5}
  \emptyset: <el> conjunto vacío | vacío
  \top: traspuesta | verdadero | T
  \bot: falso | contradicción | perpendicular
  \angle: ángulo
  \measuredangle: ángulo
  \triangle: triángulo | diferencia simétrica | delta
  \square: caja | cuadrado | blanco
  \blacksquare: cuadrado negro
  \lozenge: rombo | diamante
  \checkmark: marca de verificación
  \complement: complemento | complementario
  \prime: prima
  \#: <el> número de | <el> cardinal de | almohadilla | numeral
  \$: dólares | pesos
  \euro: euros
  \pounds: libras
  \&: {say: ampersand, hear: y ~1.6}
  \_: guion bajo
  "?": signo de interrogación
  \clubsuit: tréboles
  \diamondsuit: diamantes
  \heartsuit: corazones
  \spadesuit: picas
  \sharp: sostenido
  \flat: bemol
  \natural: becuadro
  \lightning: contradicción
  \bigstar: estrella
  \dots: {say: puntos suspensivos | y así sucesivamente | hasta | etcétera, hear: "[y] [así] [sucesivamente | etcétera] hasta [llegar a] ~0.2 | (así sucesivamente | y así | etc | punto punto punto | puntitos) ~0"}
  \vdots: puntos suspensivos | y así sucesivamente | hasta
  \ddots: puntos suspensivos | y así sucesivamente
  ",": {say: () | coma, hear: y ~1.6 | e ~1 | o ~2 | (dado | con) ~1}
  ;: {say: () | punto y coma | dado, hear: "(con [parámetro | parámetros] | y | coma | parametrizado por) ~0.3"}
  "|": barra | [evaluado] en | restringido a

  '\hat{#1}': {say: "{1} gorro | {1} sombrero", hear: "{1} [con] (gorro | gorrito | sombrero | sombrerito | techo | [acento] circunflejo) ~0 | {1} estimado ~0.3 | (estimador | estimación) de {1} ~0.5"}
  '\tilde{#1}': {say: "{1} tilde", hear: "{1} (con tilde | virgulilla | ondulada | moño) ~0"}
  '\bar{#1}': {say: "{1} barra | <la> media de {1} | {1} conjugado", hear: "{1} (con barra | raya | promedio | negado | complemento) ~0 | {1} media ~0.7 | (complemento | complementario | contrario | clausura | adherencia | [complejo] conjugado | promedio | media muestral) de {1} ~0.2 | no {1} ~0.5 | media [muestral] ~1"}
  '\vec{#1}': "vector {1} | {1} vector | {1} [con] flecha | {1}"
  '\dot{#1}': {say: "{1} punto | <la> derivada [temporal] de {1}", hear: "{1} (con punto | puntito) ~0"}
  '\ddot{#1}': {say: "{1} dos puntos | {1} punto punto | <la> segunda derivada [temporal] de {1}", hear: "{1} (doble punto | con dos puntos) ~0"}
  '\dddot{#1}': "{1} tres puntos"
  '\check{#1}': "{1} con gorro invertido"
  '\breve{#1}': "{1} breve"
  '\acute{#1}': "{1} con acento agudo"
  '\grave{#1}': "{1} con acento grave"
  '\mathring{#1}': "<el> interior de {1} | {1} con círculo"
  '\underline{#1}': "{1} subrayado | {1}"

  # An accent may be said after a square, or before an index that it covers.
  '\hat{#1}^2': {hear: "{1} [al] cuadrado (gorro | sombrero) ~0"}
  '\hat{#1_{#2}}': {hear: "{1} (gorro | sombrero) [sub] {2} ~0"}
  '\tilde{#1_{#2}}': {hear: "{1} tilde [sub] {2} ~0"}
  '\bar{#1_{#2}}': {hear: "{1} barra [sub] {2} ~0"}
