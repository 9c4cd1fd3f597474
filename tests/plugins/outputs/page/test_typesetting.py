"""Breaking a formula into runs changes nothing of what it says."""

from xml.etree.ElementTree import fromstring

from hypothesis import given
from hypothesis import strategies as st

from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from frm_plugins.outputs.page.typesetting import typeset

PIECES = st.sampled_from(["x", "a_i", "12", "+", "-", "=", ",", r"\sin", r"\sum_k", r"\frac{1}{n}", r"\text{ if }"])
FORMULAE = st.recursive(
    st.lists(PIECES, min_size=6, max_size=14).map(" ".join),
    lambda inner: st.tuples(inner, inner, inner).map(lambda parts: "{} ({}) {}".format(*parts)),
    max_leaves=6,
)


def texts(runs):
    """All that they show, and what of it is highlighted."""
    elements = [fromstring(run) for run in runs]
    said = [part for element in elements for part in element.iterfind(".//*[@class='said']")]
    return ["".join(text for part in parts for text in part.itertext()) for parts in (elements, said)]


@given(FORMULAE, st.integers(0, 80), st.integers(1, 120))
def test_the_runs_hold_the_formula_and_its_highlight(latex, start, length):
    row, part = parse(latex), (start, start + length)
    assert texts(typeset(to_latex(row), part).split("<wbr>")) == texts([to_mathml(row, part)])


def test_a_short_value_stays_with_its_relation():
    runs = typeset("f(x, y) = (a - x)^2 + b(y - x^2)^2, a = 1, b = 100").split("<wbr>")
    assert texts(runs[-1:])[0] == "a=1,b=100"
