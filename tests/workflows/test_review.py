import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import FrmError, Source, Transcript, WriteOptions, write_result
from frm_workflows.review.applying import apply_review
from frm_workflows.review.rows import holds_decisions
from tests.plugins.outputs.marked import marked, srt

SAID = [
    "Grüß Gott, we begin; here is x squared plus one, a parabola.",
    "Its slope is two times x, as you know from school.",
    "The wrong one was x squared plus one, forget it.",
    "Then α minus b is what remains at the very end.",
]
SQUARE, SLOPE, REST = ("x squared plus one", "x^2 + 1"), ("two times x", "2x"), ("α minus b", r"\alpha - b")
DECISIONS = {0: {"decision": "accept"}, 1: {"formula": "$3x$"}, 2: {"decision": "reject"}, 3: {"decision": "accept"}}
EXPECTED = [("x squared plus one", "x^2 + 1"), ("two times x", "3x"), ("α minus b", r"\alpha - b")]


def lecture(said=SAID, passages=(SQUARE, SLOPE, SQUARE), near=(REST,), timed=True):
    return marked(srt(*said, seconds=20) if timed else " ".join(said), *passages, near=near, verbatim=False)


def table(result, changes=None):
    rows = list(csv.DictReader(io.StringIO(write_result(result, "csv").removeprefix("\ufeff"))))
    return [row | (changes or {}).get(number, {}) for number, row in enumerate(rows)]


def saved(rows, **dialect):
    sheet = io.StringIO()
    csv.writer(sheet, **dialect).writerows([list(rows[0]), *(row.values() for row in rows)])
    return sheet.getvalue()


def applied(result, content):
    content = saved(content) if isinstance(content, list) else content
    return apply_review(result, Source("review.csv", content.encode() if isinstance(content, str) else content))


def shown(result):
    return [(found.spoken, found.latex) for found in result.annotations]


def test_the_file_lists_what_is_shown_and_the_near_misses():
    listed = [[row[key] for key in ("time", "words", "formula", "score", "status")] for row in table(lecture())]
    assert listed[1] == ["0:00:25", "two times x", "$2x$", "90%", "shown"]
    assert listed[3] == ["0:01:02", "α minus b", r"$\alpha - b$", "30%", "near miss"]


def test_an_untouched_file_changes_nothing():
    assert applied(lecture(), write_result(lecture(), "csv")) == lecture()


def test_accepting_rejecting_and_editing():
    result = applied(lecture(), table(lecture(), DECISIONS))
    assert (shown(result), result.warnings) == (EXPECTED, ())
    captions = write_result(result, "srt", WriteOptions(replace=True))
    assert "here is x² + 1, a" in captions
    assert "slope is 3x, as" in captions
    assert "was x squared plus one, forget" in captions


def test_a_new_review_file_carries_the_decisions_on():
    again = write_result(applied(lecture(), table(lecture(), DECISIONS)), "csv")
    assert shown(applied(lecture(), again)) == EXPECTED


def in_one_column(rows):
    """As Excel saves it where it expected semicolons, with the decisions typed into column B."""
    lines = saved([row | {"decision": ""} for row in rows]).splitlines()
    sheet = io.StringIO()
    decisions = ["", *(row["decision"] for row in rows)]
    csv.writer(sheet, delimiter=";").writerows([*line.split(";"), d] for line, d in zip(lines, decisions, strict=True))
    return sheet.getvalue()


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: saved(rows, delimiter="\t").encode("utf-16"),
        lambda rows: saved(rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
        lambda rows: "sep=;\nWeek 1;;\n\n" + saved(rows, delimiter=";", lineterminator="\n;;;\n\n"),
        lambda rows: saved([{key.title(): value for key, value in reversed(row.items())} for row in rows[::-1]]),
        lambda rows: saved([row | {"score": "0,9", "time": f"12{row['time'][1:]} AM", "note": "x"} for row in rows]),
        lambda rows: saved([row | {"time": "########", "decision": row["decision"].upper()} for row in rows]),
        lambda rows: saved([{key: row[key] for key in ("time", "words", "formula", "decision")} for row in rows]),
        in_one_column,
    ],
)
def test_however_a_spreadsheet_saves_it(save):
    result = applied(lecture(), save(table(lecture(), DECISIONS)))
    assert (shown(result), result.warnings) == (EXPECTED, ())


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_a_spreadsheet_may_save_it_in_an_old_encoding(encoding):
    result = applied(lecture(), saved(table(lecture(), DECISIONS), delimiter=";").encode(encoding, "replace"))
    (warning,) = result.warnings
    assert shown(result) == EXPECTED
    assert "is not valid UTF-8 and was read as" in warning.message


@pytest.mark.parametrize("timed", [True, False])
def test_rows_survive_a_corrected_and_shifted_transcript(timed):
    rows = table(lecture(timed=timed), DECISIONS)
    corrected = ["An opening was added.", "And more.", SAID[0].replace("we begin", "we start"), *SAID[1:]]
    result = applied(lecture(corrected, timed=timed), rows)
    assert (shown(result), result.warnings) == (EXPECTED, ())
    assert result.annotations[0].start < result.annotations[1].start


def test_a_row_follows_corrected_words_that_give_the_same_formula():
    misheard = lecture(["So x squared plus won it is."], [("x squared plus won", SQUARE[1])], ())
    result = applied(lecture(["So x squared plus one it is."], [SQUARE], ()), table(misheard, {0: {"decision": "y"}}))
    assert (result.annotations[0].verbatim, result.warnings) == (True, ())


def test_an_acceptance_lapses_when_the_words_now_say_something_else():
    rows = table(lecture(["So x squared plus one it is."], [SQUARE], ()), {0: {"decision": "accept"}})
    result = applied(lecture(["So x squared plus nine it is."], [], [("x squared plus nine", SQUARE[1])]), rows)
    assert shown(result) == []
    assert str(result.warnings[0]).startswith("review.csv:2: 'x squared plus one' no longer fits")


def test_a_row_whose_passage_is_gone_does_not_move_to_the_same_words_elsewhere():
    rows = table(lecture(), {2: {"decision": "reject"}})
    result = applied(lecture([*SAID[:2], "That was cut.", SAID[3]], (SQUARE, SLOPE)), rows)
    assert shown(result) == [SQUARE, SLOPE]
    assert [warning.line for warning in result.warnings] == [4]


def test_of_two_equal_passages_in_one_breath_the_right_one_goes():
    twice = marked(srt("x squared plus one x squared plus one", seconds=1), SQUARE, SQUARE)
    assert [found.start for found in applied(twice, table(twice, {0: {"decision": "no"}})).annotations] == [19]


@pytest.mark.parametrize(("words", "latex"), [("x1 plus 2", "x_1 + 2"), ("2 f'", "2f'")])
def test_a_passage_need_not_begin_and_end_with_a_word(words, latex):
    result = marked(srt("So 3x1 plus 2 f' it is."), near=[(words, latex)])
    assert shown(applied(result, table(result, {0: {"decision": "accept"}}))) == [(words, latex)]


def test_the_editor_wins_over_what_a_rerun_finds():
    rerun = lecture(passages=[("x squared", "x^2"), ("squared plus one, forget", "y^2 + 1")], near=())
    result = applied(rerun, table(lecture(), DECISIONS))
    assert shown(result) == EXPECTED
    assert "now gives y^2 + 1, which is left out as well" in str(result.warnings[0])


def test_an_accepted_passage_that_has_grown_is_pointed_out():
    rows = table(lecture(["So x squared plus one it is."], [SQUARE], ()), {0: {"decision": "accept"}})
    grown = lecture(["So x squared plus one hundred it is."], [("x squared plus one hundred", "x^2 + 100")], ())
    assert "the words there now give x^2 + 100" in str(applied(grown, rows).warnings[0])


def test_a_formula_that_the_editor_never_saw_is_pointed_out():
    result = applied(lecture(), table(lecture(passages=[SQUARE, SQUARE])))
    assert [warning.message for warning in result.warnings] == [
        "has no row for the formula at 'two times x': not reviewed"
    ]


def test_an_editor_can_add_a_row():
    result = applied(lecture(), saved(table(lecture())) + "0:12,a parabola,y=x^2\r\n")
    assert shown(result)[1] == ("a parabola", "y = x^2")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"decision": "maybe"}, "the decision 'maybe' is unknown"),
        ({"formula": r"$\frac{1}{$"}, "the formula cannot be read"),
        ({"formula": ""}, "the formula is empty"),
        ({"formula": "#NAME?"}, "a spreadsheet calculated the formula"),
        ({"anchor": "frm2-1-00000000"}, "is a review file of format 2"),
    ],
)
def test_an_unclear_row_is_refused_with_its_line(change, message):
    with pytest.raises(FrmError, match=f"review.csv:3: {re.escape(message)}"):
        applied(lecture(), table(lecture(), {1: change}))


def test_rows_that_contradict_each_other_are_refused():
    first = table(lecture())[0]
    with pytest.raises(FrmError, match="rejected here and accepted in another row"):
        applied(lecture(), [first | {"decision": "accept"}, first | {"decision": "reject"}])


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", '"=', "a;="])
def test_no_cell_is_taken_for_a_spreadsheet_formula(start):
    words = f"{start}SUM(1) minus x"
    result = marked(Transcript(f"{start}A1 {words} {start}B2"), (words, "-x"))
    for separator in ",;":
        cells = [
            cell for row in csv.reader(io.StringIO(write_result(result, "csv")), delimiter=separator) for cell in row
        ]
        assert not [cell for cell in cells if cell.lstrip('\t"').startswith(tuple("=+-@"))]
    assert shown(applied(result, table(result, {0: {"decision": "reject"}}))) == []


@pytest.mark.parametrize(
    ("change", "holds"),
    [({}, False), ({"decision": "n"}, True), ({"formula": "$y$"}, True), ({"decision": "?"}, True), ({"n": "!"}, True)],
)
def test_any_work_of_an_editor_is_noticed(tmp_path, change, holds):
    (tmp_path / "review.csv").write_text(saved(table(lecture(), {2: change}), delimiter=";"), "utf-16")
    assert holds_decisions(tmp_path / "review.csv") is holds


@given(st.integers(0, 900), st.integers(0, 30), st.text('",;\n\r\t$\\{0:a\0', max_size=6))
def test_a_damaged_file_gives_our_own_error_or_a_sound_result(at, length, insert):
    text = saved(table(lecture(), DECISIONS))
    try:
        result = applied(lecture(), text[:at] + insert + text[at + length :])
    except FrmError as error:
        assert str(error).startswith("review.csv")
    else:
        assert all(result.text[found.start : found.end] == found.spoken for found in result.annotations)
