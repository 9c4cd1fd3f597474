"""Tells by the next word where something that may be a symbol is an ordinary word: "a matrix", "I think"."""

from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import Kind, Token

_MOST_WORDS_BEFORE_NOUN = 3
_STEM_RARER_BY = 1.0  # in Zipf frequency; "basis" is no form of "basi"


def leans_on_next(text: TokenizedText, at: int) -> bool:
    """Whether the token is an article before its noun, or a pronoun.

    The noun may be a word of formulae, as in "a product". So ask only where the formula leaves the next token out.
    """
    if _word_after(text, at) is None:
        return False
    if _is_pronoun(text, at):
        return True
    is_article = text.tokens[at].key in text.lexicon.lists.articles and not _is_capital_letter(text, at)
    return is_article and (_is_noun_of_formulae(text, text.tokens[at + 1]) or _noun_follows(text, at))


def _is_pronoun(text: TokenizedText, at: int) -> bool:
    lists = text.lexicon.lists
    for keys in lists.pronouns.get(text.tokens[at].key, ()):
        if len(keys) == 1:  # "I think"
            return text.spelling(at, at + 1).isupper() and _is_open_word(text, text.tokens[at + 1])
        if at > 0 and text.has_keys(at, keys) and not text.is_in_aside(at + 1):
            # "is one of the roots", but not "step t plus one of the method"
            return text.tokens[at - 1].key in lists.relating | lists.links
    return False


def _is_noun_of_formulae(text: TokenizedText, token: Token) -> bool:
    """As "root", "sum" and "six" are, unlike the words that join a symbol to something."""
    if token.kind not in (Kind.MATHS, Kind.EVERYDAY) or token.is_letter or token.binds or not token.key.isalnum():
        return False
    lists = text.lexicon.lists
    joining = lists.adding | lists.multiplying | lists.relating | lists.conjunctions | lists.after_symbols
    return token.key not in joining and (len(token.key) > 1 or token.is_number)


def _noun_follows(text: TokenizedText, article: int) -> bool:
    """At once, or behind a few other words: "a really large number", "a smaller number"."""
    lists = text.lexicon.lists
    for at in range(article, article + _MOST_WORDS_BEFORE_NOUN):
        following = _word_after(text, at)
        if following is None or following.is_letter or following.key in lists.adding | lists.closers | lists.links:
            return False
        if _is_open_word(text, following):
            return at == article or following.is_noun or following.kind is Kind.DESCRIPTOR
        if following.kind not in (Kind.FILLER, Kind.MATHS) and not following.binds:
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
