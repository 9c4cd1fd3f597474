"""How far apart two runs of sounds are: an edit distance in which likely slips of the ear are cheap."""

from formula_rules.packs.sounds import SoundRules
from formula_rules.settings import tuning
from frm_plugins.similarity.pronouncing import Alphabet

_LIKELY_SLIP = min(tuning.ALIKE_SOUND, tuning.FAINT_SOUND)
_OTHER_SLIP = min(tuning.OTHER_VOWEL, tuning.MISSED_SOUND, tuning.OTHER_SOUND)
_NONE: frozenset[str] = frozenset()


class Ear:
    def __init__(self, rules: SoundRules, alphabet: Alphabet) -> None:
        self.vowels = vowels = "".join(map(alphabet.encode, rules.vowels))
        faint = "".join(map(alphabet.encode, rules.faint))
        groups = [alphabet.encode(group) for group in rules.alike]
        self._missed = dict.fromkeys(faint, tuning.FAINT_SOUND)
        self._swapped = {vowel: dict.fromkeys(vowels, tuning.OTHER_VOWEL) for vowel in vowels}
        self._alike: dict[str, frozenset[str]] = {}
        for group in groups:
            for sound in group:
                self._alike[sound] = self._alike.get(sound, _NONE).union(group)
                self._swapped.setdefault(sound, {}).update(dict.fromkeys(group, tuning.ALIKE_SOUND))
        # A sound in several groups counts for the first.
        stands_for = {sound: group[0] for group in reversed(groups) for sound in group}
        stands_for |= dict.fromkeys(faint, "") | dict.fromkeys(vowels, vowels[:1])
        self._outlines = str.maketrans(stands_for)

    def outline(self, sounds: str) -> str:
        """Without what is easily misheard, so that words which sound alike mostly have the same one."""
        return sounds.translate(self._outlines)

    def missed(self, sound: str) -> float:
        return self._missed.get(sound, tuning.MISSED_SOUND)

    def distance(self, heard: str, said: str, most: float) -> float | None:
        """None if it is above `most`."""
        if heard == said:
            return 0
        if self._is_far(heard, said, most) or self._is_far(said, heard, most):
            return None
        costs_of_missing = [self.missed(sound) for sound in said]
        row = [0.0]
        for cost in costs_of_missing:
            row.append(row[-1] + cost)
        for sound in heard:
            row = self._next_row(row, sound, said, costs_of_missing)
            if min(row) > most:
                return None
        return row[-1] if row[-1] <= most else None

    def _is_far(self, sounds: str, others: str, most: float) -> bool:
        """Whether those of `sounds` that `others` lack cost too much already. It spares most of the measuring."""
        least = 0.0
        for sound in sounds:
            if sound not in others:
                is_likely_slip = sound in self._missed or not self._alike.get(sound, _NONE).isdisjoint(others)
                least += _LIKELY_SLIP if is_likely_slip else _OTHER_SLIP
        return least > most

    def _next_row(self, row: list[float], sound: str, said: str, costs_of_missing: list[float]) -> list[float]:
        """A row has the distance of the sounds heard so far from each beginning of `said`."""
        imagined = self.missed(sound)
        swapped = self._swapped.get(sound, {})
        best = row[0] + imagined
        next_row = [best]
        for at, other in enumerate(said):
            matched = row[at]
            if other != sound:
                matched += swapped.get(other, tuning.OTHER_SOUND)
            best = min(matched, row[at + 1] + imagined, best + costs_of_missing[at])
            next_row.append(best)
        return next_row
