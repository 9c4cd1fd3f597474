"""Times whole processes side by side, and prints ratios and peak memory.

    python -m tests.benchmarks.speed [--lecture FOLDER] [--baseline VENV]

FOLDER has a lecture.json with a LaTeX deck; without one, the English demo is repeated to a lecture's length.
VENV is the environment of a peer that has its own `frm annotate`.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

FRM = Path(sys.executable).with_name("frm")
DEMO = Path(__file__).parents[2] / "docs/examples/en"
LECTURE_WORDS = 13_500


class Cost(NamedTuple):
    seconds: float
    busy_seconds: float  # of the processor, which other programs disturb less; without a peer's helper processes
    megabytes: float


def run(command):
    began = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(
        time.perf_counter() - began,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3),
    )


def compare(title, commands, rounds):
    """The commands take turns, so that a busy moment hits all of them. The first is the measure of the others."""
    runs = [[run(command) for command in commands.values()] for _ in range(rounds)]
    best = [min(costs) for costs in zip(*runs, strict=True)]
    print(f"\n| {title} | Seconds | Ratio | CPU seconds | Peak MB |\n|---|---|---|---|---|")
    for name, cost in zip(commands, best, strict=True):
        ratio = cost.seconds / best[0].seconds
        figures = f"{cost.seconds:.2f} | {ratio:.2f} | {cost.busy_seconds:.2f} | {cost.megabytes:.0f}"
        print(f"| {name} | {figures} |", flush=True)


def annotate(transcript, decks, language, *more, program=FRM):
    slides = [word for deck in decks for word in ("--slides", deck)]
    return [program, "annotate", transcript, *slides, "--lang", language, "--format", "json", *more]


def shifted(text, by, pattern):
    """Other letters, so that a copy shares no work with the original."""
    alphabet = "abcfghkmnpqrstuvwxyz"
    table = dict(zip(alphabet, alphabet[by:] + alphabet[:by], strict=True))
    return re.sub(pattern, lambda found: table.get(found[0], found[0]), text)


def write_inputs(folder, lecture, target):
    """Runs in a process of its own: a child's peak memory starts from its parent's."""
    from formula_rules import read_transcript
    from formula_rules.prepared import gather

    text, deck = read_transcript(lecture["transcript"]).text, gather(lecture["slides"])
    if folder is None:
        text = "\n".join([text] * (LECTURE_WORDS // len(text.split())))
    for copies in (1, 10):
        spoken = "\n".join(shifted(text, by, r"\b(?!a\b)[a-z]\b(?<!'.)") for by in range(copies))
        (target / f"talk{copies}.txt").write_text(spoken, encoding="utf-8")
        frames = [
            "\\begin{frame}"
            + re.sub(r"[^\w\s.,]|_", " ", f"{content.title} {content.text}")
            + "".join(f"\n\\[{shifted(latex, by, _LETTER)}\\]" for latex in slide.formulas)
            + "\\end{frame}\n"
            for by in range(copies)
            for slide, content in zip(deck.slides, deck.contents, strict=True)
        ]
        source = "\\documentclass{beamer}\\begin{document}\n" + "".join(frames) + "\\end{document}\n"
        (target / f"deck{copies}.tex").write_text(source, encoding="utf-8")
    (target / "sum.txt").write_text("x plus " * 2500)
    (target / "sum.tex").write_text("\\begin{frame}$" + "+".join("x" * 250) + "$\\end{frame}")


_LETTER = r"\\(?:begin|end|text|operatorname|mathrm)\*?\{[^{}]*\}|\\[A-Za-z]+|[a-z]"


def sentence_times(lecture):
    from formula_rules import Annotator, read_transcript
    from formula_rules.speech.sentences import sentence_spans

    annotator, text = Annotator(lecture["lang"]), read_transcript(lecture["transcript"]).text
    deck, times = annotator.prepare(*lecture["slides"]), []
    for start, end in sentence_spans(text):
        began = time.perf_counter()
        annotator.match(text[start:end], deck)
        times.append(1000 * (time.perf_counter() - began))
    times.sort()
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"\nOne sentence against the prepared deck ({len(times)} sentences, each seen once):", end=" ")
    print(f"median {median:.1f} ms, 99th percentile {high:.1f} ms, longest {times[-1]:.1f} ms")


def lecture_in(folder):
    if folder is None:
        return {"transcript": DEMO / "transcript.srt", "slides": [DEMO / "slides.tex"], "lang": "en"}
    about = json.loads((folder / "lecture.json").read_text(encoding="utf-8"))
    return about | {"transcript": folder / about["transcript"], "slides": [folder / deck for deck in about["slides"]]}


def main():
    from multiprocessing import get_context

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lecture", type=Path)
    parser.add_argument("--baseline", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    lecture, rounds = lecture_in(options.lecture), options.rounds
    with tempfile.TemporaryDirectory() as name:
        made, language = Path(name), lecture["lang"]
        writer = get_context("spawn").Process(target=write_inputs, args=(options.lecture, lecture, made))
        writer.start()
        writer.join()
        given = lecture["transcript"] if options.lecture else made / "talk1.txt", lecture["slides"], language
        peer = options.baseline / "bin/frm" if options.baseline else None
        if peer and not peer.exists():
            print(f"There is no {peer}, so the baseline is left out.")
        peers = {"baseline": annotate(*given, program=peer)} if peer and peer.exists() else {}
        own = {
            "frm (target: 0.25 of the baseline)": annotate(*given),
            "frm --dictate (target: 0.5 of the baseline, 150 MB)": annotate(*given, "--dictate"),
            "frm --profile thesis": annotate(*given, "--profile", "thesis"),
        }
        compare("A lecture, start to exit", peers | own, rounds)
        sizes = {"once": (1, 1), "ten times the transcript": (10, 1), "ten times the deck": (1, 10)}
        growth = {
            size: annotate(made / f"talk{talk}.txt", [made / f"deck{deck}.tex"], language)
            for size, (talk, deck) in sizes.items()
        }
        growth['5,000 words of "x plus" on 499 symbols'] = annotate(made / "sum.txt", [made / "sum.tex"], "en")
        compare("Growth", growth, rounds)
        deck = [made / "deck1.tex"]
        dictated = {
            "once": annotate(made / "talk1.txt", deck, language, "--dictate"),
            "ten times the transcript (target: at most 11)": annotate(made / "talk10.txt", deck, language, "--dictate"),
            '5,000 words of "x plus", without slides': annotate(made / "sum.txt", [], "en"),
        }
        compare("Growth with --dictate", dictated, rounds)
    start_up = {
        "import typer, rich.console": [sys.executable, "-c", "import typer, rich.console"],
        "frm --help": [FRM, "--help"],
        "frm translate, one language": [FRM, "translate", "x^2+f(x)", "--lang", language],
        "frm translate, all languages": [FRM, "translate", "x^2+f(x)"],
    }
    compare("Start-up", start_up, 3 * rounds)
    sentence_times(lecture)


if __name__ == "__main__":
    main()
