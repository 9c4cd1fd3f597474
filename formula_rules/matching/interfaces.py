"""What a matcher is given and what it proposes."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from formula_rules.registry import Registry, installed

if TYPE_CHECKING:
    from formula_rules.classification.words import WordClassifier
    from formula_rules.latex.tree import Row
    from formula_rules.naming.glossary import Glossary
    from formula_rules.packs.language import Language
    from formula_rules.settings.profile import Profile


@dataclass(frozen=True, slots=True)
class Place:
    """`part` is a span in the printed LaTeX of the formula with index `formula`."""

    formula: int
    part: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Candidate:
    """`text[start:end]` may say `latex`, which stands at each of `places`.

    `score` lies between 0 and 1 and is compared with the profile's `min_score`. Among overlapping candidates the
    selection takes those with the greatest sum of `weight`.
    """

    start: int
    end: int
    latex: str
    places: tuple[Place, ...]
    score: float
    weight: float
    verbatim: bool = False
    has_aside: bool = False


@dataclass(frozen=True)
class Toolkit:
    """What the profile and the hooks give to every matcher.

    `macros` are the deck's, which a course's rules may name. In `memory` a matcher may keep what it has worked out for
    the next one that is made with this toolkit. `glossary` has the names that were learnt from the deck.
    `registry` has the plugins, whose hearers the speech asks.
    """

    language: Language
    profile: Profile
    similarity: Callable[[str, str], float]
    words: WordClassifier
    macros: Mapping[str, str] = field(default_factory=dict)
    memory: dict[object, object] = field(default_factory=dict, compare=False, repr=False)
    glossary: Glossary | None = field(default=None, compare=False, repr=False)
    registry: Registry = field(default_factory=installed, compare=False, repr=False)


Shown = Callable[[int, int], Collection[int] | None]
"""The indices of the formulae on screen during a span of the text, or None where that is unknown."""


class Matcher(Protocol):
    def propose(self, text: str, shown: Shown) -> Iterable[Candidate]:
        """Called from several threads at once."""


MatcherFactory = Callable[[Toolkit, Sequence["Row"]], Matcher]
