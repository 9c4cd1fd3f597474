"""Mixed numbers, recurring decimals and "oh": heard, dictated, said and printed."""

from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules import Annotator, FrmError
from formula_rules.latex.compound_numbers import Recurring
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_ascii, to_unicode
from formula_rules.latex.printing import to_latex

annotator = cache(Annotator)
EQUALS = {"en": "k equals", "de": "k gleich", "es": "k igual a", "fr": "k égale", "ru": "k равно"}


def matched(language, words, latex):
    return [each.latex for each in annotator(language).match(f"{EQUALS[language]} {words}", [f"k = {latex}"])]


def dictated(language, words):
    return [each.latex for each in annotator(language).dictate(f"{EQUALS[language]} {words}")]


def equation(latex):
    return [to_latex(parse(f"k = {latex}"))]


@pytest.mark.parametrize(
    ("language", "words", "latex"),
    [
        ("en", "seven and a half", r"7\frac{1}{2}"),
        ("en", "seven-and-a-half", r"7\frac{1}{2}"),
        ("en", "four and two-fifths", r"4\frac{2}{5}"),
        ("en", "minus six and a tenth", r"-6\frac{1}{10}"),
        ("en", "one hundred and three quarters", r"100\frac{3}{4}"),
        ("en", "7½", r"7\frac{1}{2}"),
        ("en", "7 2/3", r"7\frac{2}{3}"),
        ("en", "four and a half squared", r"(4\frac{1}{2})^2"),
        ("en", "point seven recurring", r"0.\overline{7}"),
        ("en", "1.6 repeating", r"1.\overline{6}"),
        ("en", "nought point eight three three three recurring", r"0.8\overline{3}"),
        ("en", "zero point two seven two seven repeating", r"0.\overline{27}"),
        ("en", "zero point eight three with the three repeating", r"0.8\overline{3}"),
        ("en", "point oh two", "0.02"),
        ("en", "oh point oh oh four", "0.004"),
        ("en", "three point one oh two", "3.102"),
        ("en", "four oh seven", "407"),
        ("en", "point eight", "0.8"),
        ("de", "siebeneinhalb", r"7\frac{1}{2}"),
        ("de", "sieben einhalb", r"7\frac{1}{2}"),
        ("de", "anderthalb", r"1\frac{1}{2}"),
        ("de", "vier zwei Fünftel", r"4\frac{2}{5}"),
        ("de", "null Komma Periode zwei sieben", r"0.\overline{27}"),
        ("de", "0,8 Periode 3", r"0.8\overline{3}"),
        ("es", "siete y medio", r"7\frac{1}{2}"),
        ("es", "cuatro enteros dos quintos", r"4\frac{2}{5}"),
        ("es", "cinco doceavos", r"\frac{5}{12}"),
        ("es", "uno coma seis periódico", r"1.\overline{6}"),
        ("ru", "семь с половиной", r"7\frac{1}{2}"),
        ("ru", "четыре целых две пятых", r"4\frac{2}{5}"),
        ("ru", "ноль запятая восемь и три в периоде", r"0.8\overline{3}"),
        ("ru", "ноль целых три в периоде", r"0.\overline{3}"),
        ("fr", "sept et demi", r"7\frac{1}{2}"),
        ("fr", "quatre et deux cinquièmes", r"4\frac{2}{5}"),
        ("fr", "vingt et un centièmes", r"\frac{21}{100}"),
        ("fr", "un virgule six périodique", r"1.\overline{6}"),
        ("fr", "zéro virgule huit période trois", r"0.8\overline{3}"),
    ],
)
def test_a_number_is_matched_and_dictated(language, words, latex):
    assert matched(language, words, latex) == equation(latex)
    assert dictated(language, words) == equation(latex)


@pytest.mark.parametrize(
    ("words", "latex"),
    [
        ("seven and a half", "7.5"),
        ("seven point five", r"7\frac{1}{2}"),
        ("two and a third", r"\frac{7}{3}"),
        ("point seven recurring", r"0.\dot{7}"),
        ("point seven recurring", r"0.(7)"),
        ("point seven recurring", r"0.777\ldots"),
        ("point seven bar", r"0.\bar{7}"),
        ("zero point seven seven seven", r"0.\bar{7}"),
        ("point one two three recurring", r"0.\dot{1}2\dot{3}"),
        ("point eight three recurring", r"0,8\overline{3}"),
    ],
)
def test_the_slide_may_write_it_in_another_way(words, latex):
    assert matched("en", words, latex) == equation(latex)


@pytest.mark.parametrize(
    ("words", "latex"),
    [
        ("seven and a half", "7"),
        ("seven", r"7\frac{1}{2}"),
        ("seven and a half", r"7\frac{1}{4}"),
        ("zero point seven recurring", "0.7"),
        ("zero point seven", r"0.\overline{7}"),
        ("zero", r"0.\overline{7}"),
        ("point eight", "8"),
        ("point oh two", "0.2"),
        ("four oh seven", "4"),
    ],
)
def test_another_number_is_not_shown(words, latex):
    assert matched("en", words, latex) == []


@pytest.mark.parametrize("words", ["four oh wait", "four, oh, seven is next", "four. And a half of you left"])
def test_what_only_follows_a_number_is_no_part_of_it(words):
    assert matched("en", words, "4") == dictated("en", words) == equation("4")


@pytest.mark.parametrize(
    ("language", "digits", "latex"),
    [("en", "2.718", "2.718"), ("en", "2,718", "2718"), ("de", "2,718", "2.718"), ("de", "2.718", "2718")],
)
def test_the_language_tells_a_decimal_from_thousands(language, digits, latex):
    assert dictated(language, digits) == equation(latex)


@pytest.mark.parametrize("words", ["0.7 repeating the test", "0.7, repeating it", "0.7 repeated ten times"])
def test_a_verb_makes_no_decimal_recur(words):
    assert matched("en", words, "0.7") == equation("0.7")
    assert matched("en", words, r"0.\overline{7}") == []


def test_a_written_exponent_takes_no_fraction():
    assert dictated("en", "y^3 1/4") != equation(r"y^{3\frac{1}{4}}")


def test_oh_is_still_the_letter():
    assert matched("en", "two oh plus one", "2o+1") == equation("2o+1")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "zero point eight three recurring"),
        ("es", "cero coma ocho tres periódico"),
        ("fr", "zéro virgule huit trois périodique"),
    ],
)
def test_a_period_in_doubt_needs_a_slide(language, words):
    assert dictated(language, words) == []
    for latex in (r"0.8\overline{3}", r"0.\overline{83}"):
        assert matched(language, words, latex) == equation(latex)


@pytest.mark.parametrize("language", EQUALS)
@pytest.mark.parametrize("latex", [r"0.8\overline{3}", r"0.\overline{83}", r"0.\overline{142857}"])
def test_a_first_reading_tells_where_the_period_begins(language, latex):
    reading = next(iter(annotator(language).readings(latex)))
    assert dictated(language, reading) == equation(latex)


@pytest.mark.parametrize(
    ("language", "latex", "reading"),
    [
        ("en", r"7\frac{1}{2}", "seven and a half"),
        ("en", r"0.\overline{27}", "zero point two seven two seven recurring"),
        ("en", r"0.8\overline{3}", "zero point eight then three recurring"),
        ("de", r"1\frac{1}{2}", "eineinhalb"),
        ("de", r"0{,}8\overline{3}", "null Komma acht Periode drei"),
        ("fr", r"7\frac{1}{2}", "sept et demi"),
        ("fr", r"0{,}\overline{7}", "zéro virgule sept périodique"),
        ("ru", r"0{,}\overline{7}", "ноль запятая семь в периоде"),
    ],
)
def test_the_first_reading(frm, language, latex, reading):
    assert frm("translate", latex, "--lang", language).stdout.splitlines()[1].strip() == reading


@pytest.mark.parametrize(
    ("latex", "unicode", "ascii"),
    [
        (r"0.8\overline{3}", "0.83̄", "0.8bar(3)"),
        (r"0,8\overline{3}", "0,83̄", "0,8bar(3)"),
        (r".\overline{7}", ".7̄", ".bar(7)"),
        (r"0.\dot{1}2\dot{3}", "0.1̇23̇", "0.dot(1)2dot(3)"),
        (r"0.\overline{7}^2", "0.7̄²", "0.bar(7)^2"),
        ("0.(7)", "0.(7)", "0.(7)"),
        (r"0, \bar{1}, \bar{2}", "0, 1̄, 2̄", "0, bar(1), bar(2)"),
    ],
)
def test_only_a_list_is_printed_with_spaces(latex, unicode, ascii):
    row = parse(latex)
    assert (to_latex(row), to_unicode(row), to_ascii(row)) == (latex, unicode, ascii)


def test_mathml_tells_a_mixed_number_from_a_product_and_a_decimal_from_a_list():
    assert "\u2064" in to_mathml(parse(r"7\frac{1}{2}"))
    assert "\u2064" not in to_mathml(parse(r"7\frac{3}{2}"))
    assert '<mo lspace="0" rspace="0">,</mo>' in to_mathml(parse(r"0{,}\overline{7}"))


@pytest.mark.parametrize("entry", ["recurring: forever", "mixed_words: and a half", "decimal_mark: dot"])
def test_a_faulty_wording_is_refused_with_its_line(tmp_path, entry):
    rules = tmp_path / "rules.yaml"
    rules.write_text(f"format: 1\nnumbers:\n  {entry}\n")
    with pytest.raises(FrmError, match=r"rules.yaml:3"):
        Annotator("en", rules=[rules])


def digits(least):
    return st.text("0139", min_size=least, max_size=3)


def value_of(number):
    scale = 10 ** len(number.fixed)
    return Fraction(int(number.whole + number.fixed), scale) + Fraction(
        int(number.period), scale * (10 ** len(number.period) - 1)
    )


@given(st.builds(Recurring, st.just("2"), digits(0), digits(1)))
def test_the_shortest_form_has_the_same_value_however_often_the_period_is_given(number):
    longer = Recurring(number.whole, number.fixed + number.period, number.period * 2)
    assert longer.shortest() == number.shortest()
    assert value_of(number.shortest()) == value_of(number)


mixed = st.builds(r"{}\frac{{{}}}{{{}}}".format, st.integers(1, 120), st.integers(1, 3), st.integers(4, 12))
recurring = st.builds(r"{}.{}\overline{{{}}}".format, st.integers(0, 30), digits(0), digits(1).filter(int))


@settings(max_examples=60)
@given(st.sampled_from(["en", "de", "es", "fr", "ru"]), mixed | recurring)
def test_what_is_said_is_heard(language, latex):
    reading = next(iter(annotator(language).readings(latex)))
    assert matched(language, reading, latex) == equation(latex)


WORDS = [
    "oh",
    "point",
    "one",
    "hundred",
    "and",
    "a",
    "half",
    "thirds",
    "recurring",
    "with the",
    "-",
    ",",
    "½",
    "3",
    "/",
]


@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_run_of_number_words_gives_annotations_within_the_text(text):
    found = annotator("en").match(text, [r"1\frac{1}{2} + 0.\overline{1}"]) + annotator("en").dictate(text)
    assert all(text[each.start : each.end] == each.spoken for each in found)
