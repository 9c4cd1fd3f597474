"""How the words just outside a passage are joined to it: "squared" after it, or "minus" before it."""

from enum import Enum, auto

from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import HYPHEN, Kind, Token

_LONGEST_SIDE = 4  # tokens that may begin a new statement, up to its "is"
_NEARBY = 3  # tokens


class Joint(Enum):
    NONE = auto()
    SCRIPT = auto()  # one is a power or a mark of the other: "x | squared", "two to the | n"
    INDEX = auto()  # a number after a letter: "x | one"
    ARGUMENT = auto()  # one is a function of the other: "y | of t", "the sine of | x"
    FACTOR = auto()  # a symbol, with no word between
    PRODUCT = auto()  # "times", "over"
    SUM = auto()  # "plus" or "minus"
    DIFFERENCE = auto()  # "minus" before the passage
    STEP = auto()  # "plus" or "minus" after it, and one last symbol: "x n | plus one"


def joint_after(text: TokenizedText, end: int) -> Joint:
    """For a passage that ends at this boundary."""
    if end == len(text.tokens) or text.pauses[end] or text.has_bracket_at(end) or text.is_in_aside(end):
        return Joint.NONE
    lists = text.lexicon.lists
    last, following = text.tokens[end - 1], text.tokens[end]
    if _is_script(text, end):
        return Joint.SCRIPT
    if following.key in lists.links and last.is_letter and _is_operand_at(text, end + 1):
        return Joint.ARGUMENT
    if following.key in lists.adding:
        return Joint.STEP if _is_lone_operand(text, end + 1) else Joint.SUM
    if following.key in lists.multiplying and _quantity_follows(text, end):
        return Joint.PRODUCT
    if _is_operand_at(text, end) and following.key != last.key and not _begins_statement(text, end):
        is_index = last.is_letter and following.is_number and not _is_script(text, end + 1)
        return Joint.INDEX if is_index else Joint.FACTOR
    return Joint.NONE


def joint_before(text: TokenizedText, start: int) -> Joint:
    """For a passage that begins at this boundary."""
    lists = text.lexicon.lists
    if _is_exponent(text, start):
        return Joint.SCRIPT
    at = start - 1
    while at >= 0 and not text.pauses[at + 1] and _only_leads_on(text, text.tokens[at]):
        at -= 1
    if at < 0 or text.pauses[at + 1] or text.has_bracket_at(start) or text.is_in_aside(at):
        return Joint.NONE
    token = text.tokens[at]
    if token.key in lists.subtracting and token is not HYPHEN:
        return Joint.DIFFERENCE
    if token.key in lists.adding and token is not HYPHEN and _operand_precedes(text, at):
        return Joint.SUM
    if token.key in lists.multiplying and _operand_precedes(text, at):  # not "the sum over"
        return Joint.PRODUCT
    has_link = any(each.key in lists.links for each in text.tokens[at + 1 : start])
    if token.opens or (has_link and token.is_maths and not token.is_number):
        return Joint.ARGUMENT
    if at == start - 1 and token.key != text.tokens[start].key and token.is_maths and token.may_end_operand:
        return Joint.NONE if _ends_statement(text, start) else Joint.FACTOR
    return Joint.NONE


def _quantity_follows(text: TokenizedText, operator: int) -> bool:
    """As after "times the root of x" and "divided by y", but not in "three times in a row"."""
    for at in range(operator + 1, min(operator + 1 + _NEARBY, len(text.tokens))):
        token = text.tokens[at]
        if (
            token.is_maths
            or (token.kind is Kind.DESCRIPTOR and text.tokens[operator].is_maths)
            or _is_operand_at(text, at)
        ):
            return True
        is_part_of_operator = at == operator + 1 and token.kind is Kind.EVERYDAY and text.tokens[operator].is_maths
        is_part_of_operator = is_part_of_operator and token.key not in text.lexicon.lists.conjunctions
        if not (is_part_of_operator or token.kind is Kind.FILLER or token.key in text.lexicon.lists.articles):
            break
    return False


def _operand_precedes(text: TokenizedText, operator: int) -> bool:
    if operator == 0:
        return False
    token = text.tokens[operator - 1]
    return token.may_end_operand and token.kind is not Kind.ARTICLE_OR_SYMBOL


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


def _is_exponent(text: TokenizedText, start: int) -> bool:
    """Whether a base and "to the" stand right before this token."""
    for at in range(max(start - _NEARBY, 1), start):
        for keys in text.lexicon.lists.raising.get(text.tokens[at].key, ()):
            if at + len(keys) == start and text.has_keys(at, keys):
                return _operand_precedes(text, at) and not any(text.pauses[at : start + 1])
    return False


def _begins_phrase(text: TokenizedText, at: int) -> bool:
    """Whether a word such as "square" belongs to the next one: "square root", "square matrix"."""
    if text.tokens[at].is_maths or at + 1 == len(text.tokens) or text.pauses[at + 1]:
        return False
    return at + 1 in text.unbreakable or text.tokens[at + 1].kind is Kind.DESCRIPTOR


def _may_be_exponent(text: TokenizedText, at: int) -> bool:
    """As "n", "fourth" and "minus x" may, unlike what follows "to the" in "to the left" or "to the second row"."""
    if at == len(text.tokens):
        return False
    token = text.tokens[at]
    if _is_operand_at(text, at) or (token.is_maths and _is_operand_at(text, at + 1)):
        return True
    is_ordinal = token.is_number or token.key[1:] in text.lexicon.lists.ordinal_endings  # or "nth"
    return is_ordinal and not _noun_follows(text, at)


def _noun_follows(text: TokenizedText, at: int) -> bool:
    if at + 1 == len(text.tokens) or text.pauses[at + 1]:
        return False
    return text.tokens[at + 1].is_noun or text.tokens[at + 1].kind is Kind.DESCRIPTOR


def _is_operand_at(text: TokenizedText, at: int) -> bool:
    """Whether a letter or a number is there that is no ordinary word."""
    if at >= len(text.tokens):
        return False
    token = text.tokens[at]
    if token.is_maths:
        is_ending = len(token.key) > 1 and token.key in text.lexicon.lists.ordinal_endings  # "n plus one th"
        return (token.is_letter or token.is_number) and not is_ending
    if token.kind is not Kind.EVERYDAY or token.is_conjunction:
        return False
    # "One" and "i" are meant as symbols where no prose follows them.
    is_last = at + 1 == len(text.tokens) or bool(text.pauses[at + 1])
    is_latin_letter = len(token.key) == 1 and text.spelling(at, at + 1).isascii()
    return (token.is_number or is_latin_letter) and (is_last or text.tokens[at + 1].is_maths)


def _is_lone_operand(text: TokenizedText, at: int) -> bool:
    """Whether a letter or a number is there that no power and no factor follows."""
    if at == len(text.tokens) or not (text.tokens[at].is_number or _is_operand_at(text, at)):
        return False
    if at + 1 == len(text.tokens) or text.pauses[at + 1]:
        return True
    following, lists = text.tokens[at + 1], text.lexicon.lists
    goes_on = following.may_begin_operand or following.key in lists.multiplying | lists.links
    return not (goes_on or _is_script(text, at + 1))


def _begins_statement(text: TokenizedText, start: int) -> bool:
    """Without punctuation, one statement may follow another at once: "if x is 0 | y is 1"."""
    for at in range(start + 1, min(start + 1 + _LONGEST_SIDE, len(text.tokens))):
        token = text.tokens[at]
        if token.key in text.lexicon.lists.relating:
            return True
        if text.pauses[at] or not (token.is_maths or len(token.key) == 1 or _only_leads_on(text, token)):
            break
    return False


def _ends_statement(text: TokenizedText, end: int) -> bool:
    nearby = text.tokens[max(end - _NEARBY, 0) : end]
    return any(token.key in text.lexicon.lists.relating for token in nearby)


def _only_leads_on(text: TokenizedText, token: Token) -> bool:
    return token.kind is Kind.ARTICLE or token.key in text.lexicon.lists.links
