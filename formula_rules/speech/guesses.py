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


def guesses(speech: TokenizedText, at: int, is_inside: bool) -> list[Hearing]:
    """Those that begin at this token. Unless it `is_inside` a passage, mathematics must follow them."""
    is_inside = is_inside and _is_near_maths(speech, at, direction=-1)
    found = []
    for run in _runs(speech, at):
        if is_inside or _is_near_maths(speech, run[-1] + 1, direction=1):
            found += _guesses_for(speech, run)
    return found


def _runs(speech: TokenizedText, at: int) -> Iterator[list[int]]:
    """The tokens of one word, of two and so on, with nothing between them but a space or a hyphen."""
    tokens = speech.tokens
    run: list[int] = []
    while len(run) < _LONGEST_RUN and at < len(tokens) and _may_be_misheard(tokens[at]):
        if run and speech.pauses[at]:
            return
        run = [*run, at]
        yield run
        at += 1
        if at < len(tokens) and tokens[at] is HYPHEN:
            at += 1


def _may_be_misheard(token: Token) -> bool:
    """A word such as "sine" or "minus" means what it says. A letter or a number may be a syllable."""
    if token.is_maths:
        return token.is_number or len(token.key) == 1
    return token.key[0].isalpha()


def _is_near_maths(speech: TokenizedText, boundary: int, direction: int) -> bool:
    """Whether a maths word stands on that side, perhaps behind a little word such as "of"."""
    for _ in range(tuning.GUESS_WITHIN):
        if not 0 < boundary < len(speech.tokens) or speech.pauses[boundary] > tuning.COMMA:
            return False
        token = speech.tokens[boundary if direction > 0 else boundary - 1]
        if token.is_maths:
            return True
        if token.kind not in _LINKS:
            return False
        boundary += direction
    return False


def _guesses_for(speech: TokenizedText, run: list[int]) -> list[Hearing]:
    tokens = [speech.tokens[at] for at in run]
    symbols = sum(token.is_maths for token in tokens)
    if symbols == len(tokens) and not (symbols == 1 and tokens[0].is_number):
        return []
    words = tuple(speech.spelling(at, at + 1).lower() for at in run)
    zipfs = sorted(map(speech.lexicon.language.frequencies.zipf, words))
    if len(run) > 1 and zipfs[0] > tuning.GUESSED_RUN_BELOW[len(run)]:
        return []
    commonness = max(zipfs[0] - tuning.MAY_BE_MISHEARD_BELOW, 0)
    surcharge = tuning.GUESS_AT_COMMON_WORD * commonness + tuning.GUESS_AT_SYMBOL * symbols
    gain = min(tuning.GAIN_CEILING_ZIPF - zipfs[0], tuning.MOST_WORD_GAIN)
    length = run[-1] + 1 - run[0]
    found = []
    for keys, cost in speech.lexicon.hearers.proposals(words).items():
        doubt = cost + surcharge
        if doubt <= tuning.MOST_GUESS_DOUBT and not _contradicts(keys, tokens):
            further_gain = tuning.FURTHER_GUESSED_WORD_GAIN * (len(keys) - 1)
            found.append(Hearing(keys, gain + further_gain, len(keys), length, doubt, is_guess=True))
    return found


def _contradicts(keys: tuple[str, ...], tokens: list[Token]) -> bool:
    """A guess neither repeats one of the words, which would drop or invent its neighbour, nor changes a number."""
    if any(token.key in keys for token in tokens):
        return True
    return any(token.is_number for token in tokens) and any(key[0].isdecimal() for key in keys)
