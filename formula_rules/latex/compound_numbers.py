"""Numbers that take several items of a row: mixed numbers such as `2\\frac{1}{2}`, and recurring decimals."""

from typing import NamedTuple

from formula_rules.latex.terms import Term, Terms, is_whole_number, number, symbol

_POINT, _COMMA = symbol("."), symbol(",")
_BARS = ("\\overline", "\\bar")
_DOT = "\\dot"
_LONGEST_PART = 18  # digits of a mixed number's parts, or of a period that has no mark


class Mixed(NamedTuple):
    whole: int
    numerator: int
    denominator: int

    @staticmethod
    def of_fraction(numerator: Terms, denominator: Terms) -> "Mixed | None":
        """One and a half for 3/2."""
        top, bottom = _value(numerator), _value(denominator)
        if not bottom:
            return None
        value = Mixed(*divmod(top, bottom), bottom)
        return value if value.is_proper else None

    @property
    def is_proper(self) -> bool:
        """Nobody says "zero and a half" or "two and five thirds" for one number."""
        return self.whole > 0 and 0 < self.numerator < self.denominator

    def terms(self) -> Terms:
        return (*number(self.whole), Term("fraction", "", "", (number(self.numerator), number(self.denominator))))


class Recurring(NamedTuple):
    """1.23444… has the whole part 1, the fixed places 23 and the period 4."""

    whole: str
    fixed: str
    period: str

    def shortest(self) -> "Recurring":
        """The same number, with nothing said twice: 0.1666… is 0.1 and then 6, however many sixes were given."""
        fixed, period = self.fixed, self.period
        period = period[: (period * 2).index(period, 1)]
        while fixed.endswith(period[-1]):
            fixed, period = fixed[:-1], period[-1] + period[:-1]
        return Recurring(self.whole, fixed, period)

    def written_out(self, times: int = 1) -> str:
        return f"{self.whole}.{self.fixed}{self.period * times}"

    def terms(self) -> Terms:
        barred = Term("accent", "\\overline", "", (number(self.period),))
        if self.fixed:
            return (*number(f"{self.whole}.{self.fixed}"), barred)
        return (*number(self.whole), _POINT, barred)


class CompoundNumber(NamedTuple):
    """The items between two boundaries, and the number that they are."""

    start: int
    end: int
    value: Mixed | Recurring


def compound_numbers(terms: Terms) -> list[CompoundNumber]:
    found: list[CompoundNumber] = []
    for start, term in enumerate(terms[:-1]):
        is_taken = bool(found) and start < found[-1].end
        if is_taken or not (term.kind == "number" or term == _POINT):
            continue
        if compound := _mixed(terms, start) or _recurring(terms, start):
            found.append(compound)
    return found


def possible_periods(whole: str, places: str) -> dict[Recurring, bool]:
    """What a decimal may be whose last places recur, each with whether its period shows twice, as in 0.1666."""
    found = {}
    for cut in range(len(places))[-_LONGEST_PART:]:
        value = Recurring(whole, places[:cut], places[cut:]).shortest()
        if value.period != "0":
            found[value] = len(places) >= len(value.fixed) + 2 * len(value.period)
    return found


def _mixed(terms: Terms, start: int) -> CompoundNumber | None:
    fraction = terms[start + 1]
    if fraction.kind != "fraction":
        return None
    value = Mixed(_value(terms[start : start + 1]), *map(_value, fraction.rows))
    return CompoundNumber(start, start + 2, value) if value.is_proper else None


def _recurring(terms: Terms, start: int) -> CompoundNumber | None:
    whole, fixed, at = _before_period(terms, start)
    if not start < at < len(terms):
        return None
    period, end = _period(terms, at)
    is_list = terms[at - 1] == _COMMA and terms[end : end + 1] == (_COMMA,) and _marked(terms, end + 1, _BARS)
    if not period or is_list:  # Residue classes are written 0, 1̄, 2̄.
        return None
    return CompoundNumber(start, end, Recurring(whole or "0", fixed, period))


def _before_period(terms: Terms, start: int) -> tuple[str, str, int]:
    """The whole part, the fixed places and the boundary after them. That is `start` if there is no decimal mark."""
    first = terms[start]
    if first == _POINT:
        return "", "", start + 1
    whole, mark, fixed = first.text.replace(",", ".").partition(".")
    if mark:
        return whole, fixed, start + 1
    if terms[start + 1] not in (_POINT, _COMMA):
        return "", "", start
    fixed = _digits(terms[start + 2 : start + 3])  # after a comma that lacks its braces
    return whole, fixed, start + 2 + bool(fixed)


def _period(terms: Terms, at: int) -> tuple[str, int]:
    """Its digits and its end. It has a bar, a dot on each digit or on the first and the last, or brackets."""
    if barred := _marked(terms, at, _BARS):
        return barred, at + 1
    if terms[at].text == "( )" and at > 1 and terms[at - 1] == _POINT and _digits(terms[at - 2 : at - 1]):
        return _digits(terms[at].rows[0]), at + 1
    period = ""
    while dotted := _marked(terms, at, (_DOT,)):
        period += dotted
        at += 1
        between = _digits(terms[at : at + 1])
        if between and _marked(terms, at + 1, (_DOT,)):
            period += between
            at += 1
    return period, at


def _marked(terms: Terms, at: int, accents: tuple[str, ...]) -> str:
    """The digits of the item, if it is digits under one of these accents."""
    if at < len(terms) and terms[at].kind == "accent" and terms[at].text in accents:
        return _digits(terms[at].rows[0])
    return ""


def _digits(terms: Terms) -> str:
    return terms[0].text if is_whole_number(terms) else ""


def _value(terms: Terms) -> int:
    """That of a whole number of a usual length; otherwise 0."""
    digits = _digits(terms)
    return int(digits) if 0 < len(digits) <= _LONGEST_PART else 0
