"""Mixed numbers that take several tokens: "three and a half", "zwei drei Viertel", "2 1/2"."""

from collections.abc import Iterator

from formula_rules.latex.compound_numbers import Mixed
from formula_rules.packs.keys import number_form
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.tokens import HYPHEN

_LONGEST_PART = 9  # digits


class MixedNumbers:
    def __init__(self, tokenized: TokenizedText) -> None:
        self._tokenized = tokenized
        self._tokens = tokenized.tokens
        language = tokenized.lexicon.language
        words = language.numbers.compound_words
        self._joints = [language.speller.keys(joint) for joint in words.joints]
        self._endings = [
            (language.speller.keys(each.words), each.value) for each in words.mixed if not each.value.whole
        ]

    def after(self, whole: str, at: int) -> tuple[Mixed, int] | None:
        """The mixed number and its end, if a fraction follows the whole number that ends at this boundary."""
        if len(whole) > _LONGEST_PART:
            return None
        for numerator, denominator, end in self._fractions(at):
            value = Mixed(int(whole), numerator, denominator)
            if value.is_proper and not any(self._tokenized.pauses[at:end]):
                return value, end
        return None

    def _fractions(self, at: int) -> Iterator[tuple[int, int, int]]:
        """Each as its numerator, its denominator and its end."""
        for keys, value in self._endings:
            if end := self._end_of(keys, at):
                yield value.numerator, value.denominator, end
        yield from self._written_fraction(at)
        for keys in self._joints:
            if start := self._end_of(keys, at):
                yield from self._written_fraction(start)
                yield from self._spoken_fraction(self._past_hyphen(start))

    def _written_fraction(self, at: int) -> Iterator[tuple[int, int, int]]:
        """As three tokens, or as one such as ½."""
        tokens = self._tokens[at : at + 3]
        if not tokens or not tokens[0].hearings:
            return
        as_three = tuple(token.key for token in tokens)
        for keys, length in ((as_three, 3), (tokens[0].hearings[0].keys, 1)):
            match keys:
                case numerator, "/", denominator if _is_part(numerator) and _is_part(denominator):
                    yield int(numerator), int(denominator), at + length

    def _spoken_fraction(self, at: int) -> Iterator[tuple[int, int, int]]:
        if at + 1 >= len(self._tokens):
            return
        lists = self._tokenized.lexicon.lists
        key = self._tokens[at].key
        is_one = key in lists.articles and key in lists.everyday  # "a"
        numerator = 1 if is_one else self._value(at, "")
        last = self._past_hyphen(at + 1)
        if numerator and (denominator := self._value(last, "fraction")):
            yield numerator, denominator, last + 1

    def _value(self, at: int, form: str) -> int | None:
        """That of a token which is a whole number in this form."""
        if not self._tokens[at].is_number:
            return None
        for key in self._tokenized.lexicon.language.numbers.keys(self._tokenized.spelling(at, at + 1)):
            digits = key.partition("#")[0]
            if number_form(key) == form and _is_part(digits):
                return int(digits)
        return None

    def _end_of(self, keys: tuple[str, ...], at: int) -> int | None:
        """Where these words end if they stand here, with or without hyphens: "two-and-a-half"."""
        for key in keys:
            at = self._past_hyphen(at)
            if not self._tokenized.has_keys(at, (key,)):
                return None
            at += 1
        return at

    def _past_hyphen(self, at: int) -> int:
        return at + (at < len(self._tokens) and self._tokens[at] is HYPHEN)


def _is_part(digits: str) -> bool:
    return digits.isdecimal() and len(digits) <= _LONGEST_PART
