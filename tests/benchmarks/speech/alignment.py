"""Carry labels from the written text over to what the recogniser made of it, by aligning letters."""

import re
from bisect import bisect_left
from dataclasses import replace
from difflib import SequenceMatcher

from rapidfuzz.distance import Indel
from unicode_rbnf import RbnfEngine

from tests.benchmarks.speech.passage import Label, Passage

# Below this similarity the words are too garbled, or lost, for anyone to tell the formula.
LEGIBLE = 0.6
# A recogniser writes these signs for words.
SIGNS = {
    "en": {"+": "plus", "=": "equals", "/": "over", "²": "squared", "³": "cubed"},
    "de": {"+": "plus", "=": "gleich", "/": "durch", "²": "quadrat", "³": "hochdrei"},
}


def carry_labels(passage: Passage, heard: str, legible: float = LEGIBLE) -> list[Label]:
    """The labels with offsets into `heard`. A garbled one becomes `skip`; one that left no word is dropped."""
    written, written_offsets = _letters(passage.text, passage.language)
    letters, offsets = _letters(heard, passage.language)
    places = _places(written, letters)
    words = [word.span() for word in re.finditer(r"\S+", heard)]
    word_letters = [range(bisect_left(offsets, start), bisect_left(offsets, end)) for start, end in words]
    labels = []
    for label in passage.labels:
        first, last = bisect_left(written_offsets, label.start), bisect_left(written_offsets, label.end)
        inside = [
            (span, own)
            for span, own in zip(words, word_letters, strict=True)
            if own and places[first] <= (own.start + own.stop) / 2 < places[last]
        ]
        if inside:
            start, end = inside[0][0][0], inside[-1][0][1]
            end = start + len(heard[start:end].rstrip(".,;:?!"))
            similarity = Indel.normalized_similarity(written[first:last], letters[inside[0][1][0] : inside[-1][1].stop])
            labels.append(replace(label, start=start, end=end, kind=label.kind if similarity >= legible else "skip"))
    return labels


def _letters(text: str, language: str) -> tuple[str, list[int]]:
    """The text as bare lower-case letters with numbers spelt out, and where each letter came from."""
    numbers = RbnfEngine.for_language(language)
    letters, offsets = "", []
    for token in re.finditer(r"[0-9]{1,9}|\S", text):
        word = numbers.format_number(int(token[0])).text if token[0][0] in "0123456789" else token[0]
        word = "".join(filter(str.isalpha, SIGNS[language].get(word, word).lower()))
        letters += word
        offsets += [token.start()] * len(word)
    return letters, offsets


def _places(written: str, heard: str) -> list[float]:
    """For each place in `written`, its place in `heard`: exact in common runs, in proportion between them."""
    places: list[float] = []
    for _, start, end, heard_start, heard_end in SequenceMatcher(None, written, heard, autojunk=False).get_opcodes():
        places += [heard_start + (heard_end - heard_start) * i / (end - start) for i in range(end - start)]
    return [*places, len(heard)]
