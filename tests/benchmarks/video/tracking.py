"""How well the slides are followed with a video's picture, against by the words alone.

python -m tests.benchmarks.video.tracking FOLDER [NAME…] [--styles screen,small] [--seed 1] [--videos KEPT]

Each lecture in FOLDER has slides.pdf, transcript.txt with a sentence a line, and shown.json, whose "slides" give the
page for each line or null. Its video is made from these. A slide's time is cut short, to keep the videos small.
"""

import argparse
import json
import os
import tempfile
import time
from itertools import groupby
from pathlib import Path
from statistics import mean

from formula_rules import Annotator, ReadOptions, Transcript
from formula_rules.model.transcript import Cue
from frm_workflows.watching.seeing import watch
from tests.benchmarks.video.filming import STYLES, film, rendered

WORDS_A_SECOND = 2.5


def timed(lines, shown, longest):
    """The transcript with a cue for each line, and the runs of one page with their seconds."""
    cues, runs, offset, clock = [], [], 0, 0
    for page, group in groupby(zip(lines, shown, strict=False), lambda pair: pair[1]):
        sentences = [line for line, _ in group]
        words = [max(len(line.split()), 1) for line in sentences]
        duration = min(max(round(sum(words) / WORDS_A_SECOND), 1), longest)
        for index, line in enumerate(sentences):
            start, end = (clock + duration * sum(words[:upto]) / sum(words) for upto in (index, index + 1))
            cues.append(Cue(offset, offset + len(line), (start, end)))
            offset += len(line) + 1
        runs.append((page, duration))
        clock += duration
    return Transcript(" ".join(lines), tuple(cues)), runs


def lecture_in(folder, longest):
    lines = (folder / "transcript.txt").read_text(encoding="utf-8").splitlines()
    shown = json.loads((folder / "shown.json").read_text(encoding="utf-8"))["slides"]
    return (*timed(lines, shown, longest), shown)


def accuracy(result, transcript, shown):
    hits = []
    for cue, page in zip(transcript.cues, shown, strict=False):
        middle = (cue.start + cue.end) // 2
        if page is not None:
            hits.append([each.slide for each in result.timeline if each.start <= middle < each.end] == [page])
    return mean(hits)


def faults(seen, runs):
    """For each kind of fault of the picture alone, the (second, page shown, pages seen) at which it occurs."""
    found = {"wrong": [], "unseen": [], "undecided": []}
    pages = [page for page, duration in runs for _ in range(duration)]
    for second, page in enumerate(pages):
        slides = next((slides for began, slides in reversed(seen) if began <= second + 0.5), ())
        if slides and page not in slides:
            found["wrong"].append((second, page, sorted(slides)))
        elif page and len(slides) != 1:
            found["undecided" if slides else "unseen"].append((second, page, sorted(slides)))
    return found


def watched_afresh(video, transcript, deck):
    with tempfile.TemporaryDirectory() as cache:
        os.environ["FRM_CACHE_DIR"] = cache
        seen, warnings = watch(video, transcript, deck.slides, ReadOptions())
    for warning in warnings:
        print("   ", warning)
    return seen


def measure(folder, options):
    transcript, runs, shown = lecture_in(folder, options.longest)
    annotator = Annotator("en")
    deck = annotator.prepare(options.deck or folder / "slides.pdf")
    by_words = accuracy(annotator.annotate(transcript, deck), transcript, shown)
    pages = None
    for style in options.styles.split(","):
        video = options.videos / f"{folder.name}-{style}-{options.seed}-{options.longest}.mp4"
        if not video.exists():
            pages = pages or rendered(folder / "slides.pdf")
            film(video, pages, runs, style, f"{folder.name} {options.seed}")
        began = time.process_time()
        seen = watched_afresh(video, transcript, deck)
        seconds = time.process_time() - began
        share = accuracy(annotator.annotate(transcript, deck, seen_slides=seen), transcript, shown)
        found = faults(seen, runs)
        counts = "  ".join(f"{kind} {len(each)}" for kind, each in found.items())
        length = sum(duration for _, duration in runs)
        print(f"{folder.name:15}{style:10} {share:.3f}  words {by_words:.3f}  of {length} s: {counts}  {seconds:.1f} s")
        if options.misses:
            for kind, each in found.items():
                print(*(f"    {kind} {next(same)}\n" for _, same in groupby(each, lambda at: at[1:])), sep="", end="")
        yield share, by_words


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--styles", default=",".join(STYLES))
    parser.add_argument("--seed", default="1")
    parser.add_argument("--longest", type=int, default=8, help="seconds that a slide stays at most")
    parser.add_argument("--videos", type=Path, help="a folder in which to keep the videos")
    parser.add_argument("--deck", type=Path, help="another deck than the one that is filmed")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as scratch:
        options.videos = options.videos or Path(scratch)
        names = options.names or sorted(each.name for each in options.folder.iterdir())
        shares = [pair for name in names for pair in measure(options.folder / name, options)]
    print(f"mean {mean(share for share, _ in shares):.3f}, by the words alone {mean(words for _, words in shares):.3f}")
