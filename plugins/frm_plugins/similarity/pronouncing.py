"""Says a written word by a pack's rules. The result is a string with one character for each sound."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from formula_rules.packs.sounds import EDGE, SoundRules, Spelling

_DOUBLE = re.compile(r"(.)(?=\1)")
_FIRST_CODE = 0xE000  # Unicode's private use area, where no letter is


class Alphabet:
    """Gives each sound one character, so that runs of sounds can be compared as strings."""

    def __init__(self, rules: SoundRules) -> None:
        runs = [spelling.sounds for spelling in rules.spellings.values()]
        runs += [choice for choices in rules.words.values() for choice in choices]
        runs += [*rules.vowels, *rules.alike, *rules.faint]
        long_names = sorted({sound for run in runs for sound in run if len(sound) > 1})
        self._codes = {name: chr(code) for code, name in enumerate(long_names, _FIRST_CODE)}

    def encode(self, sounds: Iterable[str]) -> str:
        return "".join(self._codes.get(sound, sound) for sound in sounds)


class _Rule(NamedTuple):
    letters: str
    neighbours: list[tuple[int, str]]  # how far from the first letter, and what may stand there
    sounds: str


class Pronouncer:
    def __init__(self, rules: SoundRules, alphabet: Alphabet) -> None:
        self._words = {word: [alphabet.encode(each) for each in choices] for word, choices in rules.words.items()}
        self._rules: dict[str, list[_Rule]] = {}
        """By their first letter, in the order in which they are tried."""
        capitals = str.maketrans(rules.letters)
        for spelling in sorted(rules.spellings.values(), key=_precedence):
            places = [*enumerate(spelling.before, -len(spelling.before))]
            places += enumerate(spelling.after, len(spelling.letters))
            neighbours = [(offset, allowed.translate(capitals)) for offset, allowed in places]
            rule = _Rule(spelling.letters, neighbours, alphabet.encode(spelling.sounds))
            self._rules.setdefault(spelling.letters[0], []).append(rule)

    def say(self, word: str) -> list[str]:
        """The ways to say a word in small letters. There is none for digits that the pack does not list."""
        word = unicodedata.normalize("NFC", word).replace("’", "'")
        if word in self._words:
            return self._words[word]
        if not word[0].isalpha():
            return []
        return [without_doubles(self._by_rules(f"{EDGE}{word}{EDGE}"))]

    def _by_rules(self, padded: str) -> str:
        """A letter for which no rule fits is a sound of its own."""
        sounds = ""
        at = 1
        while at < len(padded) - 1:
            for rule in self._rules.get(padded[at], ()):
                if padded.startswith(rule.letters, at) and _has_neighbours(rule, padded, at):
                    sounds += rule.sounds
                    at += len(rule.letters)
                    break
            else:
                if padded[at].isalpha():
                    sounds += padded[at]
                at += 1
        return sounds


def without_doubles(sounds: str) -> str:
    """Nobody hears two of one sound in a row."""
    return _DOUBLE.sub("", sounds)


def _precedence(spelling: Spelling) -> tuple[int, int]:
    """More letters come first, and then more neighbours."""
    return -len(spelling.letters), -len(spelling.before) - len(spelling.after)


def _has_neighbours(rule: _Rule, padded: str, at: int) -> bool:
    for offset, allowed in rule.neighbours:
        if not 0 <= at + offset < len(padded) or padded[at + offset] not in allowed:
            return False
    return True
