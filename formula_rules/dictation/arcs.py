"""The ways to hear the tokens of a stretch, each with its price."""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from formula_rules.dictation.guessing import likely_guesses
from formula_rules.dictation.prices import Charges, Prices
from formula_rules.latex import symbols
from formula_rules.latex.conventions import COUNTING_LETTERS
from formula_rules.packs.keys import compound_of, number_form
from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import BREAK, HYPHEN, Hearing, Kind, Token

ANY_NUMBER = "#number"
"""The key of every number's arc. That of an ordinal is "#ordinal", and that of a fraction word "#fraction"."""

ANY_WORD = "#word"
"""That of a word which is taken for a name that the pack lacks."""

_NAME = "read_back.name"
_WORD_AS_LETTER = "read_back.word_as_letter"
_LONGEST_NAME_OF_LETTER = 2  # of those that any word seems to hold, as "pi" and "mu"
_SCRIPT_SIGNS = {"<super>": "^", "<sub>": "_"}


class Arc(NamedTuple):
    key: str
    target: int
    token: int
    cost: float
    charges: Charges
    value: str = ""  # a number's digits, the letter of "n-th", or a name
    is_capital: bool = False  # The transcript has this letter as one.
    is_maths: bool = False  # The word is never prose.
    is_telling: bool = False  # It is at least no everyday word.
    is_letter: bool = False
    is_conjunction: bool = False  # It only looks like a letter.
    is_noun: bool = False  # one of the pack's descriptors
    binds: bool = False  # It mostly changes the symbol before it.
    is_sign: bool = False  # The transcript has it as a sign, such as ^.


class Vocabulary(NamedTuple):
    keys: Collection[str]  # of all words that a construction may hold
    first_keys: Collection[str]  # of those that one may begin with
    letter_names: Collection[str]  # those that name a usual letter, as "pi" does
    links: Collection[str]  # those of words such as "of" in "f of x"


class Listener:
    def __init__(self, speech: Speech, vocabulary: Vocabulary, prices: Prices) -> None:
        self._speech = speech
        self._vocabulary = vocabulary
        self._prices = prices

    def hearings(self, at: int) -> Iterator[Hearing]:
        """Those that need no slide to bear them out, and that some construction can use."""
        speech = self._speech
        token = speech.tokens[at]
        if typeset := _as_typeset(speech.spelling(at, at + 1)):
            yield typeset
            return
        if token is HYPHEN and _is_fraction_word(speech.tokens[at + 1]):  # "one-half"
            return
        yield from likely_guesses(speech, at, self._vocabulary.keys)
        numbers_heard: set[tuple[int, str | None]] = set()
        for hearing in speech.hearings(at):
            if hearing.doubt > tuning.MOST_DICTATED_DOUBT or self._is_doubtful_name(at, hearing):
                continue
            if len(hearing.keys) == 1 and hearing.keys[0][0].isdecimal() and not compound_of(hearing.keys[0]):
                # "10,000" has another value in another language. The first is that of this one.
                same = hearing.length, number_form(hearing.keys[0])
                if same in numbers_heard:
                    continue
                numbers_heard.add(same)
            if (
                len(token.key) == 2 and hearing.keys == (token.key[0],) and token.key.isalpha()
            ):  # "ds" is no plural of d.
                continue
            if all(key in self._vocabulary.keys or key[0].isdecimal() for key in hearing.keys):
                yield hearing

    def arcs(self, at: int, hearing: Hearing, index: int, target: int) -> Iterator[Arc]:
        """For one key of a hearing."""
        token, key = self._speech.tokens[at], hearing.keys[index]
        charges = tuple(self._doubts(at, hearing)) if index == 0 else ()
        arc = Arc(
            key,
            target,
            at,
            self._prices.total(charges) if charges else 0,
            charges,
            is_capital=self._is_capital(at, hearing, index),
            is_maths=(token.is_maths or hearing.words > 1) and not hearing.is_guess,
            is_telling=token.is_maths or (token.is_telling and token.kind is not Kind.DESCRIPTOR),
            is_letter=token.is_letter or (len(key) == 1 and key.isalpha()),
            is_conjunction=token.is_conjunction,
            is_noun=token.kind is Kind.DESCRIPTOR,
            binds=token.binds,
            is_sign=not key[0].isalnum() and not token.is_letter,
        )
        if key in self._vocabulary.keys:
            yield arc
        if key[0].isdecimal():
            yield arc._replace(key=f"#{number_form(key) or 'number'}", value=key.partition("#")[0])

    def counted_letters(self, at: int) -> Iterator[tuple[str, int]]:
        """The letter of an ordinal such as "nth" or "n-th", and how many tokens that has."""
        lexicon = self._speech.lexicon
        first, *others = (token.key for token in self._speech.tokens[at : at + 3])
        endings = lexicon.lists.ordinal_endings
        if not first[0].isalpha():
            return
        if letter := lexicon.letter_words.counted_by(first):
            yield letter, 1
        if lexicon.letter_words.in_symbols(first[0]) != first[0]:  # It is a letter of the language's own script.
            return
        if first[1:] in endings and lexicon.language.frequencies.zipf(first) <= tuning.MAY_BE_MISHEARD_BELOW:
            yield first[0], 1
        hyphens = int(others[:1] == [HYPHEN.key])
        if len(first) == 1 and any(key in endings for key in others[hyphens : hyphens + 1]):
            yield first, 2 + hyphens

    def names(self, at: int, target: int) -> Iterator[Arc]:
        """The token as a name, such as the "rms" of "v sub rms". A rare word is telling: it may name a function."""
        token, spelling = self._speech.tokens[at], self._speech.spelling(at, at + 1)
        if not self._prices.allows(_NAME) or len(spelling) == 1 or not spelling.isalpha():
            return
        is_rare = self._speech.lexicon.language.frequencies.zipf(spelling) < tuning.NAME_OF_FUNCTION_BELOW
        is_known = token.key in self._vocabulary.letter_names or (is_rare and token.key in self._vocabulary.first_keys)
        are_indices = token.key in ascii_lowercase or COUNTING_LETTERS.issuperset(token.key)  # "abc", "ijl"
        if is_known or are_indices or token.is_maths or token.is_number or token.binds:
            return
        if is_rare and self._is_misspelt(at):
            return
        charges = ((_NAME, 1),)
        yield Arc(ANY_WORD, target, at, self._prices.total(charges), charges, spelling, is_telling=is_rare)

    def _is_misspelt(self, at: int) -> bool:
        """Whether it may be a word of the pack, as "logorithm" and "squareroot" may. Letters bear nothing out."""
        keys = {key for hearing in self.hearings(at) if hearing.length == 1 for key in hearing.keys}
        return any(len(key) > _LONGEST_NAME_OF_LETTER for key in keys - {self._speech.tokens[at].key})

    def named_letters(self, at: int, target: int) -> Iterator[Arc]:
        """An everyday word as the letter that it also names, whatever its neighbours say: "и" as i."""
        letter = self._speech.tokens[at].as_letter
        if letter and self._prices.allows(_WORD_AS_LETTER):
            charges = ((_WORD_AS_LETTER, 1),)
            cost = self._prices.total(charges)
            yield Arc(letter.key, target, at, cost, charges, is_maths=True, is_telling=True, is_letter=True)

    def _is_doubtful_name(self, at: int, hearing: Hearing) -> bool:
        """Of those learnt from the deck. "The entropy of Y" is H(Y), but "the mass of B" is not m(B)."""
        glossary = self._speech.lexicon.glossary
        if glossary is None or hearing.keys[0] not in glossary.by_key:
            return False
        sense = glossary.by_key[hearing.keys[0]]
        following = next_token(self._speech, at + hearing.length - 1)
        has_argument = following is not None and following.key in glossary.wording.joiners
        return not sense.may_be_dictated or (has_argument and not sense.is_function)

    def _is_capital(self, at: int, hearing: Hearing, index: int) -> bool:
        if hearing.is_guess:
            return False
        spelling = self._speech.spelling(at, at + 1)
        if index == 0 and len(hearing.keys) > 1:
            return spelling[0].isupper()
        if len(spelling) == len(hearing.keys):
            return spelling[index].isupper()
        begins_sentence = at == 0 or self._speech.pauses[at] >= tuning.FULL_STOP
        return len(hearing.keys) == 1 and spelling.istitle() and not begins_sentence  # "Theta"

    def _doubts(self, at: int, hearing: Hearing) -> Iterator[tuple[str, float]]:
        speech = self._speech
        token = speech.tokens[at]
        if hearing.is_guess:
            yield "heard.guess", hearing.doubt * len(hearing.keys)
        elif token is HYPHEN or (token.kind is Kind.DASH and not _is_sign_of_next(speech, at)):
            yield "heard.dash_as_minus", 1
        elif len(hearing.keys) > 1 and hearing.keys[0].isalpha() and (price := self._price_as_symbols(at)):
            yield price, 1
        elif any(speech.pauses[at + 1 : at + hearing.length]):
            yield "heard.across_pause", 1
        elif hearing.doubt:
            yield "heard.doubt", hearing.doubt
        follows_prose = at > 0 and speech.tokens[at - 1].kind not in (Kind.MATHS, Kind.EVERYDAY)
        if token.kind is Kind.ARTICLE_OR_SYMBOL and hearing.keys[0].isdecimal() and follows_prose:
            yield "heard.article_as_number", 1
        is_heard_as_word = token.as_letter is not None and hearing.keys == (token.key,)  # the "с" of "с волной"
        if len(token.key) == 1 and token.kind is Kind.EVERYDAY and not is_heard_as_word:
            following = next_token(speech, at)
            if following and following.kind in (Kind.PROSE, Kind.DESCRIPTOR) and not following.binds:
                yield "heard.everyday_letter_before_prose", 1

    def _price_as_symbols(self, at: int) -> str | None:
        token, spelling = self._speech.tokens[at], self._speech.spelling(at, at + 1)
        if token.key in self._vocabulary.letter_names:
            return "heard.letter_name_as_symbols"
        if token.is_maths or not spelling[1:].islower() or not spelling.isascii():  # "dA"
            return None
        is_common = self._speech.lexicon.language.frequencies.zipf(token.key) > tuning.MAY_BE_MISHEARD_BELOW
        if not is_common:
            return "heard.rare_word_as_symbols"
        following = next_token(self._speech, at)
        if following and (following.binds or (following.is_maths and token.key not in self._vocabulary.keys)):
            return "heard.common_word_before_maths"  # "an squared"
        return "heard.common_word_as_symbols"


def one_letter_words(text: str, language: Language) -> frozenset[str]:
    """The everyday ones that a text may be taken to use: "a" always, and "I" only if it has one."""
    listed = language.words.get("everyday", ())
    return frozenset(word for word in listed if len(word) == 1 and (word.islower() or f" {word} " in text))


def mark_plain_letters(speech: Speech, in_use: Collection[str]) -> None:
    """An everyday word is a letter where its case says so: "A" in a sentence, or "i" in a text that also has "I"."""
    for at, token in enumerate(speech.tokens):
        if token.kind is Kind.EVERYDAY and len(token.key) == 1:
            begins_sentence = at == 0 or speech.pauses[at] >= tuning.FULL_STOP
            if speech.spelling(at, at + 1).swapcase() in in_use and not begins_sentence:
                speech.tokens[at] = replace(token, kind=Kind.MATHS, is_letter=True, is_conjunction=False)


def left_out(speech: Speech, at: int) -> str | None:
    """The price of taking a token for no part of any formula, if it has one."""
    token = speech.tokens[at]
    if token.is_conjunction:
        return None
    if token.is_maths and (token.opens or token.binds):
        return "left_out.function" if token.opens else "left_out.binding_word"
    if token.kind is Kind.DASH and _is_sign_of_next(speech, at):
        return "left_out.dash_before_symbol"
    if token.is_maths:
        is_operand = token.is_number or token.is_letter
        return "left_out.operand" if is_operand else "left_out.maths_word"
    if token.is_number:
        return "left_out.everyday_number"
    if len(token.key) == 1 and token.is_telling and token.key.isalpha():
        following = next_token(speech, at)
        if following and following.is_letter:
            return "left_out.everyday_letter_before_letter"
        is_before_maths = following and (following.is_maths or following.binds)
        return "left_out.everyday_letter_before_maths" if is_before_maths else "left_out.everyday_letter"
    if token.is_telling and token.kind is not Kind.DESCRIPTOR:
        return "left_out.telling_word"
    return "left_out.hyphen" if token is HYPHEN else None


def needs_operand(token: Token) -> bool:
    return token.is_maths and not (token.is_number or token.is_letter or token.binds)


def next_token(speech: Speech, at: int) -> Token | None:
    """The next token, if no pause comes before it."""
    is_there = at + 1 < len(speech.tokens) and not speech.pauses[at + 1]
    return speech.tokens[at + 1] if is_there else None


def _is_sign_of_next(speech: Speech, at: int) -> bool:
    """Whether a dash is set as in "-x" or in "x - y", and not as one between clauses."""
    following = next_token(speech, at)
    if speech.tokens[at] is BREAK or following is None or not (following.is_letter or following.is_number):
        return False
    before = speech.tokens[at - 1] if at and not speech.pauses[at] else None
    if before and before.kind is Kind.DASH:
        return False
    touches_next = speech.ends[at] == speech.starts[at + 1]
    return touches_next or (before is not None and (before.is_letter or before.is_number))


def _is_fraction_word(token: Token) -> bool:
    return any(number_form(hearing.keys[0]) == "fraction" for hearing in token.hearings)


def _as_typeset(spelling: str) -> Hearing | None:
    """Raised and lowered characters, as in ℝⁿ or ₁₂, with a sign before each run of them."""
    if spelling.isascii():
        return None
    keys: list[str] = []
    for sign, run in groupby(spelling, _script_sign):
        plain = unicodedata.normalize("NFKC", "".join(run)).lower()
        keys += [sign, plain] if sign else [symbols.command_for(letter) or letter for letter in plain]
    has_script = any(key in _SCRIPT_SIGNS.values() for key in keys)
    return Hearing(tuple(keys), 0, words=2) if has_script else None


def _script_sign(character: str) -> str:
    return _SCRIPT_SIGNS.get(unicodedata.decomposition(character).partition(" ")[0], "")
