"""Finds the runs of tokens that may hold a formula. Most of a lecture holds none, and is never parsed."""

from collections.abc import Collection, Iterator

from formula_rules.dictation.arcs import Vocabulary, left_out
from formula_rules.dictation.guessing import guessed_tokens
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Kind, Token


def stretches(speech: Speech, vocabulary: Vocabulary, first: int) -> Iterator[range]:
    """From the token `first` on."""
    guessed = set(guessed_tokens(speech, vocabulary.keys, first))
    for run in _unbroken_runs(speech, first, vocabulary.keys, guessed):
        for group in _groups_of_signs(speech, run, vocabulary.keys, guessed):
            if _may_be_formula(speech, group):
                reach = tuning.DICTATED_WITHIN
                yield range(max(group[0] - reach, run.start), min(group[-1] + 1 + reach, run.stop))


def _unbroken_runs(speech: Speech, first: int, keys: Collection[str], guessed: Collection[int]) -> Iterator[range]:
    """No formula goes across a full stop, or across a word that can be neither heard nor skipped."""
    asides = speech.lexicon.lists.asides
    passable = {key for phrases in asides.values() for phrase in phrases for key in phrase}
    in_names = {at for start, name in speech.names.items() for at in range(start, start + name.length)}
    start = first
    for at, token in enumerate(speech.tokens[first:], first):
        if speech.pauses[at] >= tuning.SEMICOLON and not token.is_number:  # "1. 5" is one number.
            yield range(start, at)
            start = at
        may_be_heard = token.key in keys or at in in_names or at in guessed
        if _is_plain_prose(token) and not may_be_heard and token.key not in passable:
            yield range(start, at)
            start = at + 1
    yield range(start, len(speech.tokens))


def _is_plain_prose(token: Token) -> bool:
    """A rare word may be misheard, and a noun may be the name of a symbol."""
    return token.kind is Kind.PROSE and len(token.hearings) == 1 and not (token.is_unknown or token.is_telling)


def _groups_of_signs(
    speech: Speech, run: range, keys: Collection[str], guessed: Collection[int]
) -> Iterator[list[int]]:
    """Tokens that point to mathematics and are near each other. A noun such as "element" only lengthens a group."""
    group: list[int] = []
    for at in run:
        token = speech.tokens[at]
        if group and at - group[-1] > 2 * tuning.DICTATED_WITHIN:
            yield group
            group = []
        if (
            left_out(speech, at)
            or at in speech.names
            or at in guessed
            or (group and token.kind is Kind.DESCRIPTOR and token.key in keys)
        ):
            group.append(at)
    if group:
        yield group


def _may_be_formula(speech: Speech, group: list[int]) -> bool:
    """It has several symbols or words of mathematics, of which one is never prose."""
    tokens = [speech.tokens[at] for at in group]
    has_several = len(tokens) > 1 or any(each.words > 1 for token in tokens for each in token.hearings)
    return has_several and any(token.is_maths for token in tokens)
