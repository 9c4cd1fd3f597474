"""How well `frm batch` pairs lectures by content alone: under meaningless names, and with files left out.

python -m tests.benchmarks.pairing FOLDER [--speed]

FOLDER has a folder for each lecture, at any depth: one with a lecture.json that names its "transcript" and "slides",
or one with transcript.txt, slides.pdf and a shown.json, whose "slides" give the slide for each line of the transcript.
The latter are also cut into parts, which stand for the short lectures of one course on neighbouring topics.
"""

import hashlib
import json
import os
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from formula_rules import Deck, read_deck, read_transcript
from frm_workflows.course.pairing import pair_folder
from frm_workflows.course.vocabulary import text_of

ROUNDS, PARTS, LARGE_COURSE = 5, 5, 111
DECKS_LEFT_OUT, TRANSCRIPTS_LEFT_OUT = 0.3, 0.15


class Lecture(NamedTuple):
    name: str
    said: str
    shown: str | None


def read_lectures(folder):
    """Whole, cut into parts, and cut into halves that share the whole deck."""
    whole, parts, halves = [], [], []
    for file in sorted(folder.rglob("lecture.json")):
        about = json.loads(file.read_text("utf-8"))
        shown = "\n".join(text_of(read_deck(file.parent / deck)) for deck in about.get("slides") or ())
        whole.append(Lecture(file.parent.name, read_transcript(file.parent / about["transcript"]).text, shown or None))
    for file in sorted(folder.rglob("shown.json")):
        name, deck = file.parent.name, read_deck(file.parent / "slides.pdf")
        lines = (file.parent / "transcript.txt").read_text("utf-8").splitlines()
        numbers = json.loads(file.read_text("utf-8"))["slides"]
        whole.append(Lecture(name, "\n".join(lines), text_of(deck)))
        for half in lines[: len(lines) // 2], lines[len(lines) // 2 :]:
            halves.append(Lecture(name, "\n".join(half), text_of(deck)))
        for part in range(PARTS):
            first, last = (len(deck.slides) * end // PARTS for end in (part, part + 1))
            said = [line for line, slide in zip(lines, numbers, strict=False) if slide and first < slide <= last]
            parts.append(Lecture(f"{name}/{part + 1}", "\n".join(said), text_of(Deck(deck.slides[first:last]))))
    return whole, parts, halves


def pair(lectures, decks, folder, numbered=False):
    """The text of the deck that each lecture gets. The decks are saved as their words."""
    shutil.rmtree(folder, ignore_errors=True)
    for kind in "said", "shown":
        (folder / kind).mkdir(parents=True)

    def saved(kind, number, text, suffix):
        # The same text has the same name in each round, so that it is read once.
        scrambled = hashlib.sha256(text.encode()).hexdigest()[:12].translate(str.maketrans("0123456789", "ghjkmnpqrs"))
        name = f"{kind}{number}" if numbered else scrambled
        path = folder / kind / f"{name}{suffix}"
        path.write_text(text, "utf-8")
        return path

    said = {saved("said", number, one.said, ".txt"): one for number, one in enumerate(lectures, 1)}
    shown = {saved("shown", number, as_markdown(text), ".md"): text for number, text in enumerate(decks, 1)}
    return [
        (said[one.transcript], shown[one.slides[0]] if one.slides else None) for one in pair_folder(folder).lectures
    ]


def as_markdown(text):
    return "".join(sign if sign.isalnum() or sign == "\n" else " " for sign in text).replace("\n", "\n\nA ")


def measure(title, lectures, scratch, leave_out, numbered=False):
    counts, faults = Counter(), Counter()
    for seed in range(ROUNDS if leave_out else 1):
        chance = random.Random(seed)
        decks = list(dict.fromkeys(one.shown for one in lectures if one.shown))
        decks = [deck for deck in decks if chance.random() >= DECKS_LEFT_OUT * leave_out]
        kept = [one for one in lectures if chance.random() >= TRANSCRIPTS_LEFT_OUT * leave_out]
        for lecture, deck in pair(kept, decks, Path(scratch, "course"), numbered):
            has_deck = lecture.shown in decks
            counts["with a deck" if has_deck else "without"] += 1
            if deck is not None:
                verdict = "right" if deck == lecture.shown else "wrong"
            else:
                verdict = "missed" if has_deck else "rightly none"
            counts[verdict] += 1
            if verdict in ("wrong", "missed"):
                faults[f"{verdict} {lecture.name}"] += 1
    print(
        f"{title}: {counts['right']} of {counts['with a deck']} found their deck, "
        f"{counts['rightly none']} of {counts['without']} without one got none, {counts['wrong']} wrong"
    )
    print("   ", ", ".join(f"{fault} ×{count}" for fault, count in sorted(faults.items())))


def measure_rerun(lectures, scratch):
    """On the lectures over and over."""
    with_decks = [one for one in lectures if one.shown]
    copies = [with_decks[number % len(with_decks)] for number in range(LARGE_COURSE)]
    folder = Path(tempfile.mkdtemp(dir=scratch))
    seconds = []
    for run in (
        lambda: pair(copies, [one.shown for one in copies], folder, numbered=True),
        lambda: pair_folder(folder),
    ):
        began = processor_time()
        run()
        seconds.append(processor_time() - began)
    print(f"{LARGE_COURSE} lectures: a rerun takes {seconds[1]:.1f} s, {seconds[1] / seconds[0]:.0%} of the first run")


def processor_time():
    spent = os.times()
    return time.process_time() + spent.children_user + spent.children_system


if __name__ == "__main__":
    whole, parts, halves = read_lectures(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FRM_CACHE_DIR"] = scratch
        if "--speed" in sys.argv:
            measure_rerun(whole, scratch)
            sys.exit()
        measure("whole lectures", whole, scratch, leave_out=False)
        measure("whole lectures, some files left out", whole, scratch, leave_out=True)
        measure("parts", parts, scratch, leave_out=False)
        measure("parts, some files left out", parts, scratch, leave_out=True)
        measure("parts, some files left out, and the rest numbered", parts, scratch, leave_out=True, numbered=True)
        measure("halves that share a deck", halves, scratch, leave_out=False)
