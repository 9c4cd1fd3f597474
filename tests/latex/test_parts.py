import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse
from formula_rules.latex.parts import LONGEST_RUN, parts, placed_parts
from formula_rules.latex.printing import to_latex


def parts_of(latex):
    return [part.replace(" ", "") for part in parts(parse(latex))]


def test_the_eight_sub_formulae_of_the_thesis():
    assert parts_of("a(b+c)=12^3") == [
        *("a(b+c)", "a(b+c)=12", "a(b+c)=12^3"),
        *("(b+c)", "(b+c)=12", "(b+c)=12^3"),
        *("b+c", "12^3"),
    ]


def test_brackets_pair_in_every_part():
    assert parts_of("(a[b+c]-d)") == ["(a[b+c]-d)", "a[b+c]", "a[b+c]-d", "[b+c]", "[b+c]-d", "b+c"]


@pytest.mark.parametrize(
    ("latex", "part", "valid"),
    [
        (r"x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}", "b^2-4ac", True),
        (r"x \in A \cup B", r"\inA\cupB", False),
        (r"x \in A \cup B", r"x\inA\cup", False),
        (r"y = \int f", r"y=\int", False),
        (r"y = \int_0^1 f", r"y=\int_0^1", True),
        (r"y = \sin x", r"y=\sin", False),
        ("f(x - x_0)", "-x_0", True),
        ("f(x - x_0)", "x_0", False),
        ("y = x_i^2", "y=x_i", True),
    ],
)
def test_what_is_valid(latex, part, valid):
    assert (part in parts_of(latex)) is valid


def test_a_long_row_gives_itself_and_a_bounded_number_of_runs():
    found = placed_parts(row := parse("+".join("x" * 100)))
    assert row in [part.row for part in found]
    assert len(found) < len(row) * LONGEST_RUN / 2


@given(st.lists(st.sampled_from([*"xy2+-=(),'!", "^2", "_i", r"\sin ", r"\sum ", r"\frac{a}{b+1}", r"\hat{x}"])))
def test_each_part_is_the_slice_that_it_names(pieces):
    try:
        row = parse("".join(pieces))
    except LatexError:
        return
    for part in placed_parts(row):
        assert to_latex(row)[slice(*part.span)] == part.latex
        assert "".join(to_latex(part.row).split()) == "".join(part.latex.split()) or {*"()"} & {*part.latex}
