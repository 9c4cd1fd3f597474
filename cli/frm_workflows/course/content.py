"""Which deck a transcript is about, by the words that they share and the order in which these come.

The decks of one course share most of their terms. But only a lecture's own deck has them in the lecture's order.
The bounds were set on the lectures of tests/benchmarks/pairing.py.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from math import hypot, log, sqrt
from pathlib import Path
from statistics import StatisticsError, correlation

from frm_workflows.course.vocabulary import Vocabulary

# Likeness is a cosine. Order is in standard deviations from what chance gives.
FAINT, LIKE, VERY_LIKE = 0.03, 0.06, 0.08
IN_ORDER, SURELY_IN_ORDER, OUT_OF_ORDER = 4.5, 5.0, -1.0
LEAD = 1.5
SAME_DECK = 0.7
LEAST_SHARED_TERMS = 6
# A shorter text may share nothing with its own deck.
TELLING_TERMS = 150
# In thousandths of a deck. A lecture may go through only half of one.
_WHOLE = range(1000)
_HALVES = range(550), range(450, 1000)


class Content:
    def __init__(self, vocabularies: Mapping[Path, Vocabulary], decks: Collection[Path]) -> None:
        self._terms = {path: vocabulary.terms for path, vocabulary in vocabularies.items()}
        self._holders = Counter(term for terms in self._terms.values() for term in terms)
        self._weights = {deck: self._weighted(deck) for deck in decks if deck in self._terms}
        self._decks_with: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, weights in enumerate(self._weights.values()):
            for term, weight in weights.items():
                self._decks_with[term].append((index, weight))
        self._likeness = {path: self._likeness_to_decks(path) for path in self._terms if path not in decks}

    def deck_of(self, transcript: Path, among: Collection[Path]) -> Path | None:
        """The deck that it is clearly about, if there is one."""
        ranked = sorted(among, key=lambda deck: -self.likeness(transcript, deck))
        if not ranked or len(self._shared(transcript, ranked[0])) < LEAST_SHARED_TERMS:
            return None
        best = ranked[0]
        likeness, order = self.likeness(transcript, best), self._order(transcript, best)
        rival = next((deck for deck in ranked[1:] if not self.is_same_deck(best, deck)), None)
        next_deck = self.likeness(transcript, rival) if rival else 0
        next_transcript = max(
            (self.likeness(other, best) for other in self._likeness if other != transcript), default=0
        )
        # A deck that suits another lecture better may serve both, but that takes more proof.
        needed = IN_ORDER if likeness >= next_transcript else SURELY_IN_ORDER
        in_halves = (self._order(transcript, best, half) for half in _HALVES)
        is_followed = likeness >= LIKE and (order >= needed or max(in_halves) >= SURELY_IN_ORDER)
        stands_out = likeness >= max(VERY_LIKE, LEAD * next_deck, LEAD * next_transcript) and order > OUT_OF_ORDER
        return best if is_followed or stands_out else None

    def prefers(self, transcript: Path, deck: Path, to: Path) -> bool:
        """Whether the evidence for `deck` is enough to overrule the names, which say `to`."""
        if len(self._terms.get(to, ())) < LEAST_SHARED_TERMS or self.is_same_deck(deck, to):
            return False  # Nothing is known against a deck of pictures.
        is_ahead = self.likeness(transcript, deck) > self.likeness(transcript, to)
        follows_it = self._order(transcript, to) >= IN_ORDER
        return is_ahead and not follows_it and self._suits_another(to, transcript)

    def supports(self, transcript: Path, deck: Path) -> bool:
        """Whether no deck suits the transcript better, and no transcript the deck."""
        likeness = self.likeness(transcript, deck)
        rivals = [*self._likeness.get(transcript, {}).values(), *(self.likeness(one, deck) for one in self._likeness)]
        return likeness >= max([FAINT, *rivals])

    def speaks_against(self, transcript: Path, deck: Path) -> bool:
        """Whether both have words enough to tell, and these have next to nothing in common."""
        is_telling = all(len(self._terms.get(path, ())) >= TELLING_TERMS for path in (transcript, deck))
        return is_telling and self.likeness(transcript, deck) < FAINT

    def likeness(self, transcript: Path, deck: Path) -> float:
        return self._likeness.get(transcript, {}).get(deck, 0.0)

    def is_same_deck(self, first: Path, second: Path) -> bool:
        """As are a handout and its slides, or a source and its PDF."""
        weights, others = self._weights.get(first, {}), self._weights.get(second, {})
        if len(weights) < LEAST_SHARED_TERMS:
            return False
        return sum(weight * others.get(term, 0) for term, weight in weights.items()) >= SAME_DECK

    def _suits_another(self, deck: Path, transcript: Path) -> bool:
        own = self.likeness(transcript, deck)
        return own < FAINT or any(self.likeness(other, deck) > own for other in self._likeness)

    def _weighted(self, path: Path) -> dict[str, float]:
        """A vector of length one, in which a term weighs the more, the fewer files have it."""
        files = len(self._terms) + 1
        weights = {
            term: (1 + log(count)) * log(files / self._holders[term]) for term, (count, _) in self._terms[path].items()
        }
        length = hypot(*weights.values())
        return {term: weight / length for term, weight in weights.items()}

    def _likeness_to_decks(self, transcript: Path) -> dict[Path, float]:
        sums = [0.0] * len(self._weights)
        for term, weight in self._weighted(transcript).items():
            for index, in_deck in self._decks_with.get(term, ()):
                sums[index] += weight * in_deck
        return dict(zip(self._weights, sums, strict=True))

    def _shared(self, transcript: Path, deck: Path) -> list[str]:
        said = self._terms.get(transcript, {})
        return [term for term in self._terms.get(deck, ()) if term in said]

    def _order(self, transcript: Path, deck: Path, part: range = _WHOLE) -> float:
        shared = [term for term in self._shared(transcript, deck) if self._terms[deck][term][1] in part]
        said, shown = ([self._terms[path][term][1] for term in shared] for path in (transcript, deck))
        try:
            return correlation(said, shown) * sqrt(len(shared))
        except StatisticsError:  # Too few terms.
            return 0.0
