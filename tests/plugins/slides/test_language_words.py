"""The lecture's language tells the readers its words from variables."""

import pytest

from formula_rules import ReadOptions, Source, read_deck, read_transcript
from tests.plugins.slides.decks import canonical, formulas
from tests.plugins.slides.office import files as office
from tests.plugins.slides.pdf.handmade import pdf, text


def read(name, data, language):
    return formulas(read_deck(Source(name, data), options=ReadOptions(language=language)))


@pytest.mark.parametrize(
    ("language", "typed", "latex"),
    [
        ("de", "x=1 falls y>0", r"x=1\text{ falls }y>0"),
        ("fr", "x=1 pour tout n", r"x=1\text{ pour tout }n"),
        ("es", "x=1 para todo n", r"x=1\text{ para todo }n"),
        ("ru", "x=1 для любой y", r"x=1\text{ для любой }y"),
        ("es", "y=sen x", r"y=\operatorname{sen}x"),
        ("ru", "y=tg x", r"y=\operatorname{tg}x"),
        ("en", "y=tg x", "y=tgx"),
        ("en", "x=1 con y", "x=1cony"),
        (None, "x=1 und y=ggT(a,b)", r"x=1\text{ und }y=\operatorname{ggT}(a,b)"),
        (None, "x=1 et y=2", r"x=1\text{ et }y=2"),
    ],
)
def test_an_office_equation(language, typed, latex):
    slide = office.shape(office.equation(office.math(typed)))
    assert read("deck.pptx", office.packed(office.presentation(slide)), language) == canonical(latex)


@pytest.mark.parametrize(
    ("language", "typed", "expected"),
    [
        ("es", "Sea y = sen x + 1 la función", [r"y=\operatorname{sen}x+1"]),
        ("es", "Tras el 1<sup>o</sup>, vale 2<sup>a</sup>", ["2^a"]),
        ("ru", "Это n<sup>й</sup> член 2<sup>го</sup> порядка", []),
        ("ru", "Сила F<sub>тр</sub> = μN", [r"F_{\text{тр}}=\mu N"]),
        ("fr", "La 1<sup>ère</sup> fois, le n<sup>ième</sup> terme", []),
        ("de", "Die 20<sup>ste</sup> Ableitung von y = 2te^{-t}", ["y=2te^{-t}"]),
        ("en", "The 1<sup>st</sup> is F = e^{st}", ["F=e^{st}"]),
        (None, "Le 2<sup>e</sup>, der 3<sup>te</sup>, the n<sup>th</sup>", []),
    ],
)
def test_typed_text(language, typed, expected):
    assert read("deck.md", f"# A\n\n{typed}\n\n---\n\n# B\n".encode(), language) == canonical(*expected)


def test_a_function_in_a_pdf_keeps_its_argument():
    page = text(20, 200, "Como sen ") + text(120, 200, "x", "I") + text(135, 200, "< 1 vale")
    assert read("deck.pdf", pdf(page), "es") == canonical(r"\operatorname{sen}x<1")


@pytest.mark.parametrize(
    ("language", "typed", "expected"),
    [
        ("es", "Sea y = sen x + 1 la curva", [r"y=\operatorname{sen}x+1"]),
        ("en", "Let y = sin x hold", [r"y=\sin x"]),
        ("en", "Then cos x + 1 > 0", [r"\cos x+1>0"]),
        ("en", "Write a log a day", []),
    ],
)
def test_a_function_in_a_pdf_keeps_an_upright_argument(language, typed, expected):
    assert read("deck.pdf", pdf(text(20, 200, typed)), language) == canonical(*expected)


def test_captions_are_read_with_the_words_of_all_packs():
    lines = ["Juan de los Santos: la 1<sup>ère</sup>", "Иван фон Берг: x<sup>e</sup>"]
    captions = "\n".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{line}\n" for n, line in enumerate(lines, 1))
    transcript = read_transcript(Source("talk.srt", captions.encode()))
    assert [cue.speaker for cue in transcript.cues] == ["Juan de los Santos", "Иван фон Берг"]
    assert transcript.text == "la 1ère\nxᵉ"
