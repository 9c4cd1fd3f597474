from itertools import pairwise

import pytest
from hypothesis import given

from formula_rules import Source
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import to_latex
from frm_workflows.desk.adviser import Adviser
from frm_workflows.desk.alike import alike
from frm_workflows.desk.parts import part_between, parts_of
from frm_workflows.lecture import Material, Method, annotate_lecture
from tests.strategies import formulas

SLIDES = r"""# Variance

$\frac{\sigma^2}{n \varepsilon^2}$

# Circles

$x^2 + y^2 = r^2$ and $\boldsymbol{\theta}_0$
"""
LECTURE = """1
00:00:01,000 --> 00:00:06,000
The variance gives us sigma squared over n epsilon squared.

2
00:00:10,000 --> 00:00:15,000
Please hand in your homework before the holidays begin.

3
00:00:20,000 --> 00:00:25,000
Now for circles, where x squared plus y squared equals r squared.

4
00:00:30,000 --> 00:00:35,000
On the board we have three k plus seven z equals cosine of omega. Think about theta zero.

5
00:00:40,000 --> 00:00:45,000
Then we get lambda q over minus, uh, squared plus b times.
"""


def advised(folder, text=LECTURE, slides=SLIDES, lang="en", **method):
    (folder / "talk.srt").write_text(text, "utf-8")
    (folder / "slides.md").write_text(slides or "", "utf-8")
    material = Material(transcript=Source.open(folder / "talk.srt"), slides=[folder / "slides.md"] if slides else [])
    result = annotate_lecture(material, Method(lang=lang, **method), lambda files: None)
    return result, Adviser.of(result, material, Method(lang=lang, **method))


def one_cue(words):
    return f"1\n00:00:01,000 --> 00:00:59,000\n{words}\n"


def item_at(queue, words):
    (item,) = [each for each in queue if words in each.spoken]
    return item


def suggested(result, adviser, words):
    start = result.text.index(words)
    return adviser.suggest(start, start + len(words))


@pytest.fixture(scope="module")
def lecture(tmp_path_factory):
    return advised(tmp_path_factory.mktemp("lecture"))


@pytest.mark.parametrize("options", [{}, {"dictate": True}, {"slides": None}])
def test_the_queue_has_every_passage_and_the_mathematics_that_got_none_but_no_prose(tmp_path, options):
    result, adviser = advised(tmp_path, **options)
    queue = adviser.queue()
    assert {item.passage for item in queue} - {None} == {*result.annotations, *result.near_misses}
    assert all(word in " ".join(item.spoken for item in queue) for word in ("cosine", "lambda"))
    assert not any("homework" in item.spoken for item in queue)
    assert [item.doubt for item in queue] == sorted((item.doubt for item in queue), reverse=True)
    assert all(one.end <= other.start for one, other in pairwise(sorted(queue, key=lambda item: item.start)))
    assert all(item.spoken == result.text[item.start : item.end] for item in queue)


def test_words_that_got_nothing_come_with_time_slide_and_a_dictated_reading(lecture):
    item = item_at(lecture[1].queue(), "cosine")
    assert (item.kind, item.passage, item.slide) == ("unmatched", None, 2)
    assert 30 < item.time[0] < item.time[1] < 35
    assert (item.rivals[0].latex.replace(" ", ""), item.rivals[0].source) == (r"3k+7z=\cos(\omega)", "speech")


def test_a_slide_formula_that_competes_for_the_words_is_a_rival(tmp_path):
    slides = "# Both\n\n$\\sqrt{x+y}$ and $\\sqrt{x} + y$\n"
    _, adviser = advised(tmp_path, one_cue("We take the square root of x plus y here."), slides)
    item = item_at(adviser.queue(), "root")
    offered = {(each.latex, each.source) for each in (item.passage, *item.rivals)}
    assert {(r"\sqrt{x+y}", "slide"), (r"\sqrt{x} + y", "slide")} <= offered
    assert item.passage.latex not in [rival.latex for rival in item.rivals]


def test_the_pack_tells_what_sounds_like_mathematics(tmp_path):
    text = one_cue("Guten Morgen zusammen. Dann ist Sinus von x geteilt durch zwei plus Wurzel aus y. Bis morgen.")
    _, adviser = advised(tmp_path, text, "# Titel\n\n$a^2$\n", lang="de")
    assert [item.spoken for item in adviser.queue()] == ["Sinus von x geteilt durch zwei plus Wurzel aus y"]


@pytest.mark.parametrize(
    ("words", "latex", "slide"),
    [
        ("theta zero", r"\boldsymbol{\theta}_0", 2),  # too short to be annotated
        ("y squared", "y^2", 2),
        ("seven z", "7z", None),
        ("omega", r"\omega", None),
    ],
)
def test_the_first_suggestion_is_for_the_words_selected(lecture, words, latex, slide):
    first = suggested(*lecture, words)[0]
    assert (first.latex, first.slide, lecture[0].text[first.start : first.end]) == (latex, slide, words)


def test_a_far_slide_is_suggested_too(tmp_path):
    slides = "# Start\n\n$\\mathbf{w}^2$\n\n" + "".join(f"# Topic {n}\n\nText\n\n" for n in range(12))
    (tmp_path / "slides.md").write_text(slides, "utf-8")
    material = Material(transcript=Source("t.txt", b"Recall w squared."), slides=[tmp_path / "slides.md"], slide=13)
    result = annotate_lecture(material, Method(lang="en"), lambda files: None)
    first = suggested(result, Adviser.of(result, material, Method(lang="en")), "w squared")[0]
    assert (first.latex, first.slide) == (r"\mathbf{w}^2", 1)


def test_prose_and_empty_selections_get_no_suggestion(lecture):
    result, adviser = lecture
    assert suggested(result, adviser, "homework before the holidays") == []
    for start, end in [(5, 5), (9, 2), (-9, -2), (10**6, 10**7), (3, 4), (58, 59)]:
        assert adviser.suggest(start, end) == []


def test_alike_are_only_the_same_words_with_the_same_formula_and_no_other_reading(tmp_path):
    said = ["x squared plus y squared"] * 2 + ["x squared plus y squared equals r squared", "X squared plus Y squared"]
    _, adviser = advised(tmp_path, one_cue(" ".join(f"Look at {words}. That was nice." for words in said)))
    first, second, *others = sorted(adviser.queue(), key=lambda item: item.start)
    assert len(others) == 2
    assert alike(first, adviser.queue()) == [second]


def test_words_that_go_on_differently_are_not_alike(tmp_path):
    text = one_cue("Look at k plus q plus z. That was nice. Look at k plus q plus z over seven. That was nice.")
    _, adviser = advised(tmp_path, text, "# Sum\n\n$k + q + z$\n", settings={"min_score": 0.2})
    first, second = sorted((item for item in adviser.queue() if item.passage), key=lambda item: item.start)
    assert (first.spoken, first.passage.latex) == (second.spoken, second.passage.latex)
    assert alike(first, adviser.queue()) == []


def test_parts_run_from_the_whole_to_its_symbols():
    parts = [part.latex for part in parts_of(r"f(x) = \frac{a+b}{2} - 3 \sin x")]
    assert parts[:3] == [r"f(x) = \frac{a+b}{2} - 3 \sin x", "f(x)", r"\frac{a+b}{2} - 3 \sin x"]
    assert {r"\frac{a+b}{2}", r"3 \sin x", r"\sin x", "a + b", "a"} <= set(parts)
    assert not {"=", "+", r"\sin"} & set(parts)


def test_two_clicks_pick_what_lies_between():
    latex = r"\frac{a + b + c}{d} + e"
    by_latex = {part.latex: part for part in parts_of(latex)}
    assert part_between(latex, by_latex["c"], by_latex["b"]).latex == "b + c"
    assert part_between(latex, by_latex["b"], by_latex["d"]).latex == r"\frac{a+b+c}{d}"


@given(formulas())
def test_every_part_is_well_formed_and_lies_in_the_formula(latex):
    parts = parts_of(latex)
    for part in [*parts, *(part_between(latex, one, other) for one, other in pairwise(parts))]:
        assert parse(part.latex)
        assert 0 <= part.start < part.end <= len(to_latex(parse(latex)))
