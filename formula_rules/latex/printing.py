"""A tree as standard LaTeX, in one canonical form that parses to the same tree, and so does each run of siblings."""

from itertools import count

from formula_rules.latex.brackets import (
    BARS,
    HALF_OPEN,
    PARTNERS,
    PLACEHOLDERS,
    SIDES,
    is_comma,
    separates,
    starts_operand,
)
from formula_rules.latex.commands import BARE_FUNCTIONS, LONG_ARROWS
from formula_rules.latex.nodes import bare, ends_integral, ends_operand, is_infix, is_stacked, is_tall, kind_of, name_of
from formula_rules.latex.numbers import number_places
from formula_rules.latex.text_mode import ESCAPES
from formula_rules.latex.tree import (
    Accent,
    Binomial,
    Fence,
    Fraction,
    Name,
    Node,
    Number,
    Path,
    Root,
    Row,
    Scripts,
    Symbol,
    Table,
    Text,
    child_rows,
)

Spans = dict[Path, list[tuple[int, int]]]

_ESCAPES = str.maketrans(ESCAPES)


def to_latex(row: Row) -> str:
    return _Printer(row).text


def item_spans(row: Row) -> Spans:
    """For each row of `rows_of(row)`, where each of its items stands in `to_latex(row)`."""
    return _Printer(row).spans


def latex_and_spans(row: Row) -> tuple[str, Spans]:
    printer = _Printer(row)
    return printer.text, printer.spans


class _Printer:
    """Rows in braces are set tight (`x+1`), others wide (`x + 1`)."""

    def __init__(self, row: Row) -> None:
        self.pieces: list[str] = []
        self.length = 0
        self.spans: Spans = {}
        self.row(row, (), wide=True)
        self.text = "".join(self.pieces)

    def write(self, text: str) -> None:
        if text:
            self.part(text[0])
            self.pieces.append(text)
            self.length += len(text)

    def part(self, following: str) -> None:
        """Keeps a command's name from running on into a letter."""
        if following.isalnum() and self.pieces:
            last = self.pieces[-1]
            if "\\" in last and last[-1].isalpha():
                self.write(" ")

    def row(self, row: Row, path: Path, wide: bool, fence: Fence | None = None) -> None:
        spans = self.spans[path] = []
        guarded = _needs_guards(row, fence)
        recurring = number_places(row).recurring
        for at, node in enumerate(row):
            if at and at not in recurring:
                self.write(_gap(row, at, wide))
            self.part(_first_character(node))
            start = self.length
            if isinstance(node, Text):
                before = " " * (at > 0 and _wants_space(row[at - 1]))
                after = " " * (
                    at + 1 < len(row) and _wants_space(row[at + 1]) and kind_of(row[at + 1]) != "punctuation"
                )
                self.write(f"\\text{{{before}{node.text.translate(_ESCAPES)}{after}}}")
            elif node == Symbol(",") and at in recurring and not isinstance(row[at + 1], Number):
                self.write("{,}")
            else:
                self.node(node, path, at, wide, guarded)
            spans.append((start, self.length))

    def node(self, node: Node, path: Path, at: int, wide: bool, guarded: bool) -> None:
        def argument(before: str, row: Row, which: int, after: str = "}") -> None:
            self.write(before)
            self.row(row, (*path, (at, which)), wide=False)
            self.write(after)

        match node:
            case Symbol(name, font):
                self.write(f"{font}{{{name}}}" if font or (guarded and name in SIDES) else name)
            case Number(digits, font):
                digits = node.grouped or digits.replace(",", "{,}")
                self.write(f"{font}{{{digits}}}" if font else digits)
            case Name(text, command):
                star = "*" * (command == "\\operatorname" and text in ("argmax", "argmin"))
                self.write(f"{command}{star}{{{text}}}")
            case Text(text):
                self.write(f"\\text{{{text.translate(_ESCAPES)}}}")
            case Scripts():
                self.scripts(node, path, at, wide, guarded)
            case Fraction(top, bottom) | Binomial(top, bottom):
                argument("\\frac{" if isinstance(node, Fraction) else "\\binom{", top, 0)
                argument("{", bottom, 1)
            case Root(radicand, index):
                self.write("\\sqrt")
                if index is not None:
                    argument(*_optional(index, 1))
                argument("{", radicand, 0)
            case Accent(command, body):
                argument(f"{command}{{", body, 0)
            case Fence(left, right, body):
                is_bare = _pairs_by_itself(node) and not is_tall(body)
                self.write(left if is_bare else f"\\left{left}")
                self.write(" " * (left == "." and bool(body)))
                self.row(body, (*path, (at, 0)), wide, node)
                self.write(right if is_bare else f"\\right{right}")
            case Table(environment, cells):
                self.write(f"\\begin{{{environment}}} ")
                which = count()
                for number, line in enumerate(cells):
                    for column, cell in enumerate(line):
                        self.write(" & " if column else " \\\\ " if number else "")
                        self.write("{}" * (number > 0 and not column and bool(cell) and _starts_square(cell[0])))
                        self.row(cell, (*path, (at, next(which))), wide=True)
                self.write(f" \\end{{{environment}}}")

    def scripts(self, node: Scripts, path: Path, at: int, wide: bool, guarded: bool) -> None:
        def script(before: str, row: Row | None, which: int, after: str = "}") -> None:
            if row is not None:
                self.write(before)
                self.row(row, (*path, (at, which)), wide=False)
                self.write(after)

        base, below, above = node.base, node.below, node.above
        first = len(child_rows(base)) if base else 0
        second = first + (below is not None)
        if isinstance(base, Symbol) and base.name in LONG_ARROWS:
            self.write(base.name)
            if below is not None:
                script(*_optional(below, first))
            self.write("{" + "'" * node.primes)
            script("", above, second, "")
            self.write("}")
        elif isinstance(base, Symbol) and is_stacked(node):
            script("\\overset{", above, second, "}{")
            script("\\underset{", below, first, "}{")
            self.write(base.name)
            self.write("}" * ((above is not None) + (below is not None)))
        else:
            is_grouped = base is None or isinstance(base, Scripts)
            self.write("{" * is_grouped)
            if base is not None:
                self.node(base, path, at, wide, guarded)
            self.write("}" * is_grouped)
            # The first script must not fill a free place of a grouped base, and TeX wants primes just before `^`.
            is_below_last = base.below is None if isinstance(base, Scripts) else node.primes_first
            places = [("_", 0, below, first), ("^", node.primes, above, second)]
            for mark, primes, row, which in reversed(places) if is_below_last else places:
                self.write("'" * primes)
                is_short = row is not None and _is_one_character(row)
                script(mark if is_short else f"{mark}{{", row, which, "" if is_short else "}")


def _optional(row: Row, which: int) -> tuple[str, Row, int, str]:
    is_plain = all(isinstance(node, Symbol | Number) and name_of(node) not in SIDES for node in row)
    return ("[", row, which, "]") if is_plain else ("[{", row, which, "}]")


def _is_one_character(row: Row) -> bool:
    match row:
        case (Symbol(text, "") | Number(text, ""),):
            return len(text) == 1 and text.isascii() and (text.isalnum() or text == "*")
    return False


def _first_character(node: Node) -> str:
    match node.base if isinstance(node, Scripts) and not is_stacked(node) else node:
        case Symbol(text, "") | Number(text, ""):
            return text[0]
    return "\\"


def _starts_square(node: Node) -> bool:
    base = bare(node)
    return name_of(base) == "[" or (isinstance(base, Fence) and base.left == "[")


def _wants_space(neighbour: Node) -> bool:
    return kind_of(neighbour) not in ("relation", "operator")


def _gap(row: Row, at: int, wide: bool) -> str:
    """What stands between an item and the one before it."""
    before, node = row[at - 1], row[at]
    left, right, base = kind_of(before), kind_of(node), bare(node)
    is_number = isinstance(before, Number) and isinstance(base, Number)
    name_before = name_of(before)
    if is_number or (name_before == "." and _first_character(node) == "."):
        return " \\; "
    if left in ("relation", "operator", "punctuation") and right == "relation":
        return " "
    if name_before == "." or (isinstance(base, Number) and base.digits[0] == "."):
        return " "
    if right in ("punctuation", "postfix") or "/" in (name_before, name_of(node)):
        return ""
    for kind, position in ((right, at), (left, at - 1)):
        if kind in ("relation", "operator") and is_infix(row, position):
            return " " if wide or name_of(row[position])[0] == "\\" else ""
    if isinstance(node, Accent) and node.command == "\\pmod":
        return " "
    if ends_integral(row, at):
        return " \\, "
    if left == "punctuation":
        return " " * wide
    if left == "operator" or (isinstance(base, Fence) and left != "big"):
        return ""
    if isinstance(before, Symbol) and isinstance(base, Number):
        return ""
    if isinstance(before, Symbol | Number) and right == "letter":
        return " " * _spells_function(row, at)
    is_wordy = isinstance(before, Scripts | Text | Fraction) or isinstance(base, Text | Number)
    return " " * (is_wordy or right in ("function", "big"))


def _spells_function(row: Row, at: int) -> bool:
    """Whether letters without a space would be read back as `\\sin` or the like."""
    return "".join(name_of(node)[:2] or " " for node in row[max(0, at - 2) : at + 1]).endswith(BARE_FUNCTIONS)


def _needs_guards(row: Row, fence: Fence | None) -> bool:
    """Whether a bracket without a partner could find one when read back. Braces around it prevent that."""
    loose = [name for node in row if (name := name_of(node)) in SIDES]
    if len(loose) != 1:
        return bool(loose)
    if fence and (loose[0] not in BARS or fence.left not in PARTNERS):
        return True
    return any(isinstance(base := bare(node), Fence) and base.left in ("[", *BARS) for node in row)


def _pairs_by_itself(fence: Fence) -> bool:
    """Whether the brackets are read back as this fence without `\\left` and `\\right`, whatever stands around them."""
    left, right, body = fence.left, fence.right, fence.body
    if left == "[" and not (body and starts_operand(body[0])):
        return False
    if PARTNERS.get(left) == right:
        return True
    if not body or not (ends_operand(body[-1]) or (left in BARS and body in PLACEHOLDERS)):
        return False
    if (left, right) in HALF_OPEN:
        return any(map(is_comma, body))
    has_bars = any(
        name_of(node) in SIDES or (isinstance(base := bare(node), Fence) and base.left in BARS) for node in body
    )
    return left == right and left in BARS and not has_bars and not any(map(separates, body))
