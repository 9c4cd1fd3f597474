"""What holds for every pack that is part of the project."""

import json

import jsonschema
import pytest
import yaml

from formula_rules import Annotator
from formula_rules.latex import symbols
from formula_rules.packs.language import load_language
from formula_rules.packs.patterns import parse_pattern
from formula_rules.translation.coverage import can_say, core_symbols
from formula_rules.translation.rulebook import Rulebook
from frm_workflows.packs.checking import check
from frm_workflows.packs.json_schema import json_schema
from tests.packs.helpers import ROOT

PACKS = {file.parent.name.removeprefix("frm_lang_"): file.parent for file in (ROOT / "languages").rglob("pack.yaml")}
SCHEMA = ROOT / "docs" / "pack.schema.json"

# Appendix A.2 of the thesis.
THESIS_SYMBOLS = r"""
    \sum \int \prod \coprod = + - < \leq > \geq \pm \mp \times \div * \ast \star \circ \bullet \cdot \cap \cup \uplus
    \sqcap \sqcup \vee \wedge \setminus \wr \diamond \bigtriangleup \bigtriangledown \triangleleft \triangleright \lhd
    \rhd \oplus \ominus \otimes \oslash \odot \bigcirc \dagger \ddagger \amalg / ! \alpha \kappa \psi \digamma \Delta
    \Theta \beta \lambda \rho \varepsilon \Gamma \Upsilon \chi \mu \sigma \varkappa \Lambda \Xi \delta \nu \tau \varphi
    \Omega \epsilon \theta \varpi \Phi \aleph \eta \omega \upsilon \varrho \Pi \beth \gamma \phi \xi \varsigma \Psi
    \daleth \iota \pi \zeta \vartheta \Sigma \gimel \arg \cos \cot \csc \deg \det \dim \exp \gcd \hom \inf \ker \lg \lim
    \ln \log \max \min \Pr \sec \sin \sup \tan \arcsin \arccos \arctan \cosh \coth \liminf \limsup \sinh \tanh \hat{#1}
    \widehat{#1} \tilde{#1} \widetilde{#1} \overline{#1} \bar{#1}
"""

each_pack = pytest.mark.parametrize("code", sorted(PACKS))


def test_all_are_found_and_have_the_same_files():
    names = {code: sorted(file.name for file in folder.glob("*.yaml")) for code, folder in PACKS.items()}
    assert {"de", "en", "es", "fr", "ru"} <= set(names)
    names["ru"].remove("inflections.yaml")
    assert names == dict.fromkeys(names, names["en"])


@each_pack
def test_the_check_finds_no_fault_and_no_gap(code):
    report = check(str(PACKS[code]))
    assert [str(notice) for notice in (*report.faults, *report.gaps)] == []
    assert report.core_said == report.core > 250
    assert report.examples > 40
    assert report.readings > 1500


@each_pack
def test_400_symbols_and_functions_with_all_of_the_thesis(code):
    language = load_language(code)
    rules = Rulebook(language, {})
    said = {terms for pack in language.packs for _, terms, rule in pack.symbols if rule.say}
    said |= {parse_pattern(key) for key in core_symbols() if can_say(rules, key)}
    assert len([terms for terms in said if len(terms) == 1 and terms[0].kind in ("symbol", "name", "accent")]) >= 400
    assert all(symbols.kind(key.removesuffix("{#1}")) for key in THESIS_SYMBOLS.split())
    assert [key for key in THESIS_SYMBOLS.split() if not can_say(rules, key)] == []


@each_pack
def test_the_files_fit_the_json_schema(code):
    validator = jsonschema.Draft7Validator(json.loads(json_schema()))
    for file in PACKS[code].glob("*.yaml"):
        validator.validate(json.loads(json.dumps(yaml.safe_load(file.read_text(encoding="utf-8")))))


@pytest.mark.parametrize(
    "wrong",
    [
        {"symbol": {}},
        {"format": 2},
        {"symbols": {"x": {"says": "ex"}}},
        {"structures": {"power": [{"when": {"radicand": "2"}, "say": "{base}"}]}},
    ],
)
def test_the_json_schema_refuses_what_frm_refuses(wrong):
    assert not jsonschema.Draft7Validator(json.loads(json_schema())).is_valid(wrong)


def test_the_published_schema_is_current(frm):
    assert frm("lang", "schema").stdout == SCHEMA.read_text(encoding="utf-8"), f"run: frm lang schema > {SCHEMA}"


@pytest.mark.parametrize("code", sorted(set(PACKS) - {"en"}))
def test_no_english_in_the_readings_of_core_symbols(code):
    annotator = Annotator(code)
    latex = r"\forall x \in \mathbb{R}: \hat{y} \leq \sum_{i=1}^\infty \frac{\partial f}{\partial x} \cup \sqrt{|x|}"
    words = set(next(iter(annotator.readings(latex))).lower().split())
    assert words.isdisjoint({"forall", "hat", "leq", "sum", "infty", "partial", "cup", "sqrt", "of", "the", "to"})
    assert len(words) > 15
