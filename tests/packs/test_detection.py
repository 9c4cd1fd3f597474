"""Telling five languages apart, at no cost to those who name theirs. The texts were written for these tests."""

import subprocess
import sys

import pytest

from formula_rules import Annotator, FrmError, Transcript, detect_language
from tests.packs.helpers import ROOT

OPENINGS = {
    "de": """Guten Morgen. Heute geht es um die Ableitung einer Funktion und darum, was sie bedeutet. Wenn sich x ein
        wenig ändert, ändert sich auch der Wert der Funktion, und wir wollen wissen, um wie viel. Dazu berechnen wir den
        Grenzwert des Quotienten der beiden Differenzen. Für Polynome ist er leicht zu finden.""",
    "en": """Good morning. Today is about the derivative of a function and what it means. When x changes a little, the
        value of the function changes too, and we want to know by how much. For that we work out the limit of the
        quotient of the two differences. For polynomials it is easy to find.""",
    "es": """Buenos días. Hoy hablaremos de la derivada de una función y de lo que significa. Cuando x cambia un poco,
        también cambia el valor de la función, y queremos saber cuánto. Para eso calculamos el límite del cociente entre
        las dos diferencias. Para los polinomios es muy fácil de encontrar.""",
    "fr": """Bonjour à tous. Aujourd'hui nous parlons de la dérivée d'une fonction et de ce qu'elle signifie. Quand x
        change un peu, la valeur de la fonction change aussi, et nous voulons savoir de combien. Pour cela nous
        calculons la limite du quotient des deux différences. Pour les polynômes, elle est facile à trouver.""",
    "ru": """Доброе утро. Сегодня мы поговорим о производной функции и о том, что она означает. Когда икс немного
        меняется, значение функции тоже меняется, и мы хотим знать, на сколько. Для этого мы вычислим предел отношения
        двух разностей. Этот предел есть не всегда, но для многочленов его очень легко найти.""",
}
RELATIVES = {
    "Catalan": """Bon dia a tothom. Avui parlarem de la derivada d'una funció i del que significa. Quan el valor de x
        canvia una mica, també canvia el valor de la funció, i volem saber quant. Per això calculem el límit del
        quocient entre les dues diferències. Per als polinomis és molt fàcil de trobar.""",
    "Italian": """Buongiorno a tutti. Oggi parliamo della derivata di una funzione e di che cosa significa. Quando x
        cambia un poco, cambia anche il valore della funzione, e noi vogliamo sapere di quanto. Per questo calcoliamo il
        limite del rapporto tra le due differenze. Per i polinomi è molto facile da trovare.""",
    "Portuguese": """Bom dia a todos. Hoje vamos falar sobre a derivada de uma função e sobre o que ela significa.
        Quando o valor de x muda um pouco, o valor da função também muda, e nós queremos saber quanto. Para isso, vamos
        calcular o limite da razão entre as duas diferenças. Para os polinômios é muito fácil de encontrar.""",
    "Ukrainian": """Доброго дня всім. Сьогодні ми поговоримо про похідну функції і про те, що вона означає. Коли
        значення ікс трохи змінюється, значення функції також змінюється, і ми хочемо знати, на скільки. Для цього
        обчислимо границю відношення двох різниць. Ця границя існує не завжди, але для многочленів її легко знайти.""",
}

# Runs `frm`, and lists the files that it opens.
WATCHED_FRM = """
import sys
from importlib.metadata import entry_points

sys.addaudithook(lambda event, details: event == "open" and print("opened", details[0], file=sys.stderr))
entry_points(group="console_scripts")["frm"].load()()
"""


@pytest.mark.parametrize("code", OPENINGS)
@pytest.mark.parametrize("written", [str, str.upper])
def test_each_language_is_told_from_the_others(code, written):
    assert detect_language(written(OPENINGS[code])) == code


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Wurzel aus x"),
        ("en", "root of x"),
        ("es", "raiz de x"),
        ("es", "a sobre b"),
        ("fr", "racine de x"),
        ("fr", "a sur b"),
        ("ru", "корень из x"),
    ],
)
def test_a_few_words_are_enough(code, words):
    assert detect_language(words) == code


@pytest.mark.parametrize("name", RELATIVES)
def test_a_related_language_is_not_taken_for_an_installed_one(name):
    with pytest.raises(FrmError, match="none of the installed languages"):
        detect_language(RELATIVES[name])


def test_a_wrong_language_gets_a_warning():
    warnings = Annotator("fr").annotate(Transcript(OPENINGS["es"])).warnings
    assert any("'es'" in str(warning) for warning in warnings)


def test_a_named_language_reads_no_other_pack_and_no_other_frequencies():
    example = ROOT / "docs" / "examples" / "en"
    arguments = ["annotate", example / "transcript.srt", "--slides", example / "slides.tex", "--lang", "en"]
    done = subprocess.run([sys.executable, "-c", WATCHED_FRM, *arguments], capture_output=True, text=True, check=True)
    opened = [line for line in done.stderr.splitlines() if line.startswith("opened")]
    packs = [line for line in opened if "frm_lang_" in line and line.endswith(".yaml")]
    frequencies = [line for line in opened if line.endswith(".msgpack.gz")]
    assert packs and all("frm_lang_en" in line for line in packs)
    assert frequencies and all("small_en" in line for line in frequencies)
