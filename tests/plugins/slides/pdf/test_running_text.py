"""The words around a formula name its symbol."""

from formula_rules import Annotator
from tests.plugins.slides.pdf.handmade import pdf, read, text

FORMULA = text(20, 260, "y = 2x + 1", "I")


def learnt(page, **font):
    annotator = Annotator("en")
    return {name.name: name.latex for name in annotator.names(annotator.prepare(read(pdf(FORMULA + page, **font))))}


def test_a_name_may_run_over_the_end_of_a_line():
    page = text(20, 200, "where") + text(82, 200, "v", "I") + text(98, 200, "is the wind") + text(20, 176, "speed.")
    assert learnt(page) == {"wind speed": "v"}


def test_a_table_of_notation_is_read_by_rows():
    page = text(20, 200, "q", "I") + text(150, 200, "charge") + text(20, 170, "T", "I") + text(150, 170, "period")
    assert learnt(page) == {"charge": "q", "period": "T"}


def test_a_label_under_a_brace_names_what_is_braced():
    braced = text(20, 200, "y = 2 +", "I") + text(120, 200, "k", "I")
    page = braced + text(117, 182, "_", "F") + text(100, 166, "stiffness", size=14)
    assert learnt(page, meanings={"_": "⏟"}) == {"stiffness": "k"}
