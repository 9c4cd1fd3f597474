"""Matches sentence by sentence: classify, group, merge, score, and keep the best formula sentence (§6.3.3)."""

from collections.abc import Iterator, Sequence

from formula_rules.errors import FrmError
from formula_rules.latex.tree import Row
from formula_rules.matching.interfaces import Candidate, Shown, Toolkit
from formula_rules.matching.thesis.groups import Merge, best_combination, formula_groups, merges
from formula_rules.matching.thesis.match_score import gap_size
from formula_rules.matching.thesis.nearest import Words
from formula_rules.matching.thesis.phrasebook import Phrasebook, Translation
from formula_rules.settings.profile import Profile
from formula_rules.speech.sentences import sentence_spans

MOST_WORDS = 30
"""The longest group that is compared with anything."""


class ThesisMatcher:
    """Matchers that differ only in their scores may share one `phrasebook`."""

    def __init__(self, toolkit: Toolkit, formulas: Sequence[Row], phrasebook: Phrasebook | None = None) -> None:
        profile = toolkit.profile
        self._words, self._similarity = toolkit.words, toolkit.similarity
        self._min_words, self._threshold = profile.integer("min_words"), profile.number("min_score")
        self._max_commas, self._lcmwc = profile.integer("max_commas"), profile.flag("lcmwc")
        self._variable_penalty = _at_least(0, profile, "variable_penalty")
        self._gap_penalty, self._free_gap = _at_least(0, profile, "gap_penalty"), profile.integer("gap_threshold")
        max_parts = int(_at_least(1, profile, "max_parts"))
        self.phrasebook = phrasebook or Phrasebook(toolkit, formulas, max_parts)

    def propose(self, text: str, shown: Shown) -> Iterator[Candidate]:
        for start, end in sentence_spans(text):
            on_screen = shown(start, end)
            yield from self._sentence(text, start, end, None if on_screen is None else tuple(sorted(on_screen)))

    def _sentence(self, text: str, start: int, end: int, shown: tuple[int, ...] | None) -> Iterator[Candidate]:
        cleaner = self._words.cleaner
        words = cleaner.split(text, start, end)
        # Without spaces a sentence can be of any length.
        for piece in (words[at : at + 4 * MOST_WORDS] for at in range(0, len(words), 4 * MOST_WORDS)):
            is_formula = [verdict.is_formula for verdict in self._words.classify([word.text for word in piece])]
            groups = formula_groups(text, piece, is_formula, text.count(",", start, end) <= self._max_commas)
            keys = [cleaner.key(word.text) for word in piece]
            scores: dict[Merge, float] = {}
            winners: dict[Merge, Translation] = {}
            for first, last in merges(groups, self._min_words, MOST_WORDS):
                spoken = tuple(keys[at] for group in groups[first:last] for at in group)
                score, winner = self._best_match(spoken, shown)
                score -= self._gap_penalty * max(gap_size(groups[first:last]) - self._free_gap, 0)
                if winner and round(score, 9) > self._threshold:
                    scores[first, last], winners[first, last] = score, winner
            for first, last in best_combination(groups, scores):
                part, score = winners[first, last].part, min(scores[first, last], 1)
                span = piece[groups[first][0]].start, piece[groups[last - 1][-1]].end
                unbroken = not gap_size(groups[first:last])
                in_full = winners[first, last].text == " ".join(part.branches.natural)
                yield Candidate(*span, part.latex, part.places, score, score, score == 1 and unbroken and in_full)

    def _best_match(self, spoken: Words, shown: tuple[int, ...] | None) -> tuple[float, Translation | None]:
        """Of equally good sub-formulae the shortest wins, and then the first on the slide."""
        translations = self.phrasebook.translations(spoken, shown)
        if self._lcmwc:
            longest = max((one.common_run for one in translations), default=0)
            translations = [one for one in translations if one.common_run == longest]
        text = " ".join(spoken)

        def score(one: Translation) -> float:
            return round(self._similarity(text, one.text) - self._variable_penalty * one.variables_apart, 9)

        best = max(translations, key=lambda one: (score(one), -len(one.part.latex)), default=None)
        return (score(best), best) if best else (0, None)


def _at_least(least: int, profile: Profile, key: str) -> float:
    if (value := profile.number(key)) < least:
        raise FrmError(f"{key} must be at least {least}, not {value:g}")
    return value
