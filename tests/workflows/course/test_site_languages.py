"""A course with Russian and Spanish lectures, in Chromium."""

import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from tests.browser import browser  # noqa: F401
from tests.cli.lectures import put
from tests.workflows.course.test_site import beamer, page, search  # noqa: F401

RUSSIAN = "Теперь возьмём производную, и мы получим икс в квадрате плюс один, как и в том примере."
SPANISH = "Ahora vemos que la función es igual a equis al cuadrado más uno, como en el ejemplo del año pasado."
DECK = beamer("One", ("Аналог", "$x^2 + 1$"))
COURSE = {"1.txt": unicodedata.normalize("NFD", SPANISH), "1.tex": DECK, "2.txt": RUSSIAN, "2.tex": DECK}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    put(folder / "Maths", COURSE)
    command = [Path(sys.executable).with_name("frm"), "batch", "Maths", "-o", "site"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "site"


def are_fonts_embedded(page, selector):  # noqa: F811
    """Whether the browser drew all of the element's text with the page's own fonts."""
    page.evaluate("document.body.offsetHeight && document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return {font["isCustomFont"] for font in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]} == {True}


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        ("ВОЗЬМЕМ", ["возьмём"]),
        ("производная", ["производную"]),
        ('"производная"', []),
        ("лог", []),
        ("funcion", ["función"]),
        ("¿funciones?", ["función"]),
        ("año", ["año"]),
    ],
)
def test_words_are_found_in_any_case_and_form(page, query, marked):  # noqa: F811
    search(page, query)
    assert page.locator("#results mark").all_inner_texts() == marked
    assert page.locator("#results li").count() == len(marked)


def test_cyrillic_is_set_in_the_pages_own_typeface(page, site):  # noqa: F811
    search(page, "примере")
    assert are_fonts_embedded(page, "#results .said")
    page.goto((site / "2.html").as_uri())
    assert are_fonts_embedded(page, ".paragraph p")
    assert are_fonts_embedded(page, ".slide h2 [lang=ru]")


@pytest.mark.parametrize("lecture", ["1.html", "2.html"])
def test_long_labels_do_not_make_the_toolbar_hide_what_a_link_leads_to(page, site, lecture):  # noqa: F811
    page.goto((site / lecture).as_uri())
    assert page.locator("#toolbar label").count() == 3
    room = page.evaluate("parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)")
    assert page.locator("#toolbar").bounding_box()["height"] <= room
