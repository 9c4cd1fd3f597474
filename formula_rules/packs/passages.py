"""A pack's verdicts on whole passages: these words are this formula, or never are."""

from typing import NamedTuple

from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from formula_rules.settings.yaml_file import Entry

KEYS = {
    "words": "The words as a transcript has them",
    "formula": "The LaTeX that these words are, whether or not a slide has it",
    "never": "The LaTeX that these words are not",
}
_FORM = "{words: 'x i', formula: 'x_i'}"


class PassageRule(NamedTuple):
    """`latex` is as frm prints it. The words are that formula if the rule `affirms`, and else never are."""

    words: str
    latex: str
    affirms: bool


def read_passages(section: Entry) -> list[PassageRule]:
    if section.value and not isinstance(section.value, list):
        raise section.error(f"expected a list here, with lines such as: - {_FORM}")
    return [_rule(entry) for entry in section.items()]


def _rule(entry: Entry) -> PassageRule:
    given = entry.mapping(KEYS)
    if "words" not in given or len(given) != 2:
        raise entry.error(f"a passage has 'words', and either 'formula' or 'never', as in {_FORM}")
    words = " ".join(given["words"].text().split())
    if not words:
        raise entry.error("the words of a passage are empty")
    formula = given.get("formula") or given["never"]
    return PassageRule(words, _printed(formula), affirms="formula" in given)


def _printed(formula: Entry) -> str:
    latex = formula.text()
    if latex.startswith("$"):
        latex = latex.strip("$")
    try:
        row = parse(latex)
    except LatexError as error:
        raise formula.error(f"cannot read the formula '{latex[:60]}': {error.notice.message}") from None
    if not row:
        raise formula.error("the formula of a passage is empty")
    return to_latex(row)
