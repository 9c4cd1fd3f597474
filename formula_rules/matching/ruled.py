"""Finds the words on which a pack's `passages` give a verdict."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from formula_rules.latex.notation import Seen, seen
from formula_rules.packs.passages import PassageRule
from formula_rules.speech.cutting import TokenizedText
from formula_rules.speech.lexicon import Lexicon
from formula_rules.speech.speech import Speech
from formula_rules.speech.surroundings import surroundings
from formula_rules.speech.tokens import HYPHEN, Kind

Keys = tuple[str, ...]


class Occurrence(NamedTuple):
    """`is_fragment` says that the words beside it may belong to the same formula, and change it."""

    start: int
    end: int
    latex: str
    is_fragment: bool


class _Affirmed(NamedTuple):
    keys: Keys
    wording: TokenizedText
    latex: str


class PassageRules:
    """Of two rules on the same words, the later holds."""

    def __init__(self, rules: Sequence[PassageRule], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._denied: set[tuple[Keys, Seen]] = set()
        self._affirmed: dict[str, list[_Affirmed]] = {}  # by the first key, the latest first
        for rule in rules:
            self._add(rule)

    def denies(self, words: str, latex: str) -> bool:
        return (_without_articles(TokenizedText(words, self._lexicon)), seen(latex)) in self._denied

    def occurrences(self, speech: Speech) -> list[Occurrence]:
        """Of the words that are affirmed to be a formula, the longest first. They may overlap."""
        places = _places(speech)
        keys = _keys(speech, places)
        found = []
        for index, key in enumerate(keys):
            for rule in self._affirmed.get(key, ()):
                after = index + len(rule.keys)
                if keys[index:after] == rule.keys and _fits(rule, speech, places[index:after]):
                    found.append(_occurrence(speech, places[index], places[after - 1] + 1, rule.latex))
        return sorted(found, key=lambda each: each.start - each.end)

    def _add(self, rule: PassageRule) -> None:
        wording = TokenizedText(rule.words, self._lexicon)
        keys = _keys(wording, _places(wording))
        if not keys:
            return
        earlier = self._affirmed.setdefault(keys[0], [])
        if rule.affirms:
            earlier[:] = [each for each in earlier if each.wording.text != rule.words]
            earlier.insert(0, _Affirmed(keys, wording, rule.latex))
        else:
            earlier[:] = [each for each in earlier if (each.keys, each.latex) != (keys, rule.latex)]
            self._denied.add((_without_articles(wording), seen(rule.latex)))


def says_more(speech: Speech, start: int, end: int, occurrence: Occurrence) -> bool:
    """Whether a span has words outside the occurrence. An article is not one."""
    tokens = range(bisect_right(speech.ends, start), bisect_left(speech.starts, end))
    outside = (at for at in tokens if not occurrence.start <= speech.starts[at] < occurrence.end)
    return any(speech.tokens[at].kind is not Kind.ARTICLE for at in outside)


def _places(text: TokenizedText) -> list[int]:
    """The tokens that are compared. One transcript has "x-bar" where another has "x bar"."""
    return [at for at, token in enumerate(text.tokens) if token is not HYPHEN or _may_be_minus(text, at)]


def _may_be_minus(text: TokenizedText, at: int) -> bool:
    return all(len(token.key) == 1 or not token.key.isalpha() for token in (text.tokens[at - 1], text.tokens[at + 1]))


def _keys(text: TokenizedText, places: Sequence[int]) -> Keys:
    return tuple(_key(text, at) for at in places)


def _key(text: TokenizedText, at: int) -> str:
    """A number has the same one in words and in digits."""
    token = text.tokens[at]
    if token.is_number and token.key.isalpha():
        return next(iter(text.lexicon.language.numbers.keys(text.spelling(at, at + 1))), token.key)
    return token.key


def _without_articles(text: TokenizedText) -> Keys:
    return _keys(text, [at for at in _places(text) if text.tokens[at].kind is not Kind.ARTICLE])


def _fits(rule: _Affirmed, speech: Speech, places: Sequence[int]) -> bool:
    if places[0] in speech.unbreakable or places[-1] + 1 in speech.unbreakable:
        return False
    return not any(_differences(rule, speech, places))


def _differences(rule: _Affirmed, speech: Speech, places: Sequence[int]) -> Iterator[bool]:
    """Those that the keys do not show: a full stop, a bracket, and a letter in the other case."""
    wording = rule.wording
    for own, at in zip(_places(wording), places, strict=True):
        if own:
            yield speech.begins_sentence(at) and not wording.begins_sentence(own)
            yield speech.has_bracket_at(at) != wording.has_bracket_at(own)
        letter = speech.spelling(at, at + 1)
        if len(letter) == 1 and letter != wording.spelling(own, own + 1) and letter.isalpha():
            yield letter not in seen(rule.latex) and not speech.begins_sentence(at)


def _occurrence(speech: Speech, first: int, after: int, latex: str) -> Occurrence:
    around = surroundings(speech, first, after)
    before_operand = around.goes_on and speech.tokens[after].is_maths and speech.tokens[after].may_end_operand
    return Occurrence(*speech.span(first, after), latex, around.bound_before or around.bound_after or before_operand)
