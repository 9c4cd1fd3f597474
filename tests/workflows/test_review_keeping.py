"""No edit to a review file is passed over in silence."""

import pytest

from formula_rules import FrmError, Source, write_result
from frm_workflows.review.draft import Draft
from frm_workflows.review.wording import Wording
from tests.benchmarks import review_rows
from tests.workflows.test_review import (
    DECISIONS,
    EXPECTED,
    REST,
    SAID,
    SLOPE,
    SQUARE,
    applied,
    lecture,
    saved,
    shown,
    table,
)

ADDED = "words,formula,decision,time\n"


def carried(result, content):
    draft = Draft(Source("old.csv", content.encode()), Wording(result))
    draft.renew()
    return draft.table.text()


def test_an_added_row_holds_wherever_its_words_are_said_unless_it_has_a_time():
    bare = lecture(passages=(), near=())
    result = applied(bare, f"{ADDED}{SQUARE[0]},$y$,accept")
    assert shown(result) == [(SQUARE[0], "y")] * 2
    assert "is said 2 times (at 0:" in result.warnings[0].message
    (second,) = applied(bare, f"{ADDED}{SQUARE[0]},$y$,accept,0:00:46").annotations
    assert second.start == bare.text.rindex(SQUARE[0])


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("x,$y$,accept", "is said 3 times"),
        ("x squared,$y$,accept", "is said 2 times"),
        ("school,$y$,accept,0:05:00", "but not at this row's time"),
    ],
)
def test_an_added_row_is_not_applied_on_a_guess(row, told):
    result = applied(lecture(), ADDED + row)
    assert (shown(result), told in result.warnings[0].message) == (shown(lecture()), True)


@pytest.mark.parametrize("timed", [True, False])
@pytest.mark.parametrize("words", ["times x", "slope is two times x"])
def test_edited_words_move_the_formula(timed, words):
    result = applied(lecture(timed=timed), table(lecture(timed=timed), {1: {"words": words}}))
    assert (shown(result), result.warnings) == ([SQUARE, (words, SLOPE[1]), SQUARE], ())


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        ({"words": "three times x"}, "correct that in the transcript"),
        ({"preview": "[3x]"}, "correct it in the column 'formula'"),
        ({"status": "rejected"}, "is not in the column 'decision'"),
    ],
)
def test_an_edit_that_can_have_no_effect_is_named(edit, told):
    (warning,) = applied(lecture(), table(lecture(), {1: edit})).warnings
    assert (told in warning.message, warning.line) == (True, 3)


def test_a_reworded_header_is_an_error_unless_only_the_anchors_are_renamed():
    content = saved(table(lecture(), DECISIONS))
    assert shown(applied(lecture(), content.replace("anchor", "id"))) == EXPECTED
    with pytest.raises(FrmError, match="has no column named 'words'"):
        applied(lecture(), content.replace("words", "Wörter"))


def test_an_untouched_file_is_carried_on_as_a_fresh_one():
    later = lecture(["An opening.", *SAID], passages=(SQUARE, SLOPE), near=(("remains", "r"),))
    assert carried(later, write_result(lecture(), "csv")) == write_result(later, "csv")


def test_decisions_and_notes_survive_a_run_that_finds_nothing_and_one_on_other_words():
    rows = [row | {"note": f"note {number}"} for number, row in enumerate(table(lecture(), DECISIONS))]
    content = saved(rows, delimiter=";")
    for between in lecture(passages=(), near=()), lecture(["Quite α minus b other words."], (), (REST,)), lecture():
        content = carried(between, content)
    assert shown(applied(lecture(), content)) == EXPECTED
    assert [content.count(f";note {number}") for number in range(4)] == [1] * 4


@pytest.mark.parametrize("kind", [review_rows.varied, review_rows.one_passage, review_rows.one_sentence])
@pytest.mark.parametrize("change", review_rows.CHANGES)
def test_each_of_many_like_rows_finds_its_own_place(kind, change):
    assert review_rows.measure(kind(60), review_rows.CHANGES[change])[1] == 0
