"""Russian: another script, cases, and indices that are said as ordinals."""

from pathlib import Path

import pytest

from formula_rules import Annotator, detect_language

PROSE = Path(__file__).with_name("russian_prose.txt").read_text(encoding="utf-8")

SAID = [
    # Names of letters, and look-alikes
    ("игрек равен икс плюс зет", "y = x + z"),
    ("дабл-ю плюс вэ равно эф", "w + v = f"),
    ("z = 2х + 1", "z = 2x + 1"),
    ("а плюс с равно х", "a + c = x"),
    ("а икс квадрат плюс бэ икс плюс цэ равно нулю", "ax^2 + bx + c = 0"),
    ("косинус фи плюс и синус фи", r"\cos(\phi) + i \sin(\phi)"),
    ("е в степени и пи плюс один равно нулю", r"e^{i\pi} + 1 = 0"),
    ("зет равно два плюс три и", "z = 2 + 3i"),
    ("эф действует из а в бэ", r"f : a \to b"),
    ("а в минус первой степени плюс два", "a^{-1} + 2"),
    ("вероятность того, что игрек итое равно единице", "P(y_i=1)"),
    ("эн равно большой лямбде", r"n = \Lambda"),
    ("x равен pi пополам", r"x = \frac{\pi}{2}"),
    # Cases, and ё
    ("игрек равен синусу альфы", r"y = \sin(\alpha)"),
    ("эпсилон меньше дельты", r"\epsilon < \delta"),
    ("икс больше трех", "x > 3"),
    ("икс больше трёх", "x > 3"),
    ("эн равно двумстам сорока пяти", "n = 245"),
    ("эн равно две тысячи сто пять", "n = 2105"),
    ("интеграл от нуля до единицы икс в квадрате дэ икс", r"\int_0^1 x^2 \, dx"),
    # Ordinals
    ("икс первое плюс икс второе", "x_1 + x_2"),
    ("икс энное меньше эпсилон", r"x_n < \epsilon"),
    ("сумма по и от единицы до эн икс итое в квадрате", r"\sum_{i=1}^n x_i^2"),
    ("икс итое житое равно нулю", "x_{ij} = 0"),
    ("икс эн плюс первое равно эф от икс энного", "x_{n+1} = f(x_n)"),
    ("икс и минус первое меньше икс итого", "x_{i-1} < x_i"),
    ("а первое плюс а второе", "a_1 + a_2"),
    ("икс равен два а энное", "x = 2a_n"),
    ("сумма икс катых по ка от одного до эн", r"\sum_{k=1}^n x_k"),
    ("интеграл синус икс дэ икс от нуля до пи", r"\int_0^{\pi} \sin(x) \, dx"),
    ("икс равен десять в минус шестой", "x = 10^{-6}"),
    ("x n-ое меньше единицы", "x_n < 1"),
    ("игрек равен икс в пятой степени", "y = x^5"),
    ("игрек равен двум в энной", "y = 2^n"),
    # Fractions and decimals
    ("икс равен минус одной второй", r"x = -\frac{1}{2}"),
    ("пэ равно трём двадцать пятым", r"p = \frac{3}{25}"),
    ("пи равно три целых четырнадцать сотых", r"\pi = 3.14"),
    ("альфа равна ноль целых двадцать пять тысячных", r"\alpha = 0.025"),
    ("альфа равна ноль пять", r"\alpha = 0.5"),
    ("квадрат разности икс и игрек", "(x - y)^2"),
    # A comma that is only spelling
    ("эф равно эм, умноженное на жэ", r"f = m \cdot g"),
]
ON_A_SLIDE = [
    ("а итое житое равно нулю", "a_{ij} = 0"),
    ("Р от А равно одной трети", r"P(A) = \frac{1}{3}"),
    ("вероятность А при условии В", r"P(A \mid B)"),
    ("у = 2х + 1", "y = 2x + 1"),
    ("у штрих плюс вэ штрих", "u' + v'"),
    ("у равен ах плюс б", "y = ax + b"),
    ("икс и игрек и плюс два", "x_i y_i + 2"),
    ("логарифм отношения шансов того, что икс равен 1, делённого на пэ", r"\ln \frac{P(x=1)}{p}"),
    ("альфа равна пяти сотым", r"\alpha = 0.05"),
    ("е в минус первой степени плюс икс", "e^{-1} + x"),
    ("предел синуса икс, делённого на икс, при икс, стремящемся к нулю", r"\lim_{x \to 0} \frac{\sin x}{x}"),
    ("игрек равен лям да икс", r"y = \lambda x"),
]


@pytest.fixture(scope="module")
def russian():
    return Annotator("ru")


def bare(latex):
    return latex.replace(" ", "").replace(r"\rightarrow", r"\to")


@pytest.mark.parametrize(("words", "latex"), SAID + ON_A_SLIDE)
def test_all_the_words_are_matched_to_their_formula(russian, words, latex):
    (found,) = russian.match(f"Получаем: {words}.", [latex, "q - 7"])
    assert (found.spoken, bare(found.latex)) == (words, bare(latex))


@pytest.mark.parametrize(("words", "latex"), SAID)
def test_they_are_dictated(russian, words, latex):
    assert [bare(found.latex) for found in russian.dictate(words)] == [bare(latex)]


@pytest.mark.parametrize(
    "words",
    [
        "возьмём икс и игрек",
        "икс, а игрек потом",
        "А икс у нас в знаменателе",
        "ИЗ США В МГУ",
        "икс, первое мая",
        "Первое слагаемое растёт, а второе равно нулю.",
        "Тут икс, а итого три.",
        "Скажу про икс и о втором.",
        "Берём икс со знаком минус и получаем ответ.",
    ],
)
def test_a_conjunction_or_a_preposition_is_not_dictated_as_a_letter(russian, words):
    assert russian.dictate(words) == []


def test_prose_gives_no_formula(russian):
    deck = ["y = c x", "a + b = c", "v = a t", "c_i = a_i b_i", "y_1 + y_2", r"\frac{1}{2}", "k < 20", "x - 5", "O(k)"]
    assert russian.match(PROSE, deck) == []
    assert russian.dictate(PROSE) == []


@pytest.mark.parametrize(
    ("latex", "reading"),
    [
        ("x_n", "икс энное"),
        ("w^5", "дабл-ю в пятой степени"),
        ("x^4", "икс в четвёртой степени"),
        ("f''", "эф два штриха"),
        (r"\frac{1}{7}", "одна седьмая"),
        (r"\frac{2}{21}", "две двадцать первых"),
        (r"x = \frac{2}{3}", "икс равно двум третьим"),
        (r"y = -\sin x", "игрек равно минус синусу икс"),
        (r"x \to -\infty", "икс стремится к минус бесконечности"),
        ("x_4", "икс четвёртое"),
        ("f(x_{n+1})", "эф от икс эн плюс первого"),
        ("y = a_{ij}", "игрек равно а итому житому"),
        ("y = x_1'", "игрек равно икс первому штрих"),
        (r"\sum_{x \in A} x", "сумма по икс из а от икс"),
        (r"y = \lceil x \rceil", "игрек равно верхней целой части икс"),
        ("v_*", "вэ со звёздочкой внизу"),
        (r"\sqrt[n]{x}", "корень энной степени из икс"),
        (r"x < \infty", "икс меньше бесконечности"),
        (r"y = \ln x", "игрек равно натуральному логарифму икс"),
        (r"y = \frac{d^2 f}{dx^2}", "игрек равно второй производной эф по икс"),
    ],
)
def test_the_first_reading_is_declined(russian, latex, reading):
    assert next(iter(russian.readings(latex))) == reading


@pytest.mark.parametrize(
    "latex", ["z = (4 + 3i)^2", "x^{(i)}", r"\operatorname{logit}(p) = 2", r"P(a \mid b) = 1", r"P(a \mid b = 1)"]
)
def test_the_first_reading_is_dictated_back(russian, latex):
    reading = next(iter(russian.readings(latex)))
    assert [bare(found.latex) for found in russian.dictate(reading)] == [bare(latex)]


def test_a_convolution_is_not_read_as_a_product(russian):
    assert next(iter(russian.readings("f * g"))) == "эф, звёздочка жэ"


def test_a_preposition_may_stand_before_a_sign(russian):
    assert [found.latex for found in russian.dictate("убывает к плюс и минус бесконечности")] == [r"\pm\infty"]


def test_a_word_of_the_pack_is_no_letters_run_together(russian):
    found = russian.dictate("Она равна интегралу от минус бесконечности до плюс бесконечности совместной функции.")
    assert not any("do" in bare(each.latex) for each in found)


def test_the_verb_of_the_next_sentence_is_no_relation(russian):
    found = russian.match(
        "Это скрытая переменная игрек. Модель имеет вид: бэ икс плюс эпсилон.", [r"y = bx + \epsilon"]
    )
    assert [bare(each.latex) for each in found] == [r"bx+\epsilon"]


def test_only_a_whole_side_bears_out_another_relation(russian):
    slide = [r"\cos(x) \approx 1 - \frac{x^2}{2}"]
    assert not any("approx" in each.latex for each in russian.match("В нуле значение косинуса x равно 1.", slide))
    (whole,) = russian.match("Косинус x равен 1 минус x в квадрате пополам.", slide)
    assert bare(whole.latex) == bare(slide[0])


def test_a_word_that_names_one_letter_and_looks_like_another_is_not_dictated(russian):
    assert russian.dictate("у равно икс") == []


def test_it_is_detected():
    assert detect_language(PROSE) == "ru"
