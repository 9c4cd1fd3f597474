"""Finds the passage that a row is about, in a transcript that may have been corrected or timed anew since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from formula_rules import Annotation
from frm_plugins.outputs.review.model import Row, checksum
from frm_workflows.review.spans import Span, overlap, span_of
from frm_workflows.review.wording import Wording, Words, words_of

SAME_MOMENT, NEARBY = 2.5, 15.0
SAME_CONTEXT, SIMILAR_WORDS = 0.75, 0.7
_CERTAIN = 10.0


@dataclass(frozen=True)
class Placed:
    """A row with its places: none if it does not fit, and several only if it names nothing but its words.

    `written_for` is the passage that the row listed, where the row now has other words than that passage.
    """

    row: Row
    spans: tuple[Span, ...] = ()
    written_for: Annotation | None = None

    @property
    def is_moved(self) -> bool:
        """Whether the editor gave the formula to more or fewer words."""
        return self.written_for is not None and self.spans not in ((), (span_of(self.written_for),))

    @property
    def decides(self) -> bool:
        return self.row.decides or self.is_moved


def place_rows(rows: Sequence[Row], wording: Wording) -> list[Placed]:
    """One for each row. A place goes to the row that fits it best."""
    search = _Search(wording, rows)
    offers, placed = [], []
    for index in sorted(range(len(rows)), key=lambda index: rows[index].offset or 0):
        if not rows[index].is_bare:
            offers += [(-fit, index, span) for fit, span in search.offers(rows[index])]
    spans: dict[int, Span] = {}
    owners: dict[Span, Row] = {}
    for _, index, span in sorted(offers):
        if index in spans:
            continue
        owner = owners.setdefault(span, rows[index])
        if owner.offset == rows[index].offset or None in (owner.offset, rows[index].offset):
            spans[index] = span
    for index, row in enumerate(rows):
        if row.is_bare:
            placed.append(Placed(row, tuple(wording.saying(words_of(row.words)).spans)))
        else:
            placed.append(Placed(row, (spans[index],) if index in spans else (), search.reworded.get(row)))
    return placed


class _Search:
    """Goes through the rows in order, and expects each to have moved as far as the one before it did."""

    def __init__(self, wording: Wording, rows: Sequence[Row]) -> None:
        self._wording = wording
        self._shown = set(map(span_of, wording.result.annotations))
        self._shift, self._lag = 0, 0.0
        self._text_is_unchanged = all(self._expected(row) for row in rows if row.offset is not None)
        self.reworded: dict[Row, Annotation] = {}

    def offers(self, row: Row) -> list[tuple[float, Span]]:
        expected = self._expected(row)
        if expected and (self._text_is_unchanged or (self._apart(row, expected, self._lag) or 0) <= SAME_MOMENT):
            self._follow(row, expected)
            return [(_CERTAIN, expected)]
        offers = [(fit, span) for fit, span in self._compared(row) if fit]
        if offers and self._has_surroundings(row, best := max(offers)[1]):
            self._follow(row, best)
        return offers

    def _expected(self, row: Row) -> Span | None:
        if row.offset is None:
            return None
        span = self._wording.spelled_at(row.offset + self._shift, row.words)
        return span if span and self._has_surroundings(row, span) else None

    def _has_surroundings(self, row: Row, span: Span) -> bool:
        return self._wording.around(span) == (words_of(row.before), words_of(row.after))

    def _follow(self, row: Row, span: Span) -> None:
        if row.offset is None:
            return
        self._shift = span[0] - row.offset
        begins = self._wording.begins(span)
        if begins is not None and row.time is not None:
            self._lag = begins - row.time - 0.5

    def _compared(self, row: Row) -> Iterator[tuple[float, Span]]:
        quoted = words_of(row.words)
        sides = words_of(row.before), words_of(row.after)
        passages = self._likely_passages(row)
        original = self._written_for(row, sides, passages)
        places = self._wording.saying(quoted)
        for span in places.likely_for(row, self._shift, self._lag):
            fit = self._fit(row, sides, span)
            if original and overlap(span, span_of(original)):
                yield 3 + fit, span
            elif fit or (len(places.spans) == 1 and row.time is None and not any(sides)):
                yield 1 + fit, span
        for passage in passages:
            span = span_of(passage)
            if _lost_its_letters(row.words, passage.spoken):
                if fit := self._fit(row, sides, span):
                    yield 1.5 + fit, span
            elif _likeness(quoted, words_of(passage.spoken)) >= SIMILAR_WORDS and self._still_holds(row, passage):
                yield self._fit(row, sides, span), span

    def _likely_passages(self, row: Row) -> list[Annotation]:
        spans = self._wording.listed.likely_for(row, self._shift, self._lag)
        return [found for span in spans for found in self._wording.passages.overlapping(span) if span_of(found) == span]

    def _written_for(self, row: Row, sides: tuple[Words, Words], passages: list[Annotation]) -> Annotation | None:
        """The passage that has the row's formula and surroundings, if it does not have its words."""
        if row.offset is None:
            return None
        same = [p for p in passages if self._wording.around(span_of(p)) == sides and checksum(p.latex) == row.checksum]
        expected = row.offset + self._shift
        found = min(same, key=lambda passage: abs(passage.start - expected), default=None)
        if found is None or words_of(found.spoken) == words_of(row.words) or _lost_its_letters(row.words, found.spoken):
            return None
        self.reworded[row] = found
        return found

    def _still_holds(self, row: Row, passage: Annotation) -> bool:
        """Changed words may mean something else, so an acceptance holds only if they still give the same formula."""
        same_formula = checksum(passage.latex) in (row.checksum, checksum(row.latex))
        return row.decision == "reject" or (same_formula and span_of(passage) in self._shown)

    def _fit(self, row: Row, quoted: tuple[Words, Words], span: Span) -> float:
        """0 unless the time or the words around agree; then more, the better they do."""
        before, after = self._wording.around(span)
        there = before[-len(quoted[0]) :], after[: len(quoted[1])]
        sides = [_likeness(words, found) for words, found in zip(quoted, there, strict=True) if words]
        context = sum(sides) / len(sides) if sides else 0
        apart = self._apart(row, span)
        in_time = apart is not None and apart <= (SAME_MOMENT if sides and max(sides) < SAME_CONTEXT else NEARBY)
        one_side_intact = apart is None and max(sides, default=0) == 1 and context >= 0.6
        unmoved = span[0] == row.offset
        if not (in_time or context >= SAME_CONTEXT or one_side_intact or unmoved):
            return 0
        off_beat = self._apart(row, span, self._lag)
        closeness = 0 if off_beat is None else 0.5 / (1 + max(off_beat - 0.5, 0))
        nearness = 0 if row.offset is None else 0.01 / (1 + abs(span[0] - row.offset - self._shift))
        return 0.01 + context + closeness + nearness

    def _apart(self, row: Row, span: Span, lag: float = 0) -> float | None:
        begins = self._wording.begins(span)
        if begins is None or row.time is None:
            return None
        return abs(begins - row.time - 0.5 - lag)


def _likeness(first: Words, second: Words) -> float:
    return fuzz.ratio(" ".join(first), " ".join(second)) / 100


def _lost_its_letters(quoted: str, spoken: str) -> bool:
    """Whether `quoted` is `spoken`, as an encoding that lacks some of its letters would keep it."""
    return "?" in quoted and _as_ascii(quoted) == _as_ascii(spoken)


def _as_ascii(text: str) -> bytes:
    return " ".join(text.split()).encode("ascii", "replace")
