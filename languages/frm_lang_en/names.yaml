# How slides give a symbol a name.
format: 1
names:
  patterns:
    # where F is the force
    - "({edge} | : | where | here | and | with | if | then | that | when) {symbol} (is | are | denotes | denote | represents | stands for) [called | known as] (the | our | its | their) {name}"
    - "({edge} | : | where | here | and) {symbol} (is | denotes | represents) (a | an | some) {name} ({edge} | : | and | that | which | with)"
    - "({edge} | : | where | here | and) {symbol} (is called | is known as | denotes | stands for) {name}"
    - "({edge} | : | where | here | and) {symbol} (is | are | represents) {noun} ({edge} | and)"
    - "(let | and) {symbol} (be | denote | represent) {article} {name}"
    - "{edge} {symbol} the {name} ({edge} | and)"
    - "(call | write | use | define | denote by | and) {symbol} [for | as | to be | to denote] the {name}"
    # the learning rate η
    - "({article} | each | every | any | with) {name} {symbol}"
    - "({edge} | : | and | of | in | for | given | from | at | on | by | using) {noun} {symbol}"
    - "{article} {name} [is | are] (denoted [by | as] | written [as] | defined (as | by) | given by) {symbol}"
  joiners: of
  measures: number, set, rate, degrees, speed, moment, center, centre, coefficient, angle, index, constant, fraction, amount
  noun_endings: tion, sion, ment, ity, ance, ence, ness, ture, ency, tor, ient, ism, ium, sis
  endings: es, y, ies
  participles: ed, ing
  kinds: >-
    function, vector, matrix, set, point, value, term, quantity, number, variable, constant, factor, scalar, element,
    integer, expression, symbol, letter, object, thing, sequence, list, entry, component, index, form, type, pair,
    tuple, map, operator, subset, name, line, row, column, node, child, step, parameter, side, polynomial, coefficient
  qualities: >-
    random, positive, negative, nonnegative, nonzero, real, complex, natural, single, arbitrary, fixed, small, large,
    smaller, larger, smallest, largest, simple, general, possible, particular, specific, different, first, second, third,
    last, next, previous, current, new, old, final, initial, whole, entire, full, extra, special, best, good, bad, optimal,
    true, false, actual, original, usual, known, unknown, desired, required, chosen, estimated, finite, infinite,
    continuous, discrete, differentiable, smooth, linear, unique, certain, suitable, free, independent, formal, square
  headings: >-
    example, examples, note, remark, definition, theorem, lemma, corollary, proposition, proof, claim, exercise, problem,
    question, answer, solution, hint, idea, goal, recall, reminder, summary, notation, rule, law, formula, equation,
    inequality, identity, property, condition, constraint, assumption, case, fact, result, figure, table, slide, chapter,
    section, part, lecture, method, approach, algorithm, intuition, interpretation, limit, choice, version, way,
    relation, relationship, statement, option, source, task, update, check, guess, hence, reason, conclusion, model,
    recurrence, page, setting, issue, trick, strategy
  stops: >-
    is, are, was, were, be, been, being, am, has, have, had, do, does, did, can, cannot, could, may, might, must, shall,
    should, will, would, I, we, you, he, she, it, they, us, them, one, two, three, his, her, their, those, that, which, who,
    whose, what, when, where, why, how, whether, if, then, else, otherwise, so, thus, therefore, but, because, since,
    while, although, unless, until, as, at, on, onto, into, for, about, above, below, after, before, between, among, under,
    through, via, per, within, without, across, along, against, around, towards, up, down, out, off, during, like, versus,
    vs, all, any, each, every, both, either, neither, few, many, much, more, most, other, same, such, only, also, just,
    even, still, very, too, here, there, now, again, always, never, often, usually, typically, simply, exactly, respectively,
    following, corresponding, resulting, given, using, called, let, suppose, assume, consider, find, show, compute, calculate,
    choose, pick, take, takes, get, gets, give, gives, make, makes, become, becomes, satisfy, satisfies, yields, means,
    contains, depends, implies, requires, maximizes, minimizes, maximises, minimises, minimize, maximize, minimise, maximise, recall, shows, express, plug,
    initialize, initialise, taking, choosing, receiving, making, reads, enough, due, solve, substitute, try, iff, wrt, etc,
    plus, minus, times, divided, equals, equal, less, greater
