"""Says a formula as a rule says it, and asks the default matcher whether that is the formula."""

import re
from collections.abc import Iterator
from copy import copy
from itertools import islice

from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from formula_rules.matching.lattice.alignment import Alignment, Pruning
from formula_rules.matching.lattice.matcher import LatticeMatcher
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Pack, Rule, structures
from formula_rules.packs.templates import Choice, Element, Slot
from formula_rules.pipeline import make_toolkit
from formula_rules.registry import Registry
from formula_rules.settings.profile import load_profile
from formula_rules.speech.speech import Speech
from formula_rules.speech.tokens import Kind, Skip
from formula_rules.translation.readings import Readings

_PARTS = "jkqwzbcgh"
"""The letters that stand in for #1, #2 and so on."""
_READINGS_OF_A_STRUCTURE = 12
_NO_PRUNING = Pruning(lowest=-20, fall=30, least_points=-20)
_MOST_UNSAID = 2.9
"""An example may leave out a bracket or a limit, but no index, sign or symbol."""


class RoundTrip:
    def __init__(self, language: Language, registry: Registry) -> None:
        self._language = language
        self._toolkit = make_toolkit(language, load_profile("default"), registry)
        self._matchers: dict[str, LatticeMatcher] = {}
        self._letters = {letter: next(iter(Readings(language, parse(letter)))) for letter in f"{_PARTS}xv"}
        self.count = 0

    def example_fits(self, latex: str, words: str) -> bool:
        """Raises LatexError."""
        return any(self._matches(*each, _MOST_UNSAID) for each in self._in_context(latex, words))

    def lost_of_symbol(self, key: str, rule: Rule) -> Iterator[str]:
        """The readings that do not lead back to the symbol. Between them, those tried have every word of the rule."""
        latex = re.sub(r"(?<!\\)#([1-9])", lambda slot: f" {_PARTS[int(slot[1]) - 1]} ", key)
        for template in (*rule.say, *rule.hear):
            readings = map(self._language.printed, self._covering(template))
            for words in map(" ".join, filter(None, readings)):
                self.count += 1
                if not any(self._matches(*each) for each in self._in_context(latex, words)):
                    yield words

    def lost_of_structure(self, name: str, rule: Rule) -> Iterator[tuple[str, str]]:
        """The same for the rule's examples, read by this rule alone."""
        alone = copy(self._language)
        alone.packs = (*alone.packs, Pack(structures=[(name, rule._replace(replace=True))]))
        for latex in (rule.examples or ([] if rule.when else [structures()[name].example])) if rule.say else ():
            try:
                readings = Readings(alone, parse(latex))
            except LatexError:  # It is reported as an example.
                continue
            for words in islice(readings, _READINGS_OF_A_STRUCTURE):
                self.count += 1
                if not any(self._matches(*each) for each in self._in_context(latex, words)):
                    yield latex, words

    def _covering(self, element: Element) -> list[list[str]]:
        if isinstance(element, Choice):
            found = []
            for alternative in element.alternatives:
                parts = [self._covering(each) for each in alternative]
                rounds = range(max(map(len, parts), default=1))
                found += [[word for part in parts for word in part[at % len(part)]] for at in rounds]
            return found
        if isinstance(element, Slot):
            ending = self._language.numbers.ordinal_endings[:1] if element.form else ()
            return [[self._letters[_PARTS[int(element.name) - 1]], *ending]]
        return [[element] if isinstance(element, str) else []]

    def _in_context(self, latex: str, words: str) -> Iterator[tuple[str, str]]:
        """A sign or a lone symbol is no formula, and is matched only between others."""
        parse(latex)
        before, after = self._letters["x"], self._letters["v"]
        yield latex, words
        yield f"x {latex} v", f"{before} {words} {after}"
        yield f"x {latex}", f"{before} {words}"
        yield f"{latex} v", f"{words} {after}"
        yield f"x {latex} _{{v}}", f"{before} {words} {after}"

    def _matches(self, latex: str, words: str, most_unsaid: float = float("inf")) -> bool:
        """Whether the whole formula takes up every word."""
        try:
            row = parse(latex)
        except LatexError:
            return False
        if latex not in self._matchers:
            self._matchers[latex] = LatticeMatcher(self._toolkit, [row])
        matcher, whole = self._matchers[latex], to_latex(row)
        speech = Speech(re.sub(r"(?<=\w') (?=\w)", "", words), matcher.lexicon)
        return any(
            found.latex == whole and found.ending.cost <= most_unsaid and _takes_every_word(found.alignment, speech)
            for found in matcher.candidates(speech, 1, _NO_PRUNING)
        )


def _takes_every_word(alignment: Alignment, speech: Speech) -> bool:
    """But for articles and hyphens."""
    skipped = [move.kind for _, move in alignment.hypothesis.moves() if isinstance(move, Skip)]
    outside = [*speech.tokens[: alignment.hypothesis.start], *speech.tokens[alignment.end :]]
    left_over = {*skipped, *(token.kind for token in outside)}
    return left_over <= {Kind.HYPHEN, Kind.ARTICLE, Kind.ARTICLE_OR_SYMBOL}
