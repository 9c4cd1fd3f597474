"""A passage with an aside on the page, in Chromium."""

from formula_rules import Annotator
from tests.browser import browser  # noqa: F401

TEXT = "We had a squared plus one. Now y equals a squared, and this is the part that grows, plus two a plus one."


def test_the_formulae_view_keeps_the_words_of_an_aside(visit):
    annotator = Annotator("en")
    page = visit(annotator.annotate(TEXT, annotator.prepare(formulas=["y = a^2 + 2a + 1", "a^2 + 1"])))
    page.check("#view-formulae")
    assert page.is_hidden("#passage-1 .words")
    assert page.is_visible("#passage-2 .words")
    assert page.is_visible("#passage-2 .formula")
    assert "the part that grows" in page.inner_text("#passage-2 .words")
