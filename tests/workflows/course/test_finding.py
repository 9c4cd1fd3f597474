"""Which files make up a course: by their names, or by a manifest."""

import pytest

from formula_rules import FrmError
from frm_workflows.course.batch import find_course
from tests.cli.lectures import SLIDES, put


def paired(folder, names):
    content = {"macros.tex": r"\newcommand{\R}{\mathbb{R}}", "info.json": '{"term": 2}'}
    content |= {"labels.jsonl": '{"start": 1}\n{"start": 2}', "a/part.tex": r"\begin{frame}$x$\end{frame}"}
    put(folder, {name: content.get(name, SLIDES) for name in names.split(", ")})
    return {lecture.name: deck_of(lecture, folder) for lecture in find_course(folder).lectures}


def deck_of(lecture, folder):
    if lecture.fault:
        return lecture.fault.split(": ")[1][:7]
    return str(lecture.slides[0].relative_to(folder)) if lecture.slides else "no deck"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("1.srt, 1.pdf, 10.SRT, 10.PDF, 2.srt, 2.pdf", {"1": "1.pdf", "2": "2.pdf", "10": "10.PDF"}),
        ("Lecture 3.en.srt, slides_03.pdf, slides_04.pdf", {"Lecture 3.en": "slides_03.pdf"}),
        ("transcripts/03.vtt, slides/03.pdf, slides/04.pdf", {"03": "slides/03.pdf"}),
        ("w1/transcript.txt, w1/slides.tex, w2/transcript.txt", {"w1": "w1/slides.tex", "w2": "no deck"}),
        ("03.srt, 03-limits.pdf, 04-series.pdf", {"03": "03-limits.pdf"}),
        ("03-part1.srt, 03-part2.srt, 03.pdf, 04.pdf", {"03-part1": "03.pdf", "03-part2": "03.pdf"}),
        ("1.txt, 2.txt, notes.md, README.md, README.txt, macros.tex, info.json", {"1": "notes.md", "2": "notes.md"}),
        ("a.txt, a.json, a.srt, a.pdf, a.tex, .a.vtt, ~$a.pptx", {"a": "a.tex"}),
        ("1.srt, 1.pdf, 2.srt", {"1": "1.pdf", "2": "no deck"}),
        ("2.srt, 1.pdf", {"2": "no deck"}),
        ("1.srt, 1-limits.pdf, 1-series.pdf", {"1": "several"}),
        ("a/transcript.txt, a/main.tex, a/part.tex, labels.jsonl", {"a": "a/main.tex"}),
        ("index.srt, index.pdf", {"index.srt": "index.pdf"}),
        ("U\u0308bung.srt, übung.pdf, other.pdf", {"U\u0308bung": "übung.pdf"}),
    ],
)
def test_pairing_by_name(tmp_path, names, expected):
    assert list(paired(tmp_path, names).items()) == list(expected.items())


def test_recordings_and_review_files_go_with_their_lecture(tmp_path):
    put(tmp_path, dict.fromkeys(["1.srt", "1.pdf", "1.mp4", "1.review.csv", "2.srt", "2.pdf", "2.csv", "3.pdf"], "x"))
    course = find_course(tmp_path)
    expected = [(str(tmp_path / "1.mp4"), tmp_path / "1.review.csv"), (None, None)]
    assert [(one.media, one.review) for one in course.lectures] == expected
    assert [warning.file for warning in course.warnings] == [str(tmp_path / "3.pdf")]


def test_a_folder_without_transcripts_is_refused(tmp_path):
    with pytest.raises(FrmError, match="holds no transcript"):
        find_course(tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\nseries: []", ":1: has format 2"),
        ("format: 1", "needs 'lectures:'"),
        ("Just some words", "is neither a folder nor a manifest"),
        ("lectures:\n- transcript: a.srt\n  slide: a.pdf", ":3: unknown key 'slide'; did you mean 'slides'"),
        ("lectures:\n- slides: a.pdf", ":2: this lecture needs 'transcript:'"),
        ("slides: a.pdf\nlectures:\n- transcript: a.srt\n- transcript: b/A.vtt", ":4: the name 'A' is taken"),
        ("slides: a.pdf\nlectures:\n- transcript: a.srt\n  name: ../up", ":4: '../up' cannot be the name of a file"),
    ],
)
def test_a_fault_in_a_manifest_is_named_with_its_line(tmp_path, text, message):
    put(tmp_path, {"course.yaml": text})
    with pytest.raises(FrmError, match=message):
        find_course(tmp_path / "course.yaml")


def test_portals_files_are_told_by_their_content(tmp_path):
    catalogue = '<Mpeg7 xmlns="urn:mpeg:mpeg7:schema:2001">{}</Mpeg7>'
    transcripts = {
        "1.dfxp": "",
        "2.xml": '<tt xmlns="http://www.w3.org/ns/ttml"/>',
        "3.en.json3": '{"events": [{"tStartMs": 0, "segs": [{"utf8": "so"}]}]}',
        "4.json": '{"objects": [{"startTime": 0, "content": [{"text": "so"}]}]}',
        "5.json": '[{"w": "so", "s": 0, "e": 9}]',
    }
    others = {"1-slide-text.mpeg7.xml": catalogue.format("<VideoText/>"), "1-segments.xml": catalogue.format("")}
    put(tmp_path, transcripts | others | {"1.tex": SLIDES, "episode.xml": '<dublincore xmlns="x"/>'})
    lectures = find_course(tmp_path).lectures
    assert [lecture.transcript.name for lecture in lectures] == list(transcripts)
    assert [lecture.slide_times for lecture in lectures] == [tmp_path / "1-slide-text.mpeg7.xml", *[None] * 4]
