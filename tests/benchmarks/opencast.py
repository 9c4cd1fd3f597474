"""How well a segment of Opencast's text catalogue is placed. Needs Tesseract, with which Opencast reads the screen.

python -m tests.benchmarks.opencast FOLDER...

Each folder holds `slides.pdf`, and `shown.json` with the pages that were shown under `slides`.
"""

import json
import subprocess
import sys
from collections import Counter
from io import BytesIO
from pathlib import Path

import pypdfium2

from formula_rules import read_deck
from frm_workflows.slide_times.mpeg7 import Segment
from frm_workflows.slide_times.placing import seen_slides


def screens(folder):
    """The text that is read off each page that was shown, as a coarse JPEG of 720 lines."""
    document = pypdfium2.PdfDocument(folder / "slides.pdf")
    shown = set(json.loads((folder / "shown.json").read_text())["slides"])
    texts = {}
    for number, page in enumerate(document, 1):
        if number in shown:
            picture = BytesIO()
            page.render(scale=720 / page.get_height()).to_pil().convert("L").save(picture, "JPEG", quality=50)
            done = subprocess.run(["tesseract", "-", "-"], input=picture.getvalue(), capture_output=True, check=True)
            texts[number] = done.stdout.decode()
    return texts


def placed(texts, deck):
    seen, _ = seen_slides([Segment(start, None, text) for start, text in enumerate(texts)], deck)
    return [slides for _, slides in seen]


def outcome(number, slides):
    if not slides:
        return "left open"
    if number not in slides:
        return "wrong"
    return "alone" if len(slides) == 1 else "among several"


if __name__ == "__main__":
    read = {folder: screens(folder) for folder in map(Path, sys.argv[1:])}
    for folder, own in read.items():
        slides = read_deck(folder / "slides.pdf").slides
        deck = {number: f"{slide.title}\n{slide.text}" for number, slide in enumerate(slides, 1)}
        counts = Counter(map(outcome, own, placed(own.values(), deck)))
        foreign = [text for other, texts in read.items() if other != folder for text in texts.values()]
        taken = sum(map(bool, placed(foreign, deck)))
        print(f"{folder.name}: {dict(counts)}; {taken} of {len(foreign)} pages of other decks taken for a slide")
