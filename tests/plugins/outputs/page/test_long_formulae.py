"""No formula is cut off unawares, in Chromium: on a phone, in a card, in the index and in print."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.by_hand import with_latex
from tests.plugins.outputs.page.audit import violations

TERMS = " + ".join(f"{k}x^{k}" for k in range(2, 9))
BREAKABLE = [
    rf"\nabla g = ({TERMS}; 30y - 30x^2)",
    rf"L = \exp\left(\frac{{1}}{{2}} + {TERMS}\right)",
    "p = " + "".join(f"(x - {k})" for k in range(12)),
]
UNBREAKABLE = rf"\frac{{{TERMS} + {TERMS} + 777}}{{2}}"
PLACES = [".formula", ".slide .display", "#index .display", "#card .display"]
OVERHANG = """box => {
    const line = box.closest("p, .display").getBoundingClientRect();
    const ends = [...box.querySelectorAll("math > *")].map(part => part.getBoundingClientRect().right);
    return Math.max(...ends) - line.right;
}"""


def opened(visit, latex, **settings):
    page = visit(with_latex(latex), width=340, **settings)
    page.evaluate("document.fonts.ready")
    page.click("#passage-1 .words")
    return page


@pytest.mark.parametrize("latex", BREAKABLE)
def test_a_long_formula_breaks_inside_brackets_and_between_factors(visit, latex):
    page = opened(visit, latex)
    for place in PLACES:
        assert page.locator(place).evaluate(OVERHANG) <= 1
    assert page.locator(".cut").count() == 0
    assert violations(page) == []


def test_a_formula_that_nearly_fits_shrinks_a_little(visit):
    page = visit(with_latex(rf"\frac{{{TERMS}}}{{2}}"))
    page.evaluate("document.fonts.ready")
    width = page.locator("#index math").evaluate("run => run.firstElementChild.getBoundingClientRect().width")
    page.set_viewport_size({"width": round(width * 0.9 * 0.92) + 32, "height": 600})  # A phone's type is 90%.
    page.wait_for_function("() => document.querySelector('#index .display').style.getPropertyValue('--fit') < 1")
    assert page.locator("#index .display").evaluate(OVERHANG) <= 1
    assert page.locator("#index .cut").count() == 0


def test_a_formula_that_cannot_break_says_that_it_continues(visit):
    page = opened(visit, UNBREAKABLE)
    for box in map(page.locator, PLACES):
        assert "The formula continues" in box.evaluate("box => getComputedStyle(box, '::after').content")
        assert box.evaluate("box => { box.scrollLeft = 9999; return box.scrollLeft; }") > 0
        assert box.evaluate(OVERHANG) <= 1
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    assert violations(page) == []


def test_without_javascript_it_has_a_dotted_edge(visit):
    for latex, edge in (UNBREAKABLE, "dotted"), ("x^2 + 1", "none"):
        page = visit(with_latex(latex), width=340, java_script_enabled=False)
        for place in PLACES[:3]:
            expect(page.locator(place)).to_have_css("border-right-style", edge)


@pytest.mark.parametrize("settings", [{"width": 340}, {"width": 1400}, {"java_script_enabled": False}])
def test_print_has_all_of_a_formula_within_its_column(visit, settings):
    page = visit(with_latex(UNBREAKABLE), **settings)
    page.wait_for_load_state("networkidle")
    (sheet,) = pypdfium2.PdfDocument(page.pdf(format="A4"))
    text = sheet.get_textpage()
    ends = [text.get_charbox(found.end() - 1)[2] for found in re.finditer("777", text.get_text_range())]
    assert len(ends) == 3  # in the text, on the slide and in the index
    assert max(ends) < sheet.get_width() - 45  # the margin, in points
    assert sorted(ends)[1] < 0.62 * sheet.get_width()
    assert "continues" not in text.get_text_range()


def test_nested_fractions_and_scripts_stay_readable(visit):
    page = opened(visit, r"\frac{1}{1 + \frac{1}{1 + \frac{a}{e^{x_i^2}}}}")
    sizes = page.locator("main :is(mi, mn)").evaluate_all("all => all.map(one => getComputedStyle(one).fontSize)")
    assert min(float(size.removesuffix("px")) for size in sizes) >= 12
    assert violations(page) == []
