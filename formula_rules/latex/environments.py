"""The environments that may stand in a formula, and the tables that they become."""

from formula_rules.errors import LatexError
from formula_rules.latex.scanner import Scanner

BRACKETS = {
    "pmatrix": ("(", ")"),
    "bmatrix": ("[", "]"),
    "Bmatrix": ("\\{", "\\}"),
    "vmatrix": ("|", "|"),
    "Vmatrix": ("\\|", "\\|"),
    "cases": ("\\{", "."),
}
# Rows of equations, as opposed to grids of entries.
ALIGNED = frozenset(
    ("align", "aligned", "alignat", "alignedat", "flalign", "eqnarray", "IEEEeqnarray", "split", "gather", "gathered")
) | {"multline", "multlined", "equation", "displaymath", "math", "subequations", "dmath"}
_WITH_ARGUMENT = frozenset(("array", "subarray", "tabular", "alignat", "alignedat", "IEEEeqnarray"))
_GRIDS = {
    **{name: name for name in (*BRACKETS, "matrix")},
    **{f"{name[0]}smallmatrix": name for name in BRACKETS if name != "cases"},
    **{f"{name[0]}NiceMatrix": name for name in BRACKETS if name != "cases"},
    **dict.fromkeys(("array", "subarray", "smallmatrix", "tabular", "rcases"), "matrix"),
    "dcases": "cases",
}


def begin(scanner: Scanner) -> str:
    """The name after `\\begin`, without its star. Moves past positions and column formats."""
    written = scanner.raw_argument("\\begin").strip()
    name = written.removesuffix("*")
    has_option = name in _WITH_ARGUMENT or name in ALIGNED or written.endswith("matrix*")
    if has_option and scanner.source.startswith(("[t]", "[b]", "[c]", "[l]", "[r]"), scanner.at):
        scanner.at += len("[t]")
    if name in _WITH_ARGUMENT:
        scanner.skip_arguments(f"\\begin{{{name}}}", "[{")
    return name


def table_name(name: str) -> str:
    """The environment of amsmath that shows the same."""
    if name in ALIGNED:
        return "aligned"
    if name not in _GRIDS:
        raise LatexError(f"the environment {name[:40]!r} is not known in a formula")
    return _GRIDS[name]
