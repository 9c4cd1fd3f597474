"""Why words gave a formula or did not: what `frm explain` shows."""

from dataclasses import dataclass, field
from typing import NamedTuple

_DEAR = -1  # points
_WEIGHTY = -0.5  # log-odds


class Step(NamedTuple):
    """`words` is empty for something of the formula that no word says."""

    words: str
    meaning: str
    points: float


@dataclass(frozen=True)
class Passage:
    """`evidence` is what each kind adds to the log-odds of `score`."""

    start: int
    end: int
    spoken: str
    latex: str
    steps: tuple[Step, ...]
    score: float
    evidence: dict[str, float] = field(hash=False)

    @property
    def weakness(self) -> str:
        """What lowers the score most, in words."""
        step = min(self.steps, key=lambda each: each.points)
        if step.points <= _DEAR:
            what = f"'{step.words}' ({step.meaning})" if step.words else step.meaning
            return f"the dearest step is {what}"
        name = min((name for name in self.evidence if name != "bias"), key=self.evidence.__getitem__)
        if self.evidence[name] < _WEIGHTY:
            return f"most against it is {name.replace('_', ' ')}"
        return "the words earn too little"


@dataclass(frozen=True)
class Explanation:
    """`passages` are those that would be annotated or, if not `passed`, the one that came closest."""

    passed: bool
    reason: str
    passages: tuple[Passage, ...] = ()
