"""A lecturer's own rules: `--rules`, and frm.yaml beside the slides."""

import json

import pytest

from formula_rules import Annotator, FrmError
from tests.packs.helpers import found, put

SLIDES = r"""
    \documentclass{beamer}
    \newcommand{\KL}{D_{\mathrm{rel}}}
    \newcommand{\effort}[2]{\mathcal{W}(#1 \,\|\, #2)}
    \newcommand{\ret}[1]{G_{#1}}
    \newcommand{\mess}[2][2]{\Psi_{#1}(#2)}
    \DeclareMathOperator{\regret}{Rgt}
    \def\pol{\boldsymbol{\kappa}}
    \begin{document}\begin{frame}
    \[ \KL(p \| q) \geq 0 \] \[ \effort{p}{q} + z = 1 \] \[ V = R + \gamma \ret{t+1} \]
    \[ \regret(n) \leq \sqrt{n} \] \[ w = 3 \pol \] \[ \mess{x} = 7 \] \[ u \boxminus \overleftarrow{y} \]
    \end{frame}\end{document}
"""
RULES = r"""
    symbols:
      \KL: the KL divergence
      R: the reward
      '\effort{#1}{#2}': "the toil from {1} to {2}"
      \ret: the return
      '\mess{#1}': "{1} scrambled"
      \regret: the sorrow
      \pol: our strategy
"""


def in_course(folder, sentence, **options):
    annotator = Annotator("en", **options)
    return [latex for _, latex in found(annotator, sentence, annotator.prepare(folder / "slides.tex"))]


@pytest.mark.parametrize(
    ("sentence", "latex"),
    [
        ("So the KL divergence of p and q is at least zero.", r"D_{\mathrm{rel}}(p \| q) \geq 0"),
        ("Then the toil from p to q plus z equals one.", r"\mathcal{W}(p \| q) + z = 1"),
        ("Now V equals the reward plus gamma times the return of t plus one.", r"V = R + \gamma G_{t+1}"),
        ("Now V equals our reward plus gamma times this return of t plus one.", r"V = R + \gamma G_{t+1}"),
        ("Here x scrambled equals seven.", r"\Psi_2(x) = 7"),
        ("We know that the sorrow of n is at most root n.", r"\operatorname{Rgt}(n) \leq \sqrt{n}"),
        ("And w equals three times our strategy.", r"w = 3\boldsymbol{\kappa}"),
    ],
)
def test_macros_and_names_of_the_course(tmp_path, sentence, latex):
    put(tmp_path, {"slides.tex": SLIDES, "own.yaml": RULES})
    assert latex not in in_course(tmp_path, sentence)
    assert in_course(tmp_path, sentence, rules=[tmp_path / "own.yaml"]) == [latex]
    (tmp_path / "own.yaml").rename(tmp_path / "frm.yaml")
    assert in_course(tmp_path, sentence) == [latex]


def test_rules_for_another_language_are_passed_over(tmp_path):
    put(tmp_path, {"slides.tex": SLIDES, "frm.yaml": f"\n    language: de{RULES}"})
    assert in_course(tmp_path, "Here x scrambled equals seven.") != [r"\Psi_2(x) = 7"]


def test_a_rule_adds_readings_unless_it_replaces():
    added = list(Annotator("en", rules={"symbols": {"+": "alongside"}}).readings("a + b"))
    assert added[:2] == ["a alongside b", "a plus b"]
    replacing = Annotator("en", rules={"symbols": {r"\oplus": {"say": "alongside", "replace": True}}})
    assert list(replacing.readings(r"a \oplus b")) == ["a alongside b"]
    assert found(replacing, "Take p xor q.", r"p \oplus q") == []
    assert found(Annotator("en"), "Take p xor q.", r"p \oplus q") != []


def test_the_option_outranks_the_file_beside_the_slides(tmp_path):
    put(tmp_path, {"slides.tex": SLIDES, "frm.yaml": RULES})
    rules = {"symbols": {r"\regret": {"say": "remorse", "replace": True}}}
    whole = [r"\operatorname{Rgt}(n) \leq \sqrt{n}"]
    assert in_course(tmp_path, "So remorse of n is at most root n.", rules=rules) == whole
    assert in_course(tmp_path, "So sorrow of n is at most root n.", rules=rules) != whole


def test_words_of_the_course():
    case = "Take x, dear listeners near and far, plus y squared.", "x + y^2"
    assert [latex for _, latex in found(Annotator("en"), *case)] != ["x + y^2"]
    rules = {"words": {"fillers": "dear listeners near and far"}}
    assert [latex for _, latex in found(Annotator("en", rules=rules), *case)] == ["x + y^2"]


def test_what_frm_slides_lists_can_be_pasted(frm, tmp_path):
    put(tmp_path, {"slides.tex": SLIDES.replace("{rel}", "{KL}")})
    listing = frm("slides", "slides.tex", "--lang", "de").stdout
    pasted = listing[listing.index("# ") :]
    keys = [line.split("'")[1] for line in pasted.splitlines() if line.startswith("  ")]
    assert keys == [r"\boxminus", r"\overleftarrow{#1}", r"\effort", r"\ret", r"\mess", r"\regret", r"\pol"]
    (tmp_path / "frm.yaml").write_text(pasted)
    assert frm("slides", "slides.tex", "--lang", "de").stdout == listing
    for words in ("Kasten", "{1} rückwärts", "Mühe", "Ertrag", "Messung", "Reue", "Strategie"):
        pasted = pasted.replace('""', f'"{words}"', 1)
    (tmp_path / "frm.yaml").write_text(pasted, encoding="utf-8")
    assert "can say every symbol" in frm("slides", "slides.tex", "--lang", "de").stdout
    done = frm("annotate", "-", "-s", "slides.tex", "-l", "de", "-f", "json", stdin="Also u Kasten y rückwärts.")
    assert [each["spoken"] for each in json.loads(done.stdout)["annotations"]] == ["u Kasten y rückwärts"]


@pytest.mark.parametrize(
    "typed",
    [
        "symbols:\r\n\t\\foo{#1}: wobbly {1}\r\n",
        "\ufeff---\nsymbols:\n  ‘\\foo{#1}’: “wobbly {1}”\n",
        "symbols:\n  $\\foo{#1}$: 'wobbly #1'\n",
        "language: en\nsymbols:\n  '\\foo{#1}':\n    - wobbly {1}\n",
        "symbols:\n  '\\foo{#1}':\n    say: wobbly {1}  # as in week 2\n    hear:\nwords:\n",
    ],
)
def test_yaml_as_people_type_it(tmp_path, typed):
    (tmp_path / "frm.yaml").write_bytes(typed.encode())
    assert next(iter(Annotator("en", rules=tmp_path / "frm.yaml").readings(r"\foo{x}"))) == "wobbly x"


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        ("\\KL: the divergence\n", 1, "below a line 'symbols:'"),
        ("symbols:\nR: the reward\n", 2, "indented"),
        ("Symbols:\n  R: reward\n", 1, "did you mean 'symbols'"),
        ("symbols:\n  R: reward, payoff\n", 2, "put | between"),
        ("symbols:\n  R: [the] reward\n", 2, "single quotes"),
        ('symbols:\n  "\\KL": divergence\n', 2, "backslash in 'single quotes'"),
        ('symbols:\n  "\\xi": sigh\n', 2, "backslash in 'single quotes'"),
        ('symbols:\n  "\\beta": bee\n', 2, "single quotes"),
        ("symbols:\n  R: reward\n  R: payoff\n", 3, "already on line 2"),
        ("symbols:\n  R: (the reward\n", 2, "')' is missing"),
        ("symbols:\n  R:\n    says: reward\n", 3, "did you mean 'say'"),
        ("symbols:\n  \\KL: divergence of {1}\n", 2, "needs #1 in the key"),
        ("symbols:\n  \\KL{#1}: divergence of #1\n", 2, "for a comment"),
        ("symbols:\n  \\hat: roof\n", 2, r"\hat{#1}"),
        ("structures:\n  power: '{base} up {exponnent}'\n", 2, "did you mean 'exponent'"),
        ("words:\n  contractions: du\n", 2, "du = de"),
        ("format: 2\n", 1, "upgrade frm"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, typed, line, cause):
    (tmp_path / "frm.yaml").write_text(typed)
    with pytest.raises(FrmError) as raised:
        Annotator("en", rules=tmp_path / "frm.yaml")
    assert str(raised.value).startswith(f"{tmp_path / 'frm.yaml'}:{line}: ")
    assert cause in str(raised.value)
