"""A tree as MathML Core. All text is escaped, and no attribute comes from the formula."""

from collections.abc import Collection

from formula_rules.latex import symbols
from formula_rules.latex.alphabets import styled
from formula_rules.latex.environments import BRACKETS
from formula_rules.latex.nodes import bare, ends_integral, ends_operand, is_stacked, is_tall, is_word, kind_of, name_of
from formula_rules.latex.numbers import number_places
from formula_rules.latex.printing import item_spans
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

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_THIN_SPACE = '<mspace width="0.1667em"></mspace>'
_WORD_SPACE = '<mspace width="0.3em"></mspace>'
_RIGID = ' stretchy="false"'
_STRETCHY = ' stretchy="true" symmetric="true"'
_SAID = '<mrow class="said">'
_UNSPACED = ' lspace="0" rspace="0"'
_INVISIBLE_PLUS = f"<mo{_UNSPACED}>\u2064</mo>"  # Without it, a screen reader takes a mixed number for a product.
_LIMITS_BELOW = ("lim", "liminf", "limsup", "max", "min", "sup", "inf", "argmax", "argmin", "plim", "injlim", "projlim")
# Chromium centres the spacing form of an accent on a letter, but stretches only some of the combining forms.
_NARROW = dict(zip("\u0302\u0303\u0304\u0305\u0307\u0308\u030c\u0306\u0301\u0300\u030a", "ˆ˜¯¯˙¨ˇ˘´`˚", strict=True))
_ARROWS = {"\u20d7": "→", "\u20d6": "←", "\u20e1": "↔"}
_WIDE = {"\u0302": "\u0302", "\u0305": "\u0332", "\u20ef": "→", "\u20ee": "←", "\u034d": "↔"}


def to_mathml(row: Row, highlight: tuple[int, int] | None = None, display: bool = False) -> str:
    """`highlight` is a span of `to_latex(row)`: the items in it are wrapped in `<mrow class="said">`."""
    return to_mathml_runs(row, (), highlight, display)[0]


def to_mathml_runs(
    row: Row, breaks: Collection[Path], highlight: tuple[int, int] | None = None, display: bool = False
) -> list[str]:
    """The formula as several `math` elements, between which a line may break.

    A break is the path of a row followed by `(at, 0)`, and falls before that row's item `at`. The way to the row
    leads only through brackets without scripts.
    """
    runs = _MathmlPrinter(_said(row, highlight) if highlight else None, breaks).runs(row, ())
    block = ' display="block"' * display
    return [f'<math xmlns="http://www.w3.org/1998/Math/MathML"{block}>{run}</math>' for run in runs]


def _said(row: Row, span: tuple[int, int]) -> tuple[Path, int, int] | None:
    """The outermost run of siblings in the span."""
    for path, spans in sorted(item_spans(row).items(), key=lambda entry: len(entry[0])):
        if inside := [at for at, (start, end) in enumerate(spans) if span[0] <= start and end <= span[1]]:
            return path, inside[0], inside[-1]
    return None


class _MathmlPrinter:
    def __init__(self, said: tuple[Path, int, int] | None, breaks: Collection[Path]) -> None:
        self.said = said
        self.breaks = breaks

    def runs(self, row: Row, path: Path, in_script: bool = False) -> list[str]:
        first_said, last_said = self.said[1:] if self.said and self.said[0] == path else (-1, -1)
        runs = [""]
        numbers = number_places(row)
        for at, node in enumerate(row):
            is_in_decimal = at in numbers.recurring
            pieces = self._item(node, path, at, _UNSPACED if is_in_decimal else _form(row, at, in_script), in_script)
            if at in numbers.fractions:
                pieces[0] = _INVISIBLE_PLUS + pieces[0]
            if at and not is_in_decimal:
                runs[-1] += _space(row, at)
            if (*path, (at, 0)) in self.breaks:
                _begin_run(runs, is_said=first_said < at <= last_said)
            runs[-1] += _SAID * (at == first_said) + pieces[0]
            for piece in pieces[1:]:
                _begin_run(runs, is_said=first_said <= at <= last_said)
                runs[-1] += piece
            runs[-1] += "</mrow>" * (at == last_said)
        return runs

    def _item(self, node: Node, path: Path, at: int, form: str, in_script: bool) -> list[str]:
        """One piece, unless there is a break between its brackets."""
        first_script = len(child_rows(base)) if (base := bare(node)) else 0
        children = [
            self.runs(child, (*path, (at, which)), in_script or which >= first_script)
            for which, child in enumerate(child_rows(node))
        ]
        if isinstance(node, Fence) and len(children[0]) > 1:
            first, *middle, last = children[0]
            # Each bracket grows only with its own run, which may be flat.
            size = _STRETCHY + ' minsize="2em"' if is_tall(node.body) else _RIGID
            opener, closer = _brackets(node.left, node.right, size)
            return [f"<mrow>{opener}{first}</mrow>", *middle, f"<mrow>{last}{closer}</mrow>"]
        return [_node(node, [f"<mrow>{''.join(child)}</mrow>" for child in children], form)]


def _begin_run(runs: list[str], is_said: bool) -> None:
    runs[-1] += "</mrow>" * is_said
    runs.append(_SAID * is_said)


def _form(row: Row, at: int, in_script: bool) -> str:
    """A browser tells a sign from a subtraction by its place in the row alone, and so misreads `a = -b`."""
    if in_script and kind_of(row[at]) in ("operator", "relation") and name_of(row[at]) not in ("\\bmod", "\\mod"):
        return _UNSPACED
    if kind_of(row[at]) != "operator":
        return ""
    if len(row) == 1:
        return _UNSPACED
    return ' form="prefix"' + _UNSPACED if at == 0 or not ends_operand(row[at - 1]) else ""


def _space(row: Row, at: int) -> str:
    before, node = row[at - 1], row[at]
    if kind_of(node) in ("operator", "relation", "punctuation", "postfix", "close") or kind_of(before) in (
        "operator",
        "relation",
        "open",
    ):
        return ""
    if isinstance(bare(node), Fence) and not isinstance(before, Text):
        return ""
    if isinstance(bare(before), Text) or isinstance(bare(node), Text):
        return _WORD_SPACE
    is_apart = is_word(before) or (is_word(node) and ends_operand(before))
    would_merge = isinstance(before, Number | Fraction) and type(before) is type(bare(node))
    return _THIN_SPACE * (is_apart or would_merge or ends_integral(row, at))


def _node(node: Node, rows: list[str], form: str = "") -> str:
    """`rows` is the MathML of the node's `child_rows`."""
    match node:
        case Symbol():
            return _symbol(node, form)
        case Name(text, command):
            return _token("mi", styled(text, command))
        case Number(digits, font):
            return _token("mn", styled(digits, font))
        case Text(text):
            return _token("mtext", text)
        case Scripts():
            return _scripts(node, rows, form)
        case Fraction():
            return f"<mfrac>{rows[0]}{rows[1]}</mfrac>"
        case Binomial():
            return _fenced("(", ")", f'<mfrac linethickness="0">{rows[0]}{rows[1]}</mfrac>', True)
        case Root(index=index):
            return f"<msqrt>{rows[0]}</msqrt>" if index is None else f"<mroot>{rows[0]}{rows[1]}</mroot>"
        case Accent("\\pmod", body):
            modulus = f'<mo lspace="0" rspace="0.3em">mod</mo>{rows[0]}'
            return f'<mrow><mspace width="0.6em"></mspace>{_fenced("(", ")", modulus, is_tall(body))}</mrow>'
        case Accent():
            return _accent(node, rows[0])
        case Fence(left, right, body):
            return _fenced(left, right, rows[0], is_tall(body))
        case Table():
            return _table(node, rows)


def _token(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{text.translate(_ESCAPES)}</{tag}>"


def _symbol(symbol: Symbol, form: str) -> str:
    name, kind = symbol.name, symbols.kind(symbol.name)
    text = styled(symbols.character(name) or name, symbol.font)
    if kind in ("letter", "ordinary", "function", None) or name in ("\\partial", "\\nabla"):
        is_upright = symbol.font == "\\mathrm" or name == "\\nabla" or (text.isupper() and name[1:2].isupper())
        return _token("mi", text, ' mathvariant="normal"' * (is_upright and len(text) == 1))
    if kind in ("open", "close", "prefix", "postfix") or name in ("/", "."):
        return _token("mo", text, _RIGID + _UNSPACED)
    if kind == "dots":
        return _token("mi", text)
    return _token("mo", text, form + _RIGID * (kind != "big" and len(name) > 1))


def _scripts(node: Scripts, rows: list[str], form: str) -> str:
    above = rows.pop() if node.above is not None else ""
    below = rows.pop() if node.below is not None else ""
    base = "<mrow></mrow>" if node.base is None else _node(node.base, rows, form)
    if node.primes:
        primes = _token("mo", ("′", "″", "‴")[node.primes - 1] if node.primes < 4 else "′" * node.primes, _UNSPACED)
        # Maths fonts draw the prime raised already: as a superscript, Chromium sets it tiny and too high.
        base = f"<mrow>{base}{primes}</mrow>"
        if not (below or above):
            return base
    word = node.base.text if isinstance(node.base, Name) else symbols.character(symbols.canonical(name_of(node)))
    has_limits = kind_of(node) == "big" and "int" not in name_of(node)
    if word in _LIMITS_BELOW and not node.primes and not isinstance(node.base, Scripts):
        base, has_limits = _token("mo", word, ' movablelimits="true"' + _UNSPACED), True
    tags = ("munder", "mover", "munderover") if has_limits or is_stacked(node) else ("msub", "msup", "msubsup")
    tag = tags[2] if below and above else tags[bool(above)]
    return f"<{tag}>{base}{below}{above}</{tag}>"


def _accent(node: Accent, body: str) -> str:
    mark = symbols.character(node.command) or ""
    is_letter = len(node.body) == 1 and isinstance(node.body[0], Symbol)
    is_wide = node.command.startswith("\\under") or (node.command.startswith(("\\wide", "\\over")) and not is_letter)
    shown = (is_wide and _WIDE.get(mark)) or _NARROW.get(mark, mark)
    sign = _token("mo", shown, ' stretchy="true"' if is_wide else _RIGID)
    if not is_wide and mark in _ARROWS:
        sign = _token("mo", _ARROWS[mark], f'{_RIGID} mathsize="70%"')
    if node.command.startswith("\\under"):
        return f'<munder accentunder="true">{body}{sign}</munder>'
    return f'<mover accent="true">{body}{sign}</mover>'


def _fenced(left: str, right: str, body: str, stretches: bool) -> str:
    opener, closer = _brackets(left, right, _STRETCHY if stretches else _RIGID)
    return f"<mrow>{opener}{body}{closer}</mrow>"


def _brackets(left: str, right: str, size: str) -> tuple[str, str]:
    opener, closer = (
        "" if side == "." else _token("mo", symbols.character(side) or "", f' form="{form}"{size}{_UNSPACED}')
        for side, form in ((left, "prefix"), (right, "postfix"))
    )
    return opener, closer


def _table(node: Table, rows: list[str]) -> str:
    """MathML Core has no alignment of columns: the classes `left` and `right` are for a style sheet."""
    cells, lines = iter(rows), []
    sides = {"cases": ("left", "left"), "aligned": ("right", "left")}.get(node.environment)
    for line in node.cells:
        starts = (
            f'<mtd class="{sides[at % 2]}" columnalign="{sides[at % 2]}">' if sides else "<mtd>"
            for at in range(len(line))
        )
        lines.append(f"<mtr>{''.join(f'{start}{next(cells)}</mtd>' for start in starts)}</mtr>")
    table = f"<mtable>{''.join(lines)}</mtable>"
    return _fenced(*BRACKETS[node.environment], table, True) if node.environment in BRACKETS else table
