"""Scripts, fractions, roots, brackets and tables."""

import math
from collections.abc import Iterator

from formula_rules.dictation.building import oddities
from formula_rules.dictation.building.brackets import as_base, bracketed, is_one_item, unbracketed
from formula_rules.dictation.building.products import closing
from formula_rules.dictation.building.rows import COMMA, entries
from formula_rules.dictation.edges import Filled
from formula_rules.dictation.expressions import SUMS, Built, Expression, Shape
from formula_rules.dictation.notation import Habits
from formula_rules.dictation.word_graph import Gap
from formula_rules.latex.conventions import CONSTANTS, COUNTING_LETTERS, is_derivative
from formula_rules.latex.terms import Term, Terms, core, is_leaf, is_letter, is_whole_number, number

MOST_PRIMES = 3
_LARGEST_USUAL_INDEX = 9


def power(filled: Filled) -> Built | None:
    if "base" not in filled.parts or "exponent" not in filled.terms:
        return None
    base, exponent = filled.parts["base"], unbracketed(filled.terms["exponent"])
    *before, last = as_base(base)
    if last.kind == "power":
        before, last = [], bracketed(base.terms)[0]
    charges = [*oddities.of_power(base.terms, exponent), *closing(filled, base), *_as_written(filled)]
    if base.edge.is_open and is_one_item(base):
        charges.append("oddity.power_of_open_phrase")
    if last.text.lower() == "e" and last.font != "\\mathbb" and not before:
        last = Term("symbol", "e")
        if "exponent" in filled.parts:
            charges += filled.prices.listed("exponent_of_e", filled.parts["exponent"].shape)
    is_open = filled.edge.ends_in_slot and not _is_written(filled)
    shape = Shape.RAISED if is_open else Shape.POWER
    terms = (*before, Term("power", "", "", ((last,), exponent)))
    return Built(terms, Shape.FUNCTION if base.shape is Shape.FUNCTION else shape, tuple(charges))


def label(filled: Filled) -> Built | None:
    """A superscript that keeps its brackets."""
    if "base" not in filled.parts or "label" not in filled.parts:
        return None
    *before, last = as_base(filled.parts["base"])
    if last.kind == "power":
        return None
    return Built((*before, Term("power", "", "", ((last,), filled.terms["label"]))), Shape.POWER)


def joint_of_index(base: Expression, gap: Gap, _: Habits) -> tuple[str, ...] | None:
    if base.shape is Shape.FUNCTION or base.terms[0].kind == "index" or gap.opens_bracket:
        return None
    charges = []
    if gap.has_words or gap.has_pause:
        charges.append("bare_index.after_gap")
    if core(base.terms[0]).text in (*CONSTANTS, "d"):
        charges.append("bare_index.on_constant")
    if "heard.everyday_letter" in base.charges and not gap.is_tight:
        charges.append("bare_index.on_everyday_letter")
    if base.terms[0].kind == "power":
        charges.append("bare_index.after_power")
    return tuple(charges)


def index(filled: Filled) -> Built | None:
    if "base" not in filled.parts or "index" not in filled.terms:
        return None
    base, below = filled.parts["base"], unbracketed(filled.terms["index"])
    if is_leaf(below) and "index" in filled.parts and filled.parts["index"].edge.construction.operation == "brackets":
        below = filled.terms["index"]  # Nobody says brackets to hold one symbol together.
    if "index" in filled.parts and _is_run_of_indices(filled.parts["index"]):
        below = tuple(term for term in below if term != COMMA)
    indexed = _with_index(base.terms[0], below) if len(base.terms) == 1 else None
    if indexed is None:
        return None
    charges = list(_as_written(filled))
    if not filled.edge.has_words:
        charges += _of_bare_index(filled, core(indexed), below)
    if len(below) > 1 and all(term.text.lower() in COUNTING_LETTERS for term in below):
        charges.append("habit.double_index")
    if len(below) > 1 and any(term.text == "d" for term in below[:-1]):
        charges.append("oddity.differential_in_index")
    if filled.habits.is_indexed(core(indexed)):
        charges.append("habit.indexed_in_deck")
    elif not filled.edge.has_words and filled.edge.first_gap.is_tight and is_whole_number(below):
        raised = Term("power", "", "", (base.terms, below))
        if raised in filled.habits.deck.items:  # Captions lose the raising of x².
            return Built((raised,), Shape.POWER, tuple(charges))
    return Built((indexed,), base.shape, tuple(charges))


def prime(filled: Filled) -> Built | None:
    count = filled.terms.get("count", ())
    if "base" not in filled.parts or not is_whole_number(count) or not 0 < _value(count) <= MOST_PRIMES:
        return None
    return with_primes(int(_value(count)), filled)


def with_primes(count: int, filled: Filled) -> Built | None:
    base = filled.parts["base"]
    primed = as_base(base)
    if len(primed) > 1 or primed[0].kind == "prime":
        return None
    shape = base.shape if base.shape in (Shape.LETTER, Shape.FUNCTION) else Shape.GROUP
    is_described = filled.edge.is_open and not filled.habits.may_be_function(primed[0])
    charges = ("oddity.derivative_of_variable",) if is_described else ()
    return Built((Term("prime", "", "", (primed, number(count))),), shape, charges)


def fraction(filled: Filled) -> Built | None:
    if "numerator" not in filled.terms or "denominator" not in filled.terms:
        return None
    numerator, denominator = unbracketed(filled.terms["numerator"]), unbracketed(filled.terms["denominator"])
    if is_derivative(numerator, denominator):
        return None  # That is a differential quotient, which the pack's words for a fraction say too.
    if _is_misheard_derivative(numerator, denominator):
        return None
    charges = [*oddities.of_fraction(numerator, denominator), *_as_written(filled)]
    if "numerator" in filled.parts:
        charges += closing(filled, filled.parts["numerator"])
    is_open = "denominator" in filled.parts and filled.edge.ends_in_slot and not _is_written(filled)
    if filled.edge.counted and not (oddities.is_number(numerator) and oddities.is_number(denominator)):
        charges.append("oddity.fraction_word_after_letters")  # "pi halves"
    if filled.edge.counted and not filled.parts and len(filled.edge.arcs) == 1:
        charges.append("oddity.fraction_word_alone")
    terms = (Term("fraction", "", "", (numerator, denominator)),)
    return Built(terms, Shape.FRACTION if is_open else Shape.RATIO, tuple(charges))


def _is_misheard_derivative(numerator: Terms, denominator: Terms) -> bool:
    """ "Partial squared f over partial x partial y" has neither a lone ∂ nor ∂x/∂y for its denominator."""
    if len(denominator) != 1:
        return False
    (below,) = denominator
    return below.text == "\\partial" or (below.kind == "fraction" and is_derivative(numerator, below.rows[0]))


def binomial(filled: Filled) -> Built | None:
    if "top" not in filled.terms or "bottom" not in filled.terms:
        return None
    top, bottom = filled.terms["top"], filled.terms["bottom"]
    if top == oddities.ONE or (is_whole_number(top) and is_whole_number(bottom) and _value(top) < _value(bottom)):
        return None
    return Built((Term("binomial", "", "", (top, bottom)),), Shape.GROUP)


def root(filled: Filled) -> Built | None:
    if "radicand" not in filled.terms or ("index" in filled.edge.construction.slots and "index" not in filled.terms):
        return None
    radicand = unbracketed(filled.terms["radicand"])
    rows = (radicand, filled.terms["index"]) if "index" in filled.terms else (radicand,)
    return Built((Term("root", "", "", rows),), Shape.ROOT, (*oddities.of_root(radicand), *_as_written(filled)))


def brackets(filled: Filled) -> Built | None:
    if "body" not in filled.terms:
        return None
    is_closed = filled.edge.leading is None and not filled.edge.ends_in_slot
    charges = ("habit.spoken_brackets",) if is_closed or filled.parts["body"].shape in SUMS else ()
    return Built(bracketed(unbracketed(filled.terms["body"])), Shape.GROUP, charges)


def postfix(sign: Term, filled: Filled) -> Built:
    operand = filled.parts["left"]
    return Built((*as_base(operand), sign), Shape.POWER, tuple(closing(filled, operand)))


def with_mark(mark: Term, filled: Filled) -> Built:
    """A sign that is raised, as in a†."""
    *before, last = as_base(filled.parts["left"])
    return Built((*before, Term("power", "", "", ((last,), (mark,)))), Shape.POWER)


def table(filled: Filled) -> Built | None:
    """Unless its size is said, a matrix is square: words do not tell where the rows end."""
    if "entries" not in filled.terms:
        return None
    cells = [Term("cell", "", "", (entry,)) for entry in entries(filled.terms["entries"])]
    columns = _columns(filled, len(cells))
    if not columns or len(cells) % columns:
        return None
    size = {"rows": number(len(cells) // columns), "columns": number(columns)}
    if any(filled.terms.get(side, length) != length for side, length in size.items()):
        return None
    lines = tuple(tuple(cells[at : at + columns]) for at in range(0, len(cells), columns))
    return Built((Term("table", "pmatrix", "", lines),), Shape.GROUP, ("habit.table",))


def _columns(filled: Filled, cells: int) -> int | None:
    rows, columns = filled.terms.get("rows", ()), filled.terms.get("columns", ())
    if is_whole_number(columns):
        return int(_value(columns))
    if is_whole_number(rows) and _value(rows):
        return cells // int(_value(rows))
    side = math.isqrt(cells)
    return side if side**2 == cells else None


def _is_run_of_indices(index: Expression) -> bool:
    """With no comma heard, "a sub i 1" is aᵢ₁."""
    is_unmarked = index.shape is Shape.LIST and not index.edge.has_words and not index.edge.first_gap.has_pause
    return is_unmarked and oddities.has_letters(index.terms)


def _with_index(base: Term, below: Terms) -> Term | None:
    """The index goes under a power or a prime that was said before it: "sigma squared x"."""
    if base.kind in ("power", "prime"):
        inner = _with_index(base.rows[0][0], below)
        return inner and base._replace(rows=((inner,), base.rows[1]))
    if base.kind == "index" or not (is_letter(base) or base.kind in ("name", "fence", "accent")):
        return None
    return Term("index", "", "", ((base,), below))


def _of_bare_index(filled: Filled, letter: Term, below: Terms) -> Iterator[str]:
    """With no word for it, "x 1" has an index and "x y" has none."""
    gap = filled.edge.first_gap
    name = letter.text.lower()
    if is_whole_number(below):
        yield "bare_index.digits_in_one_word" if gap.is_tight else "bare_index.number"
        if name in COUNTING_LETTERS and not gap.is_tight:
            yield "bare_index.on_counter"
        if _value(below) > _LARGEST_USUAL_INDEX:
            yield "bare_index.large_number"
    elif name not in COUNTING_LETTERS and all(_counts(term) for term in below if term.text not in ("+", "-")):
        yield "bare_index.counter" if below[0].text.lower() in "ijk" else "bare_index.weak_counter"
        if gap.is_tight:
            yield "bare_index.letters_in_one_word"
    else:
        yield "bare_index.other"


def _value(whole_number: Terms) -> float:
    return float(whole_number[0].text)


def _counts(term: Term) -> bool:
    return term.text.lower() in COUNTING_LETTERS or is_whole_number((term,))


def _is_written(filled: Filled) -> bool:
    return any(arc.is_sign for arc in filled.edge.arcs)


def _as_written(filled: Filled) -> Iterator[str]:
    """A sign in the transcript binds as it does on paper: x^2 + 1 has the exponent 2."""
    if _is_written(filled) and any(map(_is_wide, filled.parts.values())):
        yield "oddity.wide_scope_of_written_sign"


def _is_wide(part: Expression) -> bool:
    return len(part.terms) > 1 + part.is_signed and part.shape is not Shape.VALUE
