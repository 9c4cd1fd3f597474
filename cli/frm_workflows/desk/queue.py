"""What in a lecture needs a person, the most doubtful first."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import Literal

from formula_rules import Annotation, Result, Transcript
from formula_rules.advice.second_look import SecondLook
from formula_rules.model.transcript import Seconds
from frm_workflows.desk.suggestions import Suggestion, ranked

ItemKind = Literal["shown", "near miss", "unmatched"]

MOST_RIVALS = 5
LEAST_MATHEMATICS = 0.9  # how many of a stretch's words must be expected to belong to a formula
HARM_OF_A_WRONG_FORMULA = 20  # as a multiple of the odds of a missing one
HARM_OF_UNMATCHED = 0.5


@dataclass(frozen=True)
class Item:
    """`passage` is the result's annotation or near miss. `slide` is the formula's, or else the one on screen."""

    kind: ItemKind
    start: int
    end: int
    spoken: str
    time: Seconds | None
    slide: int | None
    doubt: float
    passage: Annotation | None
    rivals: tuple[Suggestion, ...]


def make_queue(result: Result, look: SecondLook) -> list[Item]:
    """No two items overlap."""
    items = [_of_passage("shown", each, _doubt_of_shown(each), look) for each in result.annotations]
    items += [_of_passage("near miss", each, each.score, look) for each in result.near_misses]
    items += _unmatched(result, look)
    return sorted(items, key=lambda item: (-item.doubt, item.start))


def _doubt_of_shown(passage: Annotation) -> float:
    harm = HARM_OF_A_WRONG_FORMULA * (1 - passage.score)
    return harm / (harm + passage.score)


def _of_passage(kind: ItemKind, passage: Annotation, doubt: float, look: SecondLook) -> Item:
    start, end = passage.start, passage.end
    rivals = ranked(look.in_context(start, end), start, end, MOST_RIVALS, besides=passage.latex)
    slide = passage.slide or look.slide_at(start)
    return Item(kind, start, end, passage.spoken, passage.time, slide, round(doubt, 3), passage, tuple(rivals))


def _unmatched(result: Result, look: SecondLook) -> Iterator[Item]:
    sounding = look.sounding
    timing = Transcript(result.text, result.cues, result.words)
    passages = (*result.annotations, *result.near_misses)
    taken = {at for passage in passages for at in sounding.tokens_in(passage.start, passage.end)}
    for stretch in sounding.stretches():
        for is_taken, group in groupby(stretch, key=taken.__contains__):
            tokens = list(group)
            chances = [sounding.chances[at] for at in tokens]
            if is_taken or sum(chances) < LEAST_MATHEMATICS:
                continue
            start, end = sounding.speech.starts[tokens[0]], sounding.speech.ends[tokens[-1]]
            yield Item(
                kind="unmatched",
                start=start,
                end=end,
                spoken=result.text[start:end],
                time=timing.time_of(start, end),
                slide=look.slide_at(start),
                doubt=round(HARM_OF_UNMATCHED * fmean(chances), 3),
                passage=None,
                rivals=tuple(ranked(look.in_context(start, end), start, end, MOST_RIVALS)),
            )
