"""Tells by the next word where something that may be a symbol is an ordinary word: "a matrix", "I think"."""

from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import Kind, Token

_MOST_WORDS_BEFORE_NOUN = 3
_STEM_RARER_BY = 1.0  # in Zipf frequency; "basis" is no form of "basi"


def leans_on_next(text: TokenizedText, at: int) -> bool:
    """Whether the token is an article before its noun, or a pronoun before its verb."""
    token, lists = text.tokens[at], text.lexicon.lists
    if token.key in lists.pronouns:
        following = _word_after(text, at)
        return text.spelling(at, at + 1).isupper() and following is not None and _is_open_word(text, following)
    return token.key in lists.articles and not _is_capital_letter(text, at) and _noun_follows(text, at)


def _noun_follows(text: TokenizedText, article: int) -> bool:
    """At once, or behind a few other words: "a really large number", "a negative number"."""
    lists = text.lexicon.lists
    for at in range(article, article + _MOST_WORDS_BEFORE_NOUN):
        following = _word_after(text, at)
        if following is None or following.is_letter or following.key in lists.adding | lists.closers:
            return False
        if _is_open_word(text, following):
            return at == article or following.is_noun or following.kind is Kind.DESCRIPTOR
        is_link = following.key in lists.links
        may_describe_noun = following.kind in (Kind.FILLER, Kind.MATHS) or following.binds
        if is_link or not may_describe_noun:
            return False
    return False


def _is_open_word(text: TokenizedText, token: Token) -> bool:
    """Whether it may be a noun or an adjective. The pack lists the words that tell of a symbol before them."""
    lists, frequencies = text.lexicon.lists, text.lexicon.language.frequencies
    if token.kind not in (Kind.PROSE, Kind.DESCRIPTOR) or token.key in lists.after_symbols:
        return False
    stems = [token.key.removesuffix(ending) for ending in lists.endings_after_symbols if token.key.endswith(ending)]
    return not any(frequencies.zipf(stem) > frequencies.zipf(token.key) - _STEM_RARER_BY for stem in stems)


def _is_capital_letter(text: TokenizedText, at: int) -> bool:
    """The A of "the rank of A drops", unless all is in capitals."""
    spelling = text.spelling(at, at + 1)
    if len(spelling) > 1 or not spelling.isupper() or text.begins_sentence(at):
        return False
    return not text.spelling(at - 1, at).isupper() or text.tokens[at - 1].is_letter


def _word_after(text: TokenizedText, at: int) -> Token | None:
    if at + 1 == len(text.tokens) or text.pauses[at + 1] or text.has_bracket_at(at + 1):
        return None
    return text.tokens[at + 1]
