"""What one piece of a transcript may stand for, what matching it earns and what skipping it costs."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from formula_rules.latex import symbols
from formula_rules.matching.interfaces import Toolkit
from formula_rules.packs.frequencies import RARE
from formula_rules.packs.numbers import key_of
from formula_rules.speech.likeness import Likeness
from formula_rules.translation.leaves import GARBLED, initial_key

SKIP = {"article": 0.2, "hyphen": 0.0, "filler": 0.7, "descriptor": 0.7, "dash": 1.5, "article or symbol": 2.0}
SKIP |= {"prose word": 3.0, "everyday word": 4.5, "maths word": 9.0}
SYMBOL_GAIN = 2.7

_MATHS_RULES = ("greek", "summation", "functions", "negations", "accents", "operators")
_CONTENT_WORD = 5.4
_COMMON = 4.5
_LETTER_GAIN = 2.5
_LONGEST_COMPOUND = 30
_MAY_BE_MISHEARD = 3.8
_INFLECTED = 0.2
_REMEMBERED = 100_000
_TIMES = ("*", "\\cdot", "\\times")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


class Reading(NamedTuple):
    """`length` pieces of the text, taken as `keys`. They earn `gain` less `doubt`, and count as `words` words."""

    keys: tuple[str, ...]
    gain: float
    words: int = 1
    length: int = 1
    doubt: float = 0


class Word:
    """`kind` is a key of SKIP. A word that `binds` changes the symbol before it, one that `opens` the next.

    A `telling` word is likelier in a formula than in prose.
    """

    __slots__ = (
        "binds",
        "is_content",
        "is_letter",
        "is_maths",
        "is_number",
        "is_unknown",
        "key",
        "kind",
        "opens",
        "readings",
        "skip",
        "telling",
    )

    def __init__(self, key: str, kind: str, readings: list[Reading], is_number: bool = False, binds: bool = False):
        self.key, self.kind, self.readings, self.skip = key, kind, readings, SKIP[kind]
        self.is_number, self.binds, self.is_maths = is_number, binds, kind == "maths word"
        self.opens = self.is_unknown = self.is_letter = self.is_content = False
        self.telling = self.is_maths


GARBLED_WORD = Reading((GARBLED,), 0, doubt=3.5)
HYPHEN = Word("-", "hyphen", [Reading(("-",), 2.0)])


class Ear:
    def __init__(self, toolkit: Toolkit) -> None:
        self.language = language = toolkit.language
        self._toolkit = toolkit
        self._words: dict[str, Word] = {}
        self._lists = {name: self._single(words) for name, words in language.words.items()}
        self._maths = self._single(word for name in _MATHS_RULES for word in language.base_rules[name])
        self._maths |= self._listed("maths") | self._listed("binding")
        self._greek = self._single(language.base_rules["greek"])
        self._functions = self._single(language.base_rules["functions"])
        self._endings = ("", *map(language.speller.key, language.words.get("endings", ())))
        nouns = [noun for noun in self._listed("descriptors") if len(noun) > 4]
        self._descriptors = tuple(noun + ending for noun in nouns for ending in self._endings)
        self.likeness = Likeness(language.vocabulary, toolkit.similarity, toolkit.profile.number("min_similarity"))
        self.points, self.articles = self._listed("point"), self._listed("articles")
        self.asides = self._phrases("fillers", "descriptors")
        self.compounds = self._phrases("maths")

    def word(self, piece: str) -> Word:
        found = self._words.get(piece)
        if found is None:
            if len(self._words) > _REMEMBERED:
                self._words = {}
            composed = unicodedata.normalize("NFC", piece).replace("\xad", "") or piece
            found = self._words[piece] = self._spoken(composed) if composed[0].isalpha() else self._written(composed)
        return found

    def _listed(self, name: str) -> frozenset[str]:
        return self._lists.get(name, frozenset())

    def _phrases(self, *lists: str) -> dict[str, list[tuple[str, ...]]]:
        """The entries of several words, by their first."""
        found: dict[str, list[tuple[str, ...]]] = {}
        for name in lists:
            for keys in map(self.language.speller.keys, self.language.words.get(name, ())):
                if len(keys) > 1:
                    found.setdefault(keys[0], []).append(keys)
        return found

    def _single(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(keys[0] for keys in map(self.language.speller.keys, words) if len(keys) == 1)

    def _written(self, piece: str) -> Word:
        """Digits or a sign."""
        if piece[-1].isdecimal():
            readings = [Reading((key,), SYMBOL_GAIN) for key in self.language.numbers.keys(piece)]
            parts = tuple(part.strip() for part in piece.replace(".", ",").split(","))
            if len(parts) > 1 and all(parts):
                readings.append(Reading(parts, SYMBOL_GAIN * len(parts), len(parts), doubt=0.5))
            elif piece.isdecimal() and 1 < len(piece) < 4:
                readings.append(Reading(tuple(piece), SYMBOL_GAIN, 2, doubt=2))
            return Word(piece, "maths word", readings, is_number=True)
        if (raised := piece.translate(_RAISED)).isdecimal():
            return Word(piece, "maths word", [Reading(("^", raised), SYMBOL_GAIN)], binds=True)
        plain = unicodedata.normalize("NFKC", piece)
        if "⁄" in plain:
            return Word(piece, "maths word", [Reading(tuple(plain.replace("⁄", " / ").split()), 2 * SYMBOL_GAIN, 2)])
        if plain.isalnum():  # A raised or lowered letter or digit.
            return Word(
                piece, "maths word", [Reading(keys, SYMBOL_GAIN) for keys in ((plain,), ("^", plain))], binds=True
            )
        if piece[0] in ".…":
            return Word(piece, "filler", [Reading(("\\dots",), 1)])
        name = symbols.canonical(symbols.command_for(piece) or piece)
        names = _TIMES if name in _TIMES else dict.fromkeys((name, piece.replace("’", "'")))
        kind = "dash" if name == "-" and piece != "−" else "maths word" if symbols.kind(name) else "filler"
        return Word(piece, kind, [Reading((each,), SYMBOL_GAIN - 0.2) for each in names], binds=piece in "^_'’!%°/")

    def _spoken(self, piece: str) -> Word:
        language = self.language
        key, zipf = language.speller.key(piece), language.frequencies.zipf(piece)
        gain = min(3.0, max(0.3, 8.5 - zipf))
        if self._toolkit.words.has_own_model:
            gain += self._toolkit.words.probability(piece) - 0.5
        numbers = language.numbers.keys(piece)
        readings = [Reading((each,), gain) for each in (key, *numbers)]
        readings += self._variants(piece, key, zipf, gain)
        counts = any("#" in number for number in numbers) and key_of("1", "ordinal") not in numbers
        binds = counts or key in self._listed("binding")
        word = Word(key, self._kind(piece, key, numbers, zipf), readings, bool(numbers), binds)
        word.opens = key in self._functions
        word.is_letter = word.is_maths and not numbers and (len(key) <= 2 or key in self._greek)
        if zipf < _CONTENT_WORD and word.kind != "filler":
            known = (each.words > 1 or (each.doubt <= 1 and each.keys[0] in language.vocabulary) for each in readings)
            word.telling |= any(known) and (word.kind != "descriptor" or zipf < _COMMON)
            if word.kind in ("prose word", "descriptor") and len(key) > 3:
                word.is_content = True
                readings.append(Reading((initial_key(key),), 1, doubt=3))
        word.telling |= len(key) == 1
        word.is_unknown = zipf < _MAY_BE_MISHEARD and len(key) > 3 and key not in language.vocabulary
        return word

    def _variants(self, piece: str, key: str, zipf: float, gain: float) -> list[Reading]:
        if len(piece) == 1:
            return [Reading((name,), gain)] if (name := self._letter(piece)) != key else []
        inflected = [] if key in self._maths else self._inflected(key, gain)
        is_word = len(key) > 2 and not piece.isupper() and (inflected or key in self.language.vocabulary)
        found = inflected if is_word else inflected + self._split(piece, key, zipf, gain)
        may_be_plural = zipf < _MAY_BE_MISHEARD and ("'" in key or not is_word)  # Of symbols, as in "the xi's".
        for ending in self._endings if may_be_plural else ():
            if ending and key.endswith(ending) and 0 < len(stem := key.removesuffix(ending)) <= 3 and stem.isalpha():
                found.append(Reading(tuple(stem), _LETTER_GAIN * len(stem), len(stem), doubt=1))
        return found

    def _letter(self, letter: str) -> str:
        plain = unicodedata.normalize("NFKC", letter).lower()
        return symbols.canonical(symbols.command_for(plain) or plain)

    def _kind(self, piece: str, key: str, numbers: list[str], zipf: float) -> str:
        is_everyday = key in self._listed("everyday")
        if (key in self._listed("articles") or key in self._listed("elisions")) and not (is_everyday and len(key) == 1):
            return "article or symbol" if is_everyday else "article"
        for kind in ("filler", "descriptor"):
            if key in self._listed(f"{kind}s"):
                return kind
        if is_everyday:
            return "everyday word"
        if len(key) > 5 and key not in self._maths and key.endswith(self._descriptors):  # Inflected, or in a compound.
            return "descriptor"
        is_variables = len(piece) <= 3 if piece.isupper() else len(piece) == 2 and zipf < _COMMON
        is_maths = len(piece) == 1 or is_variables or key in self._maths or any("#" not in each for each in numbers)
        return "maths word" if is_maths else "prose word"

    def _inflected(self, key: str, gain: float) -> list[Reading]:
        stems = [key.removesuffix(ending) for ending in self._endings if key.endswith(ending)]
        stems = [stem for stem in stems if len(stem) > 3 or "'" in key[len(stem) :]]
        forms = {stem + ending for stem in stems for ending in self._endings} - {key}
        return [Reading((form,), gain, doubt=_INFLECTED) for form in sorted(forms & self.language.vocabulary)]

    def _split(self, piece: str, key: str, zipf: float, gain: float) -> list[Reading]:
        """Recognisers run symbols together: AKX, dx, sinx."""
        if not key.isalpha() or len(key) > _LONGEST_COMPOUND:
            return []
        if piece.isupper() and len(key) <= 6:
            return [Reading(self._letters(piece), max(gain, _LETTER_GAIN) * len(piece), len(piece))]
        if zipf > _COMMON:
            return [Reading(self._letters(piece), gain, doubt=0.5)] if len(key) == 2 else []
        found = []
        if len(key) <= 3 + (zipf <= RARE):
            found.append(Reading(self._letters(piece), _LETTER_GAIN * len(piece), len(piece), doubt=0.5))
        for cut in range(1, len(key)) if len(key) > 2 else ():
            front, back = key[:cut], key[cut:]
            if self._is_part(front) or self._is_part(back):
                first, second = self._part(front, piece[:cut]), self._part(back, piece[-len(back) :])
                found += [Reading((first, second), 2 * SYMBOL_GAIN, 2, doubt=1)] if first and second else []
        return found

    def _letters(self, piece: str) -> tuple[str, ...]:
        return tuple(letter.lower() if letter.isascii() else self._letter(letter) for letter in piece)

    def _is_part(self, key: str) -> bool:
        return len(key) == 1 or key in self.language.vocabulary or key in self._listed("ordinal_endings")

    def _part(self, key: str, piece: str) -> str | None:
        number = self.language.numbers.value(piece) if 2 < len(key) < 8 else None
        return number or (key if self._is_part(key) else None)
