# yaml-language-server: $schema=../../../docs/pack.schema.json
# Words around and between the symbols.
format: 1
words:
  # "Al" is no contraction of "a" here, since it would then be heard as the letter.
  articles: >-
    el, la, los, las, lo, al, un, una, unos, unas, este, esta, estos, estas, ese, esa, esos, esas, nuestro, nuestra, nuestros,
    nuestras, mi, mis, tu, su, sus, dicho, dicha
  # The feminine and plural of maths words are here too, since those take no endings.
  contractions: >-
    del = de, iguales = igual, menores = menor, mayores = mayor, dividida = dividido, divididos = dividido,
    divididas = dividido, partida = partido, partidos = partido, multiplicada = multiplicado, multiplicados = multiplicado,
    multiplicadas = multiplicado, elevada = elevado, elevados = elevado, elevadas = elevado, traspuesto = traspuesta,
    transpuesta = traspuesta, transpuesto = traspuesta, conjugada = conjugado, distinta = distinto, distintos = distinto,
    distintas = distinto, diferentes = diferente, parciales = parcial, negativa = negativo, evaluada = evaluado,
    evaluados = evaluado, dada = dado, dados = dado, dadas = dado
  fusions: a el = al, de el = del
  fillers: >-
    eh, ehm, em, mm, mmm, ah, bueno, bien, vale, ok, okay, pues, entonces, ahora, aquí, acá, ahí, allí, allá, ya, así, claro,
    digamos, verdad, cierto, venga, perdón, simplemente, sencillamente, básicamente, justamente, justo, precisamente,
    exactamente, realmente, efectivamente, obviamente, evidentemente, claramente, lógicamente, naturalmente,
    necesariamente, automáticamente, finalmente, nuevamente, esencialmente, directamente, respectivamente, normalmente,
    generalmente, típicamente, probablemente, quizá, quizás, siempre, solo, solamente, únicamente, también, además, luego,
    después, todavía, aún, pero, todo, toda, eso, esto, ello, mismo, misma, propio, propia, de, que, cierta, cualquier,
    cualquiera, algún, alguna, otro, otra, correspondiente, correspondientes, respectivo, respectiva, nuevo, nueva, actual,
    anterior, fijo, fija, arbitrario, arbitraria, original, total, recuerden, recordad, recordemos, recuerda, fíjense, fijaos,
    miren, mirad, ojo, tenemos, tengo, tienes, tienen, tenéis, tendríamos, tendremos, ponemos, pongo, tomamos, nos, me, te, le, se,
    o sea, es decir, en sí, a ver, vamos a ver, por ejemplo, por tanto, por lo tanto, por supuesto, por cierto, por definición,
    por hipótesis, por construcción, por último, por así decirlo, por otro lado, por un lado, de hecho, de nuevo, otra vez,
    una vez más, de acuerdo, en este caso, en ese caso, en general, en realidad, en principio, en efecto, en definitiva,
    en el fondo, en total, en particular, en concreto, en cambio, en otras palabras, al final, a su vez, a continuación,
    esta vez, sin embargo, más o menos, algo así como, quiero decir, mejor dicho, creo que, no sé, tal vez, como sabemos,
    como vimos, como hemos visto, como ya sabemos, como antes, como siempre, como ven, como veis, si quieren, si queréis,
    y luego, y después, y ahora, y entonces, y esto, y eso, y todo, todo esto, todo eso, todo ello, lo que es, lo que sería,
    aquí arriba, aquí abajo, acá arriba, acá abajo, a la izquierda, a la derecha, del otro lado, nada más, ni más ni menos que,
    va a, van a, vamos a tener, tiene que, tienen que, debe, deben, debería, ha de, resulta que, sabemos que
  qualifiers: >-
    probablemente, quizá, quizás, tal vez, siempre, solo, solamente, únicamente, todavía, pero, sin embargo, esencialmente,
    perdón, quiero decir, mejor dicho, creo que, no sé, digamos, más o menos, algo así como, por así decirlo, por ejemplo,
    debería, normalmente, generalmente, típicamente, en este caso, en ese caso, en general, en principio, por definición,
    por hipótesis, por construcción
  descriptors: >-
    función, funciones, vector, vectores, matriz, matrices, conjunto, conjuntos, punto, puntos, valor, valores, término,
    términos, cantidad, número, números, variable, variables, constante, constantes, parámetro, parámetros, factor, sucesión,
    secuencia, serie, expresión, escalar, suceso, evento, estado, acción, tiempo, instante, paso, ángulo, cosa,
    variable aleatoria, operador, distribución, densidad, señal, polinomio, coeficiente, coeficientes, elemento, elementos,
    aplicación, transformación, magnitud, intervalo, espacio, subespacio, grupo, subgrupo, anillo, cuerpo, fracción, cociente,
    paréntesis, sumando, componente, componentes, coordenada, coordenadas, entrada, salida, fila, columna, base, autovalor,
    autovector, valor propio, vector propio, entero, recta, plano, curva, región, superficie, eje, lado, lenguaje, alfabeto,
    palabra, cadena, símbolo, letra, autómata, gramática, máquina, fórmula, proposición, relación, ecuación, igualdad,
    desigualdad, grafo, nodo, vértice, arista, problema, clase, etiqueta, característica, peso, pesos, sesgo, capa, neurona,
    activación, iteración, tasa de aprendizaje, modelo, datos, dato, muestra, observación, ejemplo, error, estimador,
    predicción, pérdida, coste, costo, recompensa, política, umbral, frecuencia, amplitud, fase, energía, carga, masa, fuerza,
    velocidad, aceleración, posición, momento, radio, altura, longitud, distancia, área, volumen, presión, temperatura,
    corriente, tensión, voltaje, campo, potencial, función de onda, sistema, numerador, denominador, exponente, pendiente,
    solución, resultado, incógnita
  maths: >-
    más menos, menos más, menor o igual, mayor o igual, raíz cuadrada, raíz cúbica, valor absoluto, al cuadrado, al cubo, por ciento,
    i griega, uve doble, doble uve, doble ve, doble u,
    más, menos, dividido, partido, multiplicado, elevado, igual, menor, mayor, raíz, infinito, derivada, parcial, gradiente,
    norma, módulo, absoluto, distinto, pertenece, sub, subíndice, negativo, mitad, doble, triple, equis, ye, uve, jota, hache,
    ene, eme, efe, ele, erre
  everyday: >-
    a, y, e, o, u, un, una, uno, por, entre, sobre, es, en, para, desde, hasta, con, no, ni, veces, suma, producto, medio,
    media, segundo, cuarto, barra, dado
  binding: >-
    cuadrado, cubo, al cuadrado, al cubo, elevado, prima, factorial, traspuesta, inversa, gorro, gorrito, sombrero,
    sombrerito, tilde, estrella, asterisco, daga, sub, subíndice, conjugado, grados, por ciento
  denials: no, ni, nunca, jamás, tampoco, ningún, ninguna, ninguno, sin, apenas, salvo, excepto, distinto, diferente
  closers: todo, toda
  openers: bueno, bien, entonces, ahora, vale, ok, okay, pues
  transitions: ok, okay, ahora, veamos, vamos, pasemos, pasamos, siguiente, finalmente, otro, otra, aquí
  raising: a la, elevado a, elevado a la, elevado al
  multiplying: por, entre, sobre, veces, dividido, partido, multiplicado
  relating: es, son, igual, vale, menor, mayor, distinto, será, sería, sea
  links: de
  conjunctions: y, e, o, pero, ni
  pronouns: uno de, una de
  after_symbols: >-
    por, entre, sobre, en, para, desde, hasta, con, sin, no, ni, hacia, según, respecto,
    -s, -es, es, son, era, será, sería, sea, da, queda, tiende, tiene, toma, va, puede, pertenece, converge, crece, decrece, aumenta,
    disminuye, depende, representa, cumple, divide, resulta, cuando, donde, si, como, porque, mientras, aunque, tal
  endings: o, a, os, as, s, es
  letter_plurals: s
  loanwords: kernel, log
numbers:
  point: coma | punto
  decimal_mark: comma
  ordinal_endings: ésima | ésimo | ésimas | ésimos | º | ª
  mixed: y | enteros | entero | enteros y | -
  mixed_words: y medio = 1/2 | y media = 1/2 | y cuarto = 1/4
  recurring: ... periódico | periodo ... | con ... periódico | ... periódica | con periodo ...
  cardinals: {21: veintiún, 22: veintidós, 23: veintitrés, 26: veintiséis}
  ordinals: {2: segundo, 3: tercer, 7: séptima | séptimo, 10: décima | décimo}
  fractions:
    2: medio | mitad | medios
    3: tercio | tercios
    4: cuarto | cuartos
    5: quinto | quintos
    6: sexto | sextos
    7: séptimo | séptimos
    8: octavo | octavos
    9: noveno | novenos
    10: décimo | décimos
    11: onceavo | onceavos
    12: doceavo | doceavos
    13: treceavo | treceavos
    14: catorceavo | catorceavos
    15: quinceavo | quinceavos
    16: dieciseisavo | dieciseisavos
    17: diecisieteavo | diecisieteavos
    18: dieciochoavo | dieciochoavos
    19: diecinueveavo | diecinueveavos
    20: veinteavo | veinteavos
    100: centésimo | centésimos
    1000: milésimo | milésimos
