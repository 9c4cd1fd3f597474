"""Rewrites the commands of common packages as standard LaTeX, by the table in `packages.txt`."""

import re
from functools import cache
from pathlib import Path

from formula_rules.errors import LatexError

MAX_EXPANSIONS = 2_000
MAX_GROWTH = 100_000
MAX_BRACKETS = 200_000  # looked at in search of the ends of arguments

_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_TOKEN = re.compile(r"\\(?:[A-Za-z]+|.)|\S", re.DOTALL)
_BRACKET = re.compile(r"\\.|[][(){}|]", re.DOTALL)
_ENDS_IN_COMMAND = re.compile(r"\\[A-Za-z]+\Z")
_PARAMETER = re.compile(r"#(\d)")
_FORM_PART = re.compile(r"\*|#\d|\\[a-z]+|\[.*?[]|]|\(.*?[)|]|\|.*?\||\{.*?\}")
_STAR_AND_SIZE = re.compile(r"\s*\*?(?:\[\\[bB]igg?\]|\s*\\[bB]igg?(?![A-Za-z]))?")
_PARTNER = {"{": "}", "[": "]", "(": ")"}


def expand_packages(latex: str) -> str:
    """The formula without the commands of physics, mathtools, siunitx and the like.

    Slide readers expand the author's own macros first, so those win. Raises LatexError past the limits above.
    """
    table = _table()
    if table.keys().isdisjoint(_COMMAND.findall(latex)):
        return latex
    longest, expansions, at = len(latex) + MAX_GROWTH, 0, 0
    closers = _Closers()
    while command := _COMMAND.search(latex, at):
        at = command.end()
        if command[0] not in table:
            continue
        expansions += 1
        if expansions > MAX_EXPANSIONS or len(latex) > longest:
            raise LatexError(f"the formula is too large once {command[0]} is expanded")
        for form, body in table[command[0]]:
            if found := _arguments(latex, at, form, closers):
                arguments, end = found
                before = latex[: command.start()]
                at = len(before)
                latex = _join(_join(before, _fill(body, arguments)), latex[end:])
                break
    return latex


@cache
def _table() -> dict[str, list[tuple[str, str]]]:
    table: dict[str, list[tuple[str, str]]] = {}
    for line in Path(__file__).with_name("packages.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("\\"):
            head, _, body = line.partition(" =>")
            words = head.split()
            count = next((at for at, word in enumerate(words) if word[0] != "\\"), len(words))
            for name in words[:count]:
                table.setdefault(name, []).append((" ".join(words[count:]), body.strip()))
    return table


def _arguments(latex: str, at: int, form: str, closers: "_Closers") -> tuple[list[str], int] | None:
    """The arguments at this place and where they end, if they have this form."""
    parts = _FORM_PART.findall(form)
    if parts and parts[0] != "*" and (passed := _STAR_AND_SIZE.match(latex, at)):
        at = passed.end()
    arguments: list[str] = []
    for part in parts:
        token = _TOKEN.search(latex, at)
        if token is None:
            return None
        at = token.end()
        if part[0] in "*\\":
            if token[0] != part:
                return None
        elif part[0] == "#" and token[0] != "{":
            if token[0] in "}&^_":
                return None
            arguments.append(token[0])
        else:
            shape = "{#1}" if part[0] == "#" else part
            end = closers.find(latex, at, shape[0], shape[-1]) if token[0] == shape[0] else None
            if end is None or (pieces := _pieces(latex[at:end], shape[1:-1])) is None:
                return None
            arguments += pieces
            at = end + 1
    return arguments, at


class _Closers:
    """Counts its work, as each bracket that is never closed makes it search to the end."""

    def __init__(self) -> None:
        self._seen = 0

    def find(self, latex: str, at: int, opener: str, closer: str) -> int | None:
        braces = depth = 0
        for found in _BRACKET.finditer(latex, at):
            self._seen += 1
            if self._seen > MAX_BRACKETS:
                raise LatexError("the formula is too large, or has too many brackets that are not closed")
            if found[0] == closer and not braces and not depth:
                return found.start()
            if found[0] in "{}":
                braces += 1 if found[0] == "{" else -1
                if braces < 0:
                    break
            elif not braces and opener in "[(":
                depth += (found[0] == opener) - (found[0] == _PARTNER[opener])
        return None


def _pieces(content: str, pattern: str) -> list[str] | None:
    """What stands for each parameter of a pattern such as `#1,#2`. Text inside brackets does not separate."""
    first, *separators, last = _PARAMETER.split(pattern)[::2]
    if not (content.startswith(first) and content.endswith(last)):
        return None
    content = content[len(first) : len(content) - len(last)]
    pieces = []
    for separator in separators:
        depth = 0
        for token in _TOKEN.finditer(content):
            if not depth and token.start() and content.startswith(separator, token.start()):
                pieces.append(content[: token.start()])
                content = content[token.start() + len(separator) :]
                break
            depth += (token[0] in _PARTNER) - (token[0] in _PARTNER.values())
        else:
            return None
    return [*pieces, content]


def _fill(body: str, arguments: list[str]) -> str:
    filled = ""
    for at, piece in enumerate(_PARAMETER.split(body)):
        filled = _join(filled, arguments[int(piece) - 1] if at % 2 else piece)
    return filled


def _join(left: str, right: str) -> str:
    """Keeps a command's name from running on into the letters after it."""
    return f"{left} {right}" if right[:1].isalpha() and _ENDS_IN_COMMAND.search(left[-40:]) else left + right
