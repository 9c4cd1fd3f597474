import pytest

from frm_plugins.recognisers.folding import folded, glyph_spans, unfolded
from tests.plugins.ocr.boards import LINE, board


def line(words):
    picture = board(words, size=(2000, 200), mode="L")
    spans = glyph_spans(picture)
    return picture.crop((spans[0][0], 65, spans[-1][1], 135))


def test_only_a_long_line_is_folded():
    assert folded(line(LINE))[1] == 1
    long = line(" = ".join(["2x + 3y + 1"] * 4))
    picture, rows = folded(long)
    assert rows == 2
    assert picture.width < 0.7 * long.width


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"\begin{array} { l } a = b \\ = c \end{array}", "a=b=c"),
        (r"a & = b \\ & = c \\ & = c \\", "a=b=c"),
        (r"\begin{array} { l l } a \\ \\ = c \\ = c \\ =", "a=c"),
        (r"a = \\ \begin{bmatrix} b \\ c \end{bmatrix}", r"a=\begin{bmatrix}b\\c\end{bmatrix}"),
    ],
)
def test_the_rows_are_joined_without_those_that_the_model_added(written, meant):
    assert unfolded(written, 2).replace(" ", "") == meant
