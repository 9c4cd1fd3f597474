import re
from dataclasses import replace

import pytest
from rich.cells import cell_len

from formula_rules import Result
from tests.plugins.outputs.by_hand import ACTIVE, everywhere, lecture, sentence, with_latex, written

STYLE = re.compile(r"\x1b\[[\d;]+m")
SQUARE = sentence("Take x squared plus one, then.", "x squared plus one", "x^2+1")


def test_a_passage_is_marked_without_colour():
    assert written(SQUARE, "terminal") == "Take «x squared plus one» [x² + 1], then.\n\n1 spoken formula in 6 words.\n"


def test_colour_underlines_the_passage():
    shown = written(SQUARE, "terminal", colour=True)
    assert "\x1b[4mx squared plus one\x1b[0m" in shown
    assert STYLE.sub("", shown).startswith("Take x squared plus one [x² + 1], then.")


def test_times_speakers_and_summary():
    lines = written(lecture(), "terminal").splitlines()
    assert lines[0] == "0:00  Ada: Good morning, everybody."
    assert any(line.startswith("0:30  Ben: Is «f of x") for line in lines)
    assert re.fullmatch(r"3 spoken formulae in \d+ words, from 2 slides\.", lines[-1])


@pytest.mark.parametrize("width", [20, 47, 100])
@pytest.mark.parametrize("result", [lecture(), sentence("数学の講義" * 40)], ids=["lecture", "wide characters"])
def test_lines_fit_and_lose_nothing(result, width):
    lines = STYLE.sub("", written(result, "terminal", width=width, colour=True)).splitlines()[:-1]
    unwrapped = STYLE.sub("", written(result, "terminal", width=10_000, colour=True)).splitlines()[:-1]
    assert max(map(cell_len, lines)) <= width
    assert "".join("".join(lines).split()) == "".join("".join(unwrapped).split())


def test_a_formula_that_fits_a_line_is_not_broken():
    assert all("[x² + 1]" in written(SQUARE, "terminal", width=width) for width in range(12, 45))


def test_an_empty_transcript_gives_only_the_summary():
    assert written(Result("en", ""), "terminal") == "No spoken formula found in 0 words.\n"


@pytest.mark.parametrize("active", ACTIVE)
def test_text_stays_text(active):
    assert written(everywhere(active), "terminal", width=1000, colour=True).count(active) == 3


@pytest.mark.parametrize("format", ["terminal", "text", "markdown", "html"])
@pytest.mark.parametrize(
    "control", ["\x1b[2J", "\x1b]0;title\x07", "\x9b31m", "\x00", "\x08", "\u202e", "\ud800", "\r"]
)
def test_no_control_character_comes_out(format, control):
    result = everywhere(f"a{control}b")
    stored = replace(result, annotations=with_latex(f"\\text{{a{control}b}}").annotations)
    for output in written(result, format), written(stored, format):
        assert control[0] not in output
