from tests.benchmarks.speech.alignment import carry_labels
from tests.benchmarks.speech.passage import read_passage

PASSAGE = r"""# Powers
$ x^2 + 1
Now we take «x squared plus one @1», and not «two to the n ! 2^n», which is far too large.
Its first term is «just the square of x @ x^2», as you can see.
"""


def carried(tmp_path, heard):
    path = tmp_path / "en-powers.txt"
    path.write_text(PASSAGE, encoding="utf-8")
    labels = carry_labels(read_passage(path), heard)
    return [(heard[label.start : label.end], label.latex, label.kind) for label in labels]


def test_labels_follow_the_words_into_digits_and_signs(tmp_path):
    heard = "Now we take x² + 1. And not 2 to the end, which is far too large. Its first term is just the square of X."
    assert carried(tmp_path, heard) == [
        ("x² + 1", "x^2 + 1", "on"),
        ("2 to the end", "2^n", "off"),
        ("just the square of X", "x^2", "on"),
    ]


def test_a_garbled_formula_is_skipped_and_a_lost_one_dropped(tmp_path):
    heard = "Now we take, and not 2 to the n, which is far too large. Its first term is hmm mhm hmm, as you can see."
    assert carried(tmp_path, heard) == [("2 to the n", "2^n", "off"), ("hmm mhm hmm", "x^2", "skip")]
