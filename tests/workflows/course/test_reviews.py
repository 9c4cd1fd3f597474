import pytest

from formula_rules import FrmError, write_result
from frm_workflows.course.batch import find_course
from frm_workflows.course.model import Lecture
from frm_workflows.course.reviews import review_file
from tests.cli.lectures import SAID, put
from tests.plugins.outputs.marked import marked, srt

OTHER = srt("Another day has x squared in other company.")
BLANK = write_result(marked(SAID, ("x squared", "x^2")), "csv")
DECIDED = BLANK.replace(",shown,,", ",shown,reject,")


def found(folder, files):
    put(folder, files)
    course = find_course(folder, folder / "site")
    reviews = [lecture.review and lecture.review.relative_to(folder).as_posix() for lecture in course.lectures]
    return course, reviews


@pytest.mark.parametrize(
    "name", ["1.review.csv", "1 Review.CSV", "review.csv", "2.review.csv", "checked/by Ann.csv", "site/old name.csv"]
)
def test_a_review_goes_to_the_lecture_that_it_quotes(tmp_path, name):
    assert found(tmp_path, {"1.en.srt": SAID, "2.srt": OTHER, name: DECIDED})[1] == [name, None]


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({"9.review.csv": DECIDED}, "no lecture uses this review file"),
        ({"new/2.srt": SAID, "old.review.csv": DECIDED}, "move it to"),
        ({"1.review.xlsx": "x"}, "save it as CSV"),
        ({"2.srt": SAID, "2.review.csv": DECIDED, "copy.csv": f"{DECIDED}\nx"}, "is not applied, for"),
    ],
)
def test_a_review_that_is_not_used_is_named(tmp_path, files, told):
    course, _ = found(tmp_path, {"1.srt": OTHER, "marks.csv": "name,mark\n"} | files)
    assert [told in warning.message for warning in course.warnings] == [True]


def test_a_review_that_fits_two_lectures_stops_both(tmp_path):
    course, _ = found(tmp_path, {"1.srt": SAID, "2.srt": SAID, "3.srt": OTHER, "review.csv": DECIDED})
    assert ["fits several lectures" in (lecture.fault or "") for lecture in course.lectures] == [True, True, False]


def test_the_file_with_decisions_is_chosen_and_two_are_refused(tmp_path):
    put(tmp_path, {"1.srt": SAID, "2.srt": OTHER, "1.review.csv": BLANK, "1.csv": DECIDED})
    first, second = Lecture("1", tmp_path / "1.srt"), Lecture("2", tmp_path / "2.srt")
    assert (review_file(first).name, review_file(second).name) == ("1.csv", "2.review.csv")
    put(tmp_path, {"site/1.csv": DECIDED.replace("reject", "accept")})
    with pytest.raises(FrmError, match="keep one of the two"):
        review_file(first, tmp_path / "site")


@pytest.mark.parametrize("export", ["1.reviewed.vtt", "done/1.reviewed (2).srt", "1.reviewed.md", "week2.reviewed.txt"])
def test_an_export_from_the_desk_is_neither_a_lecture_nor_a_deck(tmp_path, export):
    course, _ = found(tmp_path, {"1.srt": SAID, "week2/transcript.srt": OTHER, export: SAID})
    assert [(lecture.name, lecture.slides) for lecture in course.lectures] == [("1", ()), ("week2", ())]
    assert ["an export from the desk" in warning.message for warning in course.warnings] == [True]


def test_a_lectures_only_transcript_may_be_called_reviewed(tmp_path):
    course, _ = found(tmp_path, {"1.srt": OTHER, "11.reviewed.srt": SAID})
    assert len(course.lectures) == 2


def test_the_outputs_of_a_renamed_lecture_are_named(frm, tmp_path):
    put(tmp_path, {"course/old.srt": SAID, "course/slides.md": "$x^2$"})
    command = "batch", "course", "-o", "site", "-l", "en", "-f", "html,vtt,csv"
    frm(*command)
    put(tmp_path, {"site/old.csv": DECIDED})
    (tmp_path / "course/old.srt").rename(tmp_path / "course/new.srt")
    assert "no lecture 'old' any more; before you publish, delete old.html, old.vtt\n" in frm(*command).stderr
    (tmp_path / "site/old.html").unlink()
    (tmp_path / "site/old.vtt").unlink()
    assert "any more" not in frm(*command).stderr


def test_render_names_the_decisions_that_lie_beside_a_stored_result(frm, tmp_path):
    stored = write_result(marked(SAID, ("x squared", "x^2")), "json")
    put(tmp_path, {"out/talk.json": stored, "out/talk.review.csv": DECIDED})
    assert "out/talk.review.csv: holds an editor's decisions" in frm("render", "out/talk.json").stderr
