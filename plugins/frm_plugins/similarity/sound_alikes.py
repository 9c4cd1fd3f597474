"""Finds the words of formulae that a run of words sounds like: "lambda" for "lamb duh", "sub i" for "supply"."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from frm_plugins.similarity.distance import Ear
from frm_plugins.similarity.pronouncing import Alphabet, Pronouncer, without_doubles

_REMEMBERED = 4096
_LONGEST_RUN = 40  # letters
_LONG_OUTLINE = 4  # From this length on, an outline may have one wrong sound, and not only one too many or few.

Target = tuple[str, str]
"""A word of formulae, and one way to say it."""


class SoundAlikes:
    def __init__(self, language: Language) -> None:
        alphabet = Alphabet(language.sounds)
        self._zipf = language.frequencies.zipf
        self._ear = Ear(language.sounds, alphabet)
        self._say = lru_cache(_REMEMBERED)(Pronouncer(language.sounds, alphabet).say)
        self._like_piece = lru_cache(_REMEMBERED)(self._words_like_piece)
        self._symbols = _symbols(language)
        """One of two words must be such a one: "sub i", "log n"."""
        # Measuring the distance to every word would be slow, so they are looked up by their outline.
        self._by_outline: dict[str, list[Target]] = {}
        self._by_shortened_outline: dict[str, list[Target]] = {}
        for word in sorted({*self._symbols, *_words_of_rules(language)}):
            for sounds in self._say(word):
                outline = self._ear.outline(sounds)
                self._by_outline.setdefault(outline, []).append((word, sounds))
                if len(outline) >= _LONG_OUTLINE:
                    for shortened in _shortened(outline):
                        self._by_shortened_outline.setdefault(shortened, []).append((word, sounds))

    def hear(self, words: tuple[str, ...]) -> dict[str, float]:
        if sum(map(len, words)) > _LONGEST_RUN:
            return {}
        rarest = min(map(self._zipf, words))
        may_be_two = len(words) <= 2 and rarest < tuning.HEARD_AS_TWO_BELOW[len(words)]
        costs: dict[str, float] = {}
        for parts in product(*map(self._say, words)):
            sounds = without_doubles("".join(parts))
            if not sounds:
                continue
            most = min(tuning.DISTANCE_FOR_EACH_SOUND * len(sounds), tuning.MOST_SOUND_DISTANCE)
            outline = self._ear.outline(sounds)
            if len(words) > 1 and rarest > tuning.COMMON_WORD_ABOVE:  # Such a run must be nearly right.
                targets = self._by_outline.get(outline, [])
            else:
                targets = self._shortlist(outline)
            found = self._measured(sounds, [target for target in targets if target[0] not in words], most)
            if may_be_two:
                found += self._as_two_words(sounds, most)
            for said, distance in found:
                # One slip tells less against a long word than against a short one.
                cost = tuning.SOUND_ALIKE + tuning.FARTHEST_SOUND_ALIKE * distance / most
                cost += tuning.SOUND_OF_TWO_WORDS * said.count(" ")
                costs[said] = min(cost, costs.get(said, cost))
        return costs

    def _measured(self, sounds: str, targets: Iterable[Target], most: float) -> list[tuple[str, float]]:
        """The words that are near enough, with their distance."""
        found = []
        for word, target in targets:
            distance = self._ear.distance(sounds, target, most)
            if distance is not None:
                found.append((word, distance))
        return found

    def _shortlist(self, outline: str) -> list[Target]:
        """The words whose outline differs in at most one sound."""
        found = [*self._by_outline.get(outline, ()), *self._by_shortened_outline.get(outline, ())]
        if len(outline) > 2:
            for shortened in _shortened(outline):
                found += self._by_outline.get(shortened, ())
                found += self._by_shortened_outline.get(shortened, ())
        return list(dict.fromkeys(found))

    def _as_two_words(self, sounds: str, most: float) -> Iterator[tuple[str, float]]:
        for cut in range(1, len(sounds)):
            front = sounds[:cut]
            firsts = self._like_piece(front)
            if not firsts:
                continue
            # Where the words meet, the recogniser may have put a sound in, or they may share a consonant.
            backs = {sounds[cut:]: 0.0, sounds[cut + 1 :]: self._ear.missed(sounds[cut])}
            if front[-1] not in self._ear.vowels:
                backs[sounds[cut - 1 :]] = 0.0
            for back, at_joint in backs.items():
                for second, second_distance in self._like_piece(back):
                    for first, first_distance in firsts:
                        distance = first_distance + at_joint + second_distance
                        if distance <= most and not self._symbols.isdisjoint((first, second)):
                            yield f"{first} {second}", distance

    def _words_like_piece(self, sounds: str) -> list[tuple[str, float]]:
        """Half a word says little, so it must be nearly right."""
        most = min(tuning.DISTANCE_FOR_EACH_SOUND_OF_A_PIECE * len(sounds), tuning.MOST_SOUND_DISTANCE)
        return self._measured(sounds, self._by_outline.get(self._ear.outline(sounds), ()), most)


def _symbols(language: Language) -> set[str]:
    """The letters and numbers. No rule needs to say the Latin ones or digits, so they are taken from `sounds`."""
    listed = {word for word in language.sounds.words if len(word) == 1 or word.isdecimal()}
    return listed | {word.lower() for word in language.base_rules["greek"] if word.isalpha()}


def _words_of_rules(language: Language) -> list[str]:
    """Not those that they only `hear`, which are often mishearings themselves."""
    return [word.lower() for word in language.formula_words() if word.isalpha()]


def _shortened(outline: str) -> list[str]:
    return [outline[:at] + outline[at + 1 :] for at in range(len(outline))]
