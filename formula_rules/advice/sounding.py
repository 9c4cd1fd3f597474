"""How much each word sounds like a part of a formula, whether or not one could be made of it.

The signs are what the pack says of a word and of its neighbours, and what the matcher and dictation made of them.
Their weights, in `settings/sounding.yaml`, are the same for every language.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from formula_rules.advice.possibility import Possibility
from formula_rules.settings import tuning
from formula_rules.settings.yaml_file import read_yaml
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Kind

_STRONG = ("letter", "number", "sign", "function")
_REACHES = {"near": 2, "around": 5, "far": 25}  # in tokens to either side


class Sounded(NamedTuple):
    """`chance` is the mean of its tokens'."""

    start: int
    end: int
    chance: float


class Sounding:
    def __init__(self, speech: Speech, proposed: Iterable[Possibility]) -> None:
        self.speech = speech
        self._classes = [_class_of(speech, at) for at in range(len(speech.tokens))]
        self._strong_before = [0]
        for each in self._classes:
            self._strong_before.append(self._strong_before[-1] + (each in _STRONG))
        self._best: dict[str, dict[int, float]] = {"slide": {}, "speech": {}}
        for formula in proposed:
            best = self._best[formula.source]
            for at in self.tokens_in(formula.start, formula.end):
                best[at] = max(formula.score, best.get(at, 0))

    def tokens_in(self, start: int, end: int) -> range:
        return range(bisect_right(self.speech.ends, start), bisect_left(self.speech.starts, end))

    @cached_property
    def chances(self) -> list[float]:
        """For each token, that it belongs to a formula."""
        return [_chance_of(self.signs(at), _weights()) for at in range(len(self._classes))]

    def signs(self, at: int) -> dict[str, float]:
        found = {"bias": 1.0, f"is_{self._classes[at]}": 1.0}
        for side, step in (("before", -1), ("after", 1)):
            found[f"{side}_{self._neighbour(at, step)}"] = 1.0
            found[f"strong_{side}"] = self._closeness_of_strong(at, step)
        found["strong_on_both_sides"] = found["strong_before"] * found["strong_after"]
        for name, reach in _REACHES.items():
            found[f"density_{name}"] = self._density(at, reach)
        for source, best in self._best.items():
            if at in best:
                found[f"in_{source}"] = 1.0
                found[f"in_{source}_score"] = math.sqrt(best[at])
            elif at - 1 in best or at + 1 in best:
                found[f"beside_{source}"] = 1.0
        return found

    def stretches(self, least_chance: float, taken: Collection[int]) -> Iterator[Sounded]:
        """Those of likely tokens that are not `taken`. What is left beside a passage must be worth a look itself."""
        for run in self._runs(least_chance):
            for is_taken, group in groupby(run, key=taken.__contains__):
                tokens = list(group)
                chances = [self.chances[at] for at in tokens]
                if not is_taken and sum(chances) >= tuning.LEAST_MATHEMATICS:
                    yield Sounded(self.speech.starts[tokens[0]], self.speech.ends[tokens[-1]], fmean(chances))

    def _runs(self, least_chance: float) -> Iterator[range]:
        """A few other words may lie between the likely ones, but no full stop."""
        run: list[int] = []
        for at, chance in enumerate(self.chances):
            if chance < least_chance:
                continue
            if run and not self._joins(run[-1], at):
                yield range(run[0], run[-1] + 1)
                run = []
            run.append(at)
        if run:
            yield range(run[0], run[-1] + 1)

    def _joins(self, earlier: int, later: int) -> bool:
        if later - earlier - 1 > tuning.LONGEST_GAP_IN_MATHEMATICS:
            return False
        return not any(map(self.speech.begins_sentence, range(earlier + 1, later + 1)))

    def _neighbour(self, at: int, step: int) -> str:
        other = at + step
        if not 0 <= other < len(self._classes) or self.speech.begins_sentence(max(at, other)):
            return "stop"
        if self.speech.pauses[max(at, other)]:
            return "pause"
        return self._classes[other]

    def _closeness_of_strong(self, at: int, step: int) -> float:
        """1 if the next token in this direction is never prose, and less the further away one is in the sentence."""
        for distance in range(1, _REACHES["around"] + 1):
            if self._neighbour(at, step) == "stop":
                break
            at += step
            if self._classes[at] in _STRONG:
                return 1 / math.sqrt(distance)
        return 0.0

    def _density(self, at: int, reach: int) -> float:
        first, after = max(at - reach, 0), min(at + reach + 1, len(self._classes))
        others = self._strong_before[after] - self._strong_before[first] - (self._classes[at] in _STRONG)
        return math.sqrt(others / (2 * reach))


def _chance_of(signs: Mapping[str, float], weights: Mapping[str, float]) -> float:
    log_odds = sum(weights.get(name, 0) * value for name, value in signs.items())
    return 1 / (1 + math.exp(-log_odds))


def _class_of(speech: Speech, at: int) -> str:
    token, lists = speech.tokens[at], speech.lexicon.lists
    if token.is_maths:
        if token.is_letter:
            return "letter"
        if token.is_number:
            return "number"
        return "function" if token.opens else "sign"
    if token.is_number:
        return "everyday_number"
    if len(token.key) == 1 and token.key.isalpha():
        return "everyday_letter"
    if token.key in lists.links or token.key in lists.multiplying or token.key in lists.relating:
        return "link"
    if at in speech.names:
        return "name"
    if token.is_telling and token.kind is not Kind.DESCRIPTOR:
        return "telling"
    if token.kind in (Kind.ARTICLE, Kind.FILLER, Kind.DESCRIPTOR, Kind.EVERYDAY, Kind.HYPHEN):
        return token.kind.name.lower()
    if token.is_unknown:
        return "unknown"
    return "pack_word" if token.key in speech.lexicon.language.vocabulary else "prose"


@cache
def _weights() -> dict[str, float]:
    entries = read_yaml(Path(tuning.__file__).with_name("sounding.yaml")).mapping()
    return {name: float(entry.text()) for name, entry in entries.items() if name != "format"}
