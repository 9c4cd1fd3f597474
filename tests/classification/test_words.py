import json
import subprocess
import sys
from functools import cache

import pytest

from formula_rules import hookimpl
from formula_rules.classification.base_rules import BaseRules, Group
from formula_rules.classification.cleaning import Cleaner
from formula_rules.classification.default_model import default_model
from formula_rules.classification.words import WordClassifier
from formula_rules.packs.language import load_language
from formula_rules.registry import Registry, installed
from formula_rules.settings.profile import load_profile

language = cache(load_language)
INTEGRAL = {
    "de": "Integral von i ist gleich null bis unendlich von f von x d x",
    "en": "Integral of i is equal to zero to infinity of f of x d x",
}


def formula_words(sentence, code="en", **settings):
    classifier = WordClassifier(language(code), installed(), load_profile("thesis", settings))
    return " ".join(verdict.word for verdict in classifier.classify(sentence.split()) if verdict.is_formula)


@pytest.mark.parametrize(
    ("word", "clean"),
    [("Fläche,", "Flaeche"), ("größer", "groesser"), ("Über", "Ueber"), ("fu\u0308nf", "fuenf"), ("+", "plus")],
)
def test_cleaning(word, clean):
    assert Cleaner(language("de")).clean(word) == clean


def test_splitting_drops_punctuation_and_parts_capitals():
    text = "So, XY+2x is (the 4th) one: 3.5!"
    words = Cleaner(language("en")).split(text)
    assert [word.text for word in words] == ["So", "X", "Y", "+", "2", "x", "is", "the", "4th", "one", "3.5"]
    assert all(text[word.start : word.end] == word.text for word in words)


@pytest.mark.parametrize(
    ("words", "group"),
    [
        ("x one two first second alpha beta sum integral sine arccosine", Group.FORMULA),
        ("people because", Group.NON_FORMULA),
        ("not no from over hat tilde plus equals equal times", Group.CONTEXT_DEPENDENT),
        ("power is", Group.CONTEXT_REQUIRED),
        ("lecturer", None),
    ],
)
def test_the_first_group_that_a_word_matches_is_its_own(words, group):
    rules = BaseRules(language("en"), Cleaner(language("en")))
    assert {word: (rules.group_of(word) or [None])[0] for word in words.split()} == dict.fromkeys(words.split(), group)


def test_the_vicinity_is_two_words_either_way_and_does_not_spread():
    assert formula_words("is people x people is") == "is x is"
    assert formula_words("is people people x people people is") == "x"
    assert formula_words("x is is is is") == "x is is"


@pytest.mark.parametrize("code", INTEGRAL)
def test_base_rules_find_the_words_that_the_classifier_misses(code):
    assert formula_words(INTEGRAL[code], code) == INTEGRAL[code]
    assert formula_words(INTEGRAL[code], code, base_rules=False) != INTEGRAL[code]


def test_a_strangers_language_gets_the_same_model_each_time_without_training(tmp_path, monkeypatch):
    class Dutch:
        @hookimpl
        def pronunciation_rules(self):
            words = {r"\infty": "oneindig", r"\cup": "verenigd", r"\cap": "doorsnede", r"\sin": "sinus"}
            return {"nl": {"format": 1, "symbols": words}}

    registry, profile = Registry([Dutch()]), load_profile("thesis", {"classifier": "decision-tree"})
    (tmp_path / "unwritable").touch()
    chances = []
    for folder in ("cache", "cache", "unwritable"):
        monkeypatch.setenv("FRM_CACHE_DIR", str(tmp_path / folder))
        model = default_model(load_language("nl", registry), registry, profile)
        chances.append(model.probabilities(["doorsnede", "omdat", "sinussen"]))
        assert (model.file is not None) is (len(chances) == 2)
    assert chances[0] == chances[1] == chances[2]
    assert chances[0][0] > 0.5 > chances[0][1]


def test_the_entry_points_import_nothing_heavy():
    modules = "formula_rules.classification.words, formula_rules.matching.thesis, frm_plugins.similarity"
    script = f"import sys, {modules}, frm_plugins.embeddings, frm_plugins.classifiers; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "sklearn", "rapidfuzz", "wordfreq"} & set(imported)


def test_the_command_names_what_decided(frm):
    lines = frm("classify", "Wir haben eins durch X Vorlesungen", "--lang", "de").stdout.splitlines()
    rows = [" ".join(line.split()) for line in lines]
    assert rows[1] == "Wir non-formula group 2: frequent word"
    assert rows[3] == "eins formula group 1: number"
    assert rows[5] == "X formula group 1: one character"
    assert rows[6].startswith("Vorlesungen non-formula classifier (probability 0.")
    listed = json.loads(frm("classify", "so x", "--lang", "de", "--format", "json").stdout)["words"]
    assert [(word["start"], word["is_formula"]) for word in listed] == [(0, False), (3, True)]
