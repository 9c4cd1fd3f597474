"""The folder that `frm batch` writes, as a student uses it in Chromium: from files, and offline."""

import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser import browser  # noqa: F401
from tests.cli.lectures import put
from tests.plugins.outputs.marked import srt

ACTIVE = "</script><img src=x onerror=alert(1)>"
FILLER = ["We go on talking about nothing in particular for a good while, as one does."] * 40


def beamer(subtitle, *frames):
    body = "".join(f"\\begin{{frame}}{{{title}}}\n{content}\n\\end{{frame}}\n" for title, content in frames)
    front = f"\\title{{Basic Mathematics}}\\subtitle{{{subtitle}}}\\author{{A. Lecturer}}"
    return f"\\documentclass{{beamer}}{front}\\begin{{document}}\\maketitle\n{body}\\end{{document}}\n"


COURSE = {
    "videos/1.srt": srt("Today we look at parabolas.", *FILLER, "The curve is x squared plus two x plus one, naïvely."),
    "decks/1.tex": beamer("Curves", ("Parabolas", "$y = x^2 + 2x + 1$"), ("Powers", "$x^{25} = 1$")),
    "videos/2.srt": srt("Now the variance, which", "is sigma squared over n, as you see.", *FILLER),
    "decks/2.tex": beamer("Spread", ("Variance", r"$\frac{\sigma^2}{n}$, $\hat{y}_i \leq \sqrt{\Sigma}$, $\sin x$")),
    "videos/3.json": '{"segments": [{"start": 0, "end": 2, "text": "Beware of ' + ACTIVE + ' in a transcript."}]}',
    "decks/3.md": "# Lecture 3: `" + ACTIVE + "`\n",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    put(folder / "Maths", COURSE)
    command = [Path(sys.executable).with_name("frm"), "batch", "Maths", "-o", "site", "--lang", "en"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "site"


@pytest.fixture
def page(browser, site):  # noqa: F811
    context = browser.new_context(viewport={"width": 360, "height": 640}, offline=True)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.goto((site / "index.html").as_uri())
    yield page
    context.close()
    assert faults == []


def search(page, query):
    """The formulae that it finds."""
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    page.wait_for_function("query => new URLSearchParams(location.hash.slice(1)).get('q') === query", arg=query)
    return [formula.get_attribute("aria-label") for formula in page.locator("#results .typeset").all()]


def violations(page):
    return [violation["id"] for violation in Axe().run(page).response["violations"]]


def test_a_formula_is_found_however_it_is_typed(page):
    for query in "x^2", "x²", "x^{2}", "$x^2 + 2x$", "x**2+2*x", "X^2", "x squared":
        assert "x² + 2x + 1" in search(page, query), query
    for query in "sigma", r"\sigma", "σ", "σ²/n", "sigma^2 / n", r"\frac{\sigma^2}{n}", "sigma squared over":
        assert search(page, query)[0] == "σ²/n", query
    for query in r"\hat{y}_i", "ŷ", "hat y", "<= sqrt(Sigma)", r"\le \sqrt{\Sigma}":
        assert [formula[0] for formula in search(page, query)] == ["y"], query
    assert search(page, "sin(x)") == ["sin x"]
    assert "x²⁵ = 1" not in search(page, "x^2")


def test_a_query_that_fits_nothing_says_so_and_keeps_the_lectures(page):
    for query in "x^3", "quaternion", "(", "\\", "[a-z]*", "constructor", '""':
        assert search(page, query) == []
        assert page.get_by_role("status").inner_text().startswith("Nothing found"), query
        assert page.locator("#lectures").is_visible()


@pytest.mark.parametrize(
    ("query", "kind", "words"),
    [("NAIVE curve", "paragraphs", "naïvely"), ("x^2+2x+1", "formulae", "x squared"), ("varia", "slides", "Variance")],
)
def test_a_result_leads_to_its_place_and_back_to_the_results(page, query, kind, words):
    search(page, query)
    page.locator(f"#results .{kind} a").first.click()
    place = page.locator(":target")
    assert words in place.inner_text()
    assert 0 <= place.bounding_box()["y"] < 640
    page.go_back()
    page.locator(f"#results .{kind} a").first.wait_for()
    assert page.get_by_role("searchbox").input_value() == query


def test_more_results_come_on_request_and_take_the_focus(page):
    search(page, "nothing in particular")
    assert page.locator("#results li").count() == 5
    page.get_by_role("button", name="more").press("Enter")
    assert page.locator("#results li").count() > 5
    assert page.locator("#results li:nth-child(6) a:focus mark").first.inner_text() == "nothing in particular"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_search_is_accessible_and_fits_a_phone(page, scheme):
    page.emulate_media(color_scheme=scheme)
    for query in "variance", "sigma":
        assert violations(page) == []
        search(page, query)
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_users_text_stays_text(page):
    search(page, ACTIVE)
    assert page.locator("#results mark").all_inner_texts() == [ACTIVE] * page.locator("#results li").count()
    assert page.locator("img").count() == 0
    page.locator("#results .paragraphs a").click()
    assert page.title() == page.inner_text("h1")
    assert page.locator("img").count() == 0


def test_lectures_have_their_own_titles_and_link_to_the_course_and_their_neighbours(page):
    page.get_by_role("link", name="Curves").click()
    assert (page.title(), page.locator("[rel=prev]").count()) == ("Curves", 0)
    page.get_by_role("navigation", name="Other lectures").get_by_role("link", name="Next Spread").click()
    assert page.inner_text("h1") == "Spread"
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("navigation", name="Course").get_by_role("link", name="Previous").click()
    page.get_by_role("link", name="Maths").click()
    assert page.title() == "Maths"


def test_search_and_links_stay_right_when_one_lecture_changes_and_one_fails(frm, tmp_path, page):
    put(tmp_path / "Maths", COURSE)
    frm("batch", "Maths", "-o", "site", "--lang", "en")
    put(tmp_path / "Maths", {"videos/3.json": "{", "videos/4.srt": srt("At last, quaternions.")})
    assert "1 written, 2 unchanged, 1 failed" in frm("batch", "Maths", "-o", "site", "--lang", "en").stderr
    assert "3 unchanged, 1 failed" in frm("batch", "Maths", "-o", "site", "--lang", "en").stderr
    page.goto((tmp_path / "site/index.html").as_uri())
    search(page, "Beware")
    assert page.locator("#results li").count() == 0
    assert search(page, "σ^2") == ["σ²/n"]
    search(page, "quaternion")
    page.locator("#results a").click()
    page.locator("#course [rel=prev]").click()
    assert page.title() == "Spread"
    assert page.get_attribute("#course [rel=next]", "href") == "4.html"
