import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules import FrmError, write_result
from frm_workflows.review.applying import apply_review
from frm_workflows.review.editing import Change, ConflictError, ReviewFile, Verdict
from tests.workflows.test_review import REST, SLOPE, SQUARE, in_one_column, lecture, saved, shown, table

LECTURE = lecture()


def at(words, latex, decision="accept", last=False):
    start = LECTURE.text.rindex(words) if last else LECTURE.text.index(words)
    return Verdict(start, start + len(words), latex, decision)


def decide(file, *verdicts):
    return file.change(*(Change(None, verdict) for verdict in verdicts))


def rows_in(file, **dialect):
    return list(csv.DictReader(io.StringIO(file.path.read_text("utf-8-sig")), **dialect))


@pytest.fixture
def file(tmp_path):
    return ReviewFile(tmp_path / "review.csv", LECTURE)


VERDICTS = [
    at("we begin", "", "reject"),
    at("x squared", "x^2"),
    at(SLOPE[0], "3x"),
    at("school.", "s"),
    at(*SQUARE, "reject", last=True),
    at(*REST),
]


def test_each_kind_of_decision_is_saved_as_a_review_file(file):
    assert (file.read().verdicts, file.read().revision, file.path.exists()) == ((), "", False)
    state = decide(file, *VERDICTS)
    assert state.verdicts == tuple(VERDICTS)
    assert shown(state.result) == [("x squared", "x^2"), (SLOPE[0], "3x"), ("school.", "s"), REST]
    assert (apply_review(LECTURE, file.path), state.result.warnings) == (state.result, ())
    assert [row["time"] for row in rows_in(file)] == sorted(row["time"] for row in rows_in(file))


def test_taking_everything_back_leaves_the_file_as_it_was_begun(file):
    decide(file, *VERDICTS)
    for verdict in VERDICTS:
        state = file.change(Change(verdict, None))
    assert (state.result, file.path.read_bytes().decode()) == (LECTURE, write_result(LECTURE, "csv"))


def test_what_a_spreadsheet_saved_in_between_is_kept(file):
    decide(file, at(*REST))
    rows = [{"Who": f"Ann {number}"} | row for number, row in enumerate(rows_in(file))][::-1]
    rows[2]["decision"] = "nein"
    file.path.write_text(saved(rows, delimiter=";") + "checked on Monday\n", "utf-16")
    assert decide(file, at(SQUARE[0], "x^3")).verdicts == (at(SQUARE[0], "x^3"), at(*SLOPE, "reject"), at(*REST))
    kept = rows_in(file, delimiter=";")
    assert (kept[:3], [row["Who"] for row in kept[3:]]) == (rows[:3], ["Ann 0", "checked on Monday"])


def test_a_place_that_someone_else_decided_is_a_conflict(file):
    decide(ReviewFile(file.path, LECTURE), at(*SLOPE))
    before = file.path.read_bytes()
    for change in (
        Change(None, at(*SLOPE, "reject")),
        Change(None, at("times x", "x")),
        Change(at(SLOPE[0], "y"), at(SLOPE[0], "z")),
    ):
        with pytest.raises(ConflictError, match="in the meantime"):
            file.change(Change(None, at(*REST)), change)
    decide(file, at(*SLOPE))
    assert file.path.read_bytes() == before


@pytest.mark.parametrize("verdict", [at(SLOPE[0], r"\frac{"), at(SLOPE[0], ""), at(";", "x"), Verdict(5, 9999, "x")])
def test_a_bad_decision_writes_nothing(file, verdict):
    with pytest.raises(FrmError):
        decide(file, verdict)
    assert not file.path.exists()


def test_editors_at_the_same_time_lose_nothing(file):
    with ThreadPoolExecutor(len(VERDICTS)) as pool:
        list(pool.map(lambda verdict: decide(ReviewFile(file.path, LECTURE), verdict), VERDICTS))
    assert file.read().verdicts == tuple(VERDICTS)


def test_a_note_outlives_its_decision(file):
    file.path.write_text("words,formula,decision,note\nschool,$s$,accept,ask Bo\n")
    assert file.change(Change(at("school", "s"), None)).verdicts == ()
    assert rows_in(file)[0]["note"] == "ask Bo"


def test_a_row_for_several_places_is_taken_back_at_one(file):
    file.path.write_text(f"words,formula,decision\n{SQUARE[0]},$y$,accept\n")
    assert file.change(Change(at(SQUARE[0], "y"), None)).verdicts == (at(SQUARE[0], "y", last=True),)


def test_decisions_typed_beside_whole_rows_are_kept_and_can_be_taken_back(file):
    file.path.write_text(in_one_column(table(LECTURE, {1: {"decision": "r"}, 3: {"decision": "a"}})), "utf-8")
    assert file.change(Change(at(*REST), None)).verdicts == (at(*SLOPE, "reject"),)


@settings(max_examples=60, deadline=None)
@given(st.integers(0, len(LECTURE.text) - 30), st.integers(4, 30), st.sampled_from(["accept", "reject"]))
def test_a_decision_comes_back_at_exactly_its_place(tmp_path_factory, start, length, decision):
    words = LECTURE.text[start : start + length]
    start += len(words) - len(words.lstrip())
    verdict = Verdict(start, start + len(words.strip()), "q", decision)
    assert decide(ReviewFile(tmp_path_factory.mktemp("at") / "r.csv", LECTURE), verdict).verdicts == (verdict,)
