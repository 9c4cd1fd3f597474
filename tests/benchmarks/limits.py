"""Times input at the stated limits against the same at a smaller size, and prints ratios and peak memory.

    python -m tests.benchmarks.limits [--lecture FOLDER] [--only decks|nesting|calls]

The deck of the lecture (see `speed.py`) is filled up with seeded formulae. It all takes about a quarter of an hour.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import decks
from tests.benchmarks.speed import DEMO, FRM, annotate, compare, lecture_in

DECK_SIZES = (2_000, 5_000, 15_000, 50_000)
CALLS = (10_000, 100_000)
# For each kind, the LaTeX and the words of one level, and the most levels that are read.
NESTS = {
    "sums": (r"\sum_{i=1}^{n} INNER", "the sum from i equals one to n of INNER", 200),
    "integrals": (r"\int_0^1 INNER \,dx", "the integral from zero to one of INNER d x", 200),
    "fractions": (r"\frac{1}{1+INNER}", "one over one plus INNER", 39),
    "roots": (r"\sqrt{1+INNER}", "the square root of one plus INNER", 39),
}


def beamer(frames):
    return "\\documentclass{beamer}\\begin{document}\n" + "".join(frames) + "\\end{document}\n"


def nested(level, count):
    whole = "x"
    for _ in range(count):
        whole = level.replace("INNER", whole)
    return whole


def large_decks(folder, lecture):
    def command(size, on_a_slide, *more):
        deck = folder / f"{size}-{on_a_slide}.tex"
        deck.write_text(beamer(decks.frames(size, on_a_slide)), encoding="utf-8")
        return annotate(lecture["transcript"], [*lecture["slides"], deck], lecture["lang"], *more)

    most = DECK_SIZES[-1]
    commands = {f"{size:,} formulae on {size // 5:,} slides": command(size, 5) for size in DECK_SIZES}
    commands[f"{most:,} formulae on 10 slides"] = command(most, most // 10)
    commands[f"{most:,} formulae, --dictate"] = command(most, 5, "--dictate")
    compare("A large deck (target: 60 s, 1,000 MB)", commands, rounds=1)


def nesting(folder):
    cases = {"x plus y": ("x+y", "x plus y")}
    for kind, (latex, words, count) in NESTS.items():
        cases[f"{count} nested {kind}"] = nested(latex, count), nested(words, count)
    cases["5,000 symbols, 3,000 words"] = "x " * 5000, "x " * 3000
    commands = {}
    for number, (name, (latex, words)) in enumerate(cases.items()):
        talk = folder / f"nest{number}.txt"
        talk.write_text(words, encoding="utf-8")
        commands[f"{name}: annotate"] = annotate(talk, [], "en", "--formula", latex)
        commands[f"{name}: translate"] = [FRM, "translate", latex, "--lang", "en"]
        commands[f"{name}: explain"] = [FRM, "explain", words, latex, "--lang", "en"]
    compare("Nesting and repetition", commands, rounds=1)


def many_calls():
    for function in (match_new_formulas, match_new_words):
        program = f"from tests.benchmarks import limits; limits.{function.__name__}"
        commands = {f"{count:,} calls": [sys.executable, "-c", f"{program}({count})"] for count in CALLS}
        compare(function.__doc__, commands, rounds=1)


def match_new_formulas(count):
    """`match` with a new formula each time"""
    from formula_rules import Annotator

    annotator = Annotator("en")
    for number in range(count):
        assert annotator.match(f"x plus {number} over y", [rf"x+\frac{{{number}}}{{y}}"])


def match_new_words(count):
    """`match` with one deck and new words each time"""
    from formula_rules import Annotator

    annotator, chance = Annotator("en"), random.Random(0)
    deck = annotator.prepare(DEMO / "slides.tex")
    known = ["x", "n", "sigma", "epsilon", "two", "squared", "over", "plus", "minus", "of", "equals"]
    for number in range(count):
        made_up = "".join(chance.choices("abcdefghiklmnoprstu", k=7))
        annotator.match(" ".join([*chance.choices(known, k=4), made_up, str(number)]), deck)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lecture", type=Path)
    parser.add_argument("--only", choices=["decks", "nesting", "calls"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        if options.only in (None, "decks"):
            large_decks(Path(name), lecture_in(options.lecture))
        if options.only in (None, "nesting"):
            nesting(Path(name))
        if options.only in (None, "calls"):
            many_calls()


if __name__ == "__main__":
    main()
