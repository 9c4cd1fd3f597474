"""Where a reading needs a word or a pause, so that a listener groups the symbols as the writer did."""

from functools import lru_cache
from itertools import pairwise

from formula_rules.latex.conventions import (
    COEFFICIENT_LETTERS,
    COUNTING_LETTERS,
    DERIVATIVES,
    DIFFERENTIAL_OPERATORS,
    FUNCTION_LETTERS,
    PRODUCT_SIGNS,
    SIGNS,
    are_neighbours,
)
from formula_rules.latex.terms import Term, Terms, core, is_letter, is_sum, is_whole_number, number, role, symbol
from formula_rules.translation.outline import OPENING_ROLES, Outline

_JOINING = ("operator", "relation")
_OPEN_SLOTS = ("numerator", "denominator", "exponent", "radicand", "argument", "index", "top", "bottom", "function")


@lru_cache(maxsize=8192)
def needs_brackets(slot: str, part: Terms) -> bool:
    """Whether this part of a structure or a pattern needs spoken brackets, though none are written."""
    if not part or not (slot in _OPEN_SLOTS or slot.isdecimal()):
        return False
    if slot in ("numerator", "denominator") and core(part[0]).text in DERIVATIVES and not is_sum(part):
        return False
    if (slot == "argument" or slot.isdecimal()) and _could_end_early(part):
        return True
    if slot == "index" and (part[-1].kind in ("power", "prime") or any(role(term) == "dots" for term in part)):
        return True  # "v sub pi prime" has the prime on the v.
    if len(part) == 1:
        return slot != "function" and _is_wide_item(part[0], slot)
    if slot.isdecimal():  # The words of a pattern hold a list or a condition together.
        has_sides = any(role(term) in ("relation", "punctuation") for term in part)
        return not has_sides and not _is_one_breath(part)
    if slot == "index":
        return not (_is_step(part) or all(not term.rows and role(term) not in _JOINING for term in part))
    if slot == "argument":
        *earlier, last = _entries(part)
        if _sound_like_variables(part):
            return True
        return not (_is_one_breath(last) and all(_is_one_breath(each) and is_simple(each) for each in earlier))
    return not _is_one_breath(part)


def is_simple(terms: Terms) -> bool:
    """Whether nothing in them has an end of its own that must be heard, as a fraction or a bracket has."""
    for at, term in enumerate(terms):
        if not _is_closed(term) or role(term) not in ("operand", "operator", "postfix", "dots") or term.text == "/":
            return False
        if could_join_last_part(terms, at + 1):
            return False
    return True


def could_join_last_part(terms: Terms, at: int) -> bool:
    """Whether a sign and a lone symbol would be heard as more of an index, an exponent or a factor: aₙ + 1."""
    if at + 1 >= len(terms) or terms[at].text not in SIGNS:
        return False
    last, following = terms[at - 1], terms[at + 1]
    if following.rows or (at + 2 < len(terms) and role(terms[at + 2]) in OPENING_ROLES):
        return False
    if at > 1 and (terms[at - 2].text in PRODUCT_SIGNS or _is_said_with_times(terms[at - 2], last)):
        return True
    if last.kind == "index" and not is_whole_number(last.rows[1]):
        return role(following) == "operand"
    is_offset = following.kind == "number" or following.text in COUNTING_LETTERS
    return is_offset and (last.kind == "index" or (last.kind == "power" and last.rows[1] != number(2)))


def _is_said_with_times(before: Term, after: Term) -> bool:
    return role(before) == "operand" and after.kind != "fence" and needs_times(before, after)


def needs_times(before: Term, after: Term) -> bool:
    """Side by side, "x 2" and "a n" would have an index, and "f x" an argument."""
    if core(after).kind in ("number", "fraction", "fence", "table", "binomial") or role(after) == "big":
        return True
    if before.kind in ("index", "fence", "table", "binomial") or role(before) == "postfix":
        return True
    if before.text == "d" or not is_letter(before):
        return False
    if core(after).font == "\\mathbb" or core(after).text in DIFFERENTIAL_OPERATORS:  # These are said as nouns.
        return True
    if not is_letter(core(after)):
        return False
    return core(before).text in (*FUNCTION_LETTERS, "D") or core(after).text in COUNTING_LETTERS


def is_factor(outline: Outline, at: int) -> bool:
    """Whether the item is rather a factor of the brackets after it than a function: pᵏ(1 − p), but T(n − 1)."""
    head, brackets = outline.terms[at], core(outline.terms[at + 1])
    if brackets.kind != "fence" or role(head) == "function" or core(head).kind in ("name", "text"):
        return False
    (body,) = brackets.rows
    is_raised_fraction = outline.terms[at + 1].kind == "power" and any(map(_divides, body))  # c(½)ⁿ
    if is_raised_fraction and core(head).text not in FUNCTION_LETTERS:
        return True
    if core(head).text == "x" and body[:1] == (symbol("t"),):  # a signal
        return False
    if not any(term.text in SIGNS for term in body[1:]) or any(
        role(term) in ("punctuation", "relation") for term in body
    ):
        return False
    if core(head).kind == "fence":
        return True
    if head.kind == "power":  # f⁻¹ and f⁽ⁿ⁾ are functions.
        exponent = head.rows[1][0]
        return core(head).text == "e" or (exponent.kind != "fence" and role(exponent) == "operand")
    inner = Outline(body)
    if any(core(term) == core(head) and place not in inner.arguments for place, term in enumerate(body)):
        return True
    is_applied_elsewhere = any(outline.terms[each] == head and each + 1 in outline.glued for each in outline.arguments)
    return core(head).text in COEFFICIENT_LETTERS and not is_applied_elsewhere


def _divides(term: Term) -> bool:
    return term.kind == "fraction" or term.text == "/"


def _could_end_early(argument: Terms) -> bool:
    """ "f of 2 to the n" may be f(2)ⁿ, and "f of n log n" may be f(n) log n."""
    if any(role(term) in ("relation", "punctuation") for term in argument):
        return False
    last = argument[-1]
    is_raised = last.kind == "power" and not _is_closed(last) and core(last).text != "e" and not core(last).font
    return is_raised or any(
        role(before) == "operand" and role(after) == "function" for before, after in pairwise(argument)
    )


def _sound_like_variables(argument: Terms) -> bool:
    """ "f of x y" is f(x, y)."""
    return len(argument) > 1 and all(are_neighbours(*pair) for pair in pairwise(argument))


def _is_one_breath(terms: Terms) -> bool:
    """Whether they are said with no sign and no pause between them: −2x², or 2 f(x)."""
    if terms and terms[0].text in SIGNS:
        terms = terms[1:]
    if len(terms) <= 1:
        return not terms or not _is_wide_item(terms[0], "")
    outline = Outline(terms)
    for at, end in outline.arguments.items():
        if end == len(terms) and not is_factor(outline, at) and terms[-1].kind != "power":
            terms = terms[: at + 1]
    if role(terms[-1]) == "postfix":
        terms = terms[:-1]
    if any(role(term) not in ("operand", "function") for term in terms):
        return False
    return all(_is_closed(before) and not needs_times(before, after) for before, after in pairwise(terms))


def _is_wide_item(term: Term, slot: str) -> bool:
    if term.kind == "fraction":
        return not all(is_whole_number(row) for row in term.rows) or slot in ("numerator", "denominator")
    return term.kind == "power" and core(term).kind == "fence" and slot != "numerator"


def _is_closed(term: Term) -> bool:
    """Whether no word that follows can be taken for a part of it."""
    match term.kind, term.rows:
        case _, ():
            return True
        case "power", ((base,), exponent):
            is_mark = len(exponent) == 1 and (role(exponent[0]) != "operand" or exponent[0].text in ("T", "\\top"))
            return _is_closed(base) and (is_mark or is_whole_number(exponent))
        case "index", ((base,), index):
            return _is_closed(base) and not is_sum(index)
        case "prime" | "accent", ((base,), *_):
            return _is_closed(base)
    return False


def _is_step(terms: Terms) -> bool:
    """As n + 1 is."""
    return len(terms) == 3 and terms[0].text in COUNTING_LETTERS and terms[1].text in SIGNS and not terms[2].rows


def _entries(terms: Terms) -> list[Terms]:
    found: list[Terms] = [()]
    for term in terms:
        if role(term) == "punctuation" or term.text == "\\mid":
            found.append(())
        elif role(term) != "dots":
            found[-1] += (term,)
    return found
