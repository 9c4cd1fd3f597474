"""Where a transcript says the names that were learnt from the deck."""

from typing import NamedTuple

from formula_rules.naming.glossary import Glossary, Sense
from formula_rules.naming.symbols import letter_of
from formula_rules.naming.wording import NAME, Stems, Wording
from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import HYPHEN, Hearing, Kind, Skip, Token


class SpokenName(NamedTuple):
    """Beside its symbol, as in "the reward R", a name is skipped. Anywhere else it stands for the symbol.

    `open_ends` are the boundaries at which the noun goes on. A formula that stops there may mean something else.
    """

    length: int
    hearings: list[Hearing]
    skips: list[Skip]
    open_ends: list[int]


def spoken_names(tokenized: TokenizedText) -> dict[int, SpokenName]:
    """By their first token. The "state" of "successor state" is no name of its own."""
    glossary = tokenized.lexicon.glossary
    if glossary is None:
        return {}
    opening = {key for key in {token.key for token in tokenized.tokens} if glossary.may_begin(key)}
    found: dict[int, SpokenName] = {}
    end = 0
    for at, token in enumerate(tokenized.tokens):
        if token.key in opening and at >= end:
            end, senses = _longest_name(tokenized, at, glossary)
            if senses and not _is_of_something_else(tokenized, end, glossary):
                found[at] = _spoken_name(tokenized, at, end, senses, glossary.wording)
    return found


def _longest_name(tokenized: TokenizedText, start: int, glossary: Glossary) -> tuple[int, list[Sense]]:
    longest: tuple[int, list[Sense]] = start, []
    stems: Stems = ()
    for at in range(start, min(start + tuning.LONGEST_SPOKEN_NAME, len(tokenized.tokens))):
        token = tokenized.tokens[at]
        if at > start and tokenized.pauses[at]:
            break
        longer = glossary.wording.with_word(stems, token.key)
        if token is HYPHEN or longer == stems:
            continue
        stems = longer
        if stems not in glossary.beginnings:
            break
        if stems in glossary.by_stems:
            longest = at + 1, glossary.by_stems[stems]
    return longest


def _is_of_something_else(tokenized: TokenizedText, end: int, glossary: Glossary) -> bool:
    """As "the mass of the moon" is. An argument has a symbol or a name: "the entropy of the variable Y"."""
    following = tokenized.tokens[end : end + tuning.ARGUMENT_OF_A_NAME_WITHIN]
    if not _runs_on(tokenized, end) or following[0].key not in glossary.wording.joiners:
        return False
    for at, token in enumerate(following, end):
        if tokenized.pauses[at]:
            break
        if token.is_maths or token.is_number or len(token.key) == 1 or _longest_name(tokenized, at, glossary)[1]:
            return False
    return True


def _spoken_name(tokenized: TokenizedText, start: int, end: int, senses: list[Sense], wording: Wording) -> SpokenName:
    length = end - start
    before = start - 1
    if before > 0 and tokenized.tokens[before].kind is Kind.ARTICLE:  # "gamma, the discount factor"
        before -= 1
    beside = [before, end] if _runs_on(tokenized, end) else [before]
    if any(_is_letter_of(sense, tokenized, at) for sense in senses for at in beside):
        return SpokenName(length, [], [Skip(length, tuning.SKIP_LEARNT_NAME, Kind.SYMBOL_NAME)], [])
    hearings = [Hearing((sense.key,), tuning.NAME_GAIN, length=length, doubt=tuning.AS_NAME) for sense in senses]
    open_ends = []
    if start and _runs_on(tokenized, start) and _changes_noun(tokenized.tokens[start - 1], wording):  # "kinetic energy"
        open_ends.append(start)
    if _runs_on(tokenized, end):
        following = tokenized.tokens[end]
        if following.key in wording.joiners or _changes_noun(following, wording):  # "mass of the moon", "state space"
            open_ends.append(end)
    return SpokenName(length, hearings, [], open_ends)


def _runs_on(tokenized: TokenizedText, boundary: int) -> bool:
    return boundary < len(tokenized.tokens) and not tokenized.pauses[boundary]


def _changes_noun(neighbour: Token, wording: Wording) -> bool:
    is_content = neighbour.is_noun and wording.code(neighbour.key) == NAME
    return is_content or wording.stem(neighbour.key) in wording.qualities


def _is_letter_of(sense: Sense, tokenized: TokenizedText, at: int) -> bool:
    if not 0 <= at < len(tokenized.tokens):
        return False
    token, letter = tokenized.tokens[at], letter_of(sense.symbol).text
    if len(letter) == 1 or len(token.key) == 1:
        return any(hearing.keys[0] == letter.lower() for hearing in token.hearings)
    # The names of Greek letters vary between languages, but seldom in how they begin.
    command = letter.removeprefix("\\").removeprefix("var").lower()
    return token.key in tokenized.lexicon.lists.greek and token.key[0] == command[:1]
