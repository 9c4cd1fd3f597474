"""The page in Chromium, as axe-core and a screen reader see it."""

import pytest

from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.by_hand import lecture, sentence
from tests.plugins.outputs.page.audit import violations


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [320, 1280])
def test_no_violation_in_any_view(visit, sound, pdf, scheme, width):
    page = visit(lecture(pdf if scheme == "dark" else "slides.tex"), media=sound, width=width, color_scheme=scheme)
    for view in "both", "formulae", "words":
        page.check(f"#view-{view}")
        page.click("#passage-1 span:visible")
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == width
        page.keyboard.press("Escape")


def test_no_violation_without_formulae_or_in_an_enlarged_picture(visit, pdf, video):
    assert violations(visit(sentence("Only words."), media=video)) == []
    page = visit(lecture(pdf))
    page.click("#part-1 img")
    assert violations(page) == []


def test_a_screen_reader_gets_a_passages_formula(visit):
    page = visit(lecture())
    page.check("#view-formulae")
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    named = {(node["role"]["value"], node.get("name", {}).get("value")) for node in nodes if not node["ignored"]}
    assert ("link", lecture().annotations[0].unicode) in named
    assert any(role == "MathMLFraction" for role, _ in named)
