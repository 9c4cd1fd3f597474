"""What can be told from the file, without a browser."""

import base64
import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from formula_rules import Cue, FrmError, Result, SlideSummary, Stretch
from tests.plugins.outputs.by_hand import lecture, sentence, with_latex, written


def body(result, **options):
    return written(result, "html", **options).partition("</head>")[2]


def test_stored_mathml_is_not_used():
    result = lecture()
    edited = tuple(replace(found, mathml="<math><mi>forged</mi></math>") for found in result.annotations)
    assert written(replace(result, annotations=edited), "html") == written(result, "html")


def test_the_policy_allows_only_what_is_in_the_file():
    policy = re.search('Content-Security-Policy" content="(.*?)"', written(lecture(), "html"))[1].replace("&#x27;", "'")
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert {source for source in sources if not source.startswith("'sha256-")} == {"'none'", "data:"}


def test_latex_that_cannot_be_read_is_shown_as_it_is():
    assert r"<code>\frac{&lt;b&gt;</code>" in body(with_latex(r"\frac{<b>"))


def test_only_a_page_with_cyrillic_letters_has_their_fonts():
    faces = [written(sentence(text), "html").count("@font-face") for text in ("¿Qué función?", "Только слова.")]
    assert faces == [2, 4]


def test_a_page_without_formulae_has_no_maths_font():
    page = written(sentence("Only words."), "html")
    assert "No spoken formula was found" in page
    assert len(page) < 100_000


@pytest.mark.parametrize(
    ("language", "labels", "index"),
    [
        ("de", "de", "Formelverzeichnis"),
        ("es", "es", "Índice de fórmulas"),
        ("fr", "fr", "Index des formules"),
        ("ru", "ru", "Указатель формул"),
        ("sv", "en", "Index of formulae"),
    ],
)
def test_labels_are_in_the_lectures_language(language, labels, index):
    page = written(replace(lecture(), language=language), "html")
    assert f'<html lang="{language}">' in page
    assert f'<body lang="{labels}"' in page
    assert f">{index}</h2>" in page


def test_folders_are_not_published():
    assert "private" not in written(replace(lecture("/private/a.tex"), transcript="/private/b.srt"), "html")


def test_each_slide_has_its_own_picture_once(pdf):
    pictures = re.findall(r'id="picture-(\d)"[^>]*base64,(.*?)"', body(lecture(pdf)))
    colours = [Image.open(io.BytesIO(base64.b64decode(data))).getpixel((9, 9)) for _, data in pictures]
    assert [number for number, _ in pictures] == ["1", "2", "3", "4"]
    assert [tuple(part > 128 for part in colour) for colour in colours] == [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1)]


@pytest.mark.parametrize("content", [None, b"%PDF-1.7 cut off", b"something else"])
def test_without_its_pdf_a_slide_shows_its_formulae(pdf, content):
    Path(pdf).unlink() if content is None else Path(pdf).write_bytes(content)
    assert body(lecture(pdf)) == body(lecture("slides.tex"))


@pytest.mark.parametrize(
    ("media", "address"),
    [
        ("videos/week 1#a.mp4", "videos/week%201%23a.mp4"),
        ("javascript:x", "javascript%3Ax"),
        ("//host/a.mp4", "/host/a.mp4"),
        (r"C:\Videos\a b.mp4", "file:///C:/Videos/a%20b.mp4"),
        ('a"><b>.mp4', "a%22%3E%3Cb%3E.mp4"),
    ],
)
def test_a_recordings_name_stays_a_name(media, address):
    assert f'<video id="media" src="{address}"' in body(lecture(), media=media)


def test_a_recording_on_the_web_is_not_fetched_before_it_is_played():
    page = body(lecture(), media="https://example.org/a.mp3?key=1&b=2")
    assert '<audio id="media" src="https://example.org/a.mp3?key=1&amp;b=2" controls preload="none"' in page
    with pytest.raises(FrmError, match="names no server"):
        body(lecture(), media="https:///a.mp4")


def test_word_cues_do_not_swell_the_page():
    cues = tuple(Cue(5 * k, 5 * k + 4, (k / 4, k / 4 + 0.2)) for k in range(20_000))
    timeline = tuple(Stretch(800 * k, 800 * k + 800, k + 1) for k in range(125))
    slides = tuple(SlideSummary(k, "slides.tex", k, f"Topic {k}", (f"x^{{{k}}} + 1",)) for k in range(1, 126))
    page = body(Result("en", "word " * 20_000, (), timeline, cues, slides, words=cues), media="a.mp4")
    assert page.count("word ") + page.count("word<") == 20_000
    (track,) = re.findall("<track[^>]*>", page)
    assert len(page) - len(track) < 300_000
    assert len(track) < 250_000
