"""The hearers' guesses that dictation takes. No slide bears them out, so the words around them must."""

from collections.abc import Collection, Iterator

from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Hearing, Kind, Token

_MEANT_AS_SAID = (Kind.ARTICLE, Kind.ARTICLE_OR_SYMBOL, Kind.FILLER, Kind.DESCRIPTOR, Kind.EVERYDAY, Kind.MATHS)


def likely_guesses(speech: Speech, at: int, keys: Collection[str]) -> list[Hearing]:
    """Those that begin at this token. `keys` are those that a formula may hold."""
    guesses = dict.fromkeys([*speech.guesses.inside(at), *speech.guesses.opening(at)])
    if not guesses:
        return []
    usable = [guess for guess in guesses if _is_usable(guess, keys) and guess.doubt <= _most_doubt(speech, at, guess)]
    least = min((guess.doubt for guess in usable), default=0)
    return [guess for guess in usable if guess.doubt <= least + tuning.OTHER_SYMBOLS_WITHIN]


def guessed_tokens(speech: Speech, keys: Collection[str], first: int) -> Iterator[int]:
    """From the token `first` on."""
    for at in speech.guesses.places():
        if at >= first:
            for guess in likely_guesses(speech, at, keys):
                yield from range(at, at + guess.length)


def _is_usable(guess: Hearing, keys: Collection[str]) -> bool:
    """A number must be a whole word: too many syllables sound like one."""
    if len(guess.keys) == 1 and guess.keys[0].isdecimal():
        return True
    return all(key in keys and not key.isdecimal() for key in guess.keys)


def _most_doubt(speech: Speech, at: int, guess: Hearing) -> float:
    """The more a formula lacks without the guess, the more doubt it may have."""
    end = at + guess.length
    run = speech.tokens[at:end]
    if any(token.is_number for token in run) or all(token.kind in _MEANT_AS_SAID for token in run):
        return 0
    before = _maths_word(speech, at - 1, boundary=at)
    after = _maths_word(speech, end, boundary=end)
    fills_a_hole = (before and _waits(before)) or (after and (after.binds or _waits(after)))
    if fills_a_hole and before and after:
        return tuning.MOST_DOUBT_AMID_MATHS
    changes_letter = before and before.is_letter and guess.keys[0] in speech.lexicon.lists.binding  # "f prime"
    if fills_a_hole or changes_letter or any(token.is_unknown for token in run):
        return tuning.MOST_DICTATED_DOUBT
    return tuning.MOST_DOUBT_AT_AN_END


def _maths_word(speech: Speech, at: int, boundary: int) -> Token | None:
    """The token, if it is one and no pause stands at the boundary."""
    if 0 <= at < len(speech.tokens) and speech.tokens[at].is_maths and not speech.pauses[boundary]:
        return speech.tokens[at]
    return None


def _waits(token: Token) -> bool:
    """As "plus" does for its operands."""
    return not (token.is_number or token.is_letter or token.binds)
