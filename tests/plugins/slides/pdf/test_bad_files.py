import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules import Annotator, FrmError, Source
from frm_plugins.slides.pdf import reader
from frm_plugins.slides.pdf.document import MAX_PAGES
from frm_plugins.slides.pdf.page import MAX_CHARACTERS
from tests.plugins.slides.pdf.handmade import PICTURE, pdf, read, text

FILES = Path(__file__).with_name("files")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param((FILES / "encrypted.pdf").read_bytes(), "is an encrypted PDF", id="encrypted"),
        pytest.param((FILES / "sans.pdf").read_bytes()[:5000], "is a damaged or cut-off PDF", id="cut off"),
        pytest.param(pdf(*[""] * (MAX_PAGES + 1)), "more than the limit", id="too long"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(data, cause):
    with pytest.raises(FrmError, match=f"^deck.pdf: .*{cause}"):
        read(data)


def test_pages_of_pictures_get_one_warning():
    deck = read(pdf(PICTURE, text(20, 100, "Words") + PICTURE, PICTURE, PICTURE + " " + text(380, 5, "4"), ""))
    assert len(deck.slides) == 5
    assert [str(warning) for warning in deck.warnings] == [
        "deck.pdf: pages 1, 3-4: only pictures, in which no formulae or words can be read; --ocr reads the formulae"
    ]


def test_an_overfull_page_keeps_its_words():
    lines = (text(0, at / 4, f"word{at} " * 10, size=1) for at in range(MAX_CHARACTERS // 50))
    deck = read(pdf("".join(lines)))
    assert deck.slides[0].text.startswith("word0 word0")
    assert "past the limit" in deck.warnings[0].message


places = st.integers(90, 140)
glyphs = st.builds(
    text,
    places,
    places,
    st.sampled_from([*"abcdefghijklmnopqrstuvw=+-,.2|[]{}^", "lim", "max", "sin", "if", r"\(", r"\)"]),
    st.sampled_from("RIF"),
    st.sampled_from([0, 7, 10, 14, 30]),
)
rules = st.builds("{} {} {} 0.4 re f ".format, places, places, st.integers(1, 40))
SIGNS = dict(zip("abcdefghijklmnopqrstuvw", "∑∫√ˆ→⎛⎝⎧⎨⎩′\u0338⏟𝑥𝛼≤−∈‖⋅\u20d7²⟨", strict=True))


@given(st.lists(glyphs | rules, max_size=40), st.sampled_from(["CambriaMath", "CMEX10", "CMSY10", "KaTeX_Main"]))
def test_any_heap_of_glyphs_is_read(parts, name):
    data = pdf("".join(parts), font=f"/Subtype /Type1 /BaseFont /{name}", meanings=SIGNS)
    [slide] = reader.read(Source("deck.pdf", data)).slides
    assert all(formula.latex.strip() and "\ufffd" not in formula.latex for formula in slide.formulas)


@settings(max_examples=25)
@given(st.integers(0, 50_000), st.binary(min_size=1, max_size=40))
def test_damage_raises_only_our_error(place, junk):
    data = (FILES / "cairo.pdf").read_bytes()
    with contextlib.suppress(FrmError):
        assert reader.read(Source("deck.pdf", data[:place] + junk + data[place + len(junk) :])).slides


def test_pages_that_are_not_asked_for_are_not_read():
    deck = Source("deck.pdf", pdf(PICTURE, text(20, 200, "Limits"), PICTURE))
    prepared = Annotator("en").prepare(deck, deck, formulas=["x"], pages="5-")
    assert [(each.slide, each.title) for each in prepared.slides[:2]] == [(5, "Limits"), (6, "")]
    assert [each.message[:8] for each in prepared.warnings if "pictures" in each.message] == ["page 3: "]
