"""Groups of formula words, and the best way to merge them (§6.2.1, §6.3.3.2)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from formula_rules.classification.cleaning import Word

Merge = tuple[int, int]
"""The groups from the first index up to the second, which is excluded."""


class _Combination(NamedTuple):
    total: float  # of the scores
    words: int
    merges: tuple[Merge, ...]


def formula_groups(text: str, words: Sequence[Word], is_formula: Sequence[bool], split_at_commas: bool) -> list[range]:
    """Each run of formula words, as indices into `words`."""
    groups: list[range] = []
    for at in (at for at, wanted in enumerate(is_formula) if wanted):
        follows = bool(groups) and groups[-1].stop == at
        if follows and not (split_at_commas and "," in text[words[at - 1].end : words[at].start]):
            groups[-1] = range(groups[-1].start, at + 1)
        else:
            groups.append(range(at, at + 1))
    return groups


def merges(groups: Sequence[range], least_words: int, most_words: int) -> Iterator[Merge]:
    """The merged groups that any of the 2^(n-1) formula sentences can hold. Short ones are dropped after merging."""
    for first in range(len(groups)):
        words = 0
        for last in range(first, len(groups)):
            words += len(groups[last])
            if words > most_words:
                break
            if words >= least_words:
                yield first, last + 1


def best_combination(groups: Sequence[range], scores: Mapping[Merge, float]) -> list[Merge]:
    """The valid matches of the formula sentence in which they have the highest average score.

    `scores` has the merges that passed the threshold. Any other merge may stand in a sentence, and does not count.
    Of equally good sentences the one with more matches wins, then the one with more matched words, then the earliest.
    """
    # An average cannot be built up step by step, but the best sum for each number of matches can.
    best = [{0: _Combination(0.0, 0, ())}]
    for end in range(1, len(groups) + 1):
        here: dict[int, _Combination] = {}
        for start in range(end - 1, -1, -1):
            for combination in best[start].values():
                if (start, end) in scores:
                    combination = _Combination(
                        round(combination.total + scores[start, end], 9),
                        combination.words + sum(map(len, groups[start:end])),
                        (*combination.merges, (start, end)),
                    )
                known = here.get(len(combination.merges))
                if known is None or (combination.total, combination.words) > (known.total, known.words):
                    here[len(combination.merges)] = combination
        best.append(here)
    by_count = best[-1]
    count = max(by_count, key=lambda count: (round(by_count[count].total / max(count, 1), 7), count))
    return list(by_count[count].merges)
