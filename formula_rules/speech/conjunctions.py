"""Small words that are spelled like a letter, as the Spanish "y" is in "x es dos y z es tres"."""

from collections.abc import Iterator

from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import Kind, Token


def plain_conjunctions(text: TokenizedText) -> Iterator[int]:
    """Where such a word is no letter: a quantity follows it at once, and nothing before it waits for one."""
    letters = {word for word in text.lexicon.lists.conjunctions if len(word) == 1}
    if not letters:
        return
    for at, token in enumerate(text.tokens):
        if token.key not in letters or token.kind is not Kind.EVERYDAY:
            continue
        if _quantity_begins(text, at + 1) and not _is_awaited(text, at) and not _is_among_factors(text, at):
            yield at


def letters_in_fillers(text: TokenizedText) -> Iterator[int]:
    """Words of one letter that the words before them make part of a filler: "on a", "más o menos"."""
    for start, token in enumerate(text.tokens):
        for keys in text.lexicon.lists.long_fillers.get(token.key, ()):
            if len(token.key) > 1 and text.has_keys(start, keys):
                yield from (at for at in range(start, start + len(keys)) if _is_everyday_letter(text.tokens[at]))


def _is_everyday_letter(token: Token) -> bool:
    return token.kind is Kind.EVERYDAY and len(token.key) == 1


def _quantity_begins(text: TokenizedText, at: int) -> bool:
    token = _unpaused(text, at)
    if token is None or token.binds or text.starts[at] == text.ends[at - 1]:  # "y2"
        return False
    if token.may_begin_operand:
        return True
    if len(token.key) == 1 and token.key in text.lexicon.lists.conjunctions:  # "x e y" and "x y y"
        return True
    following = _unpaused(text, at + 1)
    if following is None:
        return False
    if token.kind is Kind.ARTICLE:
        return not following.binds  # "y al cuadrado"
    # Another everyday letter: "e y es cinco", but not "y a la n".
    return (
        len(token.key) == 1 and token.key.isalpha() and (following.binds or following.key in text.lexicon.lists.signs)
    )


def _is_awaited(text: TokenizedText, at: int) -> bool:
    if at == 0 or text.pauses[at]:
        return False
    before, lists = text.tokens[at - 1], text.lexicon.lists
    if len(before.key) == 1 and before.kind is Kind.EVERYDAY:  # "igual a y z" and "de 0 a y 1", but not "a y b"
        ends_relation = at > 1 and text.tokens[at - 2].is_maths and text.tokens[at - 2].key in lists.relating
        return ends_relation or text.tokens[at + 1].is_number
    leads_on = before.kind is Kind.ARTICLE or before.key in lists.links
    return leads_on or before.opens or before.key in lists.signs


def _is_among_factors(text: TokenizedText, at: int) -> bool:
    """In the order of the alphabet, as in "x y z", or before a differential, as in "x y dx"."""
    letter, following = text.tokens[at].key, text.tokens[at + 1]
    if at and text.tokens[at - 1].key == chr(ord(letter) - 1) and following.key == chr(ord(letter) + 1):
        return True
    if following.key == "d":
        variable = _unpaused(text, at + 2)
        return variable is not None and len(variable.key) == 1
    return following.is_letter and following.key.startswith("d") and len(following.key) == 2


def _unpaused(text: TokenizedText, at: int) -> Token | None:
    if at >= len(text.tokens) or text.pauses[at]:
        return None
    return text.tokens[at]
