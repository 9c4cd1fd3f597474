"""Turns each rule of a language into the constructions that run it backwards."""

from collections.abc import Iterator, Sequence
from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

from formula_rules.dictation.arcs import ANY_NUMBER, ANY_WORD
from formula_rules.dictation.building import calculus, functions, items, leaves, patterns, products, rows, statements
from formula_rules.dictation.building.rarity import rarity_of
from formula_rules.dictation.edges import Builder, Construction, Joint
from formula_rules.dictation.expressions import Shape
from formula_rules.latex import symbols
from formula_rules.latex.conventions import PLACEHOLDER_AS_SAID, QUANTIFIERS, SIGNS
from formula_rules.latex.terms import Term, Terms, role, symbol
from formula_rules.packs import templates
from formula_rules.packs.frequencies import RARE
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Rule, structures
from formula_rules.packs.templates import Choice, Key, Slot
from formula_rules.settings import tuning
from formula_rules.translation.automata import Compiler
from formula_rules.translation.lattice import Alternatives
from formula_rules.translation.rulebook import Rulebook

LEFT, RIGHT = Slot("left"), Slot("right")


class _Use(NamedTuple):
    """One way to use a rule's templates. `before` and `after` are slots that the templates themselves lack."""

    build: Builder
    slots: dict[str, str]
    before: templates.Sequence = ()
    after: templates.Sequence = ()
    words: str = "some"  # "some", "none" or "any": which of the templates count
    makes: Shape = Shape.LETTER
    joint: Joint | None = None
    rarity: str = "everyday"
    operation: str = ""


def _between(
    build: Builder, left: str, right: str, makes: Shape, words: str = "some", joint: Joint | None = None
) -> _Use:
    return _Use(build, {"left": left, "right": right}, (LEFT,), (RIGHT,), words, makes, joint)


def _sequence(between: Terms, words: str) -> _Use:
    build = partial(rows.sequence, between)
    return _between(build, "sequence_so_far", "variable", Shape.SEQUENCE, words, rows.joint_of_sequence)


_DERIVATIVE_SLOTS = {"function": "differentiated", "variable": "variable", "order": "count"}
_TYPED_RELATIONS = {"<=": "\\leq", ">=": "\\geq", "!=": "\\neq", "->": "\\rightarrow"}
_LETTER_SLOTS = {"function": "function_letter", "argument": "argument"}
_NAME_SLOTS = {"function": "function_name", "argument": "operand"}
_STRUCTURES = {
    "product": [
        _between(products.side_by_side, "before_factor", "factor", Shape.PRODUCT, "none", products.joint),
        _between(products.times, "before_times", "after_times", Shape.TIMES),
    ],
    "application": [
        _Use(functions.of_letter, _LETTER_SLOTS, words="any", joint=functions.joint),
        _Use(functions.of_name, _NAME_SLOTS, words="any", joint=functions.joint_of_name),
    ],
    "brackets": [_Use(items.brackets, {"body": "bracketed"})],
    "capital": [_Use(leaves.capital, {"letter": "variable"})],
    "small": [_Use(leaves.small, {"letter": "variable"})],
    "font": [_Use(leaves.in_font, {"letter": "variable"}, rarity="usual")],
    "index": [_Use(items.index, {"base": "indexed", "index": "index"}, words="any", joint=items.joint_of_index)],
    "power": [_Use(items.power, {"base": "base", "exponent": "exponent"})],
    "label": [_Use(items.label, {"base": "base", "label": "label"})],
    "prime": [_Use(items.prime, {"base": "primed", "count": "count"})],
    "fraction": [_Use(items.fraction, {"numerator": "numerator", "denominator": "denominator"})],
    "binomial": [_Use(items.binomial, {"top": "binomial", "bottom": "binomial"}, rarity="usual")],
    "square_root": [_Use(items.root, {"radicand": "radicand"})],
    "root": [_Use(items.root, {"index": "count", "radicand": "radicand"})],
    "limits": [_Use(calculus.limits, {"lower": "limit", "upper": "limit"}, makes=Shape.LIMITS)],
    "range": [_Use(calculus.limits, {"variable": "variable", "first": "limit", "last": "limit"}, makes=Shape.LIMITS)],
    "lower_limit": [_Use(calculus.limits, {"lower": "lower_limit"}, makes=Shape.LIMITS)],
    "operator_with_limits": [_Use(calculus.with_limits, {"operator": "operator", "limits": "limits"}, words="any")],
    "operation": [_between(calculus.with_body, "operator", "body", Shape.BIG, "any", functions.joint_of_name)],
    "limits_last": [
        _Use(calculus.limits_last, {"operator": "operator", "body": "body", "limits": "limits"}, words="any")
    ],
    "differential": [_Use(calculus.differential, {"left": "integral", "variable": "variable"}, before=(LEFT,))],
    "derivative": [_Use(partial(calculus.derivative, "d"), _DERIVATIVE_SLOTS)],
    "partial_derivative": [_Use(partial(calculus.derivative, "\\partial"), _DERIVATIVE_SLOTS)],
    "differential_quotient": [
        _Use(calculus.quotient, {"numerator": "differential_above", "denominator": "differential_below"}, words="any")
    ],
    "table": [_Use(items.table, {"entries": "entries", "rows": "count", "columns": "count"}, rarity="usual")],
    "separator": [
        _between(rows.listed, "list_so_far", "list_entry", Shape.LIST, "any", rows.joint_of_list),
        _sequence((), "any"),
        _between(statements.cases, "cases_so_far", "next_case", Shape.CASES, "any", statements.joint_of_cases),
    ],
    "case": [_Use(statements.case, {"value": "side", "condition": "of_case"}, makes=Shape.CASE)],
}


def constructions(language: Language, rulebook: Rulebook, compiler: Compiler) -> Iterator[Construction]:
    own_rules = {id(rule) for pack in language.course_packs for _, _, rule in pack.symbols}

    def made(use: _Use, alternatives: Alternatives, writes: Terms = (), rule: Rule | None = None) -> Construction:
        framed = [((*use.before, *sequence, *use.after), cost) for sequence, cost in alternatives]
        start = compiler.state(framed)
        return Construction(
            start=start,
            build=use.build,
            slots=use.slots,
            operation=use.operation,
            rarity=use.rarity,
            writes=writes,
            rule=rule,
            may_be_wordless=use.words != "some",
            makes=use.makes,
            joint=use.joint,
        )

    def of_notation(terms: Terms, uses: list[_Use], rules: Sequence[Rule]) -> Iterator[Construction]:
        of_course = [rule for rule in rules if id(rule) in own_rules]
        of_packs = [rule for rule in rules if id(rule) not in own_rules]
        for use in uses:
            if of_course:
                yield made(use._replace(rarity="of_course"), _alternatives(of_course, language), terms)
            if of_packs:
                yield made(use._replace(rarity=rarity_of(terms)), _alternatives(of_packs, language), terms)

    yield made(_Use(leaves.number, {}), [((Key(ANY_NUMBER),), 0)])
    yield made(_Use(leaves.name, {}), [((Key(ANY_WORD),), 0)])
    for term, key in _written_symbols(language):
        for use in _uses_of_symbol(term):
            yield made(use, [((Key(key),), 0)], (term,))
    for keys, use in _typed_signs():
        yield made(use, [(tuple(map(Key, keys)), 0)])
    for term, rules in rulebook.symbols.items():
        yield from of_notation((term,), _uses_of_symbol(term), rules)
    for pattern in rulebook.patterns():
        if plan := patterns.plan(pattern.terms, pattern.names_function):
            before = (LEFT,) if "left" in plan.slots else ()
            after = (RIGHT,) if "right" in plan.slots else ()
            use = _Use(plan.build, plan.slots, before, after, makes=plan.shape)
            yield from of_notation(pattern.terms, [use._replace(operation="pattern")], pattern.rules)
    for name, uses in _STRUCTURES.items():
        for rule, alternatives in _templates_of_structure(name, language, rulebook):
            for use in uses:
                if chosen := _with_words(alternatives, use.words):
                    yield made(use._replace(operation=name), chosen, rule=rule)


def _written_symbols(language: Language) -> Iterator[tuple[Term, str]]:
    """Those that a transcript may hold as they are, each with its key."""
    for letter in ascii_lowercase:
        yield symbol(letter), language.speller.key(letter)
    for name, entry in symbols.table().items():
        is_one_sign = len(entry.character) == 1 and not entry.character.isupper()
        if entry.core and not entry.alias_of and is_one_sign and name != "*":  # A typed * is any product.
            yield symbol(name), name


def _typed_signs() -> Iterator[tuple[str, _Use]]:
    """Those that people type as several keys, or after their base."""
    for keys, name in _TYPED_RELATIONS.items():
        yield keys, _uses_of_symbol(symbol(name))[0]
    for count in range(1, items.MOST_PRIMES + 1):
        primes = partial(items.with_primes, count)
        yield "'" * count, _Use(primes, {"base": "primed"}, before=(Slot("base"),), operation="prime")


def _uses_of_symbol(term: Term) -> list[_Use]:
    operation = "product" if term.text in products.MULTIPLYING_SIGNS else role(term)
    return [use._replace(operation=operation) for use in _uses_in_role(term)]


def _uses_in_role(term: Term) -> list[_Use]:
    match role(term):
        case "relation":
            return _uses_of_relation(term)
        case "punctuation" if term == rows.COMMA:
            return [_connective(term)]
        case "punctuation" if term == rows.SEMICOLON:
            return [_between(rows.after_semicolon, "list_so_far", "list_entry", Shape.LIST)]
        case "prefix" if term.text in QUANTIFIERS:
            build = partial(statements.quantified, term)
            leading = _Use(build, {"right": "quantified"}, after=(RIGHT,), makes=Shape.STATEMENT)
            return [leading, _between(build, "clause_so_far", "quantified", Shape.STATEMENT)]
        case "prefix" if term.text == statements.NEGATION:
            return [_Use(partial(statements.negated, term), {"right": "negated"}, after=(RIGHT,))]
        case "operator":
            return _uses_of_operator(term)
        case "postfix":
            return [_Use(partial(items.postfix, term), {"left": "before_postfix"}, before=(LEFT,))]
        case "dots":
            return [_Use(partial(leaves.symbol, term), {}), _sequence((term,), "some")]
        case "operand" | "function" | "big":
            return [_Use(partial(leaves.symbol, term), {})]
        case "prefix" if term.text in leaves.SPOKEN_PREFIXES:
            return [_Use(partial(leaves.symbol, term), {})]
    return []


def _uses_of_relation(term: Term) -> list[_Use]:
    uses = [_between(partial(rows.relation, term), "left_side", "side", Shape.RELATION), _continuation(term)]
    uses.append(_Use(partial(statements.unfinished, term), {"left": "unfinished"}, (LEFT,), makes=Shape.CONTINUATION))
    if term.text in statements.CONNECTIVES:
        uses.append(_connective(term))
    return uses


def _connective(term: Term) -> _Use:
    return _between(partial(statements.connected, term), "clause_so_far", "clause", Shape.STATEMENT)


def _continuation(term: Term) -> _Use:
    return _Use(partial(statements.continued, term), {"right": "continued"}, after=(RIGHT,), makes=Shape.CONTINUATION)


def _uses_of_operator(term: Term) -> list[_Use]:
    if term.text == "\\dagger":
        return [_Use(partial(items.with_mark, term), {"left": "before_postfix"}, before=(LEFT,))]
    if term.text == "mod":
        return [_between(rows.modulo, "before_modulus", "modulus", Shape.STEP)]
    if term.text in products.DIVISION_SIGNS:  # The pack's words for a fraction say these.
        return []
    if term == PLACEHOLDER_AS_SAID:
        return [_Use(leaves.placeholder, {}), _as_product(term)]
    if term.text in products.MULTIPLYING_SIGNS:
        return [_as_product(term)]
    uses = [_between(partial(rows.summed, term), "sum_so_far", "summand", Shape.STEP)]
    if term.text == "+":
        uses.append(_continuation(term))
    if term.text in SIGNS:
        uses.append(_Use(partial(rows.signed, term), {"right": "after_sign"}, after=(RIGHT,)))
    return uses


def _as_product(sign: Term) -> _Use:
    return _between(partial(products.with_sign, sign), "before_times", "after_times", Shape.TIMES)


def _templates_of_structure(
    name: str, language: Language, rulebook: Rulebook
) -> Iterator[tuple[Rule | None, Alternatives]]:
    for rule in rulebook.structures.get(name, ()):
        yield rule, _alternatives([rule], language)
    for neutral in (structures()[name].plain, structures()[name].unsaid):
        if neutral:
            yield None, [((Choice((sequence,)),), 0.0) for sequence in neutral.alternatives]


def _alternatives(rules: Sequence[Rule], language: Language) -> Alternatives:
    """As in hearing, but a later wording costs more: "cross" is × before it is anything else."""
    found: Alternatives = []
    for rule in rules:
        said = [sequence for template in rule.say for sequence in template.alternatives]
        first = next((sequence for sequence in said if templates.has_words(sequence)), None)
        for rank, sequence in enumerate(said):
            is_first = sequence in (said[0], first)
            found.append(((Choice((sequence,)),), 0 if is_first else tuning.LATER_WORDING * (1 - 0.5**rank)))
        for sequence in (sequence for template in rule.hear for sequence in template.alternatives):
            found.append(((Choice((sequence,)),), _cost_of_hearing(sequence, language)))
    return found


def _cost_of_hearing(sequence: templates.Sequence, language: Language) -> float:
    """What is added to a `hear` entry."""
    if any(isinstance(element, float) for element in sequence):
        return tuning.LATER_WORDING
    words = [element for element in sequence if isinstance(element, str)]
    if any(language.frequencies.zipf(word) <= RARE for word in words):
        return tuning.MISHEARD_AS_NO_WORD
    return tuning.MISHEARD


def _with_words(alternatives: Alternatives, words: str) -> Alternatives:
    if words != "none":
        return alternatives
    return [(sequence, cost) for sequence, cost in alternatives if not templates.has_words(sequence)]
