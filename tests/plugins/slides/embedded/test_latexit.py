import base64
import plistlib
import zlib

import pytest

from formula_rules import Source
from formula_rules.latex.parser import split_formulas
from frm_plugins.slides.embedded import latexit
from frm_plugins.slides.embedded.reading import SnippetReader
from frm_plugins.slides.embedded.snippet import Snippet

PREAMBLE = "\\documentclass{article}\n\\newcommand{\\unitv}[1]{\\hat{#1}} % a direction\n"


def tag(fields):
    data = plistlib.dumps(fields, fmt=plistlib.FMT_BINARY)
    payload = base64.b64encode(len(data).to_bytes(4) + zlib.compress(data)).decode()
    return f'<latexit sha1_base64="abc=">{payload}</latexit>'


def read(*snippets):
    deck = Source("talk.pdf", b"")
    reader = SnippetReader(deck)
    blocks = [block for snippet in snippets for block in reader.read(snippet, "page 2").formulas]
    return [latex for block in blocks for latex in split_formulas(block)], [w.message for w in deck.warnings]


@pytest.mark.parametrize(
    ("mode", "latex", "expected"),
    [
        ("0", r"\unitv n \cdot v % flux", [r"\hat{n} \cdot v"]),
        ("4", r"a &= \unitv b \\ c &= d", [r"a = \hat{b}", "c = d"]),
        ("4", "a % first\r+ b", ["a + b"]),
        ("2", r"Along $\unitv r$ only", [r"\hat{r}"]),
        ("5", r"\documentclass{article}\def\k{q}\begin{document}$\k^2$\end{document}", ["q^2"]),
    ],
)
def test_each_mode_is_read_with_the_macros_of_its_preamble(mode, latex, expected):
    text = tag({"source": latex, "preamble": PREAMBLE, "type": mode})
    assert read(*latexit.snippets_in(f"Title {text * 4} words")) == (expected, [])


def test_line_breaks_in_a_pdf_string_do_not_matter():
    text = tag({"source": "x^2"})
    assert latexit.snippets_in(f"{text[:40]}\\\r{text[40:60]}\r\n{text[60:]}") == [Snippet.of_maths("x^2")]


@pytest.mark.parametrize(
    "text",
    [
        '<latexit sha1_base64="(null)">(null)</latexit>',
        tag({"source": "x"})[:-30] + "</latexit>",
        tag(["source"]),
        tag({"source": 3}),
        tag({"source": "x" * latexit.MAX_UNPACKED_BYTES}),
    ],
    ids=["empty", "cut", "no fields", "no text", "too large"],
)
def test_a_damaged_source_is_passed_over(text):
    assert latexit.snippets_in(text + tag({"source": "y"})) == [Snippet.of_maths("y")]


def test_definitions_stay_with_their_picture():
    snippets = [Snippet(r"\def\k{q}$\k$"), Snippet(r"$\k+1$"), Snippet(r"$\k+2$", r"\def\k{r}")]
    assert read(*snippets)[0] == ["q", r"\k+1", "r+2"]


def test_a_broken_source_costs_only_itself_and_names_its_place():
    formulas, warnings = read(Snippet("$a+b"), Snippet("$c$"))
    assert formulas == ["c"]
    assert len(warnings) == 1
    assert warnings[0].startswith("page 2: in the LaTeX of a picture, $ is not closed")


def test_a_source_opens_no_file(tmp_path):
    (tmp_path / "own.tex").write_text("$z$")
    deck = Source("talk.pdf", b"", tmp_path / "talk.pdf")
    assert SnippetReader(deck).read(Snippet(r"\input{own}"), "page 1").formulas == ()
    assert "'own' is not found" in deck.warnings[0].message


def test_the_sources_of_a_deck_share_one_limit(monkeypatch):
    monkeypatch.setattr("frm_plugins.slides.embedded.reading.MAX_STEPS", 1_000)
    formulas, warnings = read(*(Snippet(f"$x_{{{number}}}$") for number in range(100)))
    assert 0 < len(formulas) < 100
    assert warnings == ["page 2: the LaTeX in the pictures is too long or too tangled; the rest is left out"]
