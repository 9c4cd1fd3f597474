"""Cards, slides and keys in Chromium: what a reader needs stays in sight and within reach."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from formula_rules import SlideSummary
from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.by_hand import lecture
from tests.plugins.outputs.page.audit import violations

NOW = ".sentence[aria-current]"


@pytest.mark.parametrize(("width", "height"), [(340, 520), (700, 260), (1280, 500)])
@pytest.mark.parametrize("how", ["hover", "click", "focus"])
def test_a_card_stays_in_the_window(visit, pdf, sound, width, height, how):
    page = visit(lecture(pdf), media=sound, width=width, height=height)
    page.locator("#passage-2 .words").evaluate("words => words.scrollIntoView({ block: 'center' })")
    getattr(page, how)("#passage-2" if how == "focus" else "#passage-2 .words")
    expect(page.locator("#card")).to_be_in_viewport(ratio=0.999)
    if how == "click":
        assert violations(page) == []


def test_play_from_here_closes_the_card_and_the_text_follows(visit, sound):
    page = visit(lecture(), media=sound, width=360, height=560, has_touch=True, is_mobile=True)
    page.tap("#passage-2 .words")
    page.evaluate("media.playbackRate = 4")
    page.tap("#play")
    expect(page.locator("#card")).to_be_hidden()
    expect(page.locator(f"#part-5 {NOW}")).to_be_in_viewport(timeout=10_000)
    assert violations(page) == []


def test_the_text_waits_for_an_open_card_and_then_catches_up(visit, sound):
    page = visit(lecture(), media=sound, width=360, height=480)
    page.locator("#part-4 a.time").click()
    page.click("#passage-2 .words")
    page.evaluate("media.playbackRate = 4")
    expect(page.locator(f"#part-5 {NOW}")).to_be_attached(timeout=10_000)
    page.evaluate("media.playbackRate = 0.5")
    expect(page.locator("#card")).to_be_in_viewport()
    expect(page.locator(NOW)).not_to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator(NOW)).to_be_in_viewport()


@pytest.mark.parametrize("width", [360, 1280])
def test_an_enlarged_slide_is_much_larger(visit, pdf, width):
    page = visit(lecture(pdf), width=width)
    small = page.locator("#part-1 img").bounding_box()
    page.click("#part-1 img")
    assert page.locator("#viewer img").bounding_box()["width"] > 2.5 * small["width"]
    assert violations(page) == []
    if width == 360:
        page.get_by_role("button", name="Whole slide").click()
    expect(page.locator("#viewer img")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#part-1 button")).to_be_focused()


def test_the_foot_of_a_tall_slide_comes_out_from_under_the_player(visit, video):
    tall = SlideSummary(3, "slides.tex", 3, "Tall", tuple(rf"\frac{{a}}{{{k}}}" for k in range(6)))
    page = visit(replace(lecture(), slides=(tall,)), media=video, height=600)
    page.locator("#part-3").evaluate("part => { part.style.height = '3000px'; scrollTo(0, part.offsetTop + 900); }")
    page.wait_for_function("""() => {
        const foot = document.querySelector("#part-3 .slide").getBoundingClientRect().bottom;
        return foot > 200 && foot < document.getElementById("player").getBoundingClientRect().top;
    }""")


def test_chords_lead_to_toolbar_and_player_and_escape_back(visit, video):
    page = visit(lecture(), media=video, height=500)
    expect(page.locator("#keys")).to_contain_text("Alt+Shift+V")
    page.focus("#passage-2")
    scrolled = page.evaluate("scrollY")
    for key in "v", "r", "Shift+V":
        page.keyboard.press(key)
        expect(page.locator("#passage-2")).to_be_focused()
    for chord, target in ("Alt+Shift+V", "#view-both"), ("Alt+Shift+R", "#media"):
        page.keyboard.press(chord)
        expect(page.locator(target)).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.locator("#passage-2")).to_be_focused()
        assert page.evaluate("scrollY") == scrolled
    assert violations(page) == []


def test_escape_leads_to_the_text_in_sight_when_nothing_had_the_focus(visit):
    page = visit(lecture(), height=400)
    page.locator("#part-3").evaluate("part => part.scrollIntoView()")
    page.keyboard.press("Alt+Shift+V")
    page.keyboard.press("Escape")
    expect(page.locator(".paragraph:focus")).to_be_in_viewport()


def test_the_formulae_view_hides_only_words_that_were_the_formula(visit):
    page = visit(lecture())
    page.check("#view-formulae")
    assert [page.is_visible(f"#passage-{number} .words") for number in (1, 2, 3)] == [False, True, True]
    assert violations(page) == []
