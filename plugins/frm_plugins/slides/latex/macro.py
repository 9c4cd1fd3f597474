"""The author's macros: how each takes its arguments, and how long a definition lasts."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from frm_plugins.slides.latex.stream import Stream

NO_VALUE = "\\NoValue"
TRUE, FALSE = "\\BooleanTrue", "\\BooleanFalse"


class Parameter(NamedTuple):
    """`marks` are an optional argument's brackets, a flag's token, a delimiter or an environment's name."""

    kind: Literal["required", "optional", "flag", "script", "delimited", "body"] = "required"
    marks: Sequence[str] = ()
    default: Sequence[str] = (NO_VALUE,)

    def read(self, stream: Stream) -> Sequence[str]:
        match self.kind:
            case "required":
                return stream.argument()
            case "flag":
                return [TRUE if stream.take(self.marks[0]) else FALSE]
            case "script":
                return stream.argument() if stream.take(self.marks[0]) else self.default
            case "delimited":
                return stream.until(self.marks) or []
            case "body":
                return stream.body(self.marks[0]) or []
        given = stream.optional(*self.marks)
        return self.default if given is None else given


class Macro(NamedTuple):
    """`prefix` must follow the name. `ending` is the code at an environment's end, which may use the arguments."""

    body: Sequence[str]
    parameters: Sequence[Parameter] = ()
    prefix: Sequence[str] = ()
    ending: Sequence[str] | None = None
    takes_overlay: bool = False

    def read_arguments(self, stream: Stream) -> list[Sequence[str]]:
        for token in self.prefix:
            stream.take(token)
        overlay = stream.overlay() if self.takes_overlay else None
        arguments = [parameter.read(stream) for parameter in self.parameters]
        if self.takes_overlay:
            overlay = overlay or stream.overlay()
            arguments.append(["<", *overlay, ">"] if overlay else [])
        return arguments


def filled(body: Sequence[str], arguments: Sequence[Sequence[str]], limit: int) -> list[str] | None:
    """The body with the arguments put in; None if it grows past the limit."""
    tokens: list[str] = []
    for token in body:
        if token[0] != "#" or len(token) == 1:
            tokens.append(token)
        elif len(token) > 2:
            tokens.append(token[len(token) // 2 :])  # ##1 is the #1 of a definition inside this one
        elif int(token[1]) <= len(arguments):
            tokens += arguments[int(token[1]) - 1]
            if len(tokens) > limit:
                return None
    return tokens


class Definitions:
    """A definition ends with the group or environment in which it was made, unless it is global."""

    def __init__(self) -> None:
        self.macros: dict[str, Macro] = {}
        self._scopes: list[tuple[str, dict[str, Macro | None]]] = []
        self._open: Counter[str] = Counter()
        self._global: dict[str, Macro] = {}

    def define(self, name: str, macro: Macro, everywhere: bool = False) -> None:
        if everywhere:
            self._global[name] = macro
        elif self._scopes:
            self._scopes[-1][1].setdefault(name, self.macros.get(name))
        self.macros[name] = macro

    def open(self, scope: str) -> None:
        self._scopes.append((scope, {}))
        self._open[scope] += 1

    def close(self, scope: str) -> None:
        """An environment's end also closes what was left open inside it. A stray brace closes nothing."""
        if not self._open[scope] or (scope == "{" and self._scopes[-1][0] != "{"):
            return
        closed = None
        while closed != scope:
            closed, earlier = self._scopes.pop()
            self._open[closed] -= 1
            for name, macro in earlier.items():
                if name in self._global and self._global[name] is self.macros.get(name):
                    continue
                if macro is None:
                    self.macros.pop(name, None)
                else:
                    self.macros[name] = macro
