"""The add-ins IguanaTex and TexPoint keep a formula's source in the tags of its shape in PowerPoint."""

import re
from collections.abc import Mapping

from frm_plugins.slides.embedded.snippet import Snippet

_IGUANATEX = "LATEXADDIN"
_TEXPOINT = "TEXPOINT"
# TexPoint's short form is a list of names and values. Its tabs are spaces where the XML did not escape them.
_TEMPLATE_FORMULA = re.compile(r"\bequation[\t ](.*?)(?:\t|  template |\Z)", re.DOTALL)
_LINE_END = re.compile(r"_x000D_(?:\n|_x000A_)?|_x000[AB]_")  # as Office escapes it


def is_formula(tags: Mapping[str, str]) -> bool:
    """Whether one of the add-ins made the shape, even if its source is lost."""
    return _IGUANATEX in tags or _TEXPOINT in tags


def snippet_in(tags: Mapping[str, str]) -> Snippet | None:
    latex = _LINE_END.sub("\n", tags.get(_IGUANATEX) or tags.get("SOURCE", ""))
    if not latex.strip():
        return None
    if tags.get(_TEXPOINT) == "template" and _IGUANATEX not in tags:
        formula = _TEMPLATE_FORMULA.search(latex)
        return Snippet.of_maths(formula[1]) if formula else None
    # Early versions of TexPoint set only SOURCE, a name that other add-ins use too.
    if is_formula(tags) or "\\begin{document}" in latex:
        return Snippet.of_document(latex)
    return None
