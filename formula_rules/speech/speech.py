"""A transcript as a row of pieces, each with its readings. Punctuation is only a pause between them."""

from __future__ import annotations

from formula_rules.packs.spelling import PIECE
from formula_rules.speech.lexicon import GARBLED_WORD, HYPHEN, SKIP, Ear, Reading, Word
from formula_rules.speech.numerals import Numerals

FULL_STOP = 4.0
REPEAT = 0.6

_PAUSES = {",": 0.3, ";": 1.0, ":": 0.5, ".": FULL_STOP, "?": FULL_STOP, "!": FULL_STOP, "。": FULL_STOP}
_PAUSES |= dict.fromkeys("\"'’‘“”„«»‚()[]{}", 0.0)
_LONGEST_REPEAT = 4
_LONGEST_NAME = 3
_NAME = 1.2
_RARE_GAIN = 3.0
_TELLING_WITHIN = 5

Skip = tuple[int, float, str]
"""How many pieces are passed over, the cost, and what they are."""


class Speech:
    """`pauses[i]` is the cost of going on to piece `i`. A passage neither begins nor ends at a boundary in `uncut`."""

    def __init__(self, text: str, ear: Ear) -> None:
        self.text, self._ear = text, ear
        self.spans: list[tuple[int, int]] = []
        self.words: list[Word] = []
        self.pauses: list[float] = []
        self.uncut: set[int] = set()
        self._cut()
        numerals = Numerals(self, ear)
        self._numbers = numerals.readings
        self.uncut |= numerals.uncut
        for start, word in enumerate(self.words):
            for keys in ear.compounds.get(word.key, ()):
                if self._says(start, keys) and not any(self.pauses[start + 1 : start + len(keys)]):
                    self.uncut.update(range(start + 1, start + len(keys)))

    def beginnings(self) -> set[int]:
        """Where a passage may begin. Most of a lecture is prose with no telling word near."""
        telling = [at for at, word in enumerate(self.words) if word.telling or word.is_number]
        return {at - back for at in telling for back in range(_TELLING_WITHIN)} - self.uncut

    def readings(self, at: int) -> list[Reading]:
        words = self.words
        word = words[at]
        found = word.readings + self._numbers[at] if at in self._numbers else word.readings
        following = at + 1 + (at + 2 < len(words) and words[at + 1] is HYPHEN)
        pair = words[following] if following < len(words) and not self.pauses[at + 1] else None
        joined, length = word.key + pair.key if pair else "", following + 1 - at
        if len(joined) > 4 and joined in self._ear.language.vocabulary:
            return [*found, Reading((joined,), _RARE_GAIN, 1, length)]
        is_split = pair is not None and (word.is_unknown or pair.is_unknown) and not (word.is_maths or pair.is_maths)
        if (word.is_unknown or is_split) and any(near.is_maths for near in words[max(0, at - 2) : following + 2]):
            like = self._ear.likeness.like
            if word.is_unknown:
                alike = [Reading((key,), _RARE_GAIN, doubt=cost) for key, cost in like(word.key)]
                found = found + alike + [GARBLED_WORD] * (not word.is_maths)
            if is_split:
                found = found + [Reading((key,), _RARE_GAIN, 1, length, cost) for key, cost in like(joined)]
        return found

    def skips(self, at: int) -> list[Skip]:
        words = self.words
        word = words[at]
        found = [(1, word.skip, word.kind)]
        for keys in self._ear.asides.get(word.key, ()):
            if self._says(at, keys):
                found.append((len(keys), SKIP["filler"], "filler"))
        if word.kind == "everyday word" and word.key in self._ear.articles and self._is_noun(at + 1):
            found.append((1, SKIP["filler"], "article"))
        if self._is_noun(at) and at and (words[at - 1].is_maths or words[at - 1].key in self._ear.articles):
            end = next(
                (each for each in range(at + 1, at + _LONGEST_NAME) if not self._is_noun(each)), at + _LONGEST_NAME
            )
            if end < len(words) and words[end].is_letter and not self.pauses[end]:
                found.append((end - at, _NAME, "the symbol's name"))  # As in "times the learning rate eta".
        for length in range(1, min(at, _LONGEST_REPEAT) + 1):
            if words[at - length].key == word.key:
                said = [each.key for each in words[at - length : at] if each.kind != "filler"]
                if said and said == [each.key for each in words[at : at + len(said)]]:
                    found.append((len(said), REPEAT * len(said), "repeat"))
        return found

    def _is_noun(self, at: int) -> bool:
        return at < len(self.words) and self.words[at].is_content and not self.pauses[at]

    def _says(self, at: int, keys: tuple[str, ...]) -> bool:
        return keys == tuple(each.key for each in self.words[at : at + len(keys)])

    def _cut(self) -> None:
        text, spans, words, pauses, ear = self.text, self.spans, self.words, self.pauses, self._ear
        pause, elision = 0.0, ear.language.speller.elision
        for found in PIECE.finditer(text):
            piece, span = found[0], found.span()
            if piece in _PAUSES and not (piece in "!'’" and self._follows_symbol(span[0])):
                pause = max(pause, _PAUSES[piece])
                continue
            if ("'" in piece or "’" in piece) and (cut := elision(piece)):
                spans.append((span[0], span[0] + cut))
                words.append(ear.word(piece[:cut]))
                pauses.append(pause)
                piece, span, pause = piece[cut:], (span[0] + cut, span[1]), 0.0
            joins = piece == "-" and text[span[0] - 1 : span[0]].isalnum() and text[span[1] : span[1] + 1].isalnum()
            if spans and spans[-1][1] == span[0] and (joins or (piece[0].isalnum() and _ends_inside_word(words[-1]))):
                self.uncut.add(len(words))  # As in x2, x² and x-axis.
            spans.append(span)
            words.append(HYPHEN if joins else ear.word(piece))
            pauses.append(pause)
            pause = 0.0

    def _follows_symbol(self, offset: int) -> bool:
        """As the mark in n! and f' does."""
        if not self.spans or self.spans[-1][1] != offset:
            return False
        start = self.spans[-1][0]
        return offset - start == 1 and self.text[start - 1 : start] not in ("'", "‘")


def _ends_inside_word(word: Word) -> bool:
    return word is HYPHEN or word.key[-1].isalnum()
