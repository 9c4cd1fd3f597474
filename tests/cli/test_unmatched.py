import csv
import json
from pathlib import Path

import jsonschema
import pytest

SAID = """1
00:00:01,000 --> 00:00:05,000
First x squared plus y squared.

2
00:00:10,000 --> 00:00:15,000
On the board, three k plus seven z equals two. Please hand in your homework.

3
00:00:20,000 --> 00:00:25,000
And then cosine of omega minus q.
"""
ANNOTATE = ("annotate", "talk.srt", "--lang", "en", "--formula", "x^2 + y^2")


@pytest.fixture(autouse=True)
def _lecture(tmp_path):
    (tmp_path / "talk.srt").write_text(SAID, "utf-8")


def rows_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def test_the_rows_come_on_request_and_change_nothing(frm, tmp_path):
    frm(*ANNOTATE, "-o", "plain.csv")
    frm(*ANNOTATE, "--unmatched", "-o", "review.csv")
    shown, board, _ = rows_in(tmp_path / "review.csv")
    assert rows_in(tmp_path / "plain.csv") == [shown]
    assert (board["words"], board["formula"], board["decision"]) == ("three k plus seven z equals two", "", "")
    assert (board["status"], board["time"]) == ("unmatched", "0:00:10")
    assert board["rivals"].startswith("$3k + 7z = 2$")
    reviewed = frm(*ANNOTATE, "--review", "review.csv", "-f", "srt")
    assert (reviewed.stdout, reviewed.stderr) == (frm(*ANNOTATE, "-f", "srt").stdout, "")
    assert frm(*ANNOTATE, "-o", "review.csv").returncode == 0  # Nobody has worked on it.


def test_a_stored_result_keeps_them(frm, tmp_path):
    frm(*ANNOTATE, "--unmatched", "-o", "result.json")
    schema = json.loads((Path(__file__).parents[2] / "docs/result.schema.json").read_bytes())
    jsonschema.validate(json.loads((tmp_path / "result.json").read_bytes()), schema)
    assert frm("render", "result.json", "-f", "csv").stdout == frm(*ANNOTATE, "--unmatched", "-f", "csv").stdout


def test_a_formula_that_is_filled_in_reaches_the_captions_and_a_fresh_file(frm, tmp_path):
    frm(*ANNOTATE, "--unmatched", "-o", "review.csv")
    shown, board, cosine = rows_in(tmp_path / "review.csv")
    save(tmp_path / "review.csv", [shown, board | {"formula": "$3k + 7z = 2$"}, cosine])
    assert "On the board, 3k + 7z = 2." in frm(*ANNOTATE, "--review", "review.csv", "--replace", "-f", "srt").stdout
    frm(*ANNOTATE, "--unmatched", "--review", "review.csv", "-o", "new.csv")
    statuses = [(row["status"], row["decision"]) for row in rows_in(tmp_path / "new.csv")]
    assert statuses == [("shown", ""), ("shown", "accept"), ("unmatched", "")]


def test_a_row_cannot_be_accepted_without_a_formula(frm, tmp_path):
    frm(*ANNOTATE, "--unmatched", "-o", "review.csv")
    save(tmp_path / "review.csv", [row | {"decision": "accept"} for row in rows_in(tmp_path / "review.csv")])
    done = frm(*ANNOTATE, "--review", "review.csv")
    assert done.returncode == 1
    assert "review.csv:3: the formula is empty" in done.stderr
