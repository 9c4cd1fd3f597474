"""The template syntax of packs: `(a | b)` a choice, `[a]` optional, `{slot}` a part of the formula, `~2` a cost."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from formula_rules.packs.articles import BARE
from formula_rules.packs.inflections import FORM_MARK

FORMS = ("ordinal", "fraction", "fractions")
MAX_LENGTH = 4000
MAX_DEPTH = 10

_TOKEN = re.compile(r"\{[^{}]*\}|~[\d.]*|[()\[\]|{}]|[^\s()\[\]|{}~]+")
_ALL_BUT_BRACKETS = re.compile(r"[^()\[\]{}~]+|\{\w+\}|~\d+(?:\.\d+)?(?![\d.])")
_NO_WORD = re.compile(rf"\{{[^{{}}]*\}}|~[\d.]*|[()\[\]|]|{FORM_MARK.pattern}")
_CLOSER = {"(": ")", "[": "]"}


class Slot(NamedTuple):
    name: str
    form: str = ""


class Key(NamedTuple):
    """A word in a template that is already in the form in which it is compared."""

    text: str


class Choice:
    """Alternatives, the most natural first. Compared by identity, which keeps hashing cheap."""

    __slots__ = ("alternatives",)

    def __init__(self, alternatives: tuple[Sequence, ...]) -> None:
        self.alternatives = alternatives


Element = str | float | Key | Slot | Choice
Sequence = tuple[Element, ...]


class Template(Choice):
    """Checked at once, but parsed when first used: every run loads thousands, and uses few."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        """Raises ValueError with the cause."""
        self.text = text
        brackets = _ALL_BUT_BRACKETS.sub("", text)
        for _ in range(MAX_DEPTH // 2 if brackets else 0):
            brackets = brackets.replace("()", "").replace("[]", "")
        if brackets or len(text) > MAX_LENGTH:
            self.alternatives = parse_template(text).alternatives

    def __getattr__(self, name: str) -> tuple[Sequence, ...]:
        if name != "alternatives":
            raise AttributeError(name)
        self.alternatives = parse_template(self.text).alternatives
        return self.alternatives

    def reworded(self, alternatives: tuple[Sequence, ...]) -> Template:
        """Other alternatives, made of the same words."""
        template = Template(self.text)
        template.alternatives = alternatives
        return template

    def words(self) -> list[str]:
        return _NO_WORD.sub(" ", self.text).split()

    def slots(self) -> list[str]:
        return [inner.partition(":")[0].strip() for inner in re.findall(r"\{([^{}]*)\}", self.text)]


def parse_template(text: str) -> Choice:
    """Raises ValueError with the cause."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"it is longer than {MAX_LENGTH} characters; split it into a list")
    levels: list[tuple[str, list[Sequence], list[Element]]] = []
    alternatives: list[Sequence] = []
    current: list[Element] = []
    closer = ""
    for token in _TOKEN.findall(text):
        first = token[0]
        if first not in "|([)]{}~":
            current.append(token)
        elif first == "|":
            alternatives.append(tuple(current))
            current = []
        elif first in _CLOSER:
            if len(levels) == MAX_DEPTH:
                raise ValueError("its brackets are nested too deeply")
            levels.append((closer, alternatives, current))
            closer, alternatives, current = _CLOSER[first], [], []
        elif first == closer:
            choice = Choice((*alternatives, tuple(current), *([()] if closer == "]" else [])))
            closer, alternatives, current = levels.pop()
            current.append(choice)
        else:
            current.append(_cost(token) if first == "~" else _slot(token))
    if closer:
        raise ValueError(f"a '{closer}' is missing")
    return Choice((*alternatives, tuple(current)))


def elements_of(choice: Choice) -> Iterator[Element]:
    """Every word, cost and slot."""
    for alternative in choice.alternatives:
        for element in alternative:
            if isinstance(element, Choice):
                yield from elements_of(element)
            else:
                yield element


def has_words(sequence: Sequence) -> bool:
    """Whether any way through it has one."""
    return any(isinstance(element, str) and element != BARE for element in elements_of(Choice((sequence,))))


def _cost(token: str) -> float:
    try:
        return float(token[1:])
    except ValueError:
        raise ValueError("'~' needs a cost after it, as in ~2") from None


def _slot(token: str) -> Slot:
    if len(token) == 1:
        raise ValueError(f"'{token}' has no partner")
    name, _, form = (part.strip() for part in token[1:-1].partition(":"))
    if form and form not in FORMS:
        raise ValueError(f"unknown form '{form}'; known: {', '.join(FORMS)}")
    return Slot(name, form)
