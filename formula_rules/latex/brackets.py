"""Pairs the bare brackets and bars of a row into fences. One without a partner stays a symbol.

Until then, a bracket's `font` holds what its source said about it: OPENS (`\\bigl`, `\\lvert`), CLOSES or LOOSE.
"""

from dataclasses import dataclass

from formula_rules.latex import symbols
from formula_rules.latex.nodes import bare, ends_operand, fenced, kind_of, name_of, rebased
from formula_rules.latex.tree import Node, Row, Scripts, Symbol, Text

OPENS, CLOSES, LOOSE = "opens", "closes", "loose"
PARTNERS = {
    "(": ")",
    "[": "]",
    "\\{": "\\}",
    "\\langle": "\\rangle",
    "\\lfloor": "\\rfloor",
    "\\lceil": "\\rceil",
    "\\llbracket": "\\rrbracket",
}
BARS = ("|", "\\|")
SIDES = frozenset((*PARTNERS, *PARTNERS.values(), *BARS))
HALF_OPEN = (("(", "]"), ("[", ")"))
PLACEHOLDERS = ((Symbol("\\cdot"),), (Symbol("\\bullet"),))
MID = Symbol("\\mid")

_INTERVALS = (*HALF_OPEN, ("]", "]"), ("]", "["), ("[", "["))
_OPENERS = {right: left for left, right in PARTNERS.items()}


@dataclass
class _Opener:
    name: str
    at: int
    has_comma: bool = False


def paired(items: list[Node]) -> Row:
    names = set(map(name_of, items))
    if ":" in names or "\\colon" in names:
        items = _with_definitions(items)
    if SIDES.isdisjoint(names):
        return tuple(items)
    row: list[Node] = []
    stack: list[_Opener] = []
    waiting = dict.fromkeys(SIDES, 0)
    for at, item in enumerate(items):
        name, role = _bracket(item)
        top = stack[-1] if stack else None
        if not name or name in BARS:
            if top and is_comma(item):
                top.has_comma = True
            row.append(item)
            continue
        following = items[at + 1] if at + 1 < len(items) else None
        if role != OPENS and top and _ends_interval(top, row[-1], item, following):
            partner = top.name
        elif name == "]" and role != CLOSES and _starts_interval(top, row, role):
            partner = ""
        else:
            partner = _OPENERS.get(name, "")
        if partner and waiting[partner]:
            while (opener := stack.pop()).name != partner:
                waiting[opener.name] -= 1
            waiting[partner] -= 1
            _close(row, opener.at, item, _with_bars(row[opener.at + 1 :]))
            continue
        if not partner:
            stack.append(_Opener(name, len(row)))
            waiting[name] += 1
        row.append(item)
    return _with_bars(row)


def is_comma(node: Node) -> bool:
    return name_of(node) in (",", ";")


def starts_operand(node: Node | None) -> bool:
    if name_of(node) in ("+", "-", *BARS):
        return True
    return node is not None and kind_of(node) not in ("operator", "relation", "punctuation", "close")


def separates(node: Node) -> bool:
    """Whether a bar before this item and one after it are unlikely to be a pair, as in `a|b, b|c`."""
    is_logic = symbols.canonical(name_of(node)) in ("\\wedge", "\\vee")
    return is_logic or isinstance(node, Text) or kind_of(node) in ("relation", "punctuation")


def _with_definitions(items: list[Node]) -> list[Node]:
    """Makes one sign of a colon and an equals sign, whatever spacing or grouping stood between them."""
    row: list[Node] = []
    for item in items:
        if name_of(item) == "=" and row and row[-1] in (Symbol(":"), Symbol("\\colon")):
            row[-1] = rebased(item, Symbol(":="))
        else:
            row.append(item)
    return row


def _bracket(item: Node) -> tuple[str, str]:
    base = bare(item)
    return (
        (base.name, base.font) if isinstance(base, Symbol) and base.name in SIDES and base.font != LOOSE else ("", "")
    )


def _ends_interval(top: _Opener, last: Node, item: Node, following: Node | None) -> bool:
    name, role = _bracket(item)
    if not top.has_comma or (top.name, name) not in _INTERVALS or not (ends_operand(last) or name_of(last) in BARS):
        return False
    if name != "[" or role == CLOSES or isinstance(item, Scripts):
        return True
    return not starts_operand(following) or (top.name == "]" and isinstance(following, Text))


def _starts_interval(top: _Opener | None, row: list[Node], role: str) -> bool:
    return role == OPENS or top is None or (top.name != "[" and not ends_operand(row[-1]))


def _close(row: list[Node], start: int, closer: Node, body: Row) -> None:
    opener = row[start]
    if isinstance(opener, Scripts):
        body = (rebased(opener, None), *body)
    row[start:] = [rebased(closer, fenced(name_of(opener), name_of(closer), body))]


def _with_bars(items: list[Node]) -> Row:
    """A bar after an operand closes the last open one. With none open it may be `2|x|` or `A|B`: it is in doubt."""
    row: list[Node] = []
    stack: list[tuple[int, bool]] = []
    for item in items:
        name, role = _bracket(item)
        after_operand = bool(row) and ends_operand(row[-1]) and not (stack and stack[-1][0] == len(row) - 1)
        if name not in (*BARS, "\\rangle", "\\langle"):
            while stack and stack[-1][1] and separates(item) and not (isinstance(item, Text) and not after_operand):
                stack.pop()
        elif stack and role != OPENS and _is_pair(name_of(row[stack[-1][0]]), name):
            start = stack[-1][0]
            is_placeholder = len(row) == start + 2 and (row[-1],) in PLACEHOLDERS
            if after_operand or is_placeholder or role == CLOSES:
                stack.pop()
                _close(row, start, item, _settled(row[start + 1 :]))
                continue
        if name in (*BARS, "\\langle") and role != CLOSES and not isinstance(item, Scripts):
            stack.append((len(row), after_operand and role != OPENS))
        row.append(item)
    return _settled(row)


def _is_pair(left: str, right: str) -> bool:
    return (left == right and left in BARS) or (left, right) in (("|", "\\rangle"), ("\\langle", "|"))


def _settled(items: list[Node]) -> Row:
    """The row with its unpaired brackets as plain symbols: one bar is `\\mid`, two are `\\|`."""
    row: list[Node] = []
    after_bar = False
    for item in items:
        name = name_of(item)
        is_bar = name == "|" and isinstance(item, Symbol)
        if is_bar and after_bar:
            row[-1] = Symbol("\\|")
        elif is_bar:
            row.append(MID)
        else:
            row.append(rebased(item, Symbol(name)) if name in SIDES else item)
        after_bar = is_bar and not after_bar
    return tuple(row)
