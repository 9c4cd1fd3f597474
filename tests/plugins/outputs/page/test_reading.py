"""The page in Chromium: views, cards, slides, the index and print."""

from dataclasses import replace

import pypdfium2
import pytest
from playwright.sync_api import expect

from formula_rules import SlideSummary
from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.by_hand import ACTIVE, everywhere, lecture, with_latex

FIRST = lecture().annotations[0]


def text_of(locator):
    return "".join("".join(locator.all_text_contents()).split())


@pytest.mark.parametrize("script", [True, False])
def test_the_three_views(visit, script):
    page = visit(lecture(), java_script_enabled=script)
    for view, words, formula in [("Formulae", False, True), ("Words", True, False), ("Words and formulae", True, True)]:
        page.get_by_role("radio", name=view, exact=True).check()
        assert page.locator("#passage-1 .words").is_visible() == words
        assert page.locator("#passage-1 math").is_visible() == formula


def test_the_view_is_remembered(visit):
    page = visit(lecture())
    page.check("#view-words")
    page.reload()
    expect(page.locator("#view-words")).to_be_checked()


def test_switching_views_by_keyboard_keeps_the_place(visit):
    page = visit(lecture(), height=400)
    page.evaluate("document.fonts.ready")
    page.focus("#view-both")
    page.locator("#part-3").evaluate("part => part.scrollIntoView()")
    before = page.locator("#part-3").bounding_box()["y"]
    page.keyboard.press("ArrowRight")
    assert page.locator("#part-3").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_no_line_begins_with_the_comma_after_a_formula(visit):
    page = visit(lecture())
    line_starts = """passage => Array.from({ length: 400 }, (_, step) => {
        passage.closest("p").style.width = `${200 + step}px`;
        const comma = new Range();
        comma.setStart(passage.nextSibling, 0);
        comma.setEnd(passage.nextSibling, 1);
        return comma.getBoundingClientRect().left < passage.querySelector("math").getBoundingClientRect().right;
    })"""
    assert not any(page.locator("#passage-1").evaluate(line_starts))


def test_pointing_shows_the_whole_formula_with_the_spoken_part_marked(visit):
    page = visit(lecture())
    card = page.locator("#card")
    page.hover("#passage-1 .formula")
    expect(card).to_contain_text("Slide 2 The sigmoid")
    assert text_of(card.locator("math")) == "σ(x)=11+e−x"
    assert text_of(card.locator(".said")) == "11+e−x"
    expect(card.locator(".said")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    card.hover()
    page.wait_for_timeout(400)
    expect(card).to_be_visible()
    page.hover("h1")
    expect(card).to_be_hidden()


def test_a_part_is_marked_across_the_pieces_of_a_long_formula(visit):
    series = lecture().annotations[1]
    part = series.formula.index(r"\frac{a_3}"), series.formula.index(r" + \frac{a_7}")
    page = visit(replace(lecture(), annotations=(replace(series, part=part, latex=series.formula[slice(*part)]),)))
    page.click("#passage-1 .words")
    assert page.locator("#card math").count() > 2
    assert text_of(page.locator("#card .said")) == "+".join(f"a{k}{k}!(x−c){k}" for k in range(3, 7))


def test_tapping_on_a_phone(visit):
    page = visit(lecture(), width=320, height=640, has_touch=True, is_mobile=True)
    page.tap("#passage-2 .words")
    expect(page.locator("#card")).to_contain_text("Not said word for word.", use_inner_text=True)
    box = page.locator("#card").bounding_box()
    assert 0 <= box["x"] <= 320 - box["width"]
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.tap("h1")
    expect(page.locator("#card")).to_be_hidden()


def test_the_keyboard_reaches_the_card_and_copies(visit):
    page = visit(lecture(), permissions=["clipboard-read", "clipboard-write"])
    for key in "Tab", "ArrowRight", "Tab", "Tab":
        page.keyboard.press(key)
    expect(page.locator("#view-formulae")).to_be_checked()
    expect(page.locator("#passage-1")).to_have_attribute("aria-expanded", "true")
    for latex in FIRST.formula, FIRST.latex:
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("#card-status")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == latex
    page.keyboard.press("Escape")
    expect(page.locator("#card")).to_be_hidden()
    expect(page.locator("#passage-1")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#card")).to_contain_text("A series")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(page.locator("#passage-3")).to_be_focused()


def test_copying_without_the_clipboard_object(visit):
    page = visit(lecture(), permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("window.kept = navigator.clipboard; delete Navigator.prototype.clipboard")
    page.click("#passage-1 .words")
    page.get_by_role("button", name="Copy LaTeX").click()
    expect(page.locator("#card-status")).to_have_text("Copied")
    assert page.evaluate("kept.readText()") == FIRST.formula


def test_a_slide_stays_beside_its_text_even_where_nothing_was_matched(visit):
    page = visit(lecture(), height=400)
    part = page.locator("#part-3")
    part.evaluate("part => scrollTo(0, part.offsetTop)")
    slide, text = part.locator(".slide").bounding_box(), part.locator(".text").bounding_box()
    assert text_of(part.locator(".slide math")) == "a2+b2=c2"
    assert slide["x"] > text["x"] + text["width"]
    assert slide["y"] > text["y"]


def test_a_full_slide_shows_what_was_spoken_and_folds_the_rest(visit):
    formulas = (*(f"a + b + c + d + e + f + g + h = {k}" for k in range(20)), FIRST.formula)
    page = visit(replace(lecture(), slides=(SlideSummary(2, "slides.tex", 2, "Full", formulas),)))
    expect(page.locator("#part-2 li:visible")).to_have_count(6)
    expect(page.locator("#part-2 mfrac").first).to_be_visible()
    page.locator("#part-2").get_by_text("15 more").click()
    expect(page.locator("#part-2 li:visible")).to_have_count(21)


def test_pictures_repeat_and_enlarge(visit, pdf):
    page = visit(lecture(pdf))
    source = page.get_attribute("#part-2 img", "src")
    page.click("#part-5 img")
    expect(page.locator("#viewer img")).to_be_visible()
    assert page.get_attribute("#viewer img", "src") == source
    page.keyboard.press("Escape")
    page.click("#passage-1 .words")
    assert page.get_attribute("#card img", "src") == source


def test_without_javascript_passages_and_index_link_to_each_other(visit):
    page = visit(lecture(), java_script_enabled=False)
    assert page.locator(".entry").count() == 2
    page.click("#passage-1 .words")
    places = page.locator(".entry:target a")
    assert places.all_text_contents() == [f"0:10 {FIRST.spoken}", "0:40 sigma is one over one plus e to the x"]
    places.last.click()
    assert page.locator(":target").get_attribute("id") == "passage-3"


def test_the_embedded_font_stretches_brackets(visit):
    page = visit(with_latex(r"\begin{pmatrix} a \\ b \\ c \\ d \end{pmatrix}"))
    fonts = page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => [font.family, font.status]))")
    assert ["Lecture Maths", "loaded"] in fonts
    bracket, table = (page.locator(f"#passage-1 {part}").first.bounding_box() for part in ("mo", "mtable"))
    assert bracket["height"] > 0.9 * table["height"] > 50


def test_print_has_the_text_and_slides_but_no_controls(visit, sound):
    page = visit(lecture(), media=sound, color_scheme="dark")
    page.click("#passage-1 .words")
    printed = " ".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf()))
    assert all(text in printed for text in ("Good morning", "Pythagoras", "Index of formulae"))
    assert not any(text in printed for text in ("Words and formulae", "Copy LaTeX", "follows playback"))
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")


def test_text_stays_text(visit):
    active = " ".join(ACTIVE)
    page = visit(everywhere(active), media=f"{active}.mp4")
    page.click("#passage-1 .formula")
    for place in ".paragraph > p", ".words", ".speaker", ".slide h2", "#index h3", ".places", "#card-words", ".origin":
        assert active in page.locator(place).first.text_content()
    assert page.title() == page.text_content("h1") == active.replace("/", "").replace("\\", "")
    assert page.locator("body :is(script, img, [href^=javascript])").count() == 0


@pytest.mark.parametrize("latex", [r"\href{javascript:x}{click}", r"\text{</math><script>x</script><img src=x>}"])
def test_a_formula_brings_no_markup(visit, latex):
    page = visit(with_latex(latex))
    page.click("#passage-1 .words")
    assert page.locator("body :is(script, img, math [href], [href^=javascript])").count() == 0
    assert page.locator("#card math").count() >= 1
