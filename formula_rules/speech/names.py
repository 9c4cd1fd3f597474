"""Where a transcript says the names that were learnt from the deck."""

from typing import NamedTuple

from formula_rules.naming.glossary import Sense
from formula_rules.naming.symbols import letter_of
from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import HYPHEN, Hearing, Kind, Skip


class SpokenName(NamedTuple):
    """Beside its symbol, as in "the reward R", a name is skipped. Anywhere else it stands for the symbol."""

    length: int
    hearings: list[Hearing]
    skips: list[Skip]


def spoken_names(tokenized: TokenizedText) -> dict[int, SpokenName]:
    """By their first token. The "state" of "next state" is no name of its own."""
    glossary = tokenized.lexicon.glossary
    found: dict[int, SpokenName] = {}
    end = 0
    for at, token in enumerate(tokenized.tokens if glossary else ()):
        if at >= end and glossary.with_word((), token.key) in glossary.beginnings:
            end, senses = _longest_name(tokenized, at)
            if senses:
                found[at] = _spoken_name(tokenized, at, end, senses)
    return found


def _longest_name(tokenized: TokenizedText, start: int) -> tuple[int, list[Sense]]:
    glossary = tokenized.lexicon.glossary
    longest: tuple[int, list[Sense]] = start, []
    stems: tuple[str, ...] = ()
    for at in range(start, min(start + tuning.LONGEST_SPOKEN_NAME, len(tokenized.tokens))):
        token = tokenized.tokens[at]
        if at > start and tokenized.pauses[at]:
            break
        longer = glossary.with_word(stems, token.key)
        if token is HYPHEN or longer == stems:
            continue
        stems = longer
        if stems not in glossary.beginnings:
            break
        if stems in glossary.by_stems:
            longest = at + 1, glossary.by_stems[stems]
    return longest


def _spoken_name(tokenized: TokenizedText, start: int, end: int, senses: list[Sense]) -> SpokenName:
    length = end - start
    skip = Skip(length, tuning.SKIP_LEARNT_NAME, Kind.SYMBOL_NAME)
    if any(_is_letter_of(sense, tokenized, end) for sense in senses) and not tokenized.pauses[end]:
        return SpokenName(length, [], [skip])
    before = start - 1
    if before > 0 and tokenized.tokens[before].kind is Kind.ARTICLE:
        before -= 1
    if any(_is_letter_of(sense, tokenized, before) for sense in senses):  # "gamma, the discount factor"
        return SpokenName(length, [], [skip])
    hearings = [Hearing((sense.key,), tuning.NAME_GAIN, length=length, doubt=tuning.AS_NAME) for sense in senses]
    return SpokenName(length, hearings, [])


def _is_letter_of(sense: Sense, tokenized: TokenizedText, at: int) -> bool:
    if not 0 <= at < len(tokenized.tokens):
        return False
    token, letter = tokenized.tokens[at], letter_of(sense.symbol).text
    if len(letter) == 1 or len(token.key) == 1:
        return any(hearing.keys[0] == letter.lower() for hearing in token.hearings)
    # The names of Greek letters vary between languages, but seldom in how they begin.
    command = letter.removeprefix("\\").removeprefix("var").lower()
    return token.key in tokenized.lexicon.lists.greek and token.key[0] == command[:1]
