"""The tokens still to be read, and the ways in which TeX takes arguments from them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from formula_rules.errors import FrmError, Notice
from frm_plugins.slides.latex.limits import MAX_STEPS, MAX_WARNINGS
from frm_plugins.slides.latex.tokens import PARAGRAPH, Placed, placed

_LONGEST_OVERLAY = 60


class Origin(NamedTuple):
    """A macro or file that is being read: the tokens above `height` come from it."""

    name: str
    height: int
    grown: int
    is_file: bool = False


class Stream:
    """`stack` has the next token last. A method that does not find what it looks for takes nothing."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.stack: list[str] = []
        self.origins: list[Origin] = []
        self.place = placed("", name, 1)
        self.warnings: dict[Notice, None] = {}
        self.steps, self.max_steps = 0, MAX_STEPS

    def warn(self, message: str, place: Placed | None = None) -> None:
        place = self.place if place is None else place
        if len(self.warnings) < MAX_WARNINGS:
            self.warnings[Notice(message, place.file, place.line)] = None
        else:
            self.warnings[Notice(f"only the first {MAX_WARNINGS} warnings are shown", self.name)] = None

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self.max_steps:
            cause = f"takes more than the limit of {MAX_STEPS:,} steps to read: it is too long or too tangled"
            raise FrmError(cause, self.place.file, self.place.line)

    def push(self, tokens: Sequence[str]) -> None:
        self.spend(len(tokens) + 1)
        self.leave_finished()
        self.stack.extend(reversed(tokens))

    def leave_finished(self) -> None:
        origins, height = self.origins, len(self.stack)
        while origins and origins[-1].height > height:
            origins.pop()

    def next(self) -> str:
        """Empty at the end."""
        if not self.stack:
            return ""
        token = self.stack.pop()
        if type(token) is Placed:
            self.place = token
        return token

    def ahead(self) -> Iterator[str]:
        return reversed(self.stack)

    def peek(self) -> str:
        """The next token that is no space."""
        at = self._start()
        return self.stack[at] if at >= 0 else ""

    def take(self, wanted: str) -> bool:
        at = self._start()
        if at < 0 or self.stack[at] != wanted:
            return False
        del self.stack[at:]
        return True

    def take_space(self) -> None:
        del self.stack[self._start() + 1 :]

    def single(self) -> str:
        """The next token that is no space; of a word, its first letter."""
        self.take_space()
        token = self.next()
        if len(token) > 1 and token.isalnum():
            self.spend(len(token) // 100)
            self.stack.append(token[1:])
            return token[0]
        return token

    def argument(self) -> list[str]:
        """A group without its braces, or a single token."""
        following = self.peek()
        if following == "{":
            return self.optional("{", "}") or []
        return [] if following in ("", "}", "$", "\\begin", "\\end", PARAGRAPH) else [self.single()]

    def optional(self, opener: str = "[", closer: str = "]") -> list[str] | None:
        start = self._start()
        if start < 0 or self.stack[start] != opener:
            return None
        end = self._find(start - 1, [closer], within_paragraph=opener != "{")
        return None if end is None else self._cut(start, end)

    def until(self, delimiter: Sequence[str]) -> list[str] | None:
        """What stands before a delimiter, which is taken too."""
        end = self._find(len(self.stack) - 1, delimiter, within_paragraph=False)
        if end is None:
            return None
        tokens = self._cut(len(self.stack), end)
        del self.stack[end - len(delimiter) + 1 :]
        return tokens

    def overlay(self) -> list[str] | None:
        """Beamer's `<2->`, without the angle brackets."""
        start = self._start()
        if start >= 0 and self.stack[start] == "<":
            for at in range(start - 1, max(start - _LONGEST_OVERLAY, -1), -1):
                if self.stack[at] == ">":
                    return self._cut(start, at)
                if self.stack[at] in ("$", "<", PARAGRAPH):
                    break
        return None

    def body(self, environment: str) -> list[str] | None:
        """All before this environment's `\\end`, which stays."""
        stack, depth = self.stack, 0
        for at in range(len(stack) - 1, -1, -1):
            if stack[at] in ("\\begin", "\\end"):
                following = "".join(stack[max(at - 8, 0) : at][::-1]).lstrip()
                if following.startswith(f"{{{environment}}}"):
                    depth += 1 if stack[at] == "\\begin" else -1
                    if depth < 0:
                        self.spend(len(stack) - at)
                        tokens = stack[:at:-1]
                        del stack[at + 1 :]
                        return tokens
        self.spend(len(stack))
        return None

    def _start(self) -> int:
        stack = self.stack
        while len(stack) > 1 and stack[-1] == " " == stack[-2]:
            stack.pop()
        return len(stack) - (2 if stack and stack[-1] == " " else 1)

    def _find(self, start: int, delimiter: Sequence[str], within_paragraph: bool) -> int | None:
        stack, first, depth, found, at = self.stack, delimiter[0], 0, None, start
        for at in range(start, -1, -1):
            token = stack[at]
            if token == first and not depth and stack[max(at - len(delimiter) + 1, 0) : at + 1][::-1] == delimiter:
                found = at
                break
            if token == "{":
                depth += 1
            elif token == "}":
                depth -= 1
                if depth < 0:
                    break
            elif within_paragraph and not depth and token == "\\end":
                break
        self.spend((start - at) // 4 + 1)
        return found

    def _cut(self, start: int, end: int) -> list[str]:
        tokens = self.stack[end + 1 : start][::-1]
        del self.stack[end:]
        return tokens
