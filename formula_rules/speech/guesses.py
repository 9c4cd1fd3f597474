"""Which runs of words the hearers are asked about, and what their proposals earn.

Almost any word sounds like some symbol. So a guess needs real mathematics beside it, and the commoner its words are,
the more it costs.
"""

from collections.abc import Iterator

from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import HYPHEN, Hearing, Kind, Token

_LONGEST_RUN = 3  # words
_LINKS = (Kind.HYPHEN, Kind.ARTICLE, Kind.ARTICLE_OR_SYMBOL, Kind.FILLER, Kind.EVERYDAY)
_NO_OPENERS = (Kind.ARTICLE, Kind.FILLER, Kind.DESCRIPTOR)
"""These stand before mathematics all the time, and mean what they say."""


class Guesses:
    """For one transcript."""

    def __init__(self, tokenized: TokenizedText) -> None:
        self._tokenized = tokenized
        maths = [at for at, token in enumerate(tokenized.tokens) if token.is_maths]
        self._after_maths = {boundary for at in maths for boundary in self._beside(at + 1, direction=1)}
        self._before_maths = {boundary for at in maths for boundary in self._beside(at, direction=-1)}
        self._by_tokens: dict[tuple[Token, ...], list[Hearing]] = {}

    def inside(self, at: int) -> list[Hearing]:
        """Those that begin at this token and go on with the mathematics before it."""
        if at not in self._after_maths:
            return []
        return [guess for end in self._ends_of_runs(at) for guess in self._for_run(at, end)]

    def opening(self, at: int) -> list[Hearing]:
        """Those that begin at this token and lead into the mathematics after them."""
        if self._tokenized.tokens[at].kind in _NO_OPENERS:
            return []
        if self._before_maths.isdisjoint(range(at + 1, at + _LONGEST_RUN + 1)):
            return []
        ends = [end for end in self._ends_of_runs(at) if end in self._before_maths]
        return [guess for end in ends for guess in self._for_run(at, end)]

    def places(self) -> set[int]:
        """The tokens at which any may begin."""
        before = {end - length for end in self._before_maths for length in range(1, min(end, _LONGEST_RUN) + 1)}
        return before | self._after_maths

    def _beside(self, boundary: int, direction: int) -> Iterator[int]:
        """A boundary of a maths word, and the next one if only a little word such as "of" lies between."""
        tokens, pauses = self._tokenized.tokens, self._tokenized.pauses
        for _ in range(tuning.GUESS_WITHIN):
            if not 0 < boundary < len(tokens) or pauses[boundary] > tuning.COMMA:
                return
            yield boundary
            if tokens[boundary if direction > 0 else boundary - 1].kind not in _LINKS:
                return
            boundary += direction

    def _ends_of_runs(self, at: int) -> Iterator[int]:
        """Of one word, of two and so on, with nothing between them but a space or a hyphen."""
        tokens, pauses = self._tokenized.tokens, self._tokenized.pauses
        for _ in range(_LONGEST_RUN):
            if not _may_be_misheard(tokens[at]):
                return
            at += 1
            yield at
            if at < len(tokens) and tokens[at] is HYPHEN:
                at += 1
            if at == len(tokens) or pauses[at]:
                return

    def _for_run(self, start: int, end: int) -> list[Hearing]:
        run = tuple(self._tokenized.tokens[start:end])
        if run not in self._by_tokens:
            self._by_tokens[run] = self._ask(start, end)
        return self._by_tokens[run]

    def _ask(self, start: int, end: int) -> list[Hearing]:
        text, lexicon = self._tokenized, self._tokenized.lexicon
        places = [at for at in range(start, end) if text.tokens[at] is not HYPHEN]
        tokens = [text.tokens[at] for at in places]
        symbols = sum(token.is_maths for token in tokens)
        is_one_number = len(tokens) == 1 and tokens[0].is_number  # "five" for phi
        if symbols == len(tokens) and not is_one_number:
            return []
        words = tuple(text.spelling(at, at + 1).lower() for at in places)
        rarest = min(map(lexicon.language.frequencies.zipf, words))
        elided = sum(word.endswith(("'", "’")) for word in words[:-1])  # "l'an" is written as one word.
        if rarest > tuning.GUESSED_BELOW[len(words) - elided]:
            return []
        commonness = max(rarest - tuning.MAY_BE_MISHEARD_BELOW, 0)
        surcharge = tuning.GUESS_AT_COMMON_WORD * commonness + tuning.GUESS_AT_SYMBOL * symbols
        gain = min(tuning.GAIN_CEILING_ZIPF - rarest, tuning.MOST_WORD_GAIN)
        found = []
        for keys, cost in lexicon.hearers.proposals(words).items():
            doubt = cost + surcharge
            if doubt <= tuning.MOST_GUESS_DOUBT and not _contradicts(keys, tokens):
                further_gain = tuning.FURTHER_GUESSED_WORD_GAIN * (len(keys) - 1)
                found.append(Hearing(keys, gain + further_gain, len(keys), end - start, doubt, is_guess=True))
        return found


def _may_be_misheard(token: Token) -> bool:
    """A word such as "sine" or "minus" means what it says. A letter, a pair of them or a number may be a syllable."""
    if token.as_letter:  # The pack says which letter it may be.
        return False
    if token.is_maths:
        return token.is_number or (len(token.key) <= 2 and token.key.isalpha())
    return token.key[0].isalpha()


def _contradicts(keys: tuple[str, ...], tokens: list[Token]) -> bool:
    """A guess neither repeats one of the words, which would drop or invent its neighbour, nor changes a number."""
    if any(token.key in keys for token in tokens):
        return True
    return any(token.is_number for token in tokens) and any(key[0].isdecimal() for key in keys)
