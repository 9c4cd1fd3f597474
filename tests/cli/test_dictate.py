"""Dictation as a user meets it. The speech is unambiguous, and no test depends on an exact score."""

import csv
import json
from pathlib import Path

import jsonschema
import pytest

from tests.cli.lectures import SLIDES, deck, put
from tests.plugins.outputs.marked import srt

WORDS = "x squared plus y squared equals z squared"
LATEX = "x^2 + y^2 = z^2"
AMBIGUOUS = "one over x plus one"
READINGS = {r"\frac{1}{x+1}", r"\frac{1}{x} + 1"}
BOARD = srt("Today we look at a triangle, and we know that", f"{WORDS}.", "That is all for now.")
MIXED = srt("The curve is x squared plus two x plus one.", "Now we look at a triangle, and we know that", f"{WORDS}.")
RULES = "format: 1\nsymbols:\n  '\\lambda': wobble\n"
WOBBLE = "We know that x squared plus wobble squared equals z squared."
SCHEMA = json.loads((Path(__file__).parents[2] / "docs/result.schema.json").read_bytes())


@pytest.fixture(autouse=True)
def _lectures(tmp_path):
    put(tmp_path, {"board.srt": BOARD, "mixed.srt": MIXED, "slides.tex": SLIDES})


def printed_json(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def found(result):
    return [(each["source"], each["latex"]) for each in result["annotations"]]


def rows_of(review):
    with review.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def save_rows(review, rows):
    with review.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def test_a_lecture_without_slides_is_dictated_in_its_detected_language(frm):
    result = printed_json(frm("annotate", "board.srt", "-f", "json"))
    (only,) = result["annotations"]
    assert (only["source"], only["spoken"], only["latex"], only["formula"]) == ("speech", WORDS, LATEX, LATEX)
    assert (only["slide"], only["verbatim"]) == (None, False)
    assert (result["language"], result["warnings"]) == ("en", [])


def test_with_slides_it_dictates_only_when_asked(frm):
    command = "annotate", "mixed.srt", "--slides", "slides.tex"
    of_slide = "slide", "x^2 + 2x + 1"
    assert found(printed_json(frm(*command, "-f", "json"))) == [of_slide]
    assert found(printed_json(frm(*command, "--dictate", "-f", "json"))) == [of_slide, ("speech", LATEX)]
    screen = " ".join(frm(*command, "--dictate").stdout.split())
    assert "» [x² + 2x + 1]" in screen
    assert "» *[x² + y² = z²]" in screen
    assert screen.endswith("from 1 slide; 1 dictated from the words alone (*).")


@pytest.mark.parametrize("option", [("--slide-times", "times.csv"), ("--slide", "2"), ("--pages", "1-3")])
def test_an_option_about_slides_gets_a_warning_without_them(frm, tmp_path, option):
    put(tmp_path, {"times.csv": "0, 1\n3, 2\n"})
    done = frm("annotate", "board.srt", *option, "-f", "json")
    assert found(printed_json(done)) == [("speech", LATEX)]
    assert done.stderr == f"warning: there are no slides, so {option[0]} is not used\n"


def test_a_courses_rules_are_found_beside_the_transcript(frm, tmp_path):
    put(tmp_path, {"week/talk.txt": WOBBLE, "week/frm.yaml": RULES})
    result = printed_json(frm("annotate", "week/talk.txt", "--lang", "en", "-f", "json"))
    assert found(result) == [("speech", r"x^2 + \lambda^2 = z^2")]
    assert frm("annotate", "week/talk.txt", "-f", "text", "-o", "week/frm.yaml").returncode == 1
    assert (tmp_path / "week/frm.yaml").read_text() == RULES


def test_a_deck_without_formulae_points_to_dictation_unless_it_is_on(frm, tmp_path):
    put(tmp_path, {"bare.tex": deck("Only words")})
    command = "annotate", "board.srt", "--slides", "bare.tex"
    assert "--dictate" in frm(*command).stderr
    assert "--dictate" in frm("slides", "bare.tex").stderr
    assert frm(*command, "--dictate").stderr == "warning: bare.tex: no formulae found\n"


def test_dictate_shows_a_sure_formula_without_a_caveat(frm):
    done = frm("dictate", WORDS)
    assert done.stdout.splitlines()[1].endswith(f"%  {LATEX}")
    assert "silent" not in done.stdout


def test_dictate_shows_the_rivals_of_a_doubtful_formula(frm):
    command = "dictate", AMBIGUOUS, "--lang", "en", "--min-score", "0.99"
    best = printed_json(frm(*command, "-f", "json"))["formulas"][0]
    assert {best["latex"], best["rivals"][0]["latex"]} == READINGS
    assert best["score"] >= best["rivals"][0]["score"]
    assert not best["shown"]
    text = frm(*command).stdout
    assert all(latex in text for latex in READINGS)
    assert "`frm annotate` would stay silent on this: the chance is below 99%." in text


def test_dictate_says_when_the_words_are_too_few_for_annotate(frm):
    assert "too few words" in frm("dictate", "x squared", "--lang", "en", "--min-score", "0.1").stdout


def test_dictate_takes_rules_and_words_that_begin_with_a_minus(frm, tmp_path):
    put(tmp_path, {"rules.yaml": RULES})
    assert r"\lambda^2" in frm("dictate", WOBBLE, "--lang", "en", "--rules", "rules.yaml").stdout
    assert "x^2 + 1" in frm("dictate", "-x^2 + 1", "--lang", "en").stdout


@pytest.mark.parametrize("words", ["Good morning, everybody.", ""])
def test_dictate_says_in_one_line_that_there_is_no_formula(frm, words):
    done = frm("dictate", words, "--lang", "en")
    assert (done.returncode, done.stdout) == (0, "")
    assert done.stderr == "no formula is heard in these words, read as 'en'\n"


def test_explain_without_latex_shows_the_dictation(frm):
    lines = frm("explain", WORDS).stdout.splitlines()
    assert lines[0] == f'"{WORDS}" as {LATEX}'
    assert lines[-1].startswith("Passed")


@pytest.fixture
def with_rivals(frm, tmp_path):
    """A stored result whose one formula has a rival."""
    result = printed_json(frm("annotate", "board.srt", "-f", "json"))
    result["annotations"][0]["rivals"] = [{"latex": "(x^2 + y)^2 = z^2", "score": 0.04}]
    (tmp_path / "result.json").write_text(json.dumps(result))
    return result


def test_source_and_rivals_survive_storing(frm, with_rivals):
    rendered = printed_json(frm("render", "result.json", "-f", "json"))
    assert rendered == with_rivals
    jsonschema.validate(rendered, SCHEMA)


def test_a_stored_formula_without_a_source_is_a_slides(frm, with_rivals):
    del with_rivals["annotations"][0]["source"], with_rivals["annotations"][0]["rivals"]
    assert found(printed_json(frm("render", "-", "-f", "json", stdin=json.dumps(with_rivals)))) == [("slide", LATEX)]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"source": "board"}, "source must be slide or speech"),
        ({"rivals": ["x"]}, "rivals must be a list of objects"),
        ({"rivals": [{"latex": "x", "score": 2}]}, "rivals[0].score must be a number from 0 to 1"),
        ({"rivals": [{"latex": r"\frac{", "score": 0.1}]}, "rivals[0].latex cannot be read"),
    ],
)
def test_a_damaged_source_or_rival_is_named(frm, with_rivals, change, fault):
    with_rivals["annotations"][0] |= change
    done = frm("render", "-", stdin=json.dumps(with_rivals))
    assert done.returncode == 1
    assert f"annotations[0].{fault}" in done.stderr


@pytest.mark.parametrize(
    ("format", "marked"),
    [("vtt", "*[x² + y² = z²]"), ("markdown", rf"\*(${LATEX}$)"), ("text", f"*(${LATEX}$)")],
)
def test_a_dictated_formula_keeps_its_words_and_has_a_star(frm, with_rivals, format, marked):
    with_rivals["annotations"][0]["verbatim"] = True  # Even a file that claims so is no editor.
    text = frm("render", "-", "--replace", "-f", format, stdin=json.dumps(with_rivals)).stdout
    assert f"{WORDS} {marked}" in text
    assert ("* Dictated: " in text) == (format != "vtt")


@pytest.mark.usefixtures("with_rivals")
def test_an_editor_sees_the_rivals_and_lets_a_formula_replace_its_words(frm, tmp_path):
    frm("render", "result.json", "-o", "review.csv")
    (row,) = rows_of(tmp_path / "review.csv")
    assert (row["source"], row["slide"], row["rivals"]) == ("speech", "", "$(x^2 + y)^2 = z^2$ (4%)")
    assert frm("render", "result.json", "-o", "review.csv").returncode == 0  # These columns are no editor's notes.
    save_rows(tmp_path / "review.csv", [row | {"decision": "accept"}])
    frm("render", "result.json", "--review", "review.csv", "-o", "accepted.json")
    assert "\nx² + y² = z².\n" in frm("render", "accepted.json", "--replace", "-f", "srt").stdout
    assert f"{WORDS} [x² + y² = z²]" in frm("render", "accepted.json", "-f", "srt").stdout
    (accepted,) = json.loads((tmp_path / "accepted.json").read_bytes())["annotations"]
    assert (accepted["source"], accepted["rivals"]) == ("speech", [])


@pytest.mark.parametrize(
    ("edit", "dictated"),
    [
        ({"decision": "reject"}, []),
        ({"decision": "accept"}, [("speech", LATEX)]),
        ({"formula": "$X^2 + Y^2 = Z^2$"}, [("speech", "X^2 + Y^2 = Z^2")]),
    ],
)
@pytest.mark.parametrize("again", [("--dictate",), ()])
def test_a_decision_on_a_dictated_row_holds_also_in_a_run_that_does_not_dictate(frm, tmp_path, edit, dictated, again):
    command = "annotate", "mixed.srt", "--slides", "slides.tex", "--lang", "en"
    frm(*command, "--dictate", "-o", "review.csv")
    of_slide, of_speech = rows_of(tmp_path / "review.csv")
    save_rows(tmp_path / "review.csv", [of_slide, of_speech | edit])
    result = printed_json(frm(*command, *again, "--review", "review.csv", "-f", "json"))
    assert found(result) == [("slide", "x^2 + 2x + 1"), *dictated]
    assert [each["slide"] for each in result["annotations"]] == [1] + [None] * len(dictated)


@pytest.mark.parametrize("column", ["source", "rivals"])
def test_an_editors_own_column_of_the_same_name_is_still_not_overwritten(frm, tmp_path, column):
    frm("annotate", "board.srt", "-o", "review.csv")
    save_rows(tmp_path / "review.csv", [row | {column: "ask Kim"} for row in rows_of(tmp_path / "review.csv")])
    assert "is not overwritten" in frm("annotate", "board.srt", "-o", "review.csv").stderr


def test_a_batch_dictates_for_want_of_a_deck_and_notices_the_flag(frm, tmp_path):
    put(tmp_path / "course", {"1.srt": MIXED, "1.tex": SLIDES, "2.srt": BOARD})
    command = "batch", "course", "-o", "site", "--jobs", "1"
    done = frm(*command)
    assert done.returncode == 0
    assert "1: 1 spoken formula\n2: 1 spoken formula, dictated for want of a deck\n" in done.stderr
    assert "2 unchanged; 1 dictated for want of a deck" in frm(*command).stderr
    assert (tmp_path / "site/index.html").read_text("utf-8").count("dictated, without slides") == 1
    assert "1: 2 spoken formulae\n" in frm(*command, "--dictate").stderr


def test_a_batch_notices_rules_beside_a_transcript_without_a_deck(frm, tmp_path):
    put(tmp_path / "course", {"1.txt": WOBBLE})
    command = "batch", "course", "-o", "site", "--lang", "en"
    frm(*command)
    put(tmp_path / "course", {"frm.yaml": RULES})
    frm(*command)
    assert found(json.loads((tmp_path / "site/1.json").read_bytes())) == [("speech", r"x^2 + \lambda^2 = z^2")]


def test_a_manifest_may_omit_slides_but_not_name_missing_ones(frm, tmp_path):
    lectures = "- transcript: board.srt\n- transcript: mixed.srt\n  slides: gone.tex\n"
    put(tmp_path, {"course.yaml": f"format: 1\nlectures:\n{lectures}"})
    done = frm("batch", "course.yaml", "-o", "site", "--jobs", "1")
    assert done.returncode == 1
    assert "board: 1 spoken formula, dictated for want of a deck" in done.stderr
    assert "error: mixed: gone.tex" in done.stderr


def test_a_labelled_lecture_without_slides_is_measured_by_dictation(frm, tmp_path):
    about = json.dumps({"lang": "en", "transcript": "talk.srt"})
    gold = json.dumps({"spoken": WORDS, "latex": LATEX, "kind": "off"})
    put(tmp_path / "lecture", {"lecture.json": about, "gold.jsonl": gold, "talk.srt": BOARD})
    done = frm("evaluate", "lecture", "--dictate", "-f", "json")
    total = printed_json(done)["total"]
    assert (total["wanted"], total["recall"], total["precision"], done.stderr) == (1, 1, 1, "")
    assert "only --dictate finds any" in frm("evaluate", "lecture").stderr
    assert frm("evaluate", "lecture", "--dictate", "--ablation").returncode == 2
