"""A stretch of speech as a graph: arcs for the ways to hear its tokens, and gaps for the ways to pass over them.

Nodes are numbered in order. Most are boundaries between tokens; "AX", heard as a and x, has one inside it.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from formula_rules.dictation.prices import Charges, Prices
from formula_rules.packs.keys import number_form
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import HYPHEN, Hearing, Kind, Skip, Token

ANY_NUMBER = "#number"
"""The key of every number's arc. That of an ordinal is "#ordinal", and that of a fraction word "#fraction"."""

_CLOSING_BRACKETS = {")": "(", "]": "["}
_TIME_STAMP = re.compile(r"\**[(\[]\d+(:\d\d)+[])]\**")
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


def left_out(speech: Speech, at: int) -> str | None:
    """The price of taking a token for no part of any formula, if it has one."""
    token = speech.tokens[at]
    if token.is_maths:
        is_operand = token.is_number or token.is_letter
        return "left_out.operand" if is_operand else "left_out.maths_word"
    if token.is_number:
        return "left_out.everyday_number"
    if len(token.key) == 1 and token.key.isalpha():
        following = _following(speech, at)
        if following and following.is_letter:
            return "left_out.everyday_letter_before_letter"
        is_before_maths = following and (following.is_maths or following.binds)
        return "left_out.everyday_letter_before_maths" if is_before_maths else "left_out.everyday_letter"
    if token.is_telling and token.kind is not Kind.DESCRIPTOR:
        return "left_out.telling_word"
    return "left_out.hyphen" if token is HYPHEN else None


def _following(speech: Speech, at: int) -> Token | None:
    """The next token, if no pause comes before it."""
    is_there = at + 1 < len(speech.tokens) and not speech.pauses[at + 1]
    return speech.tokens[at + 1] if is_there else None


class Arc(NamedTuple):
    key: str
    target: int
    token: int
    cost: float
    charges: Charges
    value: str = ""  # a number's digits, or the letter of "n-th"
    is_capital: bool = False  # The transcript has this letter as one.
    is_maths: bool = False  # The word is never prose.
    is_telling: bool = False  # It is at least no everyday word.
    is_letter: bool = False
    binds: bool = False  # It mostly changes the symbol before it.
    is_sign: bool = False  # The transcript has it as a sign, such as ^.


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


class Vocabulary(NamedTuple):
    keys: Collection[str]  # of all words that a construction may hold
    letter_names: Collection[str]  # those that name a usual letter, as "pi" does


class WordGraph:
    """`silences` are the offsets of words that the speaker paused before."""

    def __init__(
        self, speech: Speech, tokens: range, vocabulary: Vocabulary, prices: Prices, silences: Collection[int]
    ) -> None:
        self.speech = speech
        self.tokens = tokens
        self._keys = vocabulary.keys
        self._letter_names = vocabulary.letter_names
        self._prices = prices
        self._silences = silences
        self._time_stamps = dict(self._find_time_stamps())
        hearings = {at: list(self._usable_hearings(at)) for at in tokens}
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

    def _usable_hearings(self, at: int) -> Iterator[Hearing]:
        if at in self._time_stamps:
            return
        numbers_heard: set[tuple[int, str | None]] = set()
        for hearing in self.speech.hearings(at):
            if len(hearing.keys) == 1 and hearing.keys[0][0].isdecimal():
                # "10,000" has another value in another language. The first is that of this one.
                same = hearing.length, number_form(hearing.keys[0])
                if same in numbers_heard:
                    continue
                numbers_heard.add(same)
            fits = hearing.doubt <= tuning.MOST_DICTATED_DOUBT and at + hearing.length <= self.tokens.stop
            if fits and all(key in self._keys or key[0].isdecimal() for key in hearing.keys):
                yield hearing

    def _add_arcs(self, at: int, hearings: list[Hearing]) -> None:
        spare_node = self.node_before[at] + 1
        for hearing in hearings:
            inner_nodes = range(spare_node, spare_node + len(hearing.keys) - 1)
            spare_node = inner_nodes.stop
            nodes = [self.node_before[at], *inner_nodes, self.node_before[at + hearing.length]]
            for index, (source, target) in enumerate(pairwise(nodes)):
                self.arcs[source] += self._arcs_of_key(at, hearing, index, target)
        self._add_counted_letter(at)

    def _arcs_of_key(self, at: int, hearing: Hearing, index: int, target: int) -> Iterator[Arc]:
        token, key = self.speech.tokens[at], hearing.keys[index]
        spelling = self.speech.spelling(at, at + 1)
        charges = tuple(self._doubts(at, hearing, key)) if index == 0 else ()
        arc = Arc(
            key,
            target,
            at,
            self._prices.total(charges),
            charges,
            is_capital=self._is_capital(at, hearing, index),
            is_maths=token.is_maths or hearing.words > 1,
            is_telling=token.is_maths or (token.is_telling and token.kind is not Kind.DESCRIPTOR),
            is_letter=token.is_letter or (len(key) == 1 and key.isalpha()),
            binds=token.binds,
            is_sign=not spelling[0].isalnum(),
        )
        if key in self._keys:
            yield arc
        if key[0].isdecimal():
            yield arc._replace(key=f"#{number_form(key) or 'number'}", value=key.partition("#")[0])

    def _is_capital(self, at: int, hearing: Hearing, index: int) -> bool:
        spelling = self.speech.spelling(at, at + 1)
        if len(spelling) == len(hearing.keys):
            return spelling[index].isupper()
        begins_sentence = at == 0 or self.speech.pauses[at] >= tuning.FULL_STOP
        return len(hearing.keys) == 1 and spelling.istitle() and not begins_sentence  # "Theta"

    def _doubts(self, at: int, hearing: Hearing, key: str) -> Iterator[tuple[str, float]]:
        speech = self.speech
        token = speech.tokens[at]
        if token is HYPHEN or token.kind is Kind.DASH:
            yield "heard.dash_as_minus", 1
        elif len(hearing.keys) > 1 and key.isalpha() and (price := self._price_as_symbols(at)):
            yield price, 1
        elif any(speech.pauses[at + 1 : at + hearing.length]):
            yield "heard.across_pause", 1
        elif hearing.doubt:
            yield "heard.doubt", hearing.doubt
        if len(token.key) == 1 and token.kind is Kind.EVERYDAY:
            following = _following(speech, at)
            if following and following.kind in (Kind.PROSE, Kind.DESCRIPTOR) and not following.binds:
                yield "heard.everyday_letter_before_prose", 1

    def _price_as_symbols(self, at: int) -> str | None:
        token, spelling = self.speech.tokens[at], self.speech.spelling(at, at + 1)
        if token.key in self._letter_names:
            return "heard.letter_name_as_symbols"
        if token.is_maths or not spelling[1:].islower():  # "dA"
            return None
        is_common = self.speech.lexicon.language.frequencies.zipf(token.key) > tuning.MAY_BE_MISHEARD_BELOW
        return "heard.common_word_as_symbols" if is_common else "heard.rare_word_as_symbols"

    def _add_counted_letter(self, at: int) -> None:
        """The ordinal of a letter: "nth", "n-th"."""
        endings = self.speech.lexicon.lists.ordinal_endings
        following = [token.key for token in self.speech.tokens[at : min(at + 3, self.tokens.stop)]]
        spellings = {1: (following[0][:1], following[0][1:]), 2: following[:2]}
        if following[1:2] == [HYPHEN.key]:
            spellings[3] = following[::2]
        is_word = self.speech.lexicon.language.frequencies.zipf(following[0]) > tuning.MAY_BE_MISHEARD_BELOW
        for length, (letter, *ending) in spellings.items():
            if (
                len(letter) == 1
                and letter.isalpha()
                and ending
                and ending[0] in endings
                and (length > 1 or not is_word)
            ):
                arc = Arc("#ordinal", self.node_before[at + length], at, 0, (), letter, is_maths=True, is_telling=True)
                self.arcs[self.node_before[at]].append(arc)

    # Gaps

    def _ways_on(self, at: int, skips_left: int) -> list[Gap]:
        speech = self.speech
        if at >= self.tokens.stop or speech.pauses[at] >= tuning.SEMICOLON:
            return []
        if at in self._time_stamps:
            return self._ways_on(self._time_stamps[at], skips_left)
        has_pause = bool(speech.pauses[at]) or speech.starts[at] in self._silences
        charges: Charges = (("skipped.pause", 1),) if has_pause else ()
        is_tight = at > 0 and speech.ends[at - 1] == speech.starts[at]
        node = self.node_before[at]
        opens_bracket = node in self.bracket_starts
        here = Gap(node, self._prices.total(charges), charges, is_tight, has_pause, opens_bracket=opens_bracket)
        found = [here]
        if skips_left:
            for skip in speech.skips(at):
                if skip.kind in _SKIP_PRICES:
                    rests = self._ways_on(at + skip.length, skips_left - 1)
                    found += [self._after_skip(here, at, skip, rest) for rest in rests]
        return found

    def _after_skip(self, here: Gap, at: int, skip: Skip, rest: Gap) -> Gap:
        closers = self.speech.lexicon.lists.closers
        closes = any(token.key in closers for token in self.speech.tokens[at : at + skip.length])
        price = _SKIP_PRICES[skip.kind]
        following = _following(self.speech, at)
        if skip.kind is Kind.ARTICLE and following and (following.is_letter or following.is_number):
            price = "skipped.article_before_symbol"
        return Gap(
            rest.target,
            here.cost + self._prices.by_name[price] + rest.cost,
            (*here.charges, (price, 1), *rest.charges),
            has_pause=here.has_pause or rest.has_pause,
            has_words=True,
            closes=closes or rest.closes,
        )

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
