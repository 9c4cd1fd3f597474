"""Pairing in the layouts that real courses have: across folders, and by content."""

import os
from pathlib import Path

import pytest

from frm_workflows.course import vocabulary
from frm_workflows.course.batch import find_course
from tests.cli.lectures import SAID, SLIDES, deck, put
from tests.workflows.course.lectures import said, shown


def pairs(folder, files):
    put(folder, files)
    lectures = find_course(folder).lectures
    assert [lecture.fault for lecture in lectures if lecture.fault] == []
    return {named(one.transcript, folder): named(next(iter(one.slides), None), folder) for one in lectures}


def named(file, folder):
    return file and Path(file).relative_to(folder).as_posix()


def test_111_lectures_whose_numbers_look_alike(tmp_path):
    numbers = [(week, lecture) for week in range(1, 12) for lecture in range(1, 12)][:111]
    expected = {f"videos/{week}-{one} Intro.srt": f"week{week}/{week}-{one} Intro.pptx" for week, one in numbers}
    assert list(pairs(tmp_path, dict.fromkeys([*expected, *expected.values()], "")).items()) == list(expected.items())


@pytest.mark.parametrize(
    ("expected", "others"),
    [
        (
            {f"DL4NLP23-0{n}.srt": f"pdf/dl4nlp2023-lecture0{n}.pdf" for n in (2, 3, 4)},
            ["pdf/dl4nlp2023-lecture23.pdf"],
        ),
        ({"DL4NLP23-03.srt": "dl4nlp2023-lecture03.pdf"}, ["dl4nlp2023-lecture04.pdf"]),
        ({"nlp23-01.srt": "ws22_L1.pdf", "nlp23-02.srt": "ws22_L2.pdf"}, []),
        ({"v/1-1.srt": "s/ml 1.1.pdf", "v/1-10.srt": "s/ml 1.10.pdf", "v/11-1.srt": None}, ["s/ml 11.10.pdf"]),
        ({"v/week1/02.srt": "s/1-2 Sums.pdf", "v/week2/01.srt": "s/2-1 Roots.pdf"}, []),
        ({"v/week1/intro.srt": "s/week1/intro.pdf", "v/week2/intro.srt": None}, ["s/week3/intro.pdf"]),
        ({"GMT20230412-101500_Recording.transcript.vtt": "s/2023-04-12 Limits.pdf"}, ["s/2023-04-19 Series.pdf"]),
        ({"v/Analysis 12.04.2023.srt": "s/20230412.pdf", "v/Analysis 04.12.2023.srt": None}, ["s/04.pdf"]),
        ({"05 - CS229 Lecture 3 (2018) [a1B2c3D4e5F].en.vtt": "notes/cs229-3.pdf"}, ["notes/cs229-5.pdf"]),
        ({"v/3 Limits.srt": "s/02_limits.pdf", "v/4 Series.srt": "s/03_series.pdf", "v/2 Board.srt": None}, []),
        ({"v/ml-3a.srt": "s/deck3.pdf", "v/ml-3b.srt": "s/deck3.pdf", "v/ml-4.srt": None}, ["s/deck5.pdf"]),
        ({"en/01.srt": "pdf/01.pdf", "de/01.srt": "pdf/01.pdf"}, ["pdf/02.pdf"]),
        ({"a/talk.srt": "a/talk.tex", "b/talk.srt": None}, []),
        ({"v/01.srt": None, "v/02.srt": "pdf/2 The problem.pdf"}, ["exercises/01.pdf", "pdf/Problem set 1.pdf"]),
        ({"v/monday.srt": None}, ["v/syllabus.pdf"]),
        ({"v/3 Limits.srt": None}, ["s/3 Groups.pdf", "s/4 Rings.pdf"]),
    ],
)
def test_pairing_by_name_across_folders(tmp_path, expected, others):
    assert pairs(tmp_path, dict.fromkeys([*expected, *filter(None, expected.values()), *others], SLIDES)) == expected


def test_recordings_slide_times_and_review_files_follow_their_lecture(tmp_path, frm):
    zoom = "zoom/GMT20230412-101500_Recording"
    files = ["decks/2023-04-12.tex", "decks/1-1 Intro.tex", f"{zoom}_1920x1080.mp4", "videos/1-1 Intro.mp4"]
    files += ["videos/1-10 Intro.mp4", "times/1-1 Intro.slide-times.txt", "clips/1-1.mp4"]
    put(tmp_path, dict.fromkeys(files, SLIDES))
    put(tmp_path, {f"{zoom}.transcript.vtt": "WEBVTT", "captions/1-1 Intro.srt": SAID})
    frm("annotate", "captions/1-1 Intro.srt", "--slides", "decks/1-1 Intro.tex", "-o", "decks/1-1 Intro.review.csv")
    found = [
        [named(file, tmp_path) for file in (one.media, one.slide_times, one.review)]
        for one in find_course(tmp_path).lectures
    ]
    assert found == [
        ["videos/1-1 Intro.mp4", "times/1-1 Intro.slide-times.txt", "decks/1-1 Intro.review.csv"],
        [f"{zoom}_1920x1080.mp4", None, None],
    ]


def test_content_pairs_meaningless_names_and_leaves_a_board_lecture_alone(tmp_path):
    files = {"v/qq.txt": said("sums"), "v/rr.txt": said("roots"), "v/ss.txt": said("board")}
    files |= {"s/xx.md": shown("roots"), "s/yy.md": shown("sums"), "s/zz.md": shown("never held")}
    assert pairs(tmp_path, files) == {"v/qq.txt": "s/yy.md", "v/rr.txt": "s/xx.md", "v/ss.txt": None}
    assert [warning.file for warning in find_course(tmp_path).warnings] == [str(tmp_path / "s/zz.md")]


def test_one_deck_serves_two_lectures(tmp_path):
    files = {"v/qq.txt": said("sums", slice(6)), "v/rr.txt": said("sums", slice(6, 12))}
    files |= {"s/xx.md": shown("roots"), "s/yy.md": shown("sums"), "s/yy-handout.md": shown("sums")}
    assert {deck[:4] for deck in pairs(tmp_path, files).values()} == {"s/yy"}


@pytest.mark.parametrize("names", [("{}.txt", "{}.md"), ("v/talk{}.txt", "s/deck{}.md")])
def test_numbers_that_are_off_by_one_are_overruled_and_the_user_is_told(tmp_path, names):
    spoken, slides = (name.format for name in names)
    files = {spoken(number): said(topic) for number, topic in enumerate(["sums", "board", "roots", "rings"], 1)}
    files |= {slides(number): shown(topic) for number, topic in enumerate(["sums", "roots", "rings"], 1)}
    assert list(pairs(tmp_path, files).values()) == [slides(1), None, slides(2), slides(3)]
    told = {named(warning.file, tmp_path) for warning in find_course(tmp_path).warnings}
    assert told >= {spoken(2), spoken(3)}


def test_the_same_name_holds_where_the_words_say_nothing(tmp_path):
    files = {"1.txt": said("translated"), "1.md": shown("sums"), "2.txt": said("roots"), "2.md": shown("roots")}
    assert pairs(tmp_path, files) == {"1.txt": "1.md", "2.txt": "2.md"}


def test_content_chooses_between_decks_that_fit_a_name(tmp_path):
    files = {"1.txt": said("sums"), "1-first.md": shown("roots"), "1-second.md": shown("sums")}
    assert pairs(tmp_path, files) == {"1.txt": "1-second.md"}


def test_chapters_and_macros_are_no_decks(tmp_path):
    frames = "".join(f"\\begin{{frame}}{slide}\\end{{frame}}" for slide in shown("sums").split("---"))
    whole = deck().replace("\\end{document}", "\\input{ch1}\\end{document}")
    files = {"v/talk1.txt": said("sums"), "s/all.tex": whole, "s/ch1.tex": frames, "s/macros1.tex": r"\def\R{R}"}
    assert pairs(tmp_path, files) == {"v/talk1.txt": "s/all.tex"}


def test_a_rerun_reads_only_what_changed(tmp_path, monkeypatch):
    files = {"v/qq.txt": said("sums"), "s/xx.md": shown("roots"), "s/yy.md": shown("rings")}
    assert pairs(tmp_path, files) == {"v/qq.txt": None}
    read, read_all = [], vocabulary._read_all
    monkeypatch.setattr(vocabulary, "_read_all", lambda jobs: read.extend(jobs) or read_all(jobs))
    assert pairs(tmp_path, {"s/yy.md": shown("sums")}) == {"v/qq.txt": "s/yy.md"}
    assert [path.name for _, path in read] == ["yy.md"]


def test_a_deck_that_brings_its_reader_down_keeps_no_other_from_being_paired(tmp_path, monkeypatch):
    read_deck = vocabulary.read_deck
    monkeypatch.setattr(vocabulary, "read_deck", lambda file: os._exit(1) if "bad" in file.name else read_deck(file))
    files = {"v/qq.txt": said("sums"), "s/bad.md": "x", "s/yy.md": shown("sums")}
    assert pairs(tmp_path, files) == {"v/qq.txt": "s/yy.md"}
