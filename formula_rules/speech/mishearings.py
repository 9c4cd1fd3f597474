"""What a recogniser may have got wrong, as far as it takes the neighbouring tokens to tell.

A new kind of mishearing goes here if it needs the neighbours, and into `word_forms.py` if one spelling is enough. A
mistake that is peculiar to one word of one language is a `hear` entry in its pack.
"""

from formula_rules.settings import tuning
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import AS_GARBLED, HYPHEN, Hearing

_SHORTEST_SPLIT_WORD = 5
_NEARBY = 2  # tokens


def mishearings(tokenized: TokenizedText, at: int) -> list[Hearing]:
    """Those that begin at this token."""
    tokens, lexicon = tokenized.tokens, tokenized.lexicon
    token = tokens[at]
    has_hyphen = at + 2 < len(tokens) and tokens[at + 1] is HYPHEN
    next_at = at + 2 if has_hyphen else at + 1
    length = next_at + 1 - at

    # One word written as two: "arc tangent" for arctangent.
    may_be_split = False
    if next_at < len(tokens) and not tokenized.pauses[at + 1]:
        following = tokens[next_at]
        joined = token.key + following.key
        if len(joined) >= _SHORTEST_SPLIT_WORD and joined in lexicon.language.vocabulary:
            return [Hearing((joined,), tuning.MOST_WORD_GAIN, length=length)]
        may_be_split = (token.is_unknown or following.is_unknown) and not (token.is_maths or following.is_maths)

    # The rest is guesswork, and is tried only near mathematics.
    if not (token.is_unknown or may_be_split):
        return []
    if not any(near.is_maths for near in tokens[max(0, at - _NEARBY) : next_at + _NEARBY]):
        return []
    found = []
    if token.is_unknown:
        found += _alike(lexicon.likeness.like(token.key), length=1)
        if not token.is_maths:
            found.append(AS_GARBLED)
    if may_be_split:
        found += _alike(lexicon.likeness.like(joined), length)
    return found


def _alike(costs: dict[str, float], length: int) -> list[Hearing]:
    return [Hearing((key,), tuning.MOST_WORD_GAIN, length=length, doubt=cost) for key, cost in costs.items()]
