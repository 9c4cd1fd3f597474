"""Fits dictation's prices and the weights of its evidence, and prints how reliable its scores are.

    python -m tests.benchmarks.dictation_fit DATA...             the reliability table of the scores as they are
    python -m tests.benchmarks.dictation_fit DATA... --prices    fits the prices, and writes them into dictation.yaml
    python -m tests.benchmarks.dictation_fit DATA... --evidence  the same for the weights; its table is cross-validated

DATA is anything that `frm evaluate` reads. A sentence is dictated without its formulae, a lecture with its deck
and without.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from formula_rules import Annotator, read_transcript
from formula_rules.dictation.dictation import Dictation
from formula_rules.dictation.prices import FILE, load_prices
from formula_rules.evaluation.dataset import DatasetReader
from formula_rules.evaluation.metrics import PlacedFormula, as_spoken, compare
from formula_rules.evaluation.scoring import placed_labels
from formula_rules.latex import symbols
from formula_rules.latex.notation import position
from tests.benchmarks.dictation_prices import fit_prices
from tests.benchmarks.logistic import fit_weights, left_out_chances, print_reliability

BANDS = (0.15, 0.4, 0.6, 0.75, 0.85, 0.95, 1.001)
PULL = 3.0  # of each weight towards the one that it has
SENTENCE_WEIGHT = 0.7
MOST_REPEATS = 3
SENTENCE_GROUPS = 5


class Lecture(NamedTuple):
    """Or a sentence. `group` names those that are left out together."""

    dictation: Dictation
    text: str
    labels: list
    group: str
    weight: float


class Example(NamedTuple):
    evidence: dict
    score: float
    most: float
    right: bool
    weight: float
    group: str


def read_lectures(paths):
    cases = DatasetReader().read(paths)
    annotators = {code: Annotator(code) for code in {case.language for case in cases}}
    for number, case in enumerate(cases):
        annotator = annotators[case.language]
        text = case.sentence or read_transcript(case.transcript).text
        labels = as_spoken(placed_labels(text, case, [])[1])
        if case.transcript:
            # Few labelled lectures are without slides, so each one also stands in for such a lecture.
            decks = [annotator.prepare(), annotator.prepare(*case.slides)] if case.slides else [annotator.prepare()]
            for deck in decks:
                yield Lecture(annotator._pipeline(deck).dictation, text, labels, case.dataset, 1 / len(decks))
        else:
            group = f"{case.dataset} {number % SENTENCE_GROUPS}"
            yield Lecture(annotator._without_slides.dictation, text, labels, group, SENTENCE_WEIGHT)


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
            # Whether a hopeless formula happens to be right matters less than the order near the threshold.
            weight = lecture.weight * min(1, 0.1 + 2 * proposal.share)
            yield Example(proposal.evidence, proposal.score, proposal.most, is_right, weight, lecture.group)


def fit_evidence(examples):
    present = {name: load_prices().by_name[f"evidence.{name}"] for name in examples[0].evidence}
    return fit_weights(examples, present, PULL)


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
        if mark and entries:  # The comment stays in its column.
            changed = changed.rstrip().ljust(len(entries) - 1) + " "
        lines.append(changed + mark + comment)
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
        write_prices({f"evidence.{name}": weight for name, weight in fit_evidence(examples).items()})
        rescored = left_out_chances(examples, fit_evidence)
        examples = [each._replace(score=min(chance, each.most)) for each, chance in rescored]
    print_reliability(examples, BANDS)


if __name__ == "__main__":
    main()
