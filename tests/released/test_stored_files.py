"""What users stored with a release opens, whole. Never change a file in `format-1`: that release wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from formula_rules import Annotator, hookimpl, write_result
from frm_plugins.outputs.restoring import read_result

STORED = Path(__file__).with_name("format-1")
REVIEWED = ["y = x^2 + 1", r"V = \Gamma_t \boxminus c", "z = u_k + w_K", "pq + 7", "u_k + w_k"]
LECTURE = ("course/talk.vtt", "--slides", "course/slides.tex", "--lang", "en")


@pytest.fixture(autouse=True)
def _copy_of_the_stored_files(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)


def printed_json(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def formulae(result):
    return [annotation["latex"] for annotation in result["annotations"]]


def without_new_keys(new, old):
    """A later release may add keys to an object."""
    if isinstance(old, dict):
        return {key: without_new_keys(new[key], value) for key, value in old.items()}
    if isinstance(old, list):
        return [without_new_keys(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("name", ["result.json", "result-with-words.json", "result-russian.json"])
def test_a_result_is_written_again_with_all_that_it_held(name):
    stored = json.loads((STORED / name).read_text(encoding="utf-8"))
    written = json.loads(write_result(read_result(STORED / name), "json"))
    assert without_new_keys(written, stored) == stored


def test_every_decision_of_a_review_file_is_applied(frm):
    result = printed_json(frm("annotate", *LECTURE, "--review", "course/review.csv", "--format", "json"))
    assert formulae(result) == REVIEWED
    assert [each.get("decision") for each in result["annotations"]] == ["accept", None, "accept", "accept", "accept"]
    assert [(each["latex"], each["decision"]) for each in result["near_misses"]] == [("a^2 + 2ab + b^2", "reject")]
    assert result["warnings"] == []


def test_a_model_gives_the_same_probabilities(frm):
    options = "--lang", "en", "--model", "model.npz", "--set", "base_rules=false", "--format", "json"
    words = printed_json(frm("classify", "the softmax of outliers", *options))["words"]
    assert [round(word["probability"], 4) for word in words] == [0.0108, 1.0, 0.023, 0.0]


def test_labelled_words_train_a_model(frm):
    options = "--classifier", "decision-tree", "--no-tune", "--no-prose"
    assert frm("train", "words.txt", *options, "-o", "new.npz").returncode == 0
    words = printed_json(frm("classify", "softmax", "--lang", "en", "--model", "new.npz", "--format", "json"))["words"]
    assert words[0]["is_formula"]


def test_an_installed_pack_is_found_and_has_no_fault(frm, tmp_path):
    shutil.copytree(tmp_path / "pack", tmp_path / "data/packs/en-XX/pack")
    user = {"FRM_DATA_DIR": str(tmp_path / "data")}
    assert "Example English" in frm("lang", "list", env=user).stdout
    assert "0 faults" in frm("lang", "check", "pack", env=user).stdout
    assert frm("translate", r"\oplus", "--lang", "en-XX", "--all", env=user).stdout == "ring plus\n"


class StoredPack:
    @hookimpl
    def pronunciation_rules(self):
        return {"en-XX": STORED / "pack", "en-YY": STORED / "inflected"}


@pytest.mark.parametrize(
    ("sentence", "latex"),
    [
        ("x fox minus y squared", r"x \boxminus y^2"),
        ("the worth ov x plus y", "W(x) + y"),
        ("x tesseracted plus, bear with me, yon gizmo y", "x^4 + y"),
        ("x equals dozen y plus scoere", "x = 12y + 20"),
        ("x equals two spot five", "x = 2.5"),
        ("three tithes x plus y to the twoth", r"\frac{3}{10}x + y^2"),
    ],
)
def test_each_section_of_a_pack_holds(sentence, latex):
    (found,) = Annotator("en-XX", plugins=[StoredPack()]).match(sentence, [latex])
    assert (found.spoken.removeprefix("the "), found.latex) == (sentence.removeprefix("the "), found.formula)
    assert found.verbatim


def test_a_pack_dictates_as_it_is():
    (found,) = Annotator("en-XX", plugins=[StoredPack()]).dictate("x tesseracted plus y squared equals dozen")
    assert found.latex == "x^4 + y^2 = 12"


@pytest.mark.parametrize(
    ("latex", "reading"),
    [
        (r"x < \grand", "ιξ infra magnae radicis"),
        (r"y > \rad", "y supra radici"),
        (r"y = \mean + 1", "y equals media <x> plus 1"),
        (r"y \sim \rad", "y prope radice"),
        (r"y \perp \rad", "y contra radicem"),
        (r"\begin{pmatrix} a \\ b \end{pmatrix}", "couple a, b"),
    ],
)
def test_a_packs_forms_and_its_tests_of_a_table_hold(latex, reading):
    annotator = Annotator("en-YY", plugins=[StoredPack()])
    assert next(iter(annotator.readings(latex))) == reading
    assert [found.spoken for found in annotator.match(reading, [latex])] == [reading]


def test_an_installed_packs_labels_and_words_for_files_hold(frm, tmp_path):
    shutil.copytree(tmp_path / "inflected", tmp_path / "data/packs/en-YY/inflected")
    (tmp_path / "boards.csv").write_text("Board,Clock (minuta)\n1,0\n2,0.1\n")
    lecture = "course/talk.vtt", "--slides", "course/slides.tex", "--lang", "en-YY", "--slide-times", "boards.csv"
    user = {"FRM_DATA_DIR": str(tmp_path / "data")}
    result = printed_json(frm("annotate", *lecture, "--format", "json", env=user))
    assert [(stretch["slide"], stretch["start"]) for stretch in result["timeline"]] == [(1, 0), (2, 52)]
    assert "Board 2" in frm("annotate", *lecture, "--format", "html", env=user).stdout


def test_a_courses_rules_hold():
    annotator = Annotator("en")
    deck = annotator.prepare(STORED / "course/slides.tex")
    (found,) = annotator.match("V equals, folks, the gain at t net of c", deck)
    assert (found.latex, found.verbatim) == (r"V = \Gamma_t \boxminus c", True)
    assert list(Annotator("en", rules=[STORED / "course/frm.yaml"]).readings(r"\oplus")) == ["xor"]


def test_a_profile_holds():
    annotator = Annotator("en", profile=STORED / "profile.yaml")
    assert annotator.match("x plus y", ["x + y"]) == []
    assert [found.latex for found in annotator.match("x squared plus y", ["x^2 + y"])] == ["x^2 + y"]


def test_every_key_of_a_manifest_holds(frm, tmp_path):
    assert frm("batch", "course/manifest.yaml", "-o", "new").returncode == 0
    whole, squares = (
        json.loads((tmp_path / "new" / name).read_bytes()) for name in ("01-whole.json", "02-squares.json")
    )
    assert formulae(whole) == REVIEWED
    assert [stretch["slide"] for stretch in whole["timeline"]] == [1, 2]
    assert formulae(squares) == ["y = x^2 + 1", "a^2 + 2ab + b^2"]
    assert "https://example.org/talk.mp4" in (tmp_path / "new/01-whole.html").read_text(encoding="utf-8")
    index = (tmp_path / "new/index.html").read_text(encoding="utf-8")
    assert "Algebra" in index
    assert "Squares and gains" in index


def test_labelled_sentences_and_lectures_are_counted(frm):
    counts = printed_json(frm("evaluate", "labelled", "--format", "json"))["data"]
    assert [(each["name"], each["wanted"], each["found"]) for each in counts] == [
        ("lecture", 4, 4),
        ("sentences", 2, 2),
    ]


def test_a_batch_folder_is_brought_up_to_date(frm, tmp_path):
    done = frm("batch", "course/manifest.yaml", "-o", "site", "--format", "json,vtt")
    assert "2 written" in done.stderr
    assert formulae(json.loads((tmp_path / "site/01-whole.json").read_bytes())) == REVIEWED


def test_a_batch_folders_records_are_read(frm, tmp_path):
    """The checksum of the inputs covers paths and versions, so the stored records get today's."""
    command = "batch", "course/manifest.yaml", "-o", "site", "--format", "json,vtt"
    frm(*command)
    today = {path: json.loads(path.read_bytes())["inputs"] for path in (tmp_path / "site/.frm").glob("0*.json")}
    shutil.copytree(STORED / "site", tmp_path / "site", dirs_exist_ok=True)
    for path, inputs in today.items():
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"inputs": inputs}))
    (tmp_path / "site/index.html").unlink()
    assert "2 unchanged" in frm(*command).stderr
    index = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert "Squares and gains" in index
    assert "5 spoken formulae" in index
