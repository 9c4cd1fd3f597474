"""Measures the desk's queue on labelled lectures, and fits the weights by which words sound like mathematics.

    python -m tests.benchmarks.review_queue LECTURES [NAME...]      the figures, by lecture and by language
    python -m tests.benchmarks.review_queue LECTURES --fit          new weights for settings/sounding.yaml

LECTURES is a folder that `frm evaluate` reads, and a NAME is the start of a lecture's. docs/accuracy.md says how all is
counted. The lectures of --held-out take no part in fitting, and get rows of their own.
"""

import argparse
import re
import time
from bisect import bisect_left, bisect_right
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

from formula_rules import Annotator, Transcript, languages
from formula_rules.advice.second_look import SecondLook
from formula_rules.annotator import pipeline_of
from formula_rules.evaluation.dataset import DatasetReader
from formula_rules.evaluation.metrics import PlacedFormula, as_spoken, compare
from formula_rules.evaluation.scoring import placed_labels
from formula_rules.latex.notation import by_ear, seen
from frm_workflows.desk.queue import make_queue
from frm_workflows.desk.suggestions import suggestions_for
from tests.benchmarks.logistic import fit_weights

HELD_OUT = "de-petri,de-tutorial,en-attention,en-board-coherent,en-diagonalise,en-lindblad,en-logodds,fr-taylor"
IN_THE_QUEUE = 2 / 3  # of a formula's words
EARLY = 1 / 4  # of a queue's items
PULL = 3.0
PROSE_SAMPLED = 5  # Of the words far from any mathematics, every fifth stands for five.
COLUMNS = {
    "Not shown": ("missed", None),
    "In the queue": ("queued", "missed"),
    "Touched": ("touched", "missed"),
    "Words queued": ("queued_words", "words"),
    "Words labelled": ("labelled_words", "words"),
    "Items": ("items", None),
    "Unmatched on a label": ("unmatched_on_label", "unmatched"),
    "Wrong": ("wrong", None),
    "Wrong early": ("wrong_early", "wrong"),
    "Right early": ("right_early", "right"),
    "Suggested first": ("first", "selected"),
    "Suggested": ("offered", "selected"),
}


class Words:
    """A text's words, as spaces part them."""

    def __init__(self, text):
        spans = [word.span() for word in re.finditer(r"\S+", text)]
        self.starts, self.ends = [start for start, _ in spans], [end for _, end in spans]

    def under(self, *passages):
        return {
            at
            for each in passages
            for at in range(bisect_right(self.ends, each.start), bisect_left(self.starts, each.end))
        }


class Example(NamedTuple):
    evidence: Counter
    right: bool
    weight: float


def misses_of(text, labels, annotations):
    """The labels that are not shown, and the annotations that are wrong. Every repetition counts."""
    given = as_spoken([PlacedFormula(each.start, each.end, each.latex) for each in annotations])
    missed, wrong = [], set()
    for passage in (*labels, *given):
        near_labels, near_given = (
            [each for each in group if each.start < passage.end and passage.start < each.end]
            for group in (labels, given)
        )
        kind = "wrong" if any(passage is each for each in near_given) else "missed"
        _, misses = compare(text, near_labels, near_given, one_sentence=False)
        if any((miss.kind, miss.start) == (kind, passage.start) for miss in misses):
            wrong.add(passage.start) if kind == "wrong" else missed.append(passage)
    return missed, wrong


def measure(case, result, queue, show_misses):
    text, labels = placed_labels(result.text, case, [])
    labels, words = as_spoken(labels), Words(text)
    queued, labelled = words.under(*queue), words.under(*labels)
    missed, wrong = misses_of(text, labels, result.annotations)
    counts = Counter(words=len(result.text.split()), queued_words=len(queued), labelled_words=len(labelled))
    counts.update(items=len(queue), missed=len(missed))
    for label in missed:
        own = words.under(label)
        is_queued = len(own & queued) >= IN_THE_QUEUE * len(own)
        counts.update(queued=is_queued, touched=bool(own & queued))
        if show_misses and not is_queued:
            spelt = (text[words.starts[at] : words.ends[at]] for at in sorted(own))
            print("   ", *(f"[{word}]" if at in queued else word for at, word in zip(sorted(own), spelt, strict=True)))
    for place, item in enumerate(queue):
        if item.kind == "shown":
            verdict = "wrong" if item.start in wrong else "right"
            counts.update({verdict: 1, f"{verdict}_early": place < EARLY * len(queue)})
        elif item.kind == "unmatched":
            counts.update(unmatched=1, unmatched_on_label=bool(words.under(item) & labelled))
    return counts


def measure_suggestions(case, result, look, seconds):
    """The editor selects the words of each formula that is not shown."""
    text, labels = placed_labels(result.text, case, [])
    counts = Counter()
    for label in misses_of(text, as_spoken(labels), result.annotations)[0]:
        began = time.process_time()
        offered = [by_ear(seen(each.latex)) for each in suggestions_for(look, label.start, label.end)]
        seconds.append(time.process_time() - began)
        counts.update(selected=1, first=offered[:1] == [label.symbols], offered=label.symbols in offered)
    return counts


def examples_of(case, result, pipeline):
    sounding = SecondLook(pipeline, result).sounding
    _, labels = placed_labels(result.text, case, [])
    kinds = {at: label.kind for label in labels for at in sounding.tokens_in(label.start, label.end)}
    for at in range(len(sounding.speech.tokens)):
        signs = Counter(sounding.signs(at))
        if at in kinds or signs["density_around"]:
            yield Example(signs, at in kinds, 1)
        elif at % PROSE_SAMPLED == 0:
            yield Example(signs, False, PROSE_SAMPLED)


def annotated(case):
    annotator = Annotator(case.language)
    deck = annotator.prepare(*case.slides)
    return annotator.annotate(case.transcript, deck, dictate=not case.slides), pipeline_of(annotator, deck)


def print_weights(examples):
    names = sorted({name for each in examples for name in each.evidence})
    print("# Fitted by tests/benchmarks/review_queue.py: the log-odds that each sign adds.\nformat: 1")
    for name, weight in fit_weights(examples, dict.fromkeys(names, 0.0), PULL).items():
        print(f"{name}: {weight:.2f}")


def print_row(name, counts):
    cells = []
    for part, whole in COLUMNS.values():
        if whole is None:
            cells.append(str(counts[part]))
        else:
            cells.append(f"{counts[part] / counts[whole]:.1%}" if counts[whole] else "-")
    print("|", " | ".join([name, *cells]), "|", flush=True)


def rows_of(case, show_misses, seconds):
    """The counts without and with --dictate. A lecture without slides is always dictated."""
    result, pipeline = annotated(case)
    look = SecondLook(pipeline, result)
    plain = measure(case, result, make_queue(result, look), show_misses)
    plain.update(measure_suggestions(case, result, look, seconds))
    if case.slides:
        transcript = Transcript(result.text, result.cues, result.words)
        result = pipeline.with_dictated(result, transcript, pipeline.toolkit.profile.integer("min_words"))
    dictated = measure(case, result, make_queue(result, look), show_misses)
    return {"without --dictate": plain, "with --dictate": dictated}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lectures", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--held-out", default=HELD_OUT, help="names, with commas between them")
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--misses", action="store_true", help="list the formulae that are not in the queue")
    options = parser.parse_args()
    held_out = options.held_out.split(",")
    cases = [case for case in DatasetReader().read([options.lectures]) if case.transcript]
    cases = [case for case in cases if case.dataset.startswith(tuple(options.names) or "")]
    cases = [case for case in cases if case.language in languages()]
    if options.fit:
        fitting = [case for case in cases if case.dataset not in held_out]
        print_weights([each for case in fitting for each in examples_of(case, *annotated(case))])
        return
    print("| Lecture |", " | ".join(COLUMNS), "|\n" + "|---" * (len(COLUMNS) + 1) + "|")
    totals, seconds = {}, []
    for case in cases:
        use = "held out" if case.dataset in held_out else "tuned on"
        groups = "all", f"all {case.language}", f"all {use}", "all with slides" if case.slides else "all boards"
        for mode, counts in rows_of(case, options.misses, seconds).items():
            print_row(f"{case.dataset}, {mode}", counts)
            for group in groups:
                totals.setdefault(f"{group}, {mode}", Counter()).update(counts)
    for group in sorted(totals):
        print_row(group, totals[group])
    if seconds:
        print(f"\nCPU time for a selection: median {1000 * median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms")


if __name__ == "__main__":
    main()
