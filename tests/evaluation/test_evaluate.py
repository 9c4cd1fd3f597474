import json
from pathlib import Path

import pytest

from formula_rules import FrmError
from formula_rules.evaluation.dataset import DatasetReader, Label
from formula_rules.evaluation.locating import locate

LABELLED = Path(__file__).parents[2] / "docs/examples/labelled"
SAID = {"spoken": "x squared plus y squared", "latex": "x^2+y^2"}
HIT = {"lang": "en", "sentence": "Take x squared plus y squared.", "formulas": ["x^2+y^2"], "mentions": [SAID]}
MISS = HIT | {"sentence": "Take that long thing.", "mentions": [SAID | {"spoken": "that long thing"}]}
WRONG = HIT | {"mentions": []}


def write(path, *entries):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join((entry if isinstance(entry, str) else json.dumps(entry)) + "\n" for entry in entries))
    return path


def test_counts_and_misses(frm, tmp_path):
    write(tmp_path / "data.jsonl", {"format": 1}, HIT, MISS, WRONG)
    lines = frm("evaluate", "data.jsonl", "--misses").stdout.splitlines()
    assert lines[0] == 'data:3: missed "that long thing": gave nothing, labelled x^2+y^2'
    assert lines[1] == 'data:4: wrong "x squared plus y squared": gave x^2 + y^2, labelled nothing'
    assert lines[-1].split() == ["data", "2", "1", "1", "1", "50.0%", "50.0%"]


def test_a_folder_of_lectures_and_sentences(frm, tmp_path):
    for name, language in (("one", "en_GB"), ("two", "tlh")):
        write(tmp_path / name / "lecture.json", {"lang": language, "transcript": "t.srt", "slides": ["s.tex"]})
        write(tmp_path / name / "gold.jsonl", SAID | {"before": "Take "}, SAID | {"spoken": "never really said"})
        write(tmp_path / name / "t.srt", "1", "00:00:01,000 --> 00:00:04,000", "Take x squared", "plus y squared.")
        write(tmp_path / name / "s.tex", r"\begin{frame}$x^2+y^2$\end{frame}")
    lecture = {"lang": "en", "transcript": "one/t.srt", "slides": ["one/s.tex"], "mentions": [SAID]}
    write(tmp_path / "mixed.jsonl", lecture, HIT)
    done = frm("evaluate", ".", "--profile", "thesis", "--format", "json")
    report = json.loads(done.stdout)
    assert [(row["name"], row["found"], row["wanted"]) for row in report["data"]] == [("mixed", 2, 2), ("one", 1, 2)]
    assert report["total"]["recall"] == 0.75
    assert "gold.jsonl:2: the labelled words 'never really said' are not in the text" in done.stderr
    assert "'tlh', for which no pack is installed" in done.stderr


def test_labels_are_found_in_order_as_whole_words():
    spoken = ["a plus b", "a plus b", "Größe x"]
    text = "Gro\u0308ße x: alpha plus beta, a plus b, and A, plus\nB."
    spans = locate(text, [Label(words, "", "on", "", "file", 1) for words in spoken])
    assert [text[slice(*span)] for span in spans] == ["a plus b", "A, plus\nB", "Gro\u0308ße x"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"format": 2}, "has format 2"),
        ("[1]", "expected one JSON object"),
        (r'{"sentence": "a", "formulas": ["\sin x"]}', "write each backslash twice"),
        (HIT | {"formulas": ["\frac{1}{2}"]}, "write each backslash twice"),
        (HIT | {"formulas": "x"}, 'needs "formulas" as a list of strings'),
        (HIT | {"lang": None}, 'needs "lang"'),
        (HIT | {"mentions": [{"spoken": "x"}]}, 'needs "latex"'),
        (HIT | {"mentions": [SAID | {"kind": "maybe"}]}, "must be on, off or skip"),
        ({"lang": "en", "sentence": "a", "formulas": []}, 'needs "mentions"'),
    ],
)
def test_a_faulty_line_is_named(tmp_path, entry, message):
    with pytest.raises(FrmError, match=f"data.jsonl:2: .*{message}"):
        DatasetReader().read([write(tmp_path / "data.jsonl", HIT, entry)])


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_thesis_profile_on_the_labelled_set(frm, language):
    done = frm("evaluate", LABELLED, "--lang", language, "--profile", "thesis", "--format", "json")
    total = json.loads(done.stdout)["total"]
    assert done.stderr == ""
    assert total["cmc"] >= 0.7 * total["wanted"] > 20
    assert total["imc"] <= total["cmc"] / 2


def test_the_ablation_gives_tables_and_plots(frm, tmp_path):
    write(tmp_path / "data.jsonl", *(LABELLED / "en.jsonl").read_text().splitlines()[:46])
    done = frm("evaluate", "data.jsonl", "--ablation", "--plots", "plots", "--format", "json")
    tables = {table["name"]: table["rows"] for table in json.loads(done.stdout)["ablation"]}
    sizes = {"base-rules": 3, "similarity": 4, "lcmwc": 2, "variable-penalty": 8, "gap-penalty": 15, "threshold": 6}
    assert {name: len(rows) for name, rows in tables.items()} == sizes
    assert tables["base-rules"][2]["cmc"] > tables["base-rules"][1]["cmc"]
    assert tables["threshold"][0]["imc"] > tables["threshold"][-1]["imc"]
    final = json.loads(frm("evaluate", "data.jsonl", "--profile", "thesis", "--format", "json").stdout)["total"]
    assert tables["threshold"][3] == final | {"name": "threshold 0.6"}
    assert all((tmp_path / "plots" / f"{name}.png").read_bytes().startswith(b"\x89PNG") for name in tables)
