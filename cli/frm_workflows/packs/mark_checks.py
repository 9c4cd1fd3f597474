"""Finds marks such as <gen> and <la> that ask for nothing, and which a reading would drop in silence."""

from collections.abc import Iterator

from formula_rules.packs.articles import BARE
from formula_rules.packs.inflections import FORM_MARK, SAME
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Rule
from formula_rules.packs.templates import elements_of


def idle_marks(rule: Rule, language: Language) -> Iterator[str]:
    known = {BARE, SAME, *language.inflections.marks, *language.articles.marks}
    elements = (element for template in rule.say for element in elements_of(template))
    for word in dict.fromkeys(element for element in elements if isinstance(element, str)):
        if FORM_MARK.fullmatch(word) and word not in known:
            yield word
