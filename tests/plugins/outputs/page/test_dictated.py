"""Dictated formulae on the page, in Chromium."""

from dataclasses import replace

import pytest

from formula_rules import Annotator, Rival
from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.page.audit import violations

TEXT = "The curve is a squared plus two a plus one. In a triangle, x squared plus y squared equals z squared."
RIVAL = Rival("(x^2 + y)^2 = z^2", 0.04)


def with_last(result, **changes):
    return replace(result, annotations=(*result.annotations[:-1], replace(result.annotations[-1], **changes)))


@pytest.fixture(scope="module")
def mixed():
    annotator = Annotator("en")
    deck = annotator.prepare(formulas=["y = a^2 + 2a + 1"])
    return with_last(annotator.annotate(TEXT, deck, dictate=True), rivals=(RIVAL,))


def test_only_the_dictated_formula_is_marked_for_eye_and_ear(visit, mixed):
    page = visit(mixed)
    assert page.locator("#passage-1 .mark").count() == 0
    assert page.inner_text("#passage-2 .mark") == "*"
    assert page.get_attribute("#passage-2 .formula", "aria-label") == "dictated: x² + y² = z²"
    assert page.inner_text("#legend").startswith("* Dictated")
    assert page.locator("#index h3").all_inner_texts() == ["Slide 1", "Dictated"]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_the_card_lists_the_rivals(visit, mixed, scheme, width):
    page = visit(mixed, width=width, color_scheme=scheme)
    page.click("#passage-2 .words")
    assert page.inner_text("#card .origin") == "Dictated"
    assert page.inner_text("#card .rivals .chance") == "4% likely"
    assert page.is_visible("#card .rivals math")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("accepted", [False, True])
def test_its_words_give_way_only_once_it_is_accepted(visit, mixed, accepted):
    page = visit(with_last(mixed, verbatim=accepted))
    page.check("#view-formulae")
    assert page.is_hidden("#passage-1 .words")
    assert page.is_hidden("#passage-2 .words") == accepted
    assert page.is_visible("#passage-2 .mark")


@pytest.mark.parametrize(
    ("language", "word"), [("en", "Dictated"), ("de", "Diktiert"), ("es", "Dictada"), ("fr", "Sous la dictée")]
)
def test_a_page_without_slides_has_one_column_and_its_own_labels(visit, language, word):
    page = visit(replace(Annotator("en").annotate(TEXT), language=language))
    assert page.locator(".text").bounding_box()["width"] == page.locator("main").bounding_box()["width"]
    assert word in page.inner_text("#legend")
    assert page.locator("#view-formulae").count() == 0
    assert violations(page) == []
