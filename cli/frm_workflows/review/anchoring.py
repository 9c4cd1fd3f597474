"""Finds the passage that a row is about, in a transcript that may have been corrected or timed anew since."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from formula_rules import Annotation, Result, Transcript
from frm_plugins.outputs.review.model import CONTEXT_WORDS, Row, checksum

Span = tuple[int, int]

# Signs that recognisers write for words count as words; other punctuation does not.
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+|[+=<>^/*%×·−]|(?<![^\s'])-(?=[\w ])")
SAME_MOMENT, NEARBY = 2.5, 15.0
SAME_CONTEXT, SIMILAR_WORDS = 0.75, 0.7


def place_rows(rows: Sequence[Row], result: Result) -> dict[int, Span]:
    """The span for each row that fits, by the row's index. A place goes to the row that fits it best."""
    text = _Text(result)
    offers = [(-fit, index, span) for index, row in enumerate(rows) for fit, span in text.places(row) if fit]
    placed: dict[int, Span] = {}
    owners: dict[Span, Row] = {}
    for _, index, span in sorted(offers):
        if index in placed:
            continue
        owner = owners.setdefault(span, rows[index])
        if owner.offset == rows[index].offset or None in (owner.offset, rows[index].offset):
            placed[index] = span
    return placed


class _Text:
    def __init__(self, result: Result) -> None:
        self._result = result
        self._timing = Transcript(result.text, result.cues, result.words)
        found = list(_WORD.finditer(result.text))
        self._words = [_folded(word[0]) for word in found]
        self._spans = [word.span() for word in found]
        self._at: defaultdict[str, list[int]] = defaultdict(list)
        for index, word in enumerate(self._words):
            self._at[word].append(index)
        self._passages = [(" ".join(_words(p.spoken)), p) for p in (*result.annotations, *result.near_misses)]
        self._shown = {(passage.start, passage.end) for passage in result.annotations}

    def places(self, row: Row) -> Iterator[tuple[float, Span]]:
        words = _words(row.words)
        quoted = " ".join(words)
        # A passage may begin or end inside a word, or with punctuation.
        listed = [(passage.start, passage.end) for spoken, passage in self._passages if spoken == quoted]
        exact = listed + [span for span in self._occurrences(words) if not any(_within(span, at) for at in listed)]
        for span in exact:
            unmistakable = len(exact) == 1 and row.time is None and not (row.before or row.after)
            if fit := self._fit(row, span) or unmistakable:
                yield 1 + fit, span
        for spoken, passage in self._passages:
            span = passage.start, passage.end
            if "?" in row.words and _as_ascii(row.words) == _as_ascii(passage.spoken):
                if fit := self._fit(row, span):
                    yield 1.5 + fit, span
            elif fuzz.ratio(quoted, spoken) >= 100 * SIMILAR_WORDS and self._still_holds(row, passage):
                yield self._fit(row, span), span

    def _occurrences(self, words: list[str]) -> Iterator[Span]:
        for first in self._at.get(words[0], ()) if words else ():
            after = first + len(words)
            if self._words[first:after] == words:
                yield self._spans[first][0], self._spans[after - 1][1]

    def _still_holds(self, row: Row, passage: Annotation) -> bool:
        """Changed words may mean something else, so an acceptance holds only if they still give the same formula."""
        same_formula = checksum(passage.latex) in (row.checksum, checksum(row.latex))
        return row.decision == "reject" or (same_formula and (passage.start, passage.end) in self._shown)

    def _fit(self, row: Row, span: Span) -> float:
        """0 unless the time or the words around agree; then more, the better they do."""
        first, after = self._indices(span)
        before, following = _words(row.before)[-CONTEXT_WORDS:], _words(row.after)[:CONTEXT_WORDS]
        sides = [
            fuzz.ratio(" ".join(quoted), " ".join(there)) / 100
            for quoted, there in (
                (before, self._words[max(first - len(before), 0) : first]),
                (following, self._words[after : after + len(following)]),
            )
            if quoted
        ]
        context = sum(sides) / len(sides) if sides else 0
        time = self._timing.time_of(*span)
        apart = abs(time[0] - row.time - 0.5) if time and row.time is not None else None
        in_time = apart is not None and apart <= (SAME_MOMENT if sides and max(sides) < SAME_CONTEXT else NEARBY)
        one_side_intact = apart is None and max(sides, default=0) == 1 and context >= 0.6
        unmoved = span[0] == row.offset
        if not (in_time or context >= SAME_CONTEXT or one_side_intact or unmoved):
            return 0
        closeness = 0 if apart is None else 0.5 / (1 + max(apart - 0.5, 0))
        return 0.01 + context + closeness + (0 if row.offset is None else 0.01 / (1 + abs(span[0] - row.offset)))

    def _indices(self, span: Span) -> tuple[int, int]:
        return bisect_left(self._spans, (span[0], 0)), bisect_left(self._spans, (span[1], 0))


def _within(inner: Span, outer: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _words(text: str) -> list[str]:
    return [_folded(word) for word in _WORD.findall(text)]


def _folded(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold()


def _as_ascii(text: str) -> bytes:
    """As an encoding that lacks its letters would keep it."""
    return " ".join(text.split()).encode("ascii", "replace")
