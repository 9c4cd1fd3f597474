from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from formula_rules import Cue, Result, Stretch
from tests.plugins.outputs.by_hand import ACTIVE, everywhere, lecture, passage, sentence, with_latex, written

SQUARE = sentence("Take x squared plus one, then.", "x squared plus one", "x^2+1")
LATEX = SQUARE.annotations[0].latex


def rendered(markdown):
    """The kinds of element that a Markdown reader finds, and the text that it shows."""
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)
    tokens = [token for block in blocks for token in block.children or [block]]
    return {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}, "".join(
        token.content for token in tokens
    )


def paragraphs(result):
    return written(result, "text").strip().split("\n\n")


def test_the_formula_follows_its_words():
    assert written(SQUARE, "text") == f"Take x squared plus one (${LATEX}$), then.\n"
    assert written(SQUARE, "markdown") == f"# transcript\n\nTake x squared plus one (${LATEX}$), then.\n"


def test_replace_keeps_words_that_differ_from_the_formula():
    assert written(SQUARE, "text", replace=True) == f"Take ${LATEX}$, then.\n"
    loose = replace(SQUARE, annotations=(replace(SQUARE.annotations[0], verbatim=False),))
    assert written(loose, "text", replace=True) == written(SQUARE, "text")


def test_markdown_has_headings_times_and_speakers():
    blocks = written(lecture(), "markdown").split("\n\n")
    assert blocks[:4] == [
        "# Curves",
        "## Slide 1: Curves",
        "`0:00` **Ada:** Good morning, everybody.",
        "## Slide 2: The sigmoid",
    ]


@pytest.mark.parametrize(("language", "label"), [("de", "Folie"), ("fr-CA", "Diapositive"), ("sv", "Slide")])
def test_headings_are_in_the_lectures_language(language, label):
    assert f"## {label} 3: Pythagoras" in written(replace(lecture(), language=language), "markdown")


@pytest.mark.parametrize("active", ACTIVE)
def test_text_stays_text(active):
    kinds, shown = rendered(written(everywhere(active), "markdown"))
    assert kinds <= {"heading", "paragraph", "text", "strong", "code_inline"}
    assert shown.count(active) >= 4
    assert written(everywhere(active), "text").count(active.replace("$", r"\$")) == 3


@given(st.text(alphabet="ab1. -+*_#>=|:[]()!<`~\\&;$", min_size=1, max_size=12))
def test_any_words_read_back_as_they_were(words):
    kinds, shown = rendered(written(sentence(words), "markdown"))
    assert kinds <= {"heading", "paragraph", "text"}
    assert shown == "transcript" + " ".join(words.split())


@pytest.mark.parametrize("format", ["markdown", "text"])
@pytest.mark.parametrize(
    "latex",
    [r"\href{javascript:x}{y}", r"\input{secret}", r"\text{<script>x</script>}", "[a](javascript:x)", "<b>a", "x$<b>{"],
)
def test_a_formula_runs_nothing(format, latex):
    output = written(with_latex(latex), format)
    assert r"\href" not in output
    assert r"\input" not in output
    assert output.replace(r"\$", "").count("$") in (0, 2)
    assert format == "text" or rendered(output)[0] <= {"heading", "paragraph", "text"}


def test_written_paragraphs_are_kept_and_line_breaks_are_not():
    assert paragraphs(sentence("One\nline.\n\nAnother one.")) == ["One line.", "Another one."]


def test_text_without_punctuation_is_cut_too():
    cut = paragraphs(sentence("and so on " * 600))
    assert all(200 < len(paragraph) <= 900 for paragraph in cut)
    assert " ".join(cut) == ("and so on " * 600).strip()


def test_a_pause_begins_a_paragraph():
    one = "This is one sentence of many that are much alike. "
    starts = [3 * k + 5 * (k >= 7) for k in range(24)]
    cues = tuple(Cue(k * len(one), (k + 1) * len(one) - 1, (at, at + 3)) for k, at in enumerate(starts))
    assert paragraphs(Result("en", one * 24, cues=cues))[1].startswith("[0:26] ")


def test_a_change_of_slide_does_not_cut_a_passage():
    text = "And so " * 20 + "on. It is x squared. Plus one, then."
    found = passage(text, "x squared. Plus one", "x^2+1")
    timeline = Stretch(0, text.index("Plus"), 1), Stretch(text.index("Plus"), len(text), 2)
    assert paragraphs(Result("en", text, (found,), timeline)) == [
        "And so " * 20 + "on.",
        f"It is x squared. Plus one (${LATEX}$), then.",
    ]


def test_a_change_of_slide_moves_to_a_sentence_end_nearby():
    text = "And so " * 20 + "the value is 0. 5 here. Next, the slope."
    timeline = Stretch(0, text.index("5"), 1), Stretch(text.index("5"), len(text), 2)
    assert written(Result("en", text, (), timeline), "markdown").endswith("here.\n\n## Slide 2\n\nNext, the slope.\n")


def test_a_change_of_slide_prefers_a_written_break():
    text = "That was the curve. Try it at home.\n\nNow the slope."
    timeline = Stretch(0, text.index("Try"), 1), Stretch(text.index("Try"), len(text), 2)
    assert paragraphs(Result("en", text, (), timeline)) == ["That was the curve. Try it at home.", "Now the slope."]
