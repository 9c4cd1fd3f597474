import pytest

from formula_rules import Annotator, FrmError


def test_a_file_states_only_what_differs_and_settings_come_last(tmp_path):
    profile = tmp_path / "short.yaml"
    profile.write_bytes("\ufeffformat: 1\r\nmin_words: 2\r\nmin_score: 0,5\r\n".encode())
    assert Annotator("en", profile=profile).match("x squared", ["x^2"])
    assert not Annotator("en", profile=profile, settings={"min_words": 3}).match("x squared", ["x^2"])


def test_a_higher_least_score_keeps_only_the_surer_passages():
    sentence, formulas = "First a plus b. Later x squared plus y squared equals z squared.", ["a+b", "x^2+y^2=z^2"]
    weak, sure = Annotator("en").match(sentence, formulas)
    assert Annotator("en", settings={"min_score": (weak.score + sure.score) / 2}).match(sentence, formulas) == [sure]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("format: 2", r"own.yaml:1: has format 2"),
        ("format: 1\nmin_word: 2", r"own.yaml:2: unknown setting 'min_word'; did you mean 'min_words'"),
        ("min_score: high", r"own.yaml:1: min_score must be a number"),
        ("min_score: 80", r"between 0 and 1"),
        ("min_words: 2.5", r"whole number"),
        ("lcmwc: maybe", r"true or false"),
        ("extends: theses", r"did you mean 'thesis'"),
        ("matcher: magic", r"unknown matcher 'magic'"),
        ("min_words: 2\nmin_words: 3", r"own.yaml:2: 'min_words' is already on line 1"),
        ("- a list", r"key: value"),
        ("a: &x [*x]", r"anchors"),
        ("a: " + "[" * 5000, r"nest"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, content, message):
    (tmp_path / "own.yaml").write_text(content)
    with pytest.raises(FrmError, match=message):
        Annotator("en", profile=tmp_path / "own.yaml")
