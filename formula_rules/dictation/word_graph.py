"""A stretch of speech as a graph: arcs for the ways to hear its tokens, and gaps for the ways to pass over them.

Nodes are numbered in order. Most are boundaries between tokens; "AX", heard as a and x, has one inside it.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from formula_rules.dictation.arcs import Arc, Listener, Vocabulary, needs_operand, next_token
from formula_rules.dictation.prices import Charges, Prices
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Hearing, Kind, Skip

_CLOSING_BRACKETS = {")": "(", "]": "["}
_TIME_STAMP = re.compile(r"\**[(\[]\d+(:\d\d)+[])]\**")
_PAUSE = ("skipped.pause", 1)
_SKIP_PRICES = {
    Kind.HYPHEN: "skipped.hyphen",
    Kind.ARTICLE: "skipped.article",
    Kind.ARTICLE_OR_SYMBOL: "skipped.article_or_symbol",
    Kind.FILLER: "skipped.filler",
    Kind.DESCRIPTOR: "skipped.descriptor",
    Kind.DASH: "skipped.dash",
    Kind.REPEAT: "skipped.repeat",
    Kind.SYMBOL_NAME: "skipped.name_of_symbol",
}


class Gap(NamedTuple):
    """The way from the end of one word to the beginning of the next that counts."""

    target: int
    cost: float = 0
    charges: Charges = ()
    is_tight: bool = False  # There is not even a space, as in "x2".
    has_pause: bool = False
    has_words: bool = False  # Some were passed over.
    closes: bool = False  # One of them says that all before is meant: "all over".
    opens_bracket: bool = False
    is_in_brackets: bool = False  # in ones that the transcript has


class WordGraph:
    """`silences` are the offsets of words that the speaker paused before."""

    def __init__(
        self, speech: Speech, tokens: range, vocabulary: Vocabulary, prices: Prices, silences: Collection[int]
    ) -> None:
        self.speech = speech
        self.tokens = tokens
        self.is_whole_text = len(tokens) == len(speech.tokens)
        self.vocabulary = vocabulary
        self._listener = Listener(speech, vocabulary, prices)
        self._prices = prices
        self._silences = silences
        self._time_stamps = dict(self._find_time_stamps())
        hearings = {at: self._usable_hearings(at) for at in tokens}
        self.node_before: dict[int, int] = {}
        """For each token, and for the one after the last."""
        size = 0
        for at in tokens:
            self.node_before[at] = size
            size += 1 + sum(len(hearing.keys) - 1 for hearing in hearings[at])
        self.node_before[tokens.stop] = size
        self.token_after = {node: at for at, node in self.node_before.items()}
        self._between_words = {node for at, node in self.node_before.items() if at not in speech.unbreakable}
        self.arcs: list[list[Arc]] = [[] for _ in range(size + 1)]
        for at in tokens:
            self._add_arcs(at, hearings[at])
        self.brackets = dict(self._written_brackets())
        """The opening sign of each pair in the transcript, by the nodes that it encloses."""
        self.bracket_starts = {start for start, _ in self.brackets}
        self._gaps: dict[int, list[Gap]] = {}
        self._keys_after: dict[int, frozenset[str]] = {}

    def gaps(self, node: int) -> list[Gap]:
        """Those that lead from here to a node with an arc."""
        found = self._gaps.get(node)
        if found is None:
            at = self.token_after.get(node)
            ways = [Gap(node, is_tight=True)] if at is None else self._ways_on(at, tuning.MOST_SKIPS_IN_A_ROW)
            if any(start < node < end for start, end in self.brackets):
                ways = [gap._replace(is_in_brackets=True) for gap in ways]
            cheapest = {(gap.target, gap.closes): gap for gap in sorted(ways, key=lambda gap: -gap.cost)}
            found = self._gaps[node] = [gap for gap in cheapest.values() if self.arcs[gap.target]]
        return found

    def keys_after(self, node: int) -> frozenset[str]:
        """Those that may be heard next."""
        keys = self._keys_after.get(node)
        if keys is None:
            keys = frozenset(arc.key for gap in self.gaps(node) for arc in self.arcs[gap.target])
            self._keys_after[node] = keys
        return keys

    def words(self, start: int, end: int) -> str:
        """The text of all tokens that lie between two nodes, wholly or in part."""
        first = max(at for at, node in self.node_before.items() if node <= start)
        after = min(at for at, node in self.node_before.items() if node >= end)
        return " ".join(self.speech.spelling(first, after).split())

    def cuts_word(self, node: int, start: int, end: int) -> bool:
        """Whether the node lies inside a word, as after the k of "f of kx", and the run has more than that word."""
        return node not in self._between_words and not self._between_words.isdisjoint(range(start + 1, end))

    def crosses_brackets(self, start: int, end: int) -> bool:
        return any(start < left < end < right or left < start < right < end for left, right in self.brackets)

    def _find_time_stamps(self) -> Iterator[tuple[int, int]]:
        """For each token of one, the token after it. Typed transcripts have them in the middle of sentences."""
        speech = self.speech
        begin = max(speech.starts[self.tokens.start] - 1, 0)
        for stamp in _TIME_STAMP.finditer(speech.text, begin, speech.ends[self.tokens.stop - 1] + 1):
            first, after = bisect_left(speech.starts, stamp.start()), bisect_left(speech.starts, stamp.end())
            for at in range(first, after):
                yield at, after

    # Arcs

    def _usable_hearings(self, at: int) -> list[Hearing]:
        if at in self._time_stamps:
            return []
        return [hearing for hearing in self._listener.hearings(at) if at + hearing.length <= self.tokens.stop]

    def _add_arcs(self, at: int, hearings: list[Hearing]) -> None:
        start = self.node_before[at]
        spare_node = start + 1
        for hearing in hearings:
            inner_nodes = range(spare_node, spare_node + len(hearing.keys) - 1)
            spare_node = inner_nodes.stop
            nodes = [start, *inner_nodes, self.node_before[at + hearing.length]]
            for index, (source, target) in enumerate(pairwise(nodes)):
                self.arcs[source] += self._listener.arcs(at, hearing, index, target)
        self.arcs[start] += self._listener.names(at, self.node_before[at + 1])
        self.arcs[start] += self._listener.named_letters(at, self.node_before[at + 1])
        for letter, length in self._listener.counted_letters(at):
            if end := self.node_before.get(at + length):
                self.arcs[start].append(Arc("#ordinal", end, at, 0, (), letter, is_maths=True, is_telling=True))

    # Gaps

    def _ways_on(self, at: int, skips_left: int) -> list[Gap]:
        speech = self.speech
        if at >= self.tokens.stop or speech.pauses[at] >= tuning.SEMICOLON:
            return []
        if at in self._time_stamps:
            return self._ways_on(self._time_stamps[at], skips_left)
        has_pause = bool(speech.pauses[at]) or speech.starts[at] in self._silences
        charges: Charges = (_PAUSE,) if has_pause else ()
        is_tight = at > 0 and speech.ends[at - 1] == speech.starts[at]
        node = self.node_before[at]
        opens_bracket = node in self.bracket_starts
        here = Gap(node, self._prices.total(charges), charges, is_tight, has_pause, opens_bracket=opens_bracket)
        found = [here]
        if skips_left and not speech.tokens[at].binds:
            for skip in speech.skips(at):
                if skip.kind in _SKIP_PRICES:
                    rests = self._ways_on(at + skip.length, skips_left - 1)
                    found += [self._after_skip(here, at, skip, rest) for rest in rests]
        return found

    def _after_skip(self, here: Gap, at: int, skip: Skip, rest: Gap) -> Gap:
        """Of the pauses around skipped words, only one counts."""
        closers = self.speech.lexicon.lists.closers
        closes = any(token.key in closers for token in self.speech.tokens[at : at + skip.length])
        price = "skipped.closer" if closes else self._price_of_skip(at, skip)
        has_pause = here.has_pause or rest.has_pause
        charges = (*(_PAUSE,) * has_pause, (price, 1), *(charge for charge in rest.charges if charge != _PAUSE))
        return Gap(
            rest.target,
            self._prices.total(charges),
            charges,
            has_pause=has_pause,
            has_words=True,
            closes=closes or rest.closes,
        )

    def _price_of_skip(self, at: int, skip: Skip) -> str:
        speech = self.speech
        following = next_token(speech, at)
        if skip.kind is Kind.ARTICLE and following and (following.is_letter or following.is_number):
            return "skipped.article_before_symbol"
        if skip.kind is Kind.FILLER:
            recent = speech.tokens[max(at - tuning.MOST_SKIPS_IN_A_ROW, 0) : at]
            said = [token for token in recent if token.kind is not Kind.FILLER]
            if said and needs_operand(said[-1]):
                return "skipped.filler_after_sign"
        return _SKIP_PRICES[skip.kind]

    def _written_brackets(self) -> Iterator[tuple[tuple[int, int], str]]:
        speech = self.speech
        unclosed: list[tuple[str, int]] = []
        for at, node in self.node_before.items():
            begin = speech.ends[at - 1] if at else 0
            end = speech.starts[at] if at < len(speech.tokens) else len(speech.text)
            if at in self._time_stamps or at - 1 in self._time_stamps:
                continue
            for sign in speech.text[begin:end]:
                if sign in _CLOSING_BRACKETS.values():
                    unclosed.append((sign, node))
                elif unclosed and _CLOSING_BRACKETS.get(sign) == unclosed[-1][0]:
                    opening, start = unclosed.pop()
                    yield (start, node), opening
