"""A tree on one line of Unicode or ASCII. Brackets keep the meaning wherever there is no raised or lowered form."""

import unicodedata
from dataclasses import replace

from formula_rules.latex import symbols
from formula_rules.latex.alphabets import LOWERED, RAISED, styled
from formula_rules.latex.binding import (
    ends_in_open_script,
    has_spaces,
    is_factor,
    is_one_factor,
    is_product,
    stands_alone,
)
from formula_rules.latex.environments import BRACKETS
from formula_rules.latex.nodes import bare, ends_integral, is_infix, is_stacked, is_word, kind_of, name_of
from formula_rules.latex.numbers import continues_number, is_recurring, number_places
from formula_rules.latex.tree import (
    Accent,
    Binomial,
    Fence,
    Fraction,
    Name,
    Node,
    Number,
    Root,
    Row,
    Scripts,
    Symbol,
    Table,
    Text,
    rows_of,
)

# Text fonts draw these better than the mathematical characters.
_LEGIBLE = {"\\mid": "|", ":=": ":=", "=:": "=:", "*": "*"}
_UNUSUAL_FONTS = ("\\mathbb", "\\mathcal", "\\mathscr", "\\mathfrak", "\\mathbf", "\\boldsymbol")
_TRANSLITERATED = str.maketrans({"ß": "ss", "–": "-", "—": "-", "’": "'", "„": '"', "“": '"', "”": '"', "ø": "o"})


def to_unicode(row: Row) -> str:
    """For example `1/(1 + e⁻ˣ)`."""
    return _Unicode().row(row)


def to_ascii(row: Row) -> str:
    """For example `1/(1 + e^(-x))`."""
    return _Ascii(row).row(row)


class _Unicode:
    def row(self, row: Row, tight: bool = False) -> str:
        pieces: list[str] = []
        numbers = number_places(row)
        for at, node in enumerate(row):
            text = self.item(row, at, tight)
            if at in numbers.fractions:
                mixed = f"{pieces.pop()} {text}"
                is_alone = stands_alone((*row[max(at - 2, 0) : at - 1], *row[at : at + 2]), min(at - 1, 1))
                pieces.append(mixed if is_alone else f"({mixed})")
                continue
            if isinstance(node, Fraction) and not stands_alone(row, at):
                text = f"({text})"
            elif isinstance(node, Root) and at + 1 < len(row) and is_factor(row[at + 1]):
                text = self.root(node, closed=True)
            if at and at not in numbers.recurring and self.is_spaced(row, at, pieces[-1], text, tight):
                pieces.append(" ")
            pieces.append(text)
        return "".join(pieces)

    def item(self, row: Row, at: int, tight: bool) -> str:
        """A node whose form may depend on its neighbours."""
        return self.node(row[at], tight)

    def is_spaced(self, row: Row, at: int, left: str, right: str, tight: bool) -> bool:
        before, node = row[at - 1], row[at]
        if continues_number(row, at):
            return False
        if kind_of(node) in ("punctuation", "postfix", "close") or "/" in (name_of(before), name_of(node)):
            return False
        if is_infix(row, at) or is_infix(row, at - 1):
            is_sign = is_infix(row, at)
            sign, text = (node, right) if is_sign else (before, left)
            return not tight or isinstance(sign, Scripts) or text[:1].isalpha() or text[-1:].isalpha()
        if kind_of(before) == "punctuation":
            return not tight
        if kind_of(before) in ("operator", "open"):
            return left[-1:].isalpha()
        if ends_in_open_script(left) or kind_of(before) == "big" or kind_of(node) == "big":
            is_call = isinstance(bare(node), Fence) and kind_of(before) != "big" and right.startswith(("(", "["))
            return not is_call or name_of(before) == "e" or isinstance(bare(before), Number)
        if isinstance(bare(node), Fence):
            return isinstance(before, Text) or (is_word(before) and right[0] not in "([")
        if isinstance(node, Scripts) and node.base is None:
            return True
        if isinstance(bare(node), Number):
            return not tight or left[-1:].isdigit() or is_word(before)
        return is_word(before) or is_word(node) or isinstance(bare(node), Binomial | Table) or ends_integral(row, at)

    def node(self, node: Node, tight: bool = False) -> str:
        match node:
            case Symbol(name, font):
                return self.symbol(name, font)
            case Number(text, font) | Name(text, font):
                return self.styled(text, font)
            case Text(text):
                return self.styled(text, "")
            case Scripts():
                return self.scripts(node)
            case Fraction(numerator, denominator):
                return self.fraction(numerator, denominator)
            case Binomial(top_row, bottom_row):
                return f"({self.unit(top_row)} choose {self.unit(bottom_row)})"
            case Root():
                return self.root(node, closed=False)
            case Accent("\\pmod", body):
                return f" (mod {self.row(body)})"
            case Accent(command, body):
                return self.accent(command, body)
            case Fence("\\{", ".", (Table("aligned") as system,)):
                return f"{{{self.node(system)[1:-1]}}}"
            case Fence(left, right, body):
                return self.fenced(left, right, self.row(body, tight))
            case Table(environment, cells):
                between = " " if environment == "aligned" else ", "
                lines = [[self.row(cell).rstrip(",;") for cell in line] for line in cells]
                if environment in ("cases", "aligned"):
                    lines = [[cell for cell in line if cell] for line in lines]
                left, right = ("\\{", "\\}") if environment == "cases" else BRACKETS.get(environment, ("[", "]"))
                return self.fenced(left, right, "; ".join(between.join(line) for line in lines))

    def fenced(self, left: str, right: str, body: str) -> str:
        if left == "." and right == "|":
            return f"({body})|"
        return "".join(
            ("" if left == "." else self.symbol(left, ""), body, "" if right == "." else self.symbol(right, ""))
        )

    def fraction(self, numerator: Row, denominator: Row) -> str:
        top = self.row(numerator) if is_product(numerator) else f"({self.row(numerator)})"
        return f"{top}/{self.unit(denominator, is_one_factor(denominator))}"

    def unit(self, row: Row, is_one: bool = False) -> str:
        """The row so that nothing can bind to a part of it."""
        is_one = is_one or (len(row) == 1 and not isinstance(row[0], Fraction) and not has_spaces(row[0]))
        return self.row(row) if is_one else f"({self.row(row)})"

    def scripts(self, node: Scripts) -> str:
        base = "" if node.base is None else self.node(node.base)
        if isinstance(node.base, Fraction | Root | Scripts):
            base = f"({base})"
        if is_stacked(node):
            return f"{base}[{', '.join(self.row(row, tight=True) for row in (node.above, node.below) if row)}]"
        return base + self.primes(node.primes) + self.marks(node.below, node.above)

    def marks(self, below: Row | None, above: Row | None) -> str:
        lowered, raised = self.shifted(below, LOWERED), self.shifted(above, RAISED)
        if above == (Symbol("\\circ"),):
            raised = "°"
        if lowered is None and above:
            raised = None
        return (self.script("_", below) if lowered is None else lowered) + (
            self.script("^", above) if raised is None else raised
        )

    def shifted(self, row: Row | None, forms: dict[str, str]) -> str | None:
        if row is None:
            return ""
        if not all(isinstance(node, Symbol | Number | Fence | Name | Text) for node in row):
            return None
        # There are no bold raised letters, and an index reads the same without its weight.
        text = self.row(tuple(map(_unbolded, row)), tight=True)
        return "".join(map(forms.__getitem__, text)) if forms.keys() >= set(text) else None

    def script(self, mark: str, row: Row | None) -> str:
        if row is None:
            return ""
        text = self.row(row, tight=True)
        is_round = len(row) == 1 and isinstance(row[0], Fence) and (row[0].left, row[0].right) == ("(", ")")
        is_one = (
            len(row) == 1 and isinstance(row[0], Symbol | Number | Name | Text) and (len(text) == 1 or text.isalnum())
        )
        return mark + (text if is_one or (is_round and mark == "_") else f"({text})")

    def symbol(self, name: str, font: str) -> str:
        return _LEGIBLE.get(name) or self.styled(symbols.character(name) or name[1:], font)

    def styled(self, text: str, font: str) -> str:
        return styled(text, font) if font in _UNUSUAL_FONTS else text

    def primes(self, count: int) -> str:
        return ("", "′", "″", "‴")[count] if count < 4 else "′" * count

    def root(self, node: Root, closed: bool) -> str:
        index = self.shifted(node.index, RAISED)
        radicand = self.row(node.radicand)
        is_one = len(node.radicand) == 1 and isinstance(node.radicand[0], Symbol | Number) and not closed
        if index is None:
            return f"root({self.row(node.index or ())}, {radicand})"
        sign = {"": "√", "³": "∛", "⁴": "∜"}.get(index)
        body = radicand if is_one else f"({radicand})"
        return sign + body if sign else f"({index}√{body})"

    def accent(self, command: str, body: Row) -> str:
        if is_recurring(Accent(command, body)):
            mark = symbols.character(symbols.canonical(command)) or ""
            return "".join(digit + mark for digit in self.row(body))
        match body:
            case (Symbol() | Accent(body=(Symbol(),)) | Number() as letter,) if len(text := self.node(letter)) <= 2:
                if not text[1:].isalnum():
                    return text + (symbols.character(symbols.canonical(command)) or "")
        return f"{symbols.canonical(command)[1:]}({self.row(body)})"


class _Ascii(_Unicode):
    def __init__(self, formula: Row) -> None:
        rows = (row for _, row in rows_of(formula))
        self.has_stars = any(
            name_of(node) in ("*", "\\ast") and is_infix(row, at) for row in rows for at, node in enumerate(row)
        )

    def item(self, row: Row, at: int, tight: bool) -> str:
        """A star is the plain product. A cross product or a convolution must not look like one."""
        name = name_of(row[at]) if isinstance(row[at], Symbol) and is_infix(row, at) else ""
        beside_number = any(isinstance(bare(near), Number) for near in row[at - 1 : at + 2])
        if name in ("\\star", "\\bullet") or (name == "\\times" and not beside_number):
            return name[1:]
        if name == "\\cdot" and self.has_stars:
            return "dot"
        return self.node(row[at], tight)

    def is_spaced(self, row: Row, at: int, left: str, right: str, tight: bool) -> bool:
        before, node = row[at - 1], row[at]
        if name_of(before) == "\\cdot" or name_of(node) == "\\cdot":
            return not tight or "dot" in (left, right)
        is_named = _is_spelled(before) or _is_spelled(node) or isinstance(bare(node), Accent | Root)
        if is_named and left[-1:].isalnum() and right[:1].isalnum():
            return True
        if left[-1:] == ")" and right[:1].isalnum() and isinstance(before, Scripts | Accent | Root):
            return True
        return super().is_spaced(row, at, left, right, tight)

    def symbol(self, name: str, font: str) -> str:
        name = symbols.canonical(name)
        entry = symbols.table().get(name)
        if entry:
            return entry.ascii or (entry.character if entry.character.isascii() else name.replace("\\", " ").strip())
        if symbols.kind(name) == "relation":
            return "not " + self.symbol(name.removeprefix(symbols.NOT), font)
        return self.styled(name.removeprefix("\\"), font)

    def styled(self, text: str, font: str) -> str:
        letters = unicodedata.normalize("NFKD", text.translate(_TRANSLITERATED))
        return "".join(each for each in letters if not unicodedata.combining(each)).encode("ascii", "replace").decode()

    def fraction(self, numerator: Row, denominator: Row) -> str:
        if len(denominator) > 1 and name_of(denominator[0]) == "\\partial":
            return f"{self.unit(numerator)}/{self.unit(denominator)}"
        return super().fraction(numerator, denominator)

    def marks(self, below: Row | None, above: Row | None) -> str:
        return self.script("_", below) + (" deg" if above == (Symbol("\\circ"),) else self.script("^", above))

    def primes(self, count: int) -> str:
        return "'" * count

    def root(self, node: Root, closed: bool) -> str:
        radicand = self.row(node.radicand)
        return f"root({self.row(node.index)}, {radicand})" if node.index else f"sqrt({radicand})"

    def accent(self, command: str, body: Row) -> str:
        return f"{symbols.canonical(command)[1:]}({self.row(body)})"


def _unbolded(node: Node) -> Node:
    is_bold = isinstance(node, Symbol | Number) and node.font in ("\\mathbf", "\\boldsymbol")
    return replace(node, font="") if isinstance(node, Symbol | Number) and is_bold else node


def _is_spelled(node: Node) -> bool:
    return name_of(node).startswith("\\")
