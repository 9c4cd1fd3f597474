"""Write the passages as labelled lectures, for `frm evaluate`. Needs no speech model.

    python -m tests.benchmarks.speech.build FOLDER

gives FOLDER/{tune,held-out}/lectures from the recognised text and FOLDER/{tune,held-out}-written/lectures from the
text as written.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from tests.benchmarks.speech.alignment import carry_labels
from tests.benchmarks.speech.passage import Label, Passage, read_passage

HERE = Path(__file__).parent
CONTEXT = 30


def write_lecture(folder: Path, passage: Passage, text: str, labels: list[Label]) -> None:
    about = {
        "lang": passage.language,
        "transcript": "transcript.txt",
        "slides": ["slides.tex"],
        "credit": "model-written and model-labelled",
    }
    gold = [
        {
            "before": text[max(0, label.start - CONTEXT) : label.start],
            "spoken": text[label.start : label.end],
            "latex": label.latex,
            "kind": label.kind,
        }
        for label in labels
    ]
    files = {
        "transcript.txt": text,
        "slides.tex": passage.beamer(),
        "gold.jsonl": "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in gold),
        "lecture.json": json.dumps(about, indent=1) + "\n",
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")


def build(target: Path) -> dict[str, Counter[str]]:
    """Write every lecture, and count the labels by kind for each set and language."""
    counts: dict[str, Counter[str]] = {}
    for path in sorted((HERE / "passages").glob("*/*.txt")):
        half, passage = path.parent.name, read_passage(path)
        versions = {f"{half}-written": (passage.text, passage.labels)}
        if (recognised := HERE / "recognised" / half / path.name).exists():
            heard = " ".join(recognised.read_text(encoding="utf-8").split()) + "\n"
            versions[half] = heard, carry_labels(passage, heard)
        for name, (text, labels) in versions.items():
            write_lecture(target / name / "lectures" / passage.name, passage, text, labels)
            kinds = counts.setdefault(f"{name} {passage.language}", Counter())
            kinds.update([label.kind for label in labels] + ["lost"] * (len(passage.labels) - len(labels)))
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    for name, kinds in sorted(build(parser.parse_args().folder).items()):
        print(f"{name:20}", *(f"{kind} {kinds[kind]:<4}" for kind in ("on", "off", "skip", "lost")))
