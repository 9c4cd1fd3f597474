"""Fits the default profile's evidence weights, and prints how reliable the scores are.

    python -m tests.benchmarks.calibration DATA...          the reliability table of the profile as it is
    python -m tests.benchmarks.calibration DATA... --fit    new weights, and how they do on a lecturer who is left out

DATA is anything that `frm evaluate` reads. A lecturer is known by the `credit` in `lecture.json`, up to its first comma
or semicolon.
"""

import argparse
import json
import re
from pathlib import Path
from typing import NamedTuple

from formula_rules import Annotator, read_transcript
from formula_rules.evaluation.dataset import DatasetReader
from formula_rules.evaluation.metrics import Counts, PlacedFormula, compare
from formula_rules.evaluation.scoring import System, evaluate, placed_labels
from formula_rules.matching.selection import select
from formula_rules.settings.profile import load_profile
from formula_rules.timeline.screen import Screen
from tests.benchmarks.logistic import fit_weights, left_out_chances, print_reliability

BANDS = (0.15, 0.4, 0.6, 0.8, 0.9, 0.97, 1.001)
# Each weight is drawn towards these, which say only in which direction the evidence points.
PRIOR = {
    "bias": -4.0,
    "score": 2.5,
    "symbols": 0.5,
    "maths_words": 0.3,
    "slide": 1.0,
    "bound_after": -1.5,
    "bound_before": -1.0,
    "bare_list": -1.0,
    "enumeration": -2.0,
    "no_context": 0.3,
    "density": 0.5,
    "just_said": 0.5,
    "continues": 0.5,
    "continued": 0.5,
}
PRIOR_AGAINST = -0.5
PULL = 2.0
SENTENCE_WEIGHT = 0.3  # Sets of clean sentences are large, and would drown the lectures.
OTHER_DECK_WEIGHT = 0.15
OTHER_LECTURES = 5  # for each deck
RECORDED = 8000  # bytes; a shorter transcript is no recorded lecture


class Example(NamedTuple):
    evidence: dict
    share: float
    score: float
    right: bool
    weight: float
    group: str
    own_deck: bool


def about(case):
    """What its `lecture.json` says, if it has one."""
    file = Path(case.file)
    if file.name != "lecture.json":
        return {}
    return json.loads(file.read_text(encoding="utf-8-sig"))


def lecturer(case):
    """A set of sentences, or a lecture without a credit, counts as a lecturer of its own."""
    credit = about(case).get("credit", "")
    return re.split("[,;]", credit)[0].strip() or case.dataset


def is_recorded(case):
    return bool(case.transcript) and case.transcript.stat().st_size > RECORDED


def examples_of(annotator, case, deck, weight, own_deck):
    """Every passage that would be chosen if no score were too low."""
    text = case.sentence or read_transcript(case.transcript).text
    pipeline = annotator._pipeline(deck)
    screen = Screen(text, pipeline.slide_set, pipeline.toolkit.language, []) if case.transcript else None
    chosen, _ = select(pipeline.rated_candidates(text, screen), load_profile(settings={"min_score": 0.03}))
    text, labels = placed_labels(text, case, [])
    repeats = {}
    for choice in chosen:
        found = choice.candidate
        counts, _ = compare(text, labels, [PlacedFormula(found.start, found.end, found.latex)], one_sentence=False)
        repeats[found.latex] = repeats.get(found.latex, 0) + 1
        if counts.right + counts.wrong and repeats[found.latex] <= 5:
            evidence = found.evidence | {"slide": choice.nearness - 1}
            yield Example(evidence, choice.share, choice.score, bool(counts.right), weight, lecturer(case), own_deck)


def other_lectures(case, cases):
    """The next few in its language, going round."""
    at = cases.index(case)
    others = [each for each in cases[at + 1 :] + cases[:at] if is_recorded(each) and each.language == case.language]
    return [each for each in others if lecturer(each) != lecturer(case)][:OTHER_LECTURES]


def gather_examples(cases, with_other_decks):
    """A recorded lecture against the slides of another gives many wrong matches to learn from."""
    annotators = {code: Annotator(code) for code in {case.language for case in cases}}
    found = []
    for case in cases:
        annotator = annotators[case.language]
        deck = annotator.prepare(*case.slides, formulas=case.formulas)
        found += examples_of(annotator, case, deck, 1 if case.transcript else SENTENCE_WEIGHT, True)
        if with_other_decks and case.slides and is_recorded(case):
            for other in other_lectures(case, cases):
                found += examples_of(annotator, other, deck, OTHER_DECK_WEIGHT, False)
    return found


def fit(examples):
    """A passage with close rivals is left to the selection."""
    prior = {name: PRIOR.get(name, PRIOR_AGAINST) for name in examples[0].evidence}
    return fit_weights([each for each in examples if each.share > 0.8], prior, PULL, keep_signs=True)


def as_settings(weights):
    return {"slide_odds" if name == "slide" else f"evidence_{name}": f"{value:.2f}" for name, value in weights.items()}


def print_left_out(cases, examples):
    """Annotates each lecturer's lectures with weights that were fitted without that lecturer."""
    # Formulae that are pictures stay unread here, whatever the weights.
    lectures = [case for case in cases if case.transcript and case.slides and not about(case).get("pictures")]
    totals = {}
    print("| Left out | Language | Wanted | Recall | Precision |\n|---|---|---|---|---|")
    for name in dict.fromkeys(map(lecturer, lectures)):
        system = System(settings=as_settings(fit([each for each in examples if each.group != name])))
        own = [case for case in lectures if lecturer(case) == name]
        for language in dict.fromkeys(case.language for case in own):
            counts = evaluate([case for case in own if case.language == language], system).total
            totals[language] = totals.get(language, Counts()) + counts
            print_counts(name, language, counts)
    for language, counts in totals.items():
        print_counts("each in turn", language, counts)
    print()


def print_counts(name, language, counts):
    recall, precision = ("-" if share is None else f"{share:.1%}" for share in (counts.recall, counts.precision))
    print(f"| {name} | {language} | {counts.wanted} | {recall} | {precision} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    cases = DatasetReader().read(options.data)
    examples = gather_examples(cases, options.fit)
    if options.fit:
        if len({each.group for each in examples}) < 2:
            parser.error("--fit needs data from two lecturers or more, to leave one out")
        for key, value in as_settings(fit(examples)).items():
            print(f"{key}: {value}")
        print()
        print_left_out(cases, examples)
        examples = [each._replace(score=each.share * chance) for each, chance in left_out_chances(examples, fit)]
    print_reliability([each for each in examples if each.own_deck], BANDS)


if __name__ == "__main__":
    main()
