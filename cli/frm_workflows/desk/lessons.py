"""What an editor can have remembered, and the rule that each lesson becomes."""

import re
from dataclasses import dataclass

from yaml import MappingNode, ScalarNode

from formula_rules import FrmError
from formula_rules.latex.printing import to_latex
from formula_rules.packs.passages import PassageRule
from formula_rules.packs.schema import Pack
from formula_rules.packs.spelling import TOKEN
from formula_rules.prepared import parse_given
from frm_workflows.desk.yaml_editing import Document


@dataclass(frozen=True)
class _Verdict:
    words: str
    latex: str

    def is_in(self, pack: Pack) -> bool:
        """A later rule on the same words would override it."""
        rule = self._rule()
        same_words = [each for each in pack.passages if each.words.casefold() == rule.words.casefold()]
        return same_words[-1:] == [rule]

    def added_to(self, document: Document) -> str:
        rule = self._rule()
        key = "formula" if rule.affirms else "never"
        return document.with_value(["passages"], [{"words": rule.words, key: rule.latex}])

    def _rule(self) -> PassageRule:
        words = " ".join(self.words.split())
        if not any(character.isalnum() for character in words):
            raise FrmError("there are no words to remember")
        return PassageRule(words, _printed(self.latex), affirms=isinstance(self, Means))


class Means(_Verdict):
    """These words are this formula, whether or not a slide has it."""

    def __str__(self) -> str:
        return f'"{self._rule().words}" is {self._rule().latex}'


class MeansNot(_Verdict):
    """These words are not this formula."""

    def __str__(self) -> str:
        return f'"{self._rule().words}" is never {self._rule().latex}'


@dataclass(frozen=True)
class SaidAs:
    """This symbol is also said with these words, in every formula that has it."""

    latex: str
    words: str

    def __str__(self) -> str:
        return f'{self._key} is said "{self._reading}"'

    def is_in(self, pack: Pack) -> bool:
        rules = [rule for key, _, rule in pack.symbols if key == self._key]
        readings = [template.text for rule in rules for template in rule.say]
        return any(self._reading == choice.strip() for reading in readings for choice in reading.split("|"))

    def added_to(self, document: Document) -> str:
        path = ["symbols", self._key]
        if isinstance(document.node_at(path), MappingNode):
            path.append("say")
        node = document.node_at(path)
        if isinstance(node, ScalarNode) and node.value.strip():
            return document.with_longer_text(node, f" | {self._reading}")
        if isinstance(node, ScalarNode) and node.style:
            return document.with_longer_text(node, self._reading)
        return document.with_value(path, self._reading)

    @property
    def _key(self) -> str:
        return _printed(self.latex)

    @property
    def _reading(self) -> str:
        """A template has no punctuation."""
        words = [word for word in TOKEN.findall(self.words) if re.match(r"\w", word)]
        if not words:
            raise FrmError("there are no words to remember")
        return " ".join(words)


Lesson = Means | MeansNot | SaidAs


def _printed(latex: str) -> str:
    row = parse_given(latex)
    if not row:
        raise FrmError("there is no formula to remember")
    return to_latex(row)
