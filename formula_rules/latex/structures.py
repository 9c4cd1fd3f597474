"""What each command with arguments makes of them. `READERS` at the end says which function reads which command."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from formula_rules.errors import LatexError
from formula_rules.latex import commands, environments, gaps, symbols, text_mode, typed, words
from formula_rules.latex.brackets import CLOSES, LOOSE, OPENS, SIDES, paired
from formula_rules.latex.nodes import attach, fenced, kind_of
from formula_rules.latex.tree import Accent, Binomial, Fraction, Name, Node, Root, Symbol, Table, Text

if TYPE_CHECKING:
    from formula_rules.latex.reader import NodeReader

_PLAIN_NAME = re.compile(r"\s*\{((?:[A-Za-z0-9 -]|\\[,;:! ]){1,80})\}")
# The word of `\text{softmax}(z)` is a function's name, not prose.
_CALLED_NAME = re.compile(r"\{([A-Za-z]{2,40})\}(?=\s*(?:\\left|\\[bB]igg?l?)?[(\[])")
_STACKED_ACCENTS = {"\\sim": "\\tilde", "\\wedge": "\\hat", "-": "\\bar", "\\rightarrow": "\\vec", ".": "\\dot"} | {
    "\\cdot": "\\dot",
    "\\circ": "\\mathring",
    "\\rightharpoonup": "\\vec",
}


def stray_right(reader: NodeReader) -> list[Node]:
    side = _delimiter(reader)
    return [] if side == "." else [Symbol(side, CLOSES)]


def _delimiter(reader: NodeReader) -> str:
    """The bracket that stands next, or `.`. Anything else is left to be read as a symbol."""
    start = reader.at
    token = reader.raw_argument("a bracket's size").strip() if reader.peek() == "{" else reader.take_single()
    entry = symbols.table().get(token)
    side = (entry and entry.standard) or (not token.isascii() and symbols.command_for(token)) or token
    side = {"<": "\\langle", ">": "\\rangle", "\\mid": "|", "\\parallel": "\\|"}.get(side, side)
    if side in SIDES or side == ".":
        return side
    reader.at = start
    return "."


def _left(reader: NodeReader, command: str, font: str) -> list[Node]:
    left = _delimiter(reader)
    body, stop = reader.run(font)
    if stop != "\\right":
        reader.at -= len(stop)
        return body if left == "." else [Symbol(left, OPENS), *body]
    right = _delimiter(reader)
    return body if left == right == "." else [fenced(left, right, paired(body))]


def _sized(reader: NodeReader, command: str, font: str) -> list[Node]:
    side = _delimiter(reader)
    role = LOOSE if command == "\\middle" else {"l": OPENS, "r": CLOSES, "m": LOOSE}.get(command[-1], "")
    return [] if side == "." else [Symbol(side, role)]


def _fraction(reader: NodeReader, command: str, font: str) -> list[Node]:
    if command == "\\cfrac":
        reader.enclosed("[")
    build = Binomial if command in commands.BINOMIALS else Fraction
    return [build(reader.row(command, font), reader.row(command, font))]


def _general_fraction(reader: NodeReader, command: str, font: str) -> list[Node]:
    left, right, rule, _ = (reader.raw_argument(command).strip() for _ in range(4))
    top, bottom = reader.raw_argument(command), reader.raw_argument(command)
    bar = "\\atop" if re.fullmatch(r"[0.]+\s*[a-z]*", rule) else "\\over"
    if (left, right, bar) == ("(", ")", "\\atop"):
        return reader.inner(f"{{{top}}}\\choose{{{bottom}}}", font)
    return reader.inner(f"\\left{left or '.'} {{{top}}}{bar}{{{bottom}}}\\right{right or '.'}", font)


def _root(reader: NodeReader, command: str, font: str) -> list[Node]:
    index = paired(reader.inner(reader.enclosed("[") or "", font))
    return [Root(reader.row(command, font), index or None)]


def _typed_root(reader: NodeReader, command: str, font: str) -> list[Node]:
    """A typed √ covers the bracket or the whole number after it."""
    content = reader.enclosed("(")
    if content is None and reader.peek().isdigit():
        content = reader.take()
    radicand = reader.row(command, font) if content is None else paired(reader.inner(content, font))
    return [Root(radicand, paired(reader.inner(typed.ROOTS[command])) or None)]


def _font(reader: NodeReader, command: str, font: str) -> list[Node]:
    return reader.argument(command, commands.FONTS[command])


def _operator_name(reader: NodeReader, command: str, font: str) -> list[Node]:
    reader.accept("*")
    start = reader.at
    name = re.sub(r"\\.| ", "", reader.skip(_PLAIN_NAME))
    if name.isalpha():
        return list(words.letters(name, words.OPERATOR_NAME))
    if name[:2].isalpha():
        return [Name(name)]
    reader.at = start
    return reader.argument(command, font if command == "\\mathop" else words.OPERATOR_NAME)


def _text(reader: NodeReader, command: str, font: str) -> list[Node]:
    reader.skip_arguments(command, commands.TEXTS[command])
    font = commands.TEXT_FONTS.get(command, "\\mathrm")
    if name := reader.skip(_CALLED_NAME):
        return list(words.letters(name, font if font in ("\\mathsf", "\\mathtt") else "\\mathrm"))
    return text_mode.read_text(reader.raw_argument(command), font, reader.inner)


def _text_accent(reader: NodeReader, command: str, font: str) -> list[Node]:
    return [Text(text_mode.accented(reader, command))]


def _negation(reader: NodeReader, command: str, font: str) -> list[Node]:
    """Before anything but a relation, the stroke is read as the logical not."""
    match negated := list(reader.row(command, font)):
        case [Symbol("\\exists")]:
            return [Symbol("\\nexists")]
        case [Symbol(name)] if symbols.kind(name) == "relation" and not name.startswith(symbols.NOT):
            name = {"\\|": "\\parallel"}.get(name, name)
            is_one_token = len(name) == 1 or name[1:].isalpha()
            if is_one_token or symbols.canonical(name)[1:].isalpha():
                return [Symbol(symbols.NOT + (name if is_one_token else symbols.canonical(name)))]
    return [Symbol("\\neg"), *negated]


def _modulus(reader: NodeReader, command: str, font: str) -> list[Node]:
    body = reader.row(command, font)
    return [Accent(command, body) if command == "\\pmod" else fenced("(", ")", body)]


def _brace(reader: NodeReader, command: str, font: str) -> list[Node]:
    """The label of a brace is a remark, not a part of the formula."""
    if command.endswith("bracket"):
        reader.skip_arguments(command, "[[")
    body = reader.argument(command, font)
    reader.accept("\\limits")
    if reader.accept(commands.BRACES[command]):
        reader.argument(command, font)
    return body


def _stack(reader: NodeReader, command: str, font: str) -> list[Node]:
    """A label becomes a script, unless it would then read as a power or as the index of one term of many."""
    label, base = reader.row(command, font), reader.argument(command, font)
    mark, kinds = commands.STACKS[command], {kind_of(item) for item in base}
    takes_limits = bool(base) and (kind_of(base[-1]) in ("function", "big") or isinstance(base[-1], Name))
    if (
        takes_limits
        or kinds <= {"relation", "operator"}
        or (mark == "_" and kinds.isdisjoint(("relation", "operator")))
    ):
        attach(base, mark, label if base else ())
    elif mark == "^" and len(label) == 1 and isinstance(sign := label[0], Symbol):
        accent = _STACKED_ACCENTS.get(symbols.canonical(sign.name))
        return [Accent(accent, paired(base))] if accent else base
    return base


def _long_arrow(reader: NodeReader, command: str, font: str) -> list[Node]:
    below, above = paired(reader.inner(reader.enclosed("[") or "", font)), reader.row(command, font)
    entry = symbols.table()[command]
    arrow: list[Node] = [Symbol(entry.standard or command if below or above else entry.alias_of)]
    attach(arrow, "_", below)
    attach(arrow, "^", above)
    return arrow


def _alternative(reader: NodeReader, command: str, font: str) -> list[Node]:
    count, chosen = commands.ALTERNATIVES[command]
    reader.skip_arguments(command, "<")
    arguments = [reader.raw_argument(command) for _ in range(count)]
    return reader.inner(arguments[chosen], font)


def _kern(reader: NodeReader, command: str, font: str) -> list[Node]:
    reader.skip(commands.LENGTH)
    return []


def _cells(reader: NodeReader, end: str, font: str) -> list[list[list[Node]]]:
    """The lines of a table that hold anything."""
    lines: list[list[list[Node]]] = [[[]]]
    while True:
        items, stop = reader.run(font)
        lines[-1][-1] += items
        if stop == end:
            return [line for line in lines if any(line)]
        if stop == "&":
            lines[-1].append([])
        elif stop == "\\right":
            lines[-1][-1] += stray_right(reader)
        elif stop in commands.LINE_ENDS:
            reader.skip(commands.AFTER_LINE_END)
            lines.append([[]])
        else:
            raise LatexError("a \\begin has no \\end" if end == "\\end" else "a { is never closed")


def _substack(reader: NodeReader, command: str, font: str) -> list[Node]:
    return _listed(_cells(reader, "}", font)) if reader.accept("{") else []


def _listed(lines: list[list[list[Node]]]) -> list[Node]:
    """Conditions under each other, as a list."""
    items: list[Node] = []
    for line in lines:
        if items and items[-1] != Symbol(","):
            items.append(Symbol(","))
        items += _joined(line)
    return items


def _joined(cells: list[list[Node]]) -> list[Node]:
    return [item for cell in cells for item in cell]


def _environment(reader: NodeReader, command: str, font: str) -> list[Node]:
    if command == "\\begin":
        name = environments.begin(reader)
        environment, lines = environments.table_name(name), _cells(reader, "\\end", font)
        if (closed := reader.raw_argument("\\end").strip().removesuffix("*")) != name:
            raise LatexError(f"the environment {name!r} is ended as {closed[:40]!r}")
    else:
        name = environment = command[1:]
        lines = _cells(reader, "}", font) if reader.accept("{") else []
    if name == "subarray" or not lines or (environment == "aligned" and len(lines) == 1):
        return _listed(lines)
    if environment == "cases":
        lines = [[line[0], _joined(line[1:])] if len(line) > 2 else line for line in lines]
    cells = gaps.as_columns([list(map(paired, line)) for line in lines], environment)
    table = Table(environment, tuple(map(tuple, cells)))
    return [fenced(".", "\\}", (table,)) if name == "rcases" else table]


READERS: dict[str, Callable[[NodeReader, str, str], list[Node]]] = {
    "\\left": _left,
    **dict.fromkeys((*commands.SIZES, "\\middle"), _sized),
    **dict.fromkeys(commands.FRACTIONS | commands.BINOMIALS, _fraction),
    "\\genfrac": _general_fraction,
    "\\sqrt": _root,
    **dict.fromkeys(typed.ROOTS, _typed_root),
    **dict.fromkeys(commands.FONTS, _font),
    **dict.fromkeys(("\\operatorname", "\\operatornamewithlimits", "\\mathop"), _operator_name),
    **dict.fromkeys(commands.TEXTS, _text),
    **dict.fromkeys(text_mode.ACCENTS.keys() - {"\\c"}, _text_accent),
    symbols.NOT: _negation,
    **dict.fromkeys(("\\pmod", "\\pod"), _modulus),
    **dict.fromkeys(commands.BRACES, _brace),
    **dict.fromkeys(commands.STACKS, _stack),
    **dict.fromkeys(commands.LONG_ARROWS, _long_arrow),
    **dict.fromkeys(commands.ALTERNATIVES, _alternative),
    **dict.fromkeys(commands.KERNS, _kern),
    "\\substack": _substack,
    **dict.fromkeys(("\\begin", "\\matrix", "\\pmatrix", "\\cases"), _environment),
}
