"""What in a lecture needs a person, the most doubtful first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from formula_rules import Annotation, Annotator, PreparedDeck, Result, Rival, Transcript
from formula_rules.advice.second_look import SecondLook
from formula_rules.advice.sounding import Sounded, Sounding
from formula_rules.annotator import pipeline_of
from formula_rules.model.result import Unmatched
from formula_rules.model.transcript import Seconds
from frm_workflows.desk.suggestions import Suggestion, ranked

ItemKind = Literal["shown", "near miss", "unmatched"]

MOST_RIVALS = 5
SHARE_OF_WORDS = 1 / 5  # what the queue should hold at most
LEAST_CHANCES = (0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4)  # that a word belongs to a formula; they are tried in turn
# A wrong formula misleads a student, and a missing one does not. A near miss counts 1, since one key mends it.
HARM_OF_A_WRONG_FORMULA = 20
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


def with_unmatched(result: Result, annotator: Annotator, deck: PreparedDeck) -> Result:
    """For the review file, which is written from the result alone."""
    found = []
    for item in _unmatched(result, SecondLook(pipeline_of(annotator, deck), result)):
        same_words = [rival for rival in item.rivals if (rival.start, rival.end) == (item.start, item.end)]
        rivals = tuple(Rival(rival.latex, rival.score) for rival in same_words)
        found.append(Unmatched(item.start, item.end, item.slide, rivals))
    return replace(result, unmatched=tuple(found))


def _doubt_of_shown(passage: Annotation) -> float:
    harm = HARM_OF_A_WRONG_FORMULA * (1 - passage.score)
    return harm / (harm + passage.score)


def _of_passage(kind: ItemKind, passage: Annotation, doubt: float, look: SecondLook) -> Item:
    start, end = passage.start, passage.end
    rivals = ranked(look.in_context(start, end), start, end, MOST_RIVALS, besides=passage.latex)
    slide = passage.slide or look.slide_at(start)
    return Item(kind, start, end, passage.spoken, passage.time, slide, round(doubt, 3), passage, tuple(rivals))


def _unmatched(result: Result, look: SecondLook) -> Iterator[Item]:
    timing = Transcript(result.text, result.cues, result.words)
    for start, end, chance in _within_budget(result, look.sounding):
        yield Item(
            kind="unmatched",
            start=start,
            end=end,
            spoken=result.text[start:end],
            time=timing.time_of(start, end),
            slide=look.slide_at(start),
            doubt=round(HARM_OF_UNMATCHED * chance, 3),
            passage=None,
            rivals=tuple(ranked(look.in_context(start, end), start, end, MOST_RIVALS)),
        )


def _within_budget(result: Result, sounding: Sounding) -> list[Sounded]:
    """Where the queue would be long, it takes a clearer sound to get in. Plain mathematics is never left out."""
    passages = (*result.annotations, *result.near_misses)
    taken = {at for passage in passages for at in sounding.tokens_in(passage.start, passage.end)}
    room = SHARE_OF_WORDS * len(result.text.split()) - sum(len(passage.spoken.split()) for passage in passages)
    for least_chance in LEAST_CHANCES:
        stretches = list(sounding.stretches(least_chance, taken))
        if sum(len(result.text[each.start : each.end].split()) for each in stretches) <= room:
            break
    return stretches
