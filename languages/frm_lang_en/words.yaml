# Words around and between the symbols.
format: 1
words:
  articles: the, a, an, this, our, these, its, your, my, some, another
  fillers: >-
    uh, um, uhm, er, erm, ah, eh, hmm, mm, okay, ok, right, well, like, just, now, then, so, here, there, again, also,
    simply, basically, actually, really, essentially, always, still, only, exactly, indeed, therefore, thus,
    but, probably, obviously, precisely, sorry, yeah, yes, say, that, all, of, whole, entire, same, given, respective, corresponding, particular,
    you know, I don't know, I mean, I guess, I think, let's say, let's see, sort of, kind of, of course, in fact, in this case,
    as before, if you like, excuse me, and then, we have, we get, you have, you get, I have, I get, we take, you take,
    over here, up here, down here, right here, by definition, in general, going to be, gonna be,
    what, itself, respectively, remember, recall, namely, you see, as we said,
    if you will, so to say, more or less, in other words, as well, once again, and now, we've got, you've got, we do,
    had better, is known to, are known to, is guaranteed, is supposed to, is assumed to, is taken to, is said to,
    happens to, has got to, have to, has to, ought to, is going to, are going to, is gonna, turns out, it turns out,
    necessarily, clearly, certainly, definitely, automatically, eventually, finally, literally,
    merely, already, effectively, typically, usually, generally, naturally, trivially, explicitly, similarly, however,
    for example, for instance, after all, in turn, in the end, at the end, this time, at this point, as usual,
    as you know, as we know, as you can see, as we saw, we know, we said, by assumption, by construction,
    on the left, on the right, on the left hand side, on the right hand side, on the other side, out front, in front,
    we put, we compute, let's call it, call it, something like
  qualifiers: >-
    probably, always, still, only, but, essentially, sorry, excuse me, I mean, I guess, I think, I don't know, let's say,
    sort of, kind of, in this case, in general, by definition
  descriptors: >-
    function, vector, matrix, set, point, value, values, term, quantity, number, variable, constant, parameter,
    parameters, factor, sequence, series, expression, scalar, event, state, action, time, step, time step, angle, thing,
    guy, stuff, random variable, operator, distribution, density, signal, polynomial, coefficient, element, map,
    integer, field, interval, space, group, variables, vectors, elements, entries, points, terms, numbers, functions,
    index, column, row, basis, eigenvalue, eigenvector, node, vertex, edge, graph, string, symbol, array, key, formula,
    input, output, weight, weights, weighted, bias, label, target, feature, features, sample, samples, data, training,
    example, examples, observation, observations, class, layer, iteration, model, prediction, noise, loss, cost, reward,
    prior, posterior, likelihood, evidence, joint, marginal, conditional, hidden, latent, previous, current, old,
    original, actual, true, possible, individual, single, different, fixed, arbitrary, usual, overall, total, unknown,
    learning rate, step size, sample size, discount factor, covariance matrix, policy, threshold, mass, charge,
    force, velocity, speed, acceleration, momentum, energy, position, frequency, amplitude, voltage, temperature,
    pressure, radius, height, width, net, centroid, query, activation, densities, probabilities,
    word, context, batch, cluster, clusters, classes, nodes, edges, residual, intercept, period, wavelength, degrees of freedom,
    number of, a little bit of,
    a constant, a factor, a function, a vector, a matrix, a scalar, a number, a term, a value, a random variable
  maths: >-
    plus or minus, plus minus, minus or plus, less than or equal, greater than or equal, square root,
    plus, minus, negative, times, over, divided, equals, less, greater, smaller, larger, bigger, root, infinity,
    derivative, gradient, partial, absolute, norm, twice, half, mod, modulo, choose, cross, dot, union, sub
  everyday: >-
    a, I, one, oh, o, to, is, and, or, in, by, at, for, not, no, equal, sum, product, sign, bar, mean, power,
    square, cube
  binding: >-
    squared, cubed, prime, factorial, transpose, transposed, inverse, hat, tilde, star, dagger, naught, nought, sub,
    percent, degrees, conjugate, square, cube, bar, to the power, raised to the power
  denials: >-
    not, no, never, nor, neither, hardly, cannot, can't, isn't, aren't, wasn't, weren't, don't, doesn't, didn't, won't,
    wouldn't, shouldn't, couldn't, needn't, without, instead, unlike, different, differs
  closers: all, whole, entire
  openers: so, ok, okay, now, alright, right, all
  transitions: ok, okay, now, let, alright, next, finally, another, here
  raising: to the, raised to, raised to the
  multiplying: times, over, divided, multiplied
  relating: is, equals, equal, less, greater, smaller, larger, bigger
  links: of
  conjunctions: and, or, but
  pronouns: I, one of
  after_symbols: >-
    -s, -es, to, in, by, at, for, not, no,
    are, was, were, be, been, being, has, had, having, does, did, will, would, can, cannot, could, must, should,
    may, might, won't, isn't, doesn't, can't, going, gave, got, became, we, you, he, she, it, they, it's, that's, we're,
    we'll, we've, you're, you'll, let's, let, I'm, I'll, I've, which, who, whose, when, whenever, where, while, whether,
    why, how, if, unless, until, because, since, as, than, though, although, with, without, within, from, on, onto,
    into, under, above, below, between, through, before, after, about, around, across, along, against, near, up, down,
    out, inside, outside, instead, versus, alone, too, either, both, such, each, every, any, those, them, their, nor,
    respectively, twice, once, everywhere, anymore, already, together, away, back, approximately, equivalent
  endings: s, 's
numbers:
  point: point | dot
  decimal_mark: point
  ordinal_endings: th | st | nd | rd
  fraction_endings: "- | s"
  zero_digits: oh | o
  mixed: and
  mixed_words: and a half = 1/2 | and a third = 1/3 | and a quarter = 1/4 | and an eighth = 1/8
  recurring: >-
    ... recurring | ... repeating | ... repeated | then ... recurring | then ... repeating | and then ... recurring |
    and then ... repeating | with the ... recurring | with the ... repeating | with ... recurring | with ... repeating
  cardinals: {0: naught | nought | nil}
  ordinals: {0: zeroth}
  fractions: {2: half | halves, 4: quarter | quarters}
