import re
from itertools import combinations, pairwise

from hypothesis import given
from hypothesis import strategies as st

from formula_rules.classification.cleaning import Word
from formula_rules.matching.thesis.groups import best_combination, formula_groups, merges
from formula_rules.matching.thesis.match_score import gap_size


def groups_of(pattern, split_at_commas=True):
    words = [Word(found[0], *found.span()) for found in re.finditer("[FN]", pattern)]
    return formula_groups(pattern, words, [word.text == "F" for word in words], split_at_commas)


def formula_sentences(count):
    """The thesis's own way: every choice of the borders between neighbouring groups."""
    for borders in range(count):
        for kept in combinations(range(1, count), borders):
            yield list(pairwise((0, *kept, count)))


EXAMPLE = groups_of("N N F F F N N F N F F N")


def test_consecutive_formula_words_make_a_group():
    assert [list(group) for group in EXAMPLE] == [[2, 3, 4], [7], [9, 10]]


def test_three_groups_make_four_formula_sentences():
    sentences = list(formula_sentences(3))
    assert len(sentences) == 2 ** (3 - 1)
    assert set(merges(EXAMPLE, 1, 30)) == {merge for sentence in sentences for merge in sentence}


def test_short_groups_are_dropped_only_after_merging():
    assert set(merges(EXAMPLE, 3, 30)) == {(0, 1), (0, 2), (0, 3), (1, 3)}


def test_merges_stop_at_the_cap():
    assert set(merges(EXAMPLE, 3, 3)) == {(0, 1), (1, 3)}


def test_commas_split_groups():
    assert groups_of("F F, F") == [range(2), range(2, 3)]
    assert groups_of("F F, F", split_at_commas=False) == [range(3)]


def test_gaps_are_summed():
    assert gap_size(EXAMPLE) == 3


def test_of_equal_averages_the_one_with_more_matches_wins():
    assert best_combination(EXAMPLE, {(0, 1): 0.9, (1, 3): 0.9, (0, 3): 0.9}) == [(0, 1), (1, 3)]


@given(st.dictionaries(st.sampled_from(list(combinations(range(7), 2))), st.integers(61, 100).map(lambda n: n / 100)))
def test_the_best_average_is_that_of_trying_every_sentence(scores):
    def average(sentence):
        valid = [scores[merge] for merge in sentence if merge in scores]
        return round(sum(valid) / max(len(valid), 1), 7)

    chosen = best_combination(groups_of("FN" * 6), scores)
    assert average(chosen) == max(map(average, formula_sentences(6)))
    assert any([merge for merge in sentence if merge in scores] == chosen for sentence in formula_sentences(6))
