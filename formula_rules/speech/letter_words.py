"""Latin letters in a language of another script: "икс" for x, and a Cyrillic х that only looks like one."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from formula_rules.packs.keys import number_form
from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from formula_rules.speech.tokens import HYPHEN, Kind, Token

if TYPE_CHECKING:
    from formula_rules.speech.cutting import TokenizedText


class LetterWords:
    def __init__(self, language: Language) -> None:
        self._key = language.speller.key
        self._capitals: dict[str, list[str]] = {}
        self._names: dict[str, list[str]] = {}
        for word, letters in language.letter_names.items():
            if word.isupper():
                self._capitals[word] = letters
            else:
                self._names[self._key(word)] = letters
        self._ordinals = {self._key(word): letter for letter, word in language.numbers.letter_ordinals}

    def named_by(self, spelling: str) -> list[str]:
        """The letters that a word may stand for, the likeliest first."""
        if not (self._names or self._capitals):
            return []
        return self._capitals.get(spelling) or self._names.get(self._key(spelling), [])

    def counted_by(self, key: str) -> str | None:
        """The letter of an ordinal such as "энное"."""
        return self._ordinals.get(key)

    def in_symbols(self, spelling: str) -> str | None:
        """A word as the letters of a formula that it may have run together. None if one of its own stands for none."""
        if not self._names or spelling.isascii():
            return spelling
        letters = [letter if _is_of_formulae(letter) else "".join(self.named_by(letter)[:1]) for letter in spelling]
        return "".join(letters) if all(letters) else None


def settled_letters(text: TokenizedText) -> Iterator[tuple[int, Token]]:
    """Another token for each everyday word whose neighbours tell whether it is the letter that it names."""
    for at, token in enumerate(text.tokens):
        if token.as_letter is None:
            continue
        if any(is_letter(text, at) for is_letter in (_is_capital, _is_operand, _has_index, _cannot_begin_clause)):
            yield at, token.as_letter
        elif _lists_operands(text, at):
            word, *letters = token.hearings
            doubted = [hearing._replace(doubt=tuning.CONJUNCTION_AS_LETTER) for hearing in letters]
            yield at, replace(token, hearings=[word, *doubted])
        elif _may_begin_product(text, at):
            yield at, replace(token, is_telling=True)


def _is_capital(text: TokenizedText, at: int) -> bool:
    """Within a sentence that is not all in capitals."""
    if not text.spelling(at, at + 1).isupper() or text.pauses[at] > tuning.COMMA or at == 0:
        return False
    before = text.tokens[at - 1]
    if before.kind is Kind.DASH or "\n" in text.text[text.ends[at - 1] : text.starts[at]]:
        return False
    return before.is_letter or not text.spelling(at - 1, at).isupper()


def _is_operand(text: TokenizedText, at: int) -> bool:
    """No conjunction or preposition stands before "plus" or "squared", or between "plus" and a full stop."""
    lists = text.lexicon.lists
    before, after = _neighbours(text, at)
    is_awaited = before is not None and before is not HYPHEN and _takes_operand(text, before)
    if after is None:
        follows_formula = before is not None and (before.kind is Kind.EVERYDAY or before.is_maths)
        return is_awaited or (follows_formula and _ends_sentence(text, at))
    if after is HYPHEN:  # "и-тое"
        return any(token.key in lists.ordinal_endings for token in text.tokens[at + 2 : at + 3])
    if _begins_script(text, at):  # the "в" of "в квадрате"
        return False
    if after.key in lists.signs:
        return is_awaited or _begins_operation(text, at)
    if before and before.is_maths and (after.is_letter or after.opens):  # "плюс а икс", "в степени и пи"
        return before.key in lists.signs or _ends_raising(text, at)
    return _begins_script(text, at + 1) or _is_summand(text, at)


def _is_summand(text: TokenizedText, at: int) -> bool:
    """In "икс плюс и", the sum would lack its end. But a preposition may begin that, and so may "и так далее"."""
    lists, key = text.lexicon.lists, text.tokens[at].key
    if at < 2 or any(text.pauses[at - 1 : at + 1]) or key in lists.after_symbols:
        return False
    if any(text.has_keys(at, keys) for keys in (*lists.compounds.get(key, ()), *lists.asides.get(key, ()))):
        return False
    operand, sign = text.tokens[at - 2 : at]
    return sign is not HYPHEN and sign.is_maths and sign.key in lists.adding and operand.may_end_operand


def _has_index(text: TokenizedText, at: int) -> bool:
    """An ordinal follows that has no noun: "плюс а первое", but not "…, а первое равно нулю" or "икс в пятой"."""
    lists, token = text.lexicon.lists, text.tokens[at]
    before, ordinal = _neighbours(text, at)
    if ordinal is None or not _is_ordinal(text, ordinal):
        return False
    _, after = _neighbours(text, at + 1)
    if after is not None and after.kind in (Kind.PROSE, Kind.DESCRIPTOR):
        return False
    is_declined = text.spelling(at + 1, at + 2).lower() != ordinal.key
    if token.key in lists.after_symbols and is_declined:  # It is a preposition that asks for this case.
        return False
    if before is not None and _takes_operand(text, before):
        return True
    if token.key in lists.conjunctions:
        return False
    if text.lexicon.letter_words.counted_by(ordinal.key) and not is_declined:  # "…, а итого" is prose.
        return True
    if at == 0:
        return text.spelling(0, 1).islower()
    return before is not None and (before.is_maths or after is None)


def _is_ordinal(text: TokenizedText, token: Token) -> bool:
    is_of_number = any(number_form(hearing.keys[0]) == "ordinal" for hearing in token.hearings)
    return is_of_number or text.lexicon.letter_words.counted_by(token.key) is not None


def _cannot_begin_clause(text: TokenizedText, at: int) -> bool:
    """A word such as "а", which neither leads to a noun nor lists, begins a clause unless it is a letter."""
    lists, token = text.lexicon.lists, text.tokens[at]
    if token.kind is not Kind.EVERYDAY or token.key in lists.after_symbols or token.key in lists.conjunctions:
        return False
    before, after = _neighbours(text, at)
    if at == 0:  # A sentence would begin with a capital.
        goes_on = after is not None and (after.kind in (Kind.MATHS, Kind.EVERYDAY) or after.key in lists.points)
        return text.spelling(0, 1).islower() and goes_on
    if before is None or before.may_end_operand:
        return False
    if before.kind is Kind.EVERYDAY and before.key in lists.after_symbols:  # "из а"
        return True
    if after is not None and after.is_noun and after.kind is Kind.PROSE and after.key not in lists.points:
        return False
    return before.is_maths or before.key in lists.links | lists.points


def _lists_operands(text: TokenizedText, at: int) -> bool:
    """As in "икс и игрек", and in "икс и умножить на два"."""
    lists = text.lexicon.lists
    before, after = _neighbours(text, at)
    if text.tokens[at].key not in lists.conjunctions or after is None:
        return False
    if before is not None and not before.may_end_operand and before.kind is not Kind.PROSE:  # "в степени и пи"
        return False
    return after.key not in lists.adding | lists.relating or after.key in lists.subtracting


def _may_begin_product(text: TokenizedText, at: int) -> bool:
    """As the "а" of "уравнение а икс квадрат" may. A preposition, or the "а" after a comma, mostly is what it says."""
    _, after = _neighbours(text, at)
    if after is None or text.pauses[at] in (tuning.COMMA, tuning.FULL_STOP):
        return False
    is_symbol = after.may_begin_operand or text.lexicon.letter_words.counted_by(after.key) is not None
    return is_symbol and text.tokens[at].key not in text.lexicon.lists.after_symbols


def _neighbours(text: TokenizedText, at: int) -> tuple[Token | None, Token | None]:
    """Those that no pause sets apart."""
    before = text.tokens[at - 1] if at and not text.pauses[at] else None
    after = text.tokens[at + 1] if at + 1 < len(text.tokens) and not text.pauses[at + 1] else None
    return before, after


def _ends_sentence(text: TokenizedText, at: int) -> bool:
    return at + 1 == len(text.tokens) or text.begins_sentence(at + 1)


def _ends_raising(text: TokenizedText, boundary: int) -> bool:
    entries = (keys for found in text.lexicon.lists.raising.values() for keys in found)
    return any(len(keys) <= boundary and text.has_keys(boundary - len(keys), keys) for keys in entries)


def _begins_script(text: TokenizedText, at: int) -> bool:
    """With several words, as "в квадрате" does."""
    powers = text.lexicon.lists.powers.get(text.tokens[at].key, ())
    return any(len(keys) > 1 and text.has_keys(at, keys) for keys in powers)


def _begins_operation(text: TokenizedText, at: int) -> bool:
    """As in "с плюс два", but not in "… и равно нулю", "с минус два" or "к плюс бесконечности"."""
    lists = text.lexicon.lists
    word, sign, *operand = text.tokens[at : at + 3]
    if not sign.is_maths or sign.key in lists.subtracting or word.key in lists.conjunctions:
        return False
    return sign.key not in lists.adding or any(token.may_begin_operand for token in operand)


def _takes_operand(text: TokenizedText, token: Token) -> bool:
    lists = text.lexicon.lists
    return token.key in lists.signs or token.opens or token.key in lists.links


def _is_of_formulae(letter: str) -> bool:
    return unicodedata.name(unicodedata.normalize("NFKC", letter)[0], "").startswith(("LATIN", "GREEK"))
