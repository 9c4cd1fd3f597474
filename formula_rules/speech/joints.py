"""How the words just outside a passage are joined to it: "squared" after it, or "minus" before it."""

from enum import Enum, auto

from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import HYPHEN, Kind, Token

_LONGEST_SIDE = 4  # tokens that may begin a new statement, up to its "is"
_LONGEST_ASIDE = 3


class Joint(Enum):
    NONE = auto()
    SCRIPT = auto()  # a power, an index or a mark on the last symbol: "squared", "to the n"
    ARGUMENT = auto()  # one is a function of the other: "y | of t", "the sine of | x"
    FACTOR = auto()  # a symbol, with no word between
    PRODUCT = auto()  # "times", "over"
    SUM = auto()  # "plus", "minus"


def joint_after(text: TokenizedText, end: int) -> Joint:
    """For a passage that ends at this boundary."""
    if end == len(text.tokens) or text.pauses[end] or _is_in_aside(text, end):
        return Joint.NONE
    lists = text.lexicon.lists
    last, following = text.tokens[end - 1], text.tokens[end]
    if _is_script(text, end):
        return Joint.SCRIPT
    if following.key in lists.links and last.is_letter and _is_operand_at(text, end + 1):
        return Joint.ARGUMENT
    if following.key in lists.adding:
        return Joint.SUM
    if following.key in lists.multiplying and (following.is_maths or _is_operand_at(text, end + 1)):
        return Joint.PRODUCT
    if _is_operand_at(text, end) and following.key != last.key and not _begins_statement(text, end):
        is_index = last.is_letter and following.is_number and not _is_script(text, end + 1)
        return Joint.SCRIPT if is_index else Joint.FACTOR
    return Joint.NONE


def joint_before(text: TokenizedText, start: int) -> Joint:
    """For a passage that begins at this boundary."""
    lists = text.lexicon.lists
    at = start - 1
    while at >= 0 and not text.pauses[at + 1] and _only_leads_on(text, text.tokens[at]):
        at -= 1
    if at < 0 or text.pauses[at + 1] or _is_in_aside(text, at):
        return Joint.NONE
    token = text.tokens[at]
    if token.key in lists.adding and token is not HYPHEN:
        return Joint.SUM
    if token.key in lists.multiplying and at > 0 and text.tokens[at - 1].kind in (Kind.MATHS, Kind.EVERYDAY):
        return Joint.PRODUCT
    has_link = any(each.key in lists.links for each in text.tokens[at + 1 : start])
    if token.opens or (has_link and token.is_maths and not token.is_number):
        return Joint.ARGUMENT
    if at == start - 1 and token.key != text.tokens[start].key and (token.binds or _is_operand_at(text, at)):
        return Joint.NONE if _ends_statement(text, start) else Joint.FACTOR
    return Joint.NONE


def _is_script(text: TokenizedText, at: int) -> bool:
    if at == len(text.tokens) or text.pauses[at]:
        return False
    token = text.tokens[at]
    if token.binds:
        return token.key not in text.lexicon.lists.multiplying and not _begins_phrase(text, at)
    for keys in text.lexicon.lists.raising.get(token.key, ()):
        if text.has_keys(at, keys) and _may_be_exponent(text, at + len(keys)):
            return True
    return any(text.has_keys(at, keys) for keys in text.lexicon.lists.powers.get(token.key, ()))


def _begins_phrase(text: TokenizedText, at: int) -> bool:
    """Whether a word such as "square" belongs to the next one: "square root", "square matrix"."""
    if text.tokens[at].is_maths or at + 1 == len(text.tokens) or text.pauses[at + 1]:
        return False
    return at + 1 in text.unbreakable or text.tokens[at + 1].kind is Kind.DESCRIPTOR


def _may_be_exponent(text: TokenizedText, at: int) -> bool:
    """As "n", "fourth" and "minus" may, unlike the "left" of "to the left"."""
    if at == len(text.tokens):
        return False
    token = text.tokens[at]
    is_counted_letter = token.key[1:] in text.lexicon.lists.ordinal_endings and not token.is_number  # "nth"
    return token.is_maths or token.is_number or is_counted_letter


def _is_operand_at(text: TokenizedText, at: int) -> bool:
    """Whether a letter or a number is there that is no ordinary word."""
    if at >= len(text.tokens):
        return False
    token = text.tokens[at]
    if token.is_maths:
        return token.is_letter or token.is_number
    if token.kind is not Kind.EVERYDAY:
        return False
    # "One" and "i" are meant as symbols where no prose follows them.
    is_last = at + 1 == len(text.tokens) or bool(text.pauses[at + 1])
    return (token.is_number or len(token.key) == 1) and (is_last or text.tokens[at + 1].is_maths)


def _begins_statement(text: TokenizedText, start: int) -> bool:
    """Without punctuation, one statement may follow another at once: "if x is 0 | y is 1"."""
    for at in range(start + 1, min(start + 1 + _LONGEST_SIDE, len(text.tokens))):
        token = text.tokens[at]
        if token.key in text.lexicon.lists.relating:
            return True
        if text.pauses[at] or not (token.is_maths or _only_leads_on(text, token)):
            break
    return False


def _ends_statement(text: TokenizedText, end: int) -> bool:
    nearby = text.tokens[max(end - _LONGEST_ASIDE, 0) : end]
    return any(token.key in text.lexicon.lists.relating for token in nearby)


def _only_leads_on(text: TokenizedText, token: Token) -> bool:
    return token.kind is Kind.ARTICLE or token.key in text.lexicon.lists.links


def _is_in_aside(text: TokenizedText, at: int) -> bool:
    """As the "over" of "over here" is."""
    asides = text.lexicon.lists.asides
    return any(
        len(keys) > at - start and text.has_keys(start, keys)
        for start in range(max(at - _LONGEST_ASIDE, 0), at + 1)
        for keys in asides.get(text.tokens[start].key, ())
    )
