from functools import cache
from itertools import islice, pairwise

from hypothesis import given
from hypothesis import strategies as st

from formula_rules import Annotator
from formula_rules.latex.parser import parse
from formula_rules.latex.printing import item_spans
from formula_rules.latex.tree import rows_of
from tests.strategies import formulas

LANGUAGES = st.sampled_from(["de", "en"])
NOISE = st.sampled_from(["uh", "so", "x", "plus", "2", ",", ".", "the", "nicht", "-", "²", "½", "'", "(", "😀"])


@cache
def annotator(language):
    return Annotator(language, settings={"min_score": 0.3})


def check(sentence, annotations):
    for before, after in pairwise(annotations):
        assert before.end <= after.start
    for each in annotations:
        assert sentence[each.start : each.end] == each.spoken
        assert each.formula[slice(*each.part)] == each.latex
        whole = parse(each.formula)
        spans = item_spans(whole)
        runs = [
            row[starts.index(each.part[0]) : ends.index(each.part[1]) + 1]
            for path, row in rows_of(whole)
            for starts, ends in [([span[0] for span in spans[path]], [span[1] for span in spans[path]])]
            if each.part[0] in starts and each.part[1] in ends
        ]
        assert parse(each.latex) in runs
        assert each.latex[0] not in "+=<>," and each.latex[-1] not in "+-=<>,"


@given(LANGUAGES, formulas(), st.data())
def test_every_annotation_is_a_run_of_siblings_of_its_formula(language, latex, data):
    words = data.draw(st.sampled_from(list(islice(annotator(language).readings(latex), 20)))).split()
    first = data.draw(st.integers(0, len(words) // 2))
    words = words[first : data.draw(st.integers(first, len(words))) or None]
    for noise in data.draw(st.lists(NOISE, max_size=2)):
        words.insert(data.draw(st.integers(0, len(words))), noise)
    sentence = " ".join(words)
    check(sentence, annotator(language).match(sentence, [latex]))


@given(
    LANGUAGES,
    st.text(max_size=60) | st.lists(NOISE).map("".join),
    st.lists(formulas() | st.text(max_size=20), max_size=3),
)
def test_no_text_makes_the_matcher_raise(language, sentence, latex):
    check(sentence, annotator(language).match(sentence, latex))


@given(LANGUAGES, formulas().filter(lambda latex: "\\dots" not in latex))
def test_the_first_reading_of_a_formula_is_matched_back_to_all_of_it(language, latex):
    equation = f"y + 2z = {latex}"  # Long enough to be shown, whatever the formula is.
    reading = next(iter(annotator(language).readings(equation)))
    (found,) = annotator(language).match(reading, [equation])
    assert (found.spoken, found.latex) == (reading, found.formula)


@given(LANGUAGES, formulas(), formulas())
def test_what_was_matched_before_makes_no_difference(language, first, second):
    sentence = next(iter(annotator(language).readings(first)))
    fresh = Annotator(language, settings={"min_score": 0.3})
    assert annotator(language).match(sentence, [first, second]) == fresh.match(sentence, [first, second])
