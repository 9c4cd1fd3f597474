"""How long a review file of 10,000 decisions takes to apply, against one of 1,000, on generated lectures.

python -m tests.benchmarks.review_rows
"""

import csv
import io
import random
import time
from string import ascii_lowercase

from formula_rules import Source, write_result
from frm_workflows.review.applying import apply_review
from tests.plugins.outputs.marked import marked, srt

ROWS = 10_000
CUE_SECONDS = 4
OPENING = "A few words were added at the start."

chance = random.Random(0)
vocabulary = ["".join(chance.choices(ascii_lowercase, k=6)) for _ in range(3000)]


def prose():
    return " ".join(chance.choices(vocabulary, k=6))


def varied(count):
    return [(prose(), f"x plus {number}", f"x + {number}") for number in range(count)]


def one_passage(count):
    return [(prose(), "x squared", "x^2") for _ in range(count)]


def one_sentence(count):
    return [("and here we have it once more", "x squared", "x^2")] * count


def lecture(sentences, opening=(), seconds=CUE_SECONDS):
    said = [*opening, *(f"{lead} {words}." for lead, words, _ in sentences)]
    return marked(srt(*said, seconds=seconds), *((words, latex) for _, words, latex in sentences))


def review_of(result):
    """Every third formula is rejected, and the others are accepted."""
    header, *rows = csv.reader(io.StringIO(write_result(result, "csv")))
    for number, row in enumerate(rows):
        row[header.index("decision")] = "accept" if number % 3 else "reject"
    sheet = io.StringIO()
    csv.writer(sheet).writerows([header, *rows])
    return Source("review.csv", sheet.getvalue().encode())


CHANGES = {"as it was": {}, "retimed": {"seconds": 5}, "retimed and added to": {"seconds": 5, "opening": [OPENING]}}


def measure(sentences, change):
    """The seconds, and how many formulae got another decision than their own."""
    review, result = review_of(lecture(sentences)), lecture(sentences, **change)
    began = time.process_time()
    reviewed = apply_review(result, review)
    seconds = time.process_time() - began
    rejected = {passage.start for passage in reviewed.near_misses}
    return seconds, len(rejected ^ {passage.start for passage in result.annotations[::3]})


if __name__ == "__main__":
    for kind in varied, one_passage, one_sentence:
        for name, change in CHANGES.items():
            (few, _), (many, wrong) = measure(kind(ROWS // 10), change), measure(kind(ROWS), change)
            print(f"{kind.__name__}, {name}: {many:.1f} s, {many / few:.0f} times a tenth of it; {wrong} misplaced")
