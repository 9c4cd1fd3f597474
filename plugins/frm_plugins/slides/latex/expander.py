"""Expands macros and obeys definitions, conditions and includes, so that only what is shown comes out."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from frm_plugins.slides.latex.limits import MAX_MACRO_DEPTH, MAX_MACRO_TOKENS
from frm_plugins.slides.latex.macro import Definitions, Macro, filled
from frm_plugins.slides.latex.stream import Origin, Stream
from frm_plugins.slides.latex.tokens import CODE_ENVIRONMENTS, Builtin, Placed, as_name

Command = Callable[["Expander"], object]

_MAX_NESTING = 30
# A macro that draws its symbol is better known by its name than by its strokes.
_DRAWING = frozenset(
    r"""\mathpalette \ooalign \oalign \ialign \halign \setbox \sbox \vcenter \vrule \hrule \mathchar \mathaccent
    \includegraphics \rotatebox \reflectbox \pgfpicture \fontencoding \usefont""".split()  # noqa: SIM905
)


class Expander:
    """`\\begin{name}` and `\\end{name}` of LaTeX's own environments come out as one token each."""

    def __init__(self, name: str, commands: Mapping[str, Command], other_condition: Command) -> None:
        self.stream = Stream(name)
        self.definitions = Definitions()
        self.commands = {**commands, "\\begin": Expander._begin, "\\end": Expander._end}
        self.code_environments = set(CODE_ENVIRONMENTS)
        self.document_class = ""
        self.options: set[str] = set()
        self.in_preamble = self.in_package = self.in_maths = self.defines_globally = False
        self._other_condition = other_condition
        self._endless: dict[str, Macro | None] = {}
        self.overlay = 1  # what a + in an overlay stands for
        self.failures = 0  # how often a macro could not be expanded
        self.called: set[str] = set()  # the macros that the document's body has used
        self.max_growth = MAX_MACRO_TOKENS
        self._grown = self._nesting = 0

    def next(self) -> str:
        """Empty at the end."""
        stream, macros = self.stream, self.definitions.macros
        while True:
            token = stream.next()
            if token[:1] != "\\":
                if token == "{" and not self.in_preamble:
                    self.definitions.open("{")
                elif token == "}":
                    self.definitions.close("{")
                return token
            if token in macros and type(token) is not Builtin:
                if self.in_maths and self._draws(macros[token]):
                    stream.spend(len(macros[token].body))
                    return token
                if self.in_maths or not self.in_preamble:
                    self.called.add(token)
                self.expand(token)
            elif token in self.commands:
                stream.spend(2)
                self.commands[token](self)
            elif not (self.is_condition(token, stream.peek) and self._other_condition(self)):
                return token

    @staticmethod
    def is_condition(token: str, following: Callable[[], str]) -> bool:
        """Whether an unknown command looks like one that `\\fi` ends. Those of packages take braces instead."""
        return token.startswith("\\if") and token != "\\iff" and following() != "{"

    def expand(self, name: str) -> None:
        """Replace a macro, whose name was just read, and its arguments by its body."""
        stream, macro = self.stream, self.definitions.macros[name]
        before = len(stream.stack)
        arguments = macro.read_arguments(stream)
        if self._endless.get(name) is macro:
            self._spoil(name)
            return
        taken = before - len(stream.stack)
        stream.spend(len(macro.body) // 4 + 6)
        stream.leave_finished()
        stream.origins.append(Origin(name, len(stream.stack), self._grown))
        tokens = filled(macro.body, arguments, taken + self.max_growth)
        self._grown += self.max_growth + 1 if tokens is None else max(len(tokens) - taken, 0) + 4
        if self._stop_if_endless():
            return
        if macro.ending is not None:
            ending = filled(macro.ending, arguments, self.max_growth) or []
            stream.spend(len(ending))
            self.definitions.define(f"\\end{name[1:]}", Macro(ending))
        stream.push(tokens or [])

    def expanded(self, tokens: Sequence[str]) -> list[str]:
        """Tokens expanded apart from the rest, for a name or a condition."""
        if not any(token[0] == "\\" for token in tokens):
            return list(tokens)
        stream = self.stream
        if self._nesting >= _MAX_NESTING:
            for origin in (origin for origin in stream.origins[-1:] if not origin.is_file):
                self._endless[origin.name] = self.definitions.macros.get(origin.name)
                self._spoil(origin.name)
            return []
        return self.apart(lambda: stream.push(tokens))

    def apart(self, start: Callable[[], None]) -> list[str]:
        """Read to the end of what `start` pushes, which cannot reach anything beyond."""
        stream = self.stream
        stream.leave_finished()
        outer = stream.stack, stream.origins
        stream.spend(len(stream.origins) // 4)
        stream.stack, stream.origins = [], [origin._replace(height=0) for origin in stream.origins if origin.is_file]
        self._nesting += 1
        try:
            start()
            return list(iter(self.next, ""))
        finally:
            stream.stack, stream.origins = outer
            self._nesting -= 1

    def name(self) -> str:
        """The next argument as a name."""
        return as_name(self.expanded(self.stream.argument()))

    def _draws(self, macro: Macro) -> bool:
        """Whether a macro is typesetting code. With an argument, TikZ most likely just highlights a term."""
        inner = (token for token in macro.body if "@" in token and token[0] == "\\")
        if any(token not in self.definitions.macros and token not in self.commands for token in inner):
            return True
        return not _DRAWING.isdisjoint(macro.body) or (not macro.parameters and "\\tikz" in macro.body)

    def _stop_if_endless(self) -> bool:
        origins = self.stream.origins
        too_deep = len(origins) > MAX_MACRO_DEPTH
        outermost = next(origin for origin in origins if not origin.is_file)
        if not too_deep and self._grown - outermost.grown <= self.max_growth:
            return False
        macros = [origin for origin in origins if not origin.is_file]
        name, calls = Counter(origin.name for origin in macros).most_common(1)[0]
        large = [origin for origin in macros if self._grown - origin.grown > self.max_growth // 2]
        culprit = next(origin for origin in macros if origin.name == name) if too_deep or calls > 5 else large[-1]
        at = origins.index(culprit)
        if not too_deep:  # the macros that lead to one that is too large are larger still
            at = next((at for at in range(at, -1, -1) if type(origins[at].name) is Placed), at)
            culprit = origins[at]
        # A macro around a whole chapter is large without any fault of its own.
        innocent = not too_deep and any(origin.is_file for origin in origins[at:])
        if not innocent:
            del self.stream.stack[culprit.height :], origins[at:]
            self._endless[culprit.name] = self.definitions.macros.get(culprit.name)
            self._spoil(culprit.name)
        origins[:] = [origin._replace(grown=self._grown) for origin in origins]
        return not innocent

    def _spoil(self, name: str) -> None:
        if not self.in_package:
            self.stream.warn(f"{name} calls itself or grows past the limit; what uses it is left out")
        self.failures += 1

    def _begin(self) -> None:
        name = self.name()
        if name in self.code_environments:
            self.stream.body(name)
        if name != "document":
            self.definitions.open(name)
        self.stream.push([f"\\{name}" if self._is_own(name) else f"\\begin{{{name}}}"])

    def _end(self) -> None:
        name = self.name()
        if not self._is_own(name):
            self.definitions.close(name)
            self.stream.push([f"\\end{{{name}}}"])
        else:
            ending = [f"\\end{name}"] if f"\\end{name}" in self.definitions.macros else []
            self.stream.push([*ending, "\\ close", "{", name, "}"])

    def _is_own(self, environment: str) -> bool:
        macros = self.definitions.macros
        macro = macros.get(f"\\{environment}")
        return macro is not None and (macro.ending is not None or f"\\end{environment}" in macros)
