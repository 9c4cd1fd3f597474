"""What a live session finds of what `annotate` finds in whole lectures, how soon, and in how much time and memory.

    python -m tests.benchmarks.live LECTURES...             cue by cue; a lecture without times sentence by sentence
    python -m tests.benchmarks.live LECTURES... --words     word by word
    python -m tests.benchmarks.live LECTURES... --dictate   with dictation, and with the lectures that have no slides
    python -m tests.benchmarks.live LECTURES... --hours 10  the memory, as all are said in turn to the first one's deck

LECTURES are folders that `frm evaluate` reads. Times are the processor's, each lecture with a new annotator.
"""

import argparse
import gc
import json
import re
import resource
import time
from bisect import bisect_left
from collections import Counter
from itertools import cycle
from pathlib import Path

from formula_rules import Annotator, read_transcript
from formula_rules.evaluation.dataset import DatasetReader
from formula_rules.evaluation.metrics import Counts, PlacedFormula, as_spoken, compare
from formula_rules.evaluation.scoring import placed_labels
from formula_rules.speech.sentences import sentence_spans
from frm_cli.live import collect_garbage_as_it_comes

WORDS_AN_HOUR = 9000


def segments(transcript, by_word):
    """The (text, time) of each. Joined by spaces, they have the offsets of the transcript's own text."""
    text = transcript.text
    if by_word:
        starts = [word.start() for word in re.finditer(r"\S+", text)]
    elif transcript.cues:
        starts = [cue.start for cue in transcript.cues]
    else:
        starts = [start for start, _ in sentence_spans(text)]
    starts = sorted({0, *(start for start in starts if text[start - 1 : start].isspace())})
    for start, after in zip(starts, [*starts[1:], len(text) + 1], strict=True):
        yield text[start : after - 1], transcript.time_of(start, after - 1) or (None, None)


def begun(annotator, deck, options):
    """A session as `frm live` sets it up."""
    gc.unfreeze()
    session = annotator.live(deck, dictate=options.dictate)
    collect_garbage_as_it_comes()
    return session


def fed(session, transcript, by_word):
    """The settled annotations, the seconds for each segment, and the words that each annotation waited for."""
    word_starts = [word.start() for word in re.finditer(r"\S+", transcript.text)]
    settled, seconds, waits, length = [], [], [], -1
    for text, (start, end) in segments(transcript, by_word):
        began = time.process_time()
        update = session.feed(text, start=start, end=end)
        seconds.append(time.process_time() - began)
        length += 1 + len(text)
        settled += update.annotations
        waits += [bisect_left(word_starts, length) - bisect_left(word_starts, each.end) for each in update.annotations]
    return [*settled, *session.settle().annotations], seconds, waits


def scored(case, text, annotations, dictate):
    text, labels = placed_labels(text, case, [])
    given = [PlacedFormula(each.start, each.end, each.latex) for each in annotations]
    if dictate:
        labels, given = as_spoken(labels), as_spoken(given)
    return compare(text, labels, given, one_sentence=False)


def difference(wanted, annotations):
    """How the live annotations differ from one of the whole lecture."""
    touching = [each for each in annotations if each.start < wanted.end and wanted.start < each.end]
    if any(each.latex == wanted.latex for each in touching):
        return "same"
    return "other" if touching else "lost"


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))] if values else 0


def report(name, kinds, whole, live, seconds, waits):
    print(
        f"{name:18} same {kinds['same'] / max(kinds.total(), 1):6.1%} of {kinds.total():<4}"
        f" (other {kinds['other']}, lost {kinds['lost']})"
        f"  labels found {live.found}/{whole.found}  wrong {live.wrong}/{whole.wrong}"
        f"  precision {live.precision or 0:.1%}/{whole.precision or 0:.1%}"
        f"  ms {1000 * percentile(seconds, 0.5):.1f}, 99%: {1000 * percentile(seconds, 0.99):.1f}"
        f"  waits {percentile(waits, 0.5)} words, 90%: {percentile(waits, 0.9)}",
        flush=True,
    )


def measure(cases, options):
    print("Of two figures with a slash, the first is live and the second the whole lecture's.")
    all_kinds, all_whole, all_live, all_seconds, all_waits = Counter(), Counts(), Counts(), [], []
    for case in cases:
        annotator, transcript = Annotator(case.language), read_transcript(case.transcript)
        deck = annotator.prepare(*case.slides)
        found, seconds, waits = fed(begun(annotator, deck, options), transcript, options.words)
        wanted = annotator.annotate(transcript, deck, dictate=options.dictate).annotations
        kinds = Counter(difference(each, found) for each in wanted)
        whole, whole_misses = scored(case, transcript.text, wanted, options.dictate)
        live, live_misses = scored(case, transcript.text, found, options.dictate)
        report(case.dataset, kinds, whole, live, seconds, waits)
        if options.misses:
            for miss in live_misses:
                if (miss.kind, miss.start) not in {(each.kind, each.start) for each in whole_misses}:
                    print("   ", *miss)
        all_kinds += kinds
        all_whole += whole
        all_live += live
        all_seconds += seconds
        all_waits += waits
    report("all", all_kinds, all_whole, all_live, all_seconds, all_waits)


def endure(cases, options):
    annotator = Annotator(cases[0].language)
    session = begun(annotator, annotator.prepare(*cases[0].slides), options)
    transcripts = [read_transcript(case.transcript) for case in cases if case.language == annotator.language]
    texts = cycle([text for transcript in transcripts for text, _ in segments(transcript, options.words)])
    for hour in range(1, options.hours + 1):
        words, began = 0, time.process_time()
        while words < WORDS_AN_HOUR:
            text = next(texts)
            if options.unpunctuated:
                text = re.sub(r"[.,;:?!]", "", text)
            session.feed(text)
            words += len(text.split())
        pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1])
        print(f"hour {hour}: {pages * resource.getpagesize() / 1e6:.0f} MB, {time.process_time() - began:.1f} s")


def has_pictured_formulas(case):
    return json.loads(Path(case.file).read_text(encoding="utf-8-sig")).get("pictures")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lectures", nargs="+", type=Path)
    parser.add_argument("--words", action="store_true")
    parser.add_argument("--dictate", action="store_true")
    parser.add_argument("--hours", type=int)
    parser.add_argument("--unpunctuated", action="store_true", help="with --hours: leave out all punctuation")
    parser.add_argument("--misses", action="store_true", help="list the faults that the whole lecture does not have")
    options = parser.parse_args()
    lectures = [case for case in DatasetReader().read(options.lectures) if case.transcript]
    if options.hours:
        endure(lectures, options)
    else:
        measure([c for c in lectures if options.dictate or (c.slides and not has_pictured_formulas(c))], options)
