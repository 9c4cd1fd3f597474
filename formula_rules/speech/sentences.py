"""Cut a transcript into sentences, whatever its language and however little punctuation it has."""

import re
from collections.abc import Iterator
from itertools import pairwise

MAX_WORDS = 60
"""A longer stretch without a stop is taken to lack punctuation."""
PIECE_WORDS = 20

_END = re.compile(r"""[.!?…؟।][)\]"'”“’»«]*(?=\s)|[。！？]+[」』”）]*|\n[^\S\n]*\n""")
_NEXT = re.compile(r"\s*(\w+|\S)")
_WORD = re.compile(r"\S+")
_INITIALS = re.compile(r"(?:^|[\s(])(?:[^\W\d]\.\s?)+[^\W\d]\Z")


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The (start, end) of each sentence, in order. Only white space lies outside them."""
    words = set(text.split())
    cuts = [0, *(end.end() for end in _END.finditer(text) if _ends_sentence(text, end, words)), len(text)]
    spans: list[tuple[int, int]] = []
    for start, end in pairwise(cuts):
        piece = text[start:end]
        if stripped := piece.strip():
            start += len(piece) - len(piece.lstrip())
            end = start + len(stripped)
            spans += _pieces(text, start, end) if len(stripped.split()) > MAX_WORDS else [(start, end)]
    return spans


def _ends_sentence(text: str, end: re.Match[str], words: set[str]) -> bool:
    if end[0][0] not in ".!…":
        return True
    following = _NEXT.match(text, end.end())
    if following is None:
        return True
    before, after = text[max(0, end.start() - 12) : end.start()], following[1][0]
    if end[0] != "." or before.endswith("."):
        return not after.islower()  # "n! ways", "so... then"
    last = before.rsplit(None, 1)[-1] if before[-1:].strip() else ""
    if last.isdigit():
        # "0. 5" is a split decimal, "die 2. Ableitung" an ordinal. A word that is small elsewhere opens a sentence.
        return not after.isdigit() and (len(last) > 2 or (after.isupper() and following[1].lower() in words))
    if len(last) == 1 and last.isalpha():
        next_stop = len(following[1]) == 1 and text.startswith(".", following.end())
        return not (after.islower() or next_stop or _INITIALS.search(before))  # "z. B."
    return not (_INITIALS.search(before) or (after.islower() and len(last) <= 3))  # "e.g.", "bzw."


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Pieces of about PIECE_WORDS words, cut at a line break or comma if one is near."""
    words = [word.span() for word in _WORD.finditer(text, start, end)]

    def pause_before(index: int) -> int:
        gap = text[words[index - 1][1] - 1 : words[index][0]]
        return 2 * (gap[0] in ".,;:") + ("\n" in gap)

    first = 0
    while len(words) - first > PIECE_WORDS * 3 // 2:
        aim = first + PIECE_WORDS
        near = range(aim - PIECE_WORDS // 3, aim + PIECE_WORDS // 3)
        cut = max((pause_before(index), -abs(index - aim), index) for index in near)[2]
        yield words[first][0], words[cut - 1][1]
        first = cut
    yield words[first][0], end
