"""Reads a formula's source into nodes. What a command does with its arguments is in `structures`."""

import unicodedata
from functools import cache

from formula_rules.errors import LatexError
from formula_rules.latex import commands, gaps, numbers, structures, symbols, typed, words
from formula_rules.latex.brackets import CLOSES, LOOSE, OPENS, SIDES, paired
from formula_rules.latex.nodes import attach, with_primes
from formula_rules.latex.scanner import Scanner
from formula_rules.latex.tree import Accent, Binomial, Fraction, Node, Row, Symbol, Table, Text

_STOPS = frozenset(("", "}", "&", "\\right", "\\end", *commands.LINE_ENDS))
_SIDED = {"\\lvert": OPENS, "\\lVert": OPENS, "\\rvert": CLOSES, "\\rVert": CLOSES}


class NodeReader(Scanner):
    """Methods that give a list leave its brackets unpaired, because grouping braces do not hide them."""

    def whole(self, font: str = "") -> list[Node]:
        return self._until("", font)

    def inner(self, source: str, font: str = "") -> list[Node]:
        """The items of another piece of source, as if it stood here."""
        return NodeReader(source, self.depth + 1).whole(font)

    def run(self, font: str) -> tuple[list[Node], str]:
        """The items up to the end of the group, cell or fence, and the token that ends it."""
        self.descend()
        items: list[Node] = []
        infix: tuple[str, Row] | None = None
        widths: dict[int, float] = {}
        previous = ""
        plain = _plain_symbols()
        while (token := self.take()) not in _STOPS:
            if not font and token in plain:
                items.append(plain[token])
                previous = token
            elif token in gaps.COMMANDS:
                start = self.at
                self.add(items, token, font)
                widths[len(items)] = widths.get(len(items), 0) + gaps.width(token, self.source[start : self.at])
                previous = ""
            elif token in commands.FONT_SWITCHES:
                font = commands.FONT_SWITCHES[token]
            elif token in commands.INFIXES:
                if infix:
                    raise LatexError(f"{infix[0]} and {token} in one group are ambiguous")
                infix, items = (token, paired(gaps.with_commas(items, widths))), []
                widths = {}
            else:
                previous = self._add_touching(items, token, font, previous)
        self.depth -= 1
        items = gaps.with_commas(items, widths)
        return [_stacked(*infix, paired(items))] if infix else items, token

    def argument(self, command: str, font: str) -> list[Node]:
        self.descend()
        token = self.take_single()
        while token in commands.SILENT or token in commands.FONT_SWITCHES:
            self.skip_arguments(token, commands.SILENT.get(token, ""))
            if token in commands.SPACES:
                token = "~"
                break
            font, token = commands.FONT_SWITCHES.get(token, font), self.take_single()
        if token in _STOPS or token in ("^", "_") or token in commands.INFIXES:
            raise LatexError(f"{command} lacks an argument")
        items: list[Node] = []
        if token == "{":
            self.depth -= 1
            return self._until("}", font)
        self.add(items, token, font)
        self.depth -= 1
        return items

    def row(self, command: str, font: str) -> Row:
        return paired(self.argument(command, font))

    def add(self, items: list[Node], token: str, font: str) -> None:
        """Reads what starts with this token onto the items."""
        first = token[0]
        if first.isascii() and first.isalpha():
            items += words.letters(token, font)
        elif token in "^_":
            attach(items, token, self.row(token, font))
        elif token == "{":
            self._group(items, font)
        elif numbers.is_number_token(token):
            items.append(words.number(token, font))
        elif token in typed.PRIMES:
            items.append(with_primes(items.pop() if items else None, typed.PRIMES[token]))
        elif token in commands.SILENT:
            self.skip_arguments(token, commands.SILENT[token])
        elif read := structures.READERS.get(token):
            items += read(self, token, font)
        elif entry := symbols.table().get(token):
            self._symbol(items, entry, font)
        elif first == ".":
            items.append(Symbol("\\ldots"))
        elif not first.isascii():
            self._typed(items, token, font)
        else:
            items.append(Symbol({"#": "\\#", "%": "\\%"}.get(token, token)))

    def _add_touching(self, items: list[Node], token: str, font: str, previous: str) -> str:
        """Like `add`, but digits that only braces or a colour part stay one number.

        `previous` is the token that the next digits would touch, or empty. Gives the new one.
        """
        count = len(items)
        start = self.at
        self.add(items, token, font)
        if token in commands.COLOURS:
            return previous and token
        is_group = token == "{" and len(items) > count and not gaps.has_spacing(self.source[start : self.at])
        if not is_group and not numbers.is_number_token(token):
            return ""
        # Two groups in a row may be the arguments of an unknown command, and "1. 2" has a full stop.
        if previous and (is_group, previous) not in ((True, "{"), (False, ".")):
            numbers.join_digits(items, count)
        return token

    def _until(self, end: str, font: str) -> list[Node]:
        """Outside a table, `&` and `\\\\` only lay the formula out."""
        items: list[Node] = []
        while True:
            more, stop = self.run(font)
            items += more
            if stop == end:
                return items
            if stop == "\\right":
                items += structures.stray_right(self)
            elif stop in commands.LINE_ENDS:
                self.skip(commands.AFTER_LINE_END)
            elif stop != "&":
                raise LatexError(f"a {stop} closes nothing" if stop else "a { is never closed")

    def _group(self, items: list[Node], font: str) -> None:
        group = self._until("}", font)
        match group:
            case [Symbol(name)] if name in SIDES:
                items.append(Symbol(name, LOOSE))
            case [] if (mark := self.peek()) in ("^", "_", "'"):
                while not group and self.peek() == mark:
                    self.add(group, self.take_single(), font)
                items += group
            case _:
                items += group

    def _symbol(self, items: list[Node], entry: symbols.KnownSymbol, font: str) -> None:
        if entry.kind == "accent":
            items.append(Accent(entry.standard or entry.name, self.row(entry.name, font)))
        elif entry.name in _SIDED:
            items.append(Symbol(entry.standard, _SIDED[entry.name]))
        elif entry.standard:
            self._insert(items, entry.standard, font)
        else:
            takes_font = entry.kind == "letter" or (entry.name == "\\nabla" and font == "\\boldsymbol")
            items.append(words.letter(entry.name, font if takes_font else ""))

    def _insert(self, items: list[Node], source: str, font: str) -> None:
        """Reads other source in a token's place, so that a script in it finds its base."""
        reader = NodeReader(source, self.depth)
        reader.descend()
        while token := reader.take():
            reader.add(items, token, font)

    def _typed(self, items: list[Node], character: str, font: str) -> None:
        latex = typed.as_latex(character)
        if typed.SCRIPT_RUN.match(character):
            self.at -= 1
            mark, content = typed.script(self.skip(typed.SCRIPT_RUN))
            attach(items, mark, paired(self.inner(content)))
        elif latex and unicodedata.combining(character):
            items.append(Accent(latex, paired([items.pop()] if items else [])))
        elif latex:
            self._insert(items, latex, font)
        elif unicodedata.name(character, "").startswith("LATIN"):
            items.append(Text(character))
        elif not unicodedata.category(character).startswith("M"):
            items.append(Symbol(character))


def _stacked(command: str, top: Row, bottom: Row) -> Node:
    if command == "\\atop" and top and bottom:
        return Table("matrix", ((top,), (bottom,)))
    return Fraction(top, bottom) if command == "\\over" else Binomial(top, bottom)


@cache
def _plain_symbols() -> dict[str, Symbol]:
    """The tokens that are just a symbol: most of any formula."""
    names = [name for name, entry in symbols.table().items() if entry.kind != "accent" and not entry.standard]
    names += "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    return {name: Symbol(name) for name in names if name not in structures.READERS and name not in typed.PRIMES}
