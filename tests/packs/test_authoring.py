"""`frm lang new` and `frm lang check`."""

import json
import re
import string
import subprocess
import sys
import tomllib

import jsonschema
import pytest
import yaml

from formula_rules.packs.language import languages, load_language
from formula_rules.packs.loading import load_pack
from formula_rules.packs.schema import structures
from frm_workflows.packs.checking import check
from frm_workflows.packs.needs import coverage, needs_of
from tests.packs.helpers import put


def messages(notices):
    return [(notice.line, notice.message) for notice in notices]


@pytest.mark.parametrize("code", ["it", "qaa"])
def test_a_new_pack_is_short_valid_and_has_every_entry_empty(frm, tmp_path, code):
    assert frm("lang", "new", code, "--name", 'L\'un "deux"').returncode == 0
    root = tmp_path / f"frm-lang-{code}"
    files = {file.name: file.read_text(encoding="utf-8") for file in root.glob("*/*.yaml")}
    assert sum(len(text.splitlines()) for text in files.values()) < 900
    assert "'\\alpha': \"\"  # alpha\n" in files["1-first.yaml"]
    assert ("cardinals:" in files["words.yaml"], "frequent:" in files["words.yaml"]) == (code == "qaa",) * 2
    schema = json.loads((root / "pack.schema.json").read_text(encoding="utf-8"))
    for text in files.values():
        jsonschema.validate(json.loads(json.dumps(yaml.safe_load(text))), schema)
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["entry-points"] == {"formula_rules": {code: f"frm_lang_{code}"}}

    pack = load_pack(root / f"frm_lang_{code}")
    assert (pack.symbols, pack.structures, pack.about["name"].text()) == ([], [], 'L\'un "deux"')
    english = {key for key, _, rule in load_language("en").packs[0].symbols if rule.say}
    assert english <= {key for key, _ in pack.untranslated}
    report = check(str(root))
    assert (report.faults, report.covered) == ([], 0)
    line = files["1-first.yaml"].splitlines().index("  '\\alpha': \"\"  # alpha") + 1
    assert any(str(gap).endswith(f"1-first.yaml:{line}: '\\alpha' is not translated") for gap in report.gaps)


def first_blanks(folder):
    pack = load_pack(next(folder.glob("*/1-first.yaml")))
    return list(dict.fromkeys(key for key, _ in pack.untranslated))


def test_the_first_file_is_short_and_covers_what_it_promises(frm, tmp_path):
    promised = re.search(r"covers (\d+)% of what typical", frm("lang", "new", "it").stdout)[1]
    first = tmp_path / "frm-lang-it/frm_lang_it/1-first.yaml"
    assert first_blanks(tmp_path / "frm-lang-it")[:3] == ["=", "+", "-"]
    assert first.read_text("utf-8").count('""') < 50
    first.write_text(first.read_text("utf-8").replace('""', '"parola"'), "utf-8")
    assert int(promised) >= 80
    assert f"It covers {promised}% of what typical slides need" in frm("lang", "check", "frm-lang-it").stdout


def test_another_script_begins_with_the_names_of_latin_letters_and_has_its_plural_forms(frm, tmp_path):
    frm("lang", "new", "uk")
    assert {"letter_names", "=", "fraction"} <= set(first_blanks(tmp_path / "frm-lang-uk"))
    labels = (tmp_path / "frm-lang-uk/frm_lang_uk/labels.yaml").read_text("utf-8")
    assert 'slides: {one: "", few: "", many: "", other: ""}' in labels
    words = (tmp_path / "frm-lang-uk/frm_lang_uk/words.yaml").read_text("utf-8")
    assert "so that it is no pause\n" in words  # English has no such words to show.


def test_the_authors_own_slides_give_the_order_and_the_share(frm, tmp_path):
    put(tmp_path, {"own.md": r"$A \cup B$, $A \cup C \cap B$ and $\sqrt{x}$", "prose.md": "Only words."})
    assert "100% of what these slides need" in frm("lang", "new", "it", "--slides", "own.md").stdout
    assert first_blanks(tmp_path / "frm-lang-it")[:3] == [r"\cup", r"\cap", "="]
    put(tmp_path, {"frm-lang-it/frm_lang_it/more.yaml": r"symbols: {'\cup': unito}"})
    report = json.loads(frm("lang", "check", "frm-lang-it", "--slides", "own.md", "-f", "json").stdout)
    assert (report["covered"], report["most_needed"]) == (0.5, [r"\cap", "square_root"])
    assert "has no formula" in frm("lang", "new", "pt", "--slides", "prose.md").stderr
    assert not (tmp_path / "frm-lang-pt").exists()


def test_the_table_of_needs_names_only_entries_of_the_english_pack():
    english = load_language("en")
    entries = {key for key, _, _ in english.packs[0].symbols} | set(structures()) | set(string.ascii_lowercase)
    assert set(needs_of([], [])) <= entries
    assert coverage(needs_of([], []), english) == (1, [])


def test_missing_labels_and_plural_forms_are_gaps(tmp_path):
    rules = """
        language: {code: uk, name: Українська}
        labels:
          slides: {one: один слайд, few: "{count} слайди", other: "{count} слайда"}
    """
    gaps = [gap.message for gap in check(str(put(tmp_path, {"pack.yaml": rules}))).gaps]
    assert gaps[:2] == [
        "the form 'one' of 'slides' needs {count}: it is used for 21 too",
        "'slides' lacks the plural form 'many', as for 5",
    ]
    assert any(gap.startswith("these labels stay English: course ") for gap in gaps)


def test_gaps_fail_only_a_strict_check(frm):
    frm("lang", "new", "it")
    done = frm("lang", "check", "frm-lang-it")
    assert (done.returncode, "more gaps; --all" in done.stdout) == (0, True)
    assert frm("lang", "check", "frm-lang-it", "--strict").returncode == 1
    assert len(json.loads(frm("lang", "check", "frm-lang-it", "-f", "json").stdout)["gaps"]) > 400


def test_a_pack_that_extends_passes_its_own_test(frm, tmp_path):
    assert frm("lang", "new", "de-CH", "--extends", "de").returncode == 0
    command = [sys.executable, "-m", "pytest", "-q"]
    assert subprocess.run(command, cwd=tmp_path / "frm-lang-de-ch", capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["../it"], "not a language code"),
        (["it", "-o", "full"], "is not overwritten"),
        (["it", "--extends", "zz"], "unknown language 'zz'"),
        (["de", "--extends", "de"], "cannot extend itself"),
        (["it", "-o", "full/notes.txt/pack"], "cannot be written"),
    ],
)
def test_new_refuses_and_writes_nothing(frm, tmp_path, arguments, cause):
    put(tmp_path, {"full/notes.txt": "mine"})
    done = frm("lang", "new", *arguments)
    assert (done.returncode, cause in done.stderr) == (1, True)
    assert [each.name for each in tmp_path.rglob("*")] == ["full", "notes.txt"]


def test_a_wrong_example_and_a_reading_that_cannot_be_heard_are_faults(tmp_path):
    rules = r"""
        symbols:
          \boxminus: Kasten | Kasten "minus"
          \boxdot: {say: Kastenpunkt, example: {'a \boxdot b': a Kastenpunkt b, 'a \boxdot c': a Kastenpunkt b}}
        structures:
          power:
            - when: {exponent: "4"}
              say: "{base} Biquadrat"
              example: {x^4: x Biquadrat, x^5: x Biquadrat, 'x^4 + y': x Biquadrat, '\frac{': nichts}
    """
    report = check(str(put(tmp_path, {"own.yaml": rules}) / "own.yaml"), "de")
    assert [(line, message.partition(": ")[0]) for line, message in messages(report.faults)] == [
        (3, "'Kasten \"minus\"' is not matched back to \\boxminus"),
        (4, "the example 'a Kastenpunkt b' is not matched to a \\boxdot c"),
        (9, "the example 'x Biquadrat' is not matched to x^5"),
        (9, "the example 'x Biquadrat' is not matched to x^4 + y"),
        (9, "cannot read the example '\\frac{'"),
    ]


def test_each_faulty_file_is_reported(frm, tmp_path):
    put(tmp_path, {"pack/a.yaml": "language: it\nsymbol:\n", "pack/b.yaml": "symbols:\n  x: (ics\n"})
    done = frm("lang", "check", "pack")
    assert done.returncode == 1
    assert [line.split(": ")[1] for line in done.stdout.splitlines()[:2]] == ["pack/a.yaml:2", "pack/b.yaml:2"]


def test_english_that_leaks_and_what_is_missing_are_gaps(tmp_path):
    rules = "language: {code: it, name: Italiano}\nsymbols:\n  '<': less than\n  '>': maggiore di\n  \\max: max\n"
    report = check(str(put(tmp_path, {"pack.yaml": rules})))
    assert [(line, message[:17]) for line, message in messages(report.gaps)[:2]] == [
        (3, "'less' is English"),
        (3, "'than' is English"),
    ]
    assert r" \leq " in report.gaps[2].message
    assert " fraction " in report.gaps[3].message
    assert report.core_said == 3
    put(tmp_path, {"words.yaml": "words: {loanwords: less than}"})
    assert len(check(str(tmp_path)).gaps) == 2


def test_a_mark_that_asks_for_nothing_is_a_gap(tmp_path):
    rules = "symbols:\n  R: <the> reward\n  S: <teh> state\n"
    report = check(str(put(tmp_path, {"frm.yaml": rules}) / "frm.yaml"), "en")
    assert messages(report.gaps) == [(3, "<teh> is no form of `inflections`, and none of the `articles`")]


def test_check_says_what_it_cannot_find(frm, tmp_path):
    assert "no installed language (de, en" in frm("lang", "check", "zz").stderr
    put(tmp_path, {"frm.yaml": "symbols: {R: the reward}"})
    assert "--lang" in frm("lang", "check", "frm.yaml").stderr
    assert frm("lang", "check", "frm.yaml", "--lang", "en", "--strict").returncode == 0


@pytest.mark.parametrize("code", languages())
def test_an_installed_pack_covers_what_slides_need(code):
    assert coverage(needs_of([], []), load_language(code)).share > 0.99
