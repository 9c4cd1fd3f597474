"""The symbol table: what is the same about a symbol in every language. The data is in `symbols.txt`."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

NOT = "\\not"


class KnownSymbol(NamedTuple):
    """`kind` is letter, ordinary, prefix, postfix, operator, relation, punctuation, dots, function, big, accent,
    open or close. A name with a `standard` form never stands in a tree: the parser reads that form in its place.
    """

    name: str
    character: str
    kind: str
    core: bool
    alias_of: str
    standard: str
    ascii: str


@cache
def table() -> Mapping[str, KnownSymbol]:
    """Every known symbol by name, but for the Latin letters."""
    entries = {}
    for line in Path(__file__).with_name("symbols.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("%"):
            name, shown, group, core, alias_of, standard, plain = (line + "\t" * 4).split("\t")[:7]
            entries[name] = KnownSymbol(name, shown, group, bool(core), alias_of, standard, plain)
    return entries


def canonical(name: str) -> str:
    """One name for all spellings of a symbol: `\\leq` for `\\le`."""
    if entry := table().get(name):
        return entry.alias_of or name
    if negated := _negated(name):
        name = NOT + canonical(negated)
        return canonical(name) if name in table() else name
    return name


@lru_cache(maxsize=4096)
def kind(name: str) -> str | None:
    """The part that a symbol plays, or None for an unknown one."""
    if entry := table().get(name):
        return entry.kind
    if len(name) == 1:
        return "letter" if name.isalpha() else None
    return "relation" if _negated(name) else None


def character(name: str) -> str | None:
    """The symbol in Unicode (for a function, its letters), or None for an unknown command."""
    if entry := table().get(name):
        return entry.character
    if negated := _negated(name):
        return character(canonical(name)) if canonical(name) in table() else f"{character(negated)}\u0338"
    return name if len(name) == 1 else None


def command_for(character: str) -> str | None:
    """The standard LaTeX for a character of the table: `\\leq` for `≤`, `-` for `−`."""
    return _by_character().get(character)


def _negated(name: str) -> str | None:
    """The `\\le` of `\\not\\le`."""
    rest = name.removeprefix(NOT)
    return rest if rest != name and rest in table() else None


@cache
def _by_character() -> dict[str, str]:
    commands: dict[str, str] = {}
    for entry in table().values():
        commands.setdefault(entry.character, entry.standard or entry.name)
    return commands | {name: entry.standard for name, entry in table().items() if len(name) == 1 and entry.standard}
