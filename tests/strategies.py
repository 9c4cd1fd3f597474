"""Hypothesis strategies for LaTeX."""

from hypothesis import strategies as st

from formula_rules.latex import commands, structures, symbols

ATOMS = [
    r"x",
    r"y",
    r"n",
    r"a",
    r"f",
    r"1",
    r"2",
    r"10",
    r"3.14",
    r"0{,}5",
    r"\alpha",
    r"\pi",
    r"\infty",
    r"\mathbb{R}",
    r"\mathbf{v}",
    r"x_1",
    r"a_i",
    r"f'",
    r"\hat{\theta}",
    r"\dots",
]
INFIXES = [
    r"+",
    r"-",
    r"=",
    r"<",
    r"\cdot",
    r"\leq",
    r"\to",
    r"\in",
    r"\times",
    r"/",
    r",",
    r"\pm",
    r"\neq",
    r"\mid",
    r"\cup",
    r":=",
]
# Each @ is a slot for a smaller formula.
STRUCTURES = [
    r"\frac{@}{@}",
    r"\sqrt{@}",
    r"\sqrt[n]{@}",
    r"e^{@}",
    r"x_{@}",
    r"(@)",
    r"(@)^2",
    r"\left[@\right]",
    r"|@|",
    r"\|@\|_2",
    r"\{@\}",
    r"[@, @)",
    r"f(@)",
    r"P(@|@)",
    r"\sin(@)",
    r"\log_2 @",
    r"\operatorname{Var}(@)",
    r"\overline{@}",
    r"\binom{@}{@}",
    r"\sum_{i=1}^{n} @",
    r"\int_0^1 @ \,\mathrm{d}x",
    r"\lim_{n \to \infty} @",
    r"@ \text{ for } @",
    r"\begin{pmatrix} @ & 0 \\ 1 & @ \end{pmatrix}",
    r"\begin{cases} @ & x > 0 \\ @ & \text{else} \end{cases}",
]
_AWKWARD = [
    r"(",
    r")",
    r"[",
    r"]",
    r"|",
    r"\|",
    r"\{",
    r"\}",
    r"\langle",
    r"\rangle",
    r"\lvert",
    r"\rvert",
    r"\bigl(",
    r"\bigr]",
    r"\big|",
    r"\left(",
    r"\right)",
    r"\left.",
    r"\right|",
    r",",
    r";",
    r".",
    r"..",
    r":",
    r"=",
    r"<",
    r">",
    r"-",
    r"+",
    r"*",
    r"!",
    r"^",
    r"_",
    r"'",
    r"^2",
    r"_i",
    r"^*",
    r"^\prime",
    r"{}",
    r"{(}",
    r"{|}",
    r"\,",
    r"\;",
    r"~",
    r"1",
    r"000",
    r".5",
    r"{,}",
    r"x",
    r"s",
    r"i",
    r"n",
    r"l",
    r"sin",
    r"dx",
    r"\cdot",
    r"\to",
    r"\mid",
    r"\not",
    r"\sum",
    r"\mathrm",
    r"\mathbf",
    r"\rm",
    r"\text{a}",
    r"\text{if}",
    r"\hat",
    r"\sqrt",
    r"\frac",
    r"\overset",
    r"\underset",
    r"\xrightarrow",
    r"\foo",
    r"²",
    r"₁",
    r"α",
    r"√",
    r"ä",
    r"%",
    r"$",
]
_ENVIRONMENTS = ("pmatrix", "cases", "aligned", "array}{c", "matrix")


def _fill(template: str, parts: list[str]) -> str:
    first, *rest = template.split("@")
    return first + "".join(part + piece for part, piece in zip(parts, rest, strict=False))


def formulas(max_leaves: int = 8) -> st.SearchStrategy[str]:
    """Well-formed formulae, such as slides have."""

    def larger(smaller: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
        templates = st.sampled_from([*STRUCTURES, "@ @", *(f"@ {sign} @" for sign in INFIXES)])
        return st.builds(_fill, templates, st.lists(smaller, min_size=2, max_size=2))

    return st.recursive(st.sampled_from(ATOMS), larger, max_leaves=max_leaves)


def token_soup() -> st.SearchStrategy[str]:
    """Any of the parser's tokens in any order, with balanced braces so that many still parse."""
    everything = sorted({*symbols.table(), *structures.READERS, *commands.SILENT, *commands.INFIXES, "&", "\\\\"})
    tokens = st.one_of(*[st.sampled_from(_AWKWARD)] * 3, st.sampled_from(everything), st.characters())

    def larger(smaller: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
        run = st.builds(str.join, st.sampled_from(["", " "]), st.lists(smaller, max_size=7))
        table = st.builds(
            lambda name, a, b: rf"\begin{{{name}}} {a} & \\ {b} \end{{{name.split('}')[0]}}}",
            st.sampled_from(_ENVIRONMENTS),
            smaller,
            smaller,
        )
        return st.one_of(run, run, run.map("{{{}}}".format), table)

    return st.recursive(tokens, larger, max_leaves=20)
