"""A place in a formula's source, and the ways to move on from it."""

import re

from formula_rules.errors import LatexError

MAX_GROUP_DEPTH = 90

_NUMBER = (
    r"[0-9]{1,3}(?:(?:\.[0-9]{3}){2,}|(?:\{,\}[0-9]{3}){2,}|\{,\}[0-9]{3}(?=\.[0-9]))(?![0-9])(?:(?:\.|\{,\})[0-9]+)?"
    r"|(?:[0-9]{1,3}(?:(?:\\[, ]|~|[\u2009\u202f])\s*[0-9]{3}(?![0-9]))+|[0-9]+(?:[ ]+[0-9]+)*)"
    r"(?:(?:\.|[ ]*\{,\}[ ]*)[0-9]+(?:\\,[0-9]{3}(?![0-9]))*)?"
    r"|(?<![0-9.])\.[0-9]+"
)
_TOKEN = re.compile(
    rf"\s*(\\perp\\!\\!\\!\\perp(?![A-Za-z])|\\[A-Za-z]+|\\.|[A-Za-z]+|{_NUMBER}|\.(?:\s*\.)+|<=>|[:<>]=|=:(?!=)|<<|>>|->|.|)",
    re.DOTALL,
)
_SINGLE = re.compile(r"\s*(\\[A-Za-z]+|\\.|.|)", re.DOTALL)
_BRACKET = re.compile(r"\\.|[][(){}]", re.DOTALL)
_OVERLAY = re.compile(r"\s*<[-+.,:|@()\w\s]{0,80}>")
_PARTNER = {"{": "}", "[": "]", "(": ")"}


class Scanner:
    """The token at the end of the source is the empty string."""

    def __init__(self, source: str, depth: int = 0) -> None:
        self.source = source
        self.at = 0
        self.depth = depth

    def take(self) -> str:
        """A command, a run of letters, a number, a sign such as `:=`, or one character."""
        return self.skip(_TOKEN)

    def take_single(self) -> str:
        """A command or one character: what TeX takes as an argument without braces."""
        return self.skip(_SINGLE)

    def peek(self) -> str:
        at = self.at
        token = self.take_single()
        self.at = at
        return token

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.take_single())

    def skip(self, pattern: re.Pattern[str]) -> str:
        """Moves past the pattern if it stands here, and gives its last group."""
        if found := pattern.match(self.source, self.at):
            self.at = found.end()
            return found[found.lastindex or 0]
        return ""

    def enclosed(self, opener: str) -> str | None:
        """The source between this bracket and its partner, if the bracket stands here."""
        if not self.accept(opener):
            return None
        start, braces, depth = self.at, 0, 0
        for found in _BRACKET.finditer(self.source, start):
            if found[0] == _PARTNER[opener] and not braces and not depth:
                self.at = found.end()
                return self.source[start : found.start()]
            if found[0] in "{}":
                braces += 1 if found[0] == "{" else -1
            elif not braces:
                depth += (found[0] == opener) - (found[0] == _PARTNER[opener])
        raise LatexError(f"a {opener} is never closed")

    def raw_argument(self, command: str) -> str:
        content = self.enclosed("{")
        if content is None:
            content = self.take_single()
            if content in ("", "}"):
                raise LatexError(f"{command} lacks an argument")
        return content

    def skip_arguments(self, command: str, shape: str) -> None:
        """In the shape, `{` is an argument; `*`, `[` and `<` (an overlay) are skipped where they stand."""
        for part in shape:
            if part == "{":
                self.raw_argument(command)
            elif part == "[":
                self.enclosed("[")
            elif part == "<":
                self.skip(_OVERLAY)
            else:
                self.accept(part)

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_GROUP_DEPTH:
            raise LatexError(f"the formula has more than {MAX_GROUP_DEPTH} groups inside each other")
