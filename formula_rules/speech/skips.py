"""The ways to pass over tokens in the middle of a passage: fillers, articles, names of symbols and restarts."""

from collections.abc import Iterator

from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import BREAK, Kind, Skip

# Both in tokens.
_LONGEST_REPEAT = 4
_LONGEST_NAME = 3
_SKIP_MINUS = Skip(1, tuning.SKIP_MATHS_WORD, Kind.MATHS)


def skips(tokenized: TokenizedText, at: int) -> list[Skip]:
    """Those that begin at this token. The first passes over the token alone, at the cost of its kind."""
    token, lists = tokenized.tokens[at], tokenized.lexicon.lists
    found = [_SKIP_MINUS if _is_typed_minus(tokenized, at) else token.skip]
    for keys in lists.asides.get(token.key, ()):  # "you know"
        if tokenized.has_keys(at, keys):
            found.append(Skip(len(keys), tuning.SKIP_FILLER, Kind.FILLER))
    if token.kind is Kind.EVERYDAY and token.key in lists.articles and _is_noun(tokenized, at + 1):  # "a constant"
        found.append(Skip(1, tuning.SKIP_FILLER, Kind.ARTICLE))
    if token.is_noun:
        found += _name_of_symbol(tokenized, at)
    found += _repeats(tokenized, at)
    return found


def _is_typed_minus(tokenized: TokenizedText, at: int) -> bool:
    """A dash with no space on either side, as in "f(x)-1", sets off no clause."""
    token = tokenized.tokens[at]
    if token.kind is not Kind.DASH or token is BREAK:
        return False
    text, start, end = tokenized.text, tokenized.starts[at], tokenized.ends[at]
    return bool(text[start - 1 : start].strip() and text[end : end + 1].strip())


def _name_of_symbol(tokenized: TokenizedText, at: int) -> Iterator[Skip]:
    """The nouns in "times the learning rate eta"."""
    tokens = tokenized.tokens
    if at == 0 or not _is_noun(tokenized, at):
        return
    if not tokens[at - 1].is_maths and tokens[at - 1].key not in tokenized.lexicon.lists.articles:
        return
    end = at + 1
    while end < at + _LONGEST_NAME and _is_noun(tokenized, end):
        end += 1
    if end < len(tokens) and tokens[end].is_letter and not tokenized.pauses[end]:
        yield Skip(end - at, tuning.SKIP_SYMBOL_NAME, Kind.SYMBOL_NAME)


def _repeats(tokenized: TokenizedText, at: int) -> Iterator[Skip]:
    """The second "one over" in "one over, uh, one over x"."""
    tokens = tokenized.tokens
    key = tokens[at].key
    for length in range(1, min(at, _LONGEST_REPEAT) + 1):
        if tokens[at - length].key == key:
            said = tuple(token.key for token in tokens[at - length : at] if token.kind is not Kind.FILLER)
            if said and tokenized.has_keys(at, said):
                yield Skip(len(said), tuning.SKIP_REPEAT * len(said), Kind.REPEAT)


def _is_noun(tokenized: TokenizedText, at: int) -> bool:
    """And follows without a pause."""
    return at < len(tokenized.tokens) and tokenized.tokens[at].is_noun and not tokenized.pauses[at]
