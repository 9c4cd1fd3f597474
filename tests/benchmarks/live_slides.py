"""How often a live session names the slide that is shown, sentence by sentence.

    python -m tests.benchmarks.live_slides FOLDER...

Each folder has slides.pdf, an English transcript.txt with a sentence a line, and shown.json, whose "slides" has each
sentence's slide or null. Each lecture is also joined late, half way through.
"""

import json
import sys
from pathlib import Path
from statistics import mean

from formula_rules import Annotator


def share_right(session, lines, truth):
    named = [session.feed(line).slide for line in lines]
    return mean(slide == shown for slide, shown in zip(named, truth, strict=True) if shown is not None)


def main(folders):
    annotator, shares = Annotator("en"), []
    for folder in folders:
        lines = (folder / "transcript.txt").read_text(encoding="utf-8").splitlines()
        truth = json.loads((folder / "shown.json").read_text(encoding="utf-8"))["slides"]
        deck, half = annotator.prepare(folder / "slides.pdf"), len(lines) // 2
        whole, late = (share_right(annotator.live(deck), lines[first:], truth[first:]) for first in (0, half))
        print(f"{folder.name:20} {whole:.3f}, joined late {late:.3f}")
        shares.append((whole, late))
    whole, late = map(mean, zip(*shares, strict=True))
    print(f"{'mean':20} {whole:.3f}, joined late {late:.3f}")


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
