"""A token is a word, a number or a sign of the transcript. It may be heard in several ways, or be skipped."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from formula_rules.packs.keys import GARBLED
from formula_rules.settings import tuning


class Hearing(NamedTuple):
    """One way to take some tokens: "AX" as the keys a and x, or "thirty seven" as the key 37."""

    keys: tuple[str, ...]
    gain: float  # what it earns where a formula expects these keys
    words: int = 1  # how many spoken words it counts as
    length: int = 1  # how many tokens it covers
    doubt: float = 0  # what it costs, since the tokens only may mean this
    is_guess: bool = False  # A hearer proposed it, as for words that sound like the keys.


class Kind(StrEnum):
    """What a token is to a passage that passes over it. `frm explain` shows these words."""

    HYPHEN = "hyphen"
    ARTICLE = "article"
    FILLER = "filler"
    DESCRIPTOR = "descriptor"
    DASH = "dash"
    ARTICLE_OR_SYMBOL = "article or symbol"
    PROSE = "prose word"
    EVERYDAY = "everyday word"
    MATHS = "maths word"
    # Only its neighbours make a token one of these.
    REPEAT = "repeat"
    SYMBOL_NAME = "the symbol's name"
    ASIDE = "aside"


class Skip(NamedTuple):
    """A way to pass over some tokens in the middle of a passage."""

    length: int
    cost: float
    kind: Kind


def is_aside(move: Hearing | Skip | None) -> bool:
    return isinstance(move, Skip) and move.kind is Kind.ASIDE


_SKIP_COSTS = {
    Kind.HYPHEN: tuning.SKIP_HYPHEN,
    Kind.ARTICLE: tuning.SKIP_ARTICLE,
    Kind.FILLER: tuning.SKIP_FILLER,
    Kind.DESCRIPTOR: tuning.SKIP_FILLER,
    Kind.DASH: tuning.SKIP_DASH,
    Kind.ARTICLE_OR_SYMBOL: tuning.SKIP_ARTICLE_OR_SYMBOL,
    Kind.PROSE: tuning.SKIP_PROSE_WORD,
    Kind.EVERYDAY: tuning.SKIP_EVERYDAY_WORD,
    Kind.MATHS: tuning.SKIP_MATHS_WORD,
}
_SKIPS = {kind: Skip(1, cost, kind) for kind, cost in _SKIP_COSTS.items()}


@dataclass(slots=True, eq=False)
class Token:
    """All that a spelling tells without its neighbours. Every place with that spelling shares one Token."""

    key: str
    kind: Kind
    hearings: list[Hearing]
    is_number: bool = False
    is_letter: bool = False  # a Latin or Greek one
    is_noun: bool = False  # It is rare and long enough to name a symbol.
    is_conjunction: bool = False  # It is spelled like a letter, but is none in this place.
    is_unknown: bool = False  # It is rare and not in the pack, so it may be misheard.
    is_telling: bool = False  # It is no maths word, but is likelier in a formula than in prose.
    binds: bool = False  # It changes the symbol before it, as "squared" does.
    opens: bool = False  # It takes what follows as its argument, as "sine" does.
    as_letter: "Token | None" = None  # for an everyday word that names a letter: its token where it surely does
    is_maths: bool = field(init=False)  # no property, since it is asked of most tokens several times

    def __post_init__(self) -> None:
        self.is_maths = self.kind is Kind.MATHS

    @property
    def may_end_operand(self) -> bool:
        return self.is_letter or self.is_number or self.binds

    @property
    def may_begin_operand(self) -> bool:
        return self.is_letter or self.is_number or self.opens

    @property
    def skip(self) -> Skip:
        return _SKIPS[self.kind]


AS_GARBLED = Hearing((GARBLED,), 0, doubt=tuning.GARBLED)
HYPHEN = Token("-", Kind.HYPHEN, [Hearing(("-",), tuning.HYPHEN_GAIN)])
"""One inside a word, as in "x-axis" or "x-a"."""
BREAK = Token("—", Kind.DASH, [])
"""A dash that opens a speaker's turn or sets off a clause. It is never a minus."""
