"""The built-in formula recogniser: a small vision model that runs on the user's own processor."""

from collections.abc import Callable
from pathlib import Path

from formula_rules import FormulaRecogniser, hookimpl
from formula_rules.io.recognisers import Recognise


def _load(folder: Path | None, tell: Callable[[str], None]) -> Recognise:
    from frm_plugins.recognisers.code_formula import CodeFormula
    from frm_plugins.recognisers.weights import load_model

    return CodeFormula(*load_model(folder, tell)).read


@hookimpl
def formula_recognisers() -> dict[str, FormulaRecogniser]:
    return {"code-formula": FormulaRecogniser(_load, identity="CodeFormulaV2 2")}
