import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules.registry import installed

MEASURES = installed().named("similarity_measures")


@pytest.mark.parametrize(
    ("measure", "first", "second", "expected"),
    [
        ("levenshtein", "kitten", "sitting", 1 - 3 / 7),
        ("hamming", "karolin", "kathrin", 1 - 3 / 7),
        ("hamming", "plus", "plus x", 4 / 6),
        ("hamming", "x plus", " x plus", 0),
        ("jaro", "martha", "marhta", 17 / 18),
        ("sequence-matcher", "tide", "diet", 0.25),
        ("sequence-matcher", "a" + "x plus " * 40, "b" + "x plus " * 40, 280 / 281),
    ],
)
def test_known_values(measure, first, second, expected):
    assert MEASURES[measure](first, second) == pytest.approx(expected)


@given(st.sampled_from(sorted(MEASURES)), st.text(max_size=12), st.text(max_size=12))
def test_only_equal_strings_score_one(measure, first, second):
    assert MEASURES[measure](first, first) == 1
    assert first == second or 0 <= MEASURES[measure](first, second) < 1
