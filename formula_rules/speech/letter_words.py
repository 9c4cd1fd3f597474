"""Latin letters in a language of another script: "икс" for x, and a Cyrillic х that only looks like one."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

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
        for entry in language.words.get("letter_names", ()):
            word, _, letters = (part.strip() for part in entry.partition("="))
            if word.isupper():
                self._capitals[word] = letters.lower().split()
            else:
                self._names[self._key(word)] = letters.lower().split()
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


def plain_letters(text: TokenizedText) -> Iterator[tuple[int, Token]]:
    """The everyday words that can only be letters where they stand, each with its token as one."""
    for at, token in enumerate(text.tokens):
        if token.as_letter and (_is_capital(text, at) or _is_operand(text, at)):
            yield at, token.as_letter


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
    before = text.tokens[at - 1] if at and not text.pauses[at] else None
    after = text.tokens[at + 1] if at + 1 < len(text.tokens) and not text.pauses[at + 1] else None
    is_awaited = before is not None and before is not HYPHEN and _takes_operand(text, before)
    if after is None:
        return is_awaited
    if after is HYPHEN:  # "и-тое"
        return any(token.key in lists.ordinal_endings for token in text.tokens[at + 2 : at + 3])
    if any(text.has_keys(at, keys) for keys in lists.powers.get(text.tokens[at].key, ())):  # "в квадрате"
        return False
    if is_awaited and before is not None and before.is_maths and (after.is_maths or after.as_letter):
        return before.key in lists.adding or before.key in lists.relating
    if after.key in lists.adding or after.key in lists.multiplying or after.key in lists.relating:
        return is_awaited or _begins_operation(text, at)
    return any(text.has_keys(at + 1, keys) for keys in lists.powers.get(after.key, ()) if len(keys) > 1)


def _begins_operation(text: TokenizedText, at: int) -> bool:
    """As in "а плюс бэ", but not in "… и равно нулю" or "а минус два", where a clause may go on."""
    lists, after = text.lexicon.lists, text.tokens[at + 1]
    if not after.is_maths or after.key in lists.subtracting:
        return False
    return text.tokens[at].key not in lists.conjunctions


def _takes_operand(text: TokenizedText, token: Token) -> bool:
    lists = text.lexicon.lists
    is_sign = token.key in lists.adding or token.key in lists.multiplying or token.key in lists.relating
    return is_sign or token.opens or token.key in lists.links


def _is_of_formulae(letter: str) -> bool:
    return unicodedata.name(unicodedata.normalize("NFKC", letter)[0], "").startswith(("LATIN", "GREEK"))
