"""Fits dictation's prices and the weights of its evidence, and prints how reliable its scores are.

    python -m tests.benchmarks.dictation_fit DATA...             the reliability table of the scores as they are
    python -m tests.benchmarks.dictation_fit DATA... --prices    fits the prices, and writes them into dictation.yaml
    python -m tests.benchmarks.dictation_fit DATA... --evidence  the same for the weights; its table is cross-validated

DATA is anything that `frm evaluate` reads. A sentence is dictated without its formulae, a lecture with its deck.
"""

import argparse
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from formula_rules import Annotator, read_transcript
from formula_rules.dictation.dictation import Dictation
from formula_rules.dictation.prices import FILE, load_prices
from formula_rules.evaluation.dataset import DatasetReader
from formula_rules.evaluation.metrics import PlacedFormula, as_spoken, compare
from formula_rules.evaluation.scoring import placed_labels
from formula_rules.latex import symbols
from formula_rules.latex.notation import position
from tests.benchmarks.dictation_prices import fit_prices

BANDS = (0.15, 0.4, 0.6, 0.75, 0.85, 0.95, 1.001)
PULL = 3.0  # of each weight towards the one that it has
SENTENCE_WEIGHT = 0.7
MOST_REPEATS = 3
SENTENCE_FOLDS = 5


class Lecture(NamedTuple):
    """Or a sentence. `fold` names those that are left out together."""

    dictation: Dictation
    text: str
    labels: list
    fold: str
    weight: float


class Example(NamedTuple):
    evidence: dict
    score: float
    right: bool
    weight: float
    fold: str


def read_lectures(paths):
    cases = DatasetReader().read(paths)
    annotators = {code: Annotator(code) for code in {case.language for case in cases}}
    without_slides = {code: annotator.prepare() for code, annotator in annotators.items()}
    for number, case in enumerate(cases):
        annotator = annotators[case.language]
        deck = annotator.prepare(*case.slides) if case.transcript else without_slides[case.language]
        text = case.sentence or read_transcript(case.transcript).text
        labels = as_spoken(placed_labels(text, case, [])[1])
        dictation = annotator._pipeline(deck).dictation
        if case.transcript:
            yield Lecture(dictation, text, labels, case.dataset, 1)
        else:
            yield Lecture(dictation, text, labels, f"{case.dataset} {number % SENTENCE_FOLDS}", SENTENCE_WEIGHT)


def misleads(found, label):
    """A part of the label that says something else, as y = x does of y = x² and 2x does of 2x²."""
    part, whole = found.symbols, label.symbols
    at = position(part, whole)
    if at is None:
        return False
    neighbours = whole[max(at - 1, 0) : at] + whole[at + len(part) : at + len(part) + 1]
    if any(symbols.kind(symbol) == "relation" for symbol in part):
        return any(symbols.kind(symbol) != "relation" for symbol in neighbours)
    return whole[at + len(part) : at + len(part) + 1] in (("^",), ("_",), ("'",))


def examples_of(lecture):
    repeats = Counter()
    for proposal in lecture.dictation.propose(lecture.text):
        (found,) = as_spoken([PlacedFormula(proposal.start, proposal.end, proposal.latex)])
        beneath = [label for label in lecture.labels if label.start < found.end and found.start < label.end]
        counts, _ = compare(lecture.text, beneath, [found], one_sentence=False)
        repeats[found.symbols] += 1
        if counts.right + counts.wrong and repeats[found.symbols] <= MOST_REPEATS:
            is_right = bool(counts.right) and not any(misleads(found, label) for label in beneath)
            yield Example(proposal.evidence, proposal.score, is_right, lecture.weight, lecture.fold)


def fit_evidence(examples, names):
    """Logistic regression by Newton's method."""
    values = np.array([[each.evidence[name] for name in names] for each in examples])
    right = np.array([each.right for each in examples])
    # Whether a hopeless formula happens to be right matters less than the order near the threshold.
    weight = np.array([each.weight * min(1, 0.1 + 2 * np.exp(each.evidence["share"])) for each in examples])
    present = np.array([load_prices().by_name[f"evidence.{name}"] for name in names])
    pull = np.array([0.05 if name == "bias" else PULL for name in names])
    fitted = present.copy()
    for _ in range(60):
        chance = 1 / (1 + np.exp(-values @ fitted))
        slope = values.T @ (weight * (chance - right)) + pull * (fitted - present)
        fitted -= 0.3 * np.linalg.solve((values.T * (weight * chance * (1 - chance))) @ values + np.diag(pull), slope)
    return fitted


def cross_validated(examples, names):
    """Each fold is scored by weights that were fitted without it."""
    scored = []
    for fold in dict.fromkeys(each.fold for each in examples):
        fitted = fit_evidence([each for each in examples if each.fold != fold], names)
        for each in examples:
            if each.fold == fold:
                log_odds = fitted @ [each.evidence[name] for name in names]
                scored.append(each._replace(score=1 / (1 + np.exp(-log_odds))))
    return scored


def print_reliability(examples):
    print("| Score | Formulae | Mean score | Right |\n|---|---|---|---|")
    for low, high in pairwise(BANDS):
        if band := [each for each in examples if low <= each.score < high]:
            scores, right = np.mean([each.score for each in band]), np.mean([each.right for each in band])
            print(f"| {low:.2f}–{min(high, 1):.2f} | {len(band)} | {scores:.2f} | {right:.0%} |")


def write_prices(by_name):
    """Changes only the numbers, so that the comments stay."""
    lines = []
    group = ""
    for line in FILE.read_text(encoding="utf-8").splitlines(keepends=True):
        if heading := re.match(r"(\w+):", line):
            group = heading[1]
        entries, mark, comment = line.partition("#")

        def refitted(entry, group=group):
            price = by_name.get(f"{group}.{entry[1]}", float(entry[2]))
            return f"{entry[1]}: {round(price, 1) + 0.0}"

        changed = re.sub(r"(\w+): (-?[\d.]+)", refitted, entries)
        lines.append(
            changed.rstrip().ljust(len(entries) - 1) + " #" + comment if mark and entries else changed + mark + comment
        )
    FILE.write_text("".join(lines), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="+", type=Path)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--prices", action="store_true")
    what.add_argument("--evidence", action="store_true")
    options = parser.parse_args()
    lectures = list(read_lectures(options.data))
    if options.prices:
        write_prices(fit_prices(lectures))
        return
    examples = [example for lecture in lectures for example in examples_of(lecture)]
    if options.evidence:
        names = list(examples[0].evidence)
        fitted = fit_evidence(examples, names)
        write_prices({f"evidence.{name}": weight for name, weight in zip(names, fitted, strict=True)})
        examples = cross_validated(examples, names)
    print_reliability(examples)


if __name__ == "__main__":
    main()
