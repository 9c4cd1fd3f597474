"""A transcript as words, in which what a row quotes can be looked up."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import TypeVar

from formula_rules import Result, Transcript
from frm_plugins.outputs.review.model import Row
from frm_plugins.outputs.review.sheet import surroundings
from frm_workflows.review.spans import Span, index_of, span_of, within

Words = tuple[str, ...]
Entry = TypeVar("Entry")

# Signs that recognisers write for words count as words; other punctuation does not.
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+|[+=<>^/*%×·−]|(?<![^\s'])-(?=[\w ])")
_FEW = 12
_NEIGHBOURS = 2
_KEY_WORDS = 3


def words_of(text: str) -> Words:
    return tuple(_folded(word) for word in _WORD.findall(text))


def _folded(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold()


class Wording:
    def __init__(self, result: Result) -> None:
        self.result = result
        self.passages = index_of((*result.annotations, *result.near_misses))
        self.time_of = cache(Transcript(result.text, result.cues, result.words).time_of)
        self.around = cache(self._around)
        self.saying = cache(self._saying)

    def begins(self, span: Span) -> float | None:
        time = self.time_of(*span)
        return time[0] if time else None

    def spelled_at(self, start: int, quoted: str) -> Span | None:
        """The span from `start` on, if it has the very characters of `quoted`, apart from spaces."""
        text, end = self.result.text, start
        if start < 0:
            return None
        if text.startswith("'", start) and not quoted.startswith("'"):  # A cell loses its first apostrophe.
            end += 1
        for piece in quoted.split():
            while end > start and text[end : end + 1].isspace():
                end += 1
            if not text.startswith(piece, end):
                return None
            end += len(piece)
        return (start, end) if end > start else None

    @cached_property
    def listed(self) -> "Places":
        """Those of all passages."""
        return Places([span_of(passage) for passage in (*self.result.annotations, *self.result.near_misses)], self)

    def _around(self, span: Span) -> tuple[Words, Words]:
        before, after = surroundings(self.result.text, *span)
        return words_of(before), words_of(after)

    def _saying(self, quoted: Words) -> "Places":
        """Where these words are said. A passage goes first, for it may end inside a word or with punctuation."""
        spans = list(self._listed_by_words.get(quoted, ()))
        listed = set(spans)
        for span in self._occurrences(quoted):
            covering = [span_of(passage) for passage in self.passages.overlapping(span)]
            if not any(other in listed and within(span, other) for other in covering):
                spans.append(span)
        return Places(spans, self)

    def _occurrences(self, quoted: Words) -> list[Span]:
        if not quoted:
            return []
        words, spans, indices = self._words
        rarest = min(range(len(quoted)), key=lambda position: len(indices.get(quoted[position], ())))
        firsts = [index - rarest for index in indices.get(quoted[rarest], ()) if index >= rarest]
        length = len(quoted)
        return [(spans[at][0], spans[at + length - 1][1]) for at in firsts if words[at : at + length] == quoted]

    @cached_property
    def _words(self) -> tuple[Words, list[Span], dict[str, list[int]]]:
        found = list(_WORD.finditer(self.result.text))
        words = tuple(_folded(word[0]) for word in found)
        indices = defaultdict(list)
        for index, word in enumerate(words):
            indices[word].append(index)
        return words, [word.span() for word in found], indices

    @cached_property
    def _listed_by_words(self) -> dict[Words, list[Span]]:
        spans = defaultdict(list)
        for start, end in self.listed.spans:
            spans[words_of(self.result.text[start:end])].append((start, end))
        return spans


class Places:
    """Spans, of which only a few need to be compared with a row, however many there are."""

    def __init__(self, spans: Sequence[Span], wording: Wording) -> None:
        self.spans = sorted(set(spans))
        self._wording = wording

    def likely_for(self, row: Row, shift: int, lag: float) -> list[Span]:
        """Those near the row's offset or time, also if moved by `shift` and `lag`, and those among the same words."""
        if len(self.spans) <= _FEW:
            return self.spans
        offset = (row.offset or 0) + shift
        before, after = self._by_neighbours
        likely = []
        for spans in (
            self.spans,
            before.get(words_of(row.before)[-_KEY_WORDS:], []),
            after.get(words_of(row.after)[:_KEY_WORDS], []),
        ):
            likely += spans if len(spans) <= _FEW else _nearest(spans, offset, lambda span: span[0])
        if row.time is not None:
            for time in {row.time, row.time + lag}:
                likely += [span for _, span in _nearest(self._by_time, time + 0.5, lambda timed: timed[0])]
        return sorted(set(likely))

    @cached_property
    def _by_time(self) -> list[tuple[float, Span]]:
        timed = ((self._wording.begins(span), span) for span in self.spans)
        return sorted((time, span) for time, span in timed if time is not None)

    @cached_property
    def _by_neighbours(self) -> tuple[dict[Words, list[Span]], dict[Words, list[Span]]]:
        by_before, by_after = defaultdict(list), defaultdict(list)
        for span in self.spans:
            before, after = self._wording.around(span)
            by_before[before[-_KEY_WORDS:]].append(span)
            by_after[after[:_KEY_WORDS]].append(span)
        return by_before, by_after


def _nearest(ordered: list[Entry], value: float, key: Callable[[Entry], float]) -> list[Entry]:
    index = bisect_left(ordered, value, key=key)
    return ordered[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS]
