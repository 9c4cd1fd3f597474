"""Seeded decks of any size, whose formulae are all different and look like those of a lecture."""

import random
from itertools import islice

LETTERS = [*"xxxxyyzttnnkabcmpquvwAXY", r"\alpha", r"\beta", r"\lambda", r"\mu", r"\sigma", r"\theta", r"\pi"]
FUNCTIONS = [*"fffghFPE", r"\sin", r"\cos", r"\log", r"\exp"]
FACTORS = [
    *["LETTER"] * 6,
    *["LETTER_INDEX", "LETTER^2", "FUNCTION(LETTER)", "NUMBER LETTER"] * 2,
    *["NUMBER", "LETTER^{INDEX+1}", r"\hat{LETTER}", "e^{-LETTER LETTER}", "FUNCTION(LETTER,LETTER)"],
]
TERMS = [
    *["FACTOR", "FACTOR FACTOR"] * 4,
    *[r"\frac{FACTOR}{FACTOR}", r"\frac{SUM}{FACTOR}", r"\sqrt{SUM}", "(SUM)^2", "FUNCTION(SUM)", "|SUM|"],
    *[r"\sum_{INDEX=1}^n FACTOR", r"\int_0^LETTER FACTOR\,dx", r"\frac{\partial f}{\partial LETTER}"],
]
CHOICES = {
    "FORMULA": ["FACTOR=TERM+TERM", "FACTOR=TERM-TERM", "FACTOR=TERM", r"TERM\le TERM", "TERM+TERM=FACTOR"],
    "TERM": TERMS,
    "SUM": ["FACTOR+FACTOR", "FACTOR-FACTOR", "1-FACTOR"],
    "FACTOR": FACTORS,
    "FUNCTION": FUNCTIONS,
    "LETTER": LETTERS,
    "INDEX": [*"iijknt01"],
    "NUMBER": [*"2223345", *map(str, range(6, 20)), "0.5", "100"],
}
TOPICS = (
    "bound chain estimate field gradient kernel lemma limit matrix measure model network norm operator order "
    "process proof residual sample series signal space spectrum state surface theorem variance vector wave weight"
)


def formulas(count, seed=0):
    return list(islice(_distinct(random.Random(seed)), count))


def frames(count, on_a_slide=5):
    """So many formulae as Beamer frames, each with a title and a few words."""
    chance, made, topics = random.Random(0), formulas(count), TOPICS.split()
    for first in range(0, count, on_a_slide):
        title, *words = chance.sample(topics, 4)
        shown = "".join(f"${latex}$\n" for latex in made[first : first + on_a_slide])
        yield f"\\begin{{frame}}{{{title}}}{' '.join(words)}\n{shown}\\end{{frame}}\n"


def _distinct(chance):
    seen = set()
    while True:
        latex = "FORMULA"
        for name, choices in CHOICES.items():
            while name in latex:
                latex = latex.replace(name, chance.choice(choices), 1)
        if latex not in seen:
            seen.add(latex)
            yield latex
