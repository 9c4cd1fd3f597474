"""What the match score is made of, beside the similarity measure (§6.3.3.3)."""

from collections.abc import Sequence
from itertools import pairwise


def longest_common_run(first: Sequence[str], second: Sequence[str]) -> int:
    """The longest consecutive matching word count."""
    longest, runs = 0, dict[int, int]()
    for word in first:
        runs = {at: runs.get(at - 1, 0) + 1 for at, other in enumerate(second) if other == word}
        longest = max([longest, *runs.values()])
    return longest


def variables(words: Sequence[str]) -> set[str]:
    return {word for word in words if len(word) == 1 and word.isalpha()}


def variable_difference(first: Sequence[str], second: Sequence[str]) -> int:
    """How many variables only one side has."""
    return len(variables(first) ^ variables(second))


def gap_size(groups: Sequence[range]) -> int:
    """How many words a merge of these groups leaves out."""
    return sum(later.start - earlier.stop for earlier, later in pairwise(groups))
