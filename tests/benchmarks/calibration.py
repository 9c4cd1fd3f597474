"""Fits the default profile's evidence weights, and prints how reliable the scores are.

    python -m tests.benchmarks.calibration DATA...          the reliability table of the profile as it is
    python -m tests.benchmarks.calibration DATA... --fit    new weights, and their table by cross-validation

DATA is anything that `frm evaluate` reads.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from formula_rules import Annotator, read_transcript
from formula_rules.evaluation.dataset import DatasetReader
from formula_rules.evaluation.metrics import PlacedFormula, compare
from formula_rules.evaluation.scoring import placed_labels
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
}
PRIOR_AGAINST = -0.5
PULL = 2.0
SENTENCE_WEIGHT = 0.3  # Sets of clean sentences are large, and would drown the lectures.
OTHER_DECK_WEIGHT = 0.15


class Example(NamedTuple):
    evidence: dict
    share: float
    score: float
    right: bool
    weight: float
    group: str
    own_deck: bool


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
            yield Example(evidence, choice.share, choice.score, bool(counts.right), weight, case.dataset, own_deck)


def gather_examples(paths, with_other_decks):
    """A recorded lecture against the slides of another gives many wrong matches to learn from."""
    cases = DatasetReader().read(paths)
    annotators = {code: Annotator(code) for code in {case.language for case in cases}}
    lectures = [case for case in cases if case.transcript and case.transcript.stat().st_size > 8000]
    found = []
    for case in cases:
        annotator = annotators[case.language]
        deck = annotator.prepare(*case.slides, formulas=case.formulas)
        found += examples_of(annotator, case, deck, 1 if case.transcript else SENTENCE_WEIGHT, True)
        for other in lectures if with_other_decks and case in lectures else ():
            if other is not case and other.language == case.language:
                found += examples_of(annotator, other, deck, OTHER_DECK_WEIGHT, False)
    return found


def fit(examples):
    """A passage with close rivals is left to the selection."""
    prior = {name: PRIOR.get(name, PRIOR_AGAINST) for name in examples[0].evidence}
    return fit_weights([each for each in examples if each.share > 0.8], prior, PULL, keep_signs=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    examples = gather_examples(options.data, options.fit)
    if options.fit:
        for name, weight in fit(examples).items():
            print(f"{'slide_odds' if name == 'slide' else f'evidence_{name}'}: {weight:.2f}")
        examples = [each._replace(score=each.share * chance) for each, chance in left_out_chances(examples, fit)]
    print_reliability([each for each in examples if each.own_deck], BANDS)


if __name__ == "__main__":
    main()
