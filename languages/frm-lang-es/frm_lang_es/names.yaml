# yaml-language-server: $schema=../../../docs/pack.schema.json
# How slides give a symbol a name.
format: 1
names:
  head: first
  patterns:
    # donde F es la fuerza
    - "({edge} | : | donde | aquí | y | si | entonces | que) {symbol} (es | son | denota | denotan | representa | representan | indica | designa) {article} {name}"
    - "{symbol} (se (llama | llaman | denomina | denominan) | se conoce como | recibe el nombre de) [{article}] {name}"
    - "(sea | sean | siendo | con | y | llamamos | denotamos (por | con)) {symbol} (el | la | los | las | al | un | una | su) {name}"
    # la tasa de aprendizaje η
    - "(el | la | los | las | al | un | una | este | esta | su | nuestro | nuestra | cada) {name} {symbol}"
    - "({edge} | : | con | y | de | en | para | por) {noun} {symbol}"
    - "{article} {name} (se (denota | representa) (por | con) | se define como | (viene | está) dado por) {symbol}"
  joiners: de
  measures: >-
    número, cantidad, conjunto, tasa, factor, función, constante, coeficiente, vector, matriz, grado, velocidad, momento, centro,
    radio, tiempo, tamaño, longitud, densidad
  noun_endings: ción, sión, miento, dad, tud, anza, encia, ancia, dor, ura
  participles: ando, iendo
  kinds: >-
    función, vector, matriz, matrices, conjunto, punto, valor, término, cantidad, magnitud, número, variable, constante, factor,
    escalar, elemento, entero, real, expresión, símbolo, letra, objeto, sucesión, lista, entrada, componente, índice, forma,
    tipo, par, tupla, aplicación, operador, subconjunto, nombre, fila, columna, parámetro, lado, polinomio, coeficiente
  qualities: >-
    real, entero, natural, positivo, negativo, finito, arbitrario, cualquiera, fijo, pequeño, grande, simple, general, posible, primer,
    primero, segundo, tercer, último, nuevo, continuo, derivable, diferenciable, lineal, complejo, aleatorio, anterior, actual,
    óptimo
  headings: >-
    ejemplo, nota, observación, definición, teorema, lema, corolario, proposición, demostración, prueba, ejercicio, problema,
    pregunta, respuesta, solución, pista, idea, objetivo, recordatorio, repaso, resumen, notación, regla, ley, fórmula,
    ecuación, desigualdad, igualdad, propiedad, condición, restricción, hipótesis, caso, resultado, figura, tabla, diapositiva,
    capítulo, sección, tema, parte, método, algoritmo, intuición, paso, fuente, atención, modelo
  stops: >-
    es, son, era, ser, sea, sean, estar, están, hay, ha, han, tiene, tienen, tenemos, puede, pueden, debe, vale, yo, nos, se, le,
    que, cual, cuyo, cuya, donde, cuando, como, si, entonces, luego, así, pero, porque, pues, a, en, sobre, bajo, por, para, con,
    sin, entre, hacia, hasta, desde, según, respecto, tras, todo, toda, todos, todas, cada, algún, alguna, ningún, ninguna,
    otro, otra, mismo, misma, tal, tales, también, solo, muy, aquí, ahora, siempre, siguiente, siguientes, dado, supongamos,
    consideremos, calcular, calcula, calcule, hallar, halla, demostrar, probar, encontrar, cumple, da, dos, tres, más, menos,
    igual, menor, mayor
