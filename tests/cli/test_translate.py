import re

import pytest


def test_every_language_gives_its_first_readings_and_their_number(frm):
    lines = frm("translate", "x^2+f(x)").stdout.splitlines()
    firsts = {line[:2]: lines[at + 1].strip() for at, line in enumerate(lines) if re.match(r"\w+: .*\d readings", line)}
    assert (firsts["de"], firsts["en"]) == ("x Quadrat plus f von x", "x squared plus f of x")


def test_all_prints_bare_readings_among_which_are_the_first_few(frm):
    every = frm("translate", "2^n+f(x)", "--lang", "de", "--all").stdout.splitlines()
    first = frm("translate", "2^n+f(x)", "--lang", "de").stdout.splitlines()[1:]
    assert every[0] == first[0].strip()
    assert {line.strip() for line in first} <= set(every)
    assert len(every) > len(first)


def test_countless_readings_are_counted_and_not_listed(frm):
    lines = frm("translate", "+".join([r"\frac{a^2}{b}"] * 40), "--lang", "en").stdout.splitlines()
    assert re.fullmatch(r"en: 8 of up to 10\^\d+ readings", lines[0])
    assert len(lines) == 9


@pytest.mark.parametrize("language", [["-l", "de"], ["-lde"], ["--lang=de"]])
def test_the_short_option_is_not_looked_for_inside_a_formula(frm, language):
    assert frm("translate", r"-\lambda", *language).stdout.lower().splitlines()[1] == "  minus lambda"
    assert frm("translate", *language, "-l^2").stdout.splitlines()[1].startswith("  minus l ")
    assert frm("translate", *language, "--", "-l").stdout.splitlines()[1] == "  minus l"
    assert "Passed" in frm("explain", "minus lambda mal x", r"-\lambda x", *language).stdout


@pytest.mark.parametrize("latex", ["-x", "$-x$"])
def test_a_formula_may_begin_with_a_minus_or_a_dollar(frm, latex):
    assert "  minus x\n" in frm("translate", latex, "--lang", "en").stdout


def test_parts(frm):
    parts = frm("translate", "a(b+c)=12^3", "--parts").stdout.replace(" ", "").splitlines()
    assert len(parts) == 8
    assert {"b+c", "12^3", "a(b+c)=12^3"} <= set(parts)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([r"\frac{1"], "{"), ([""], "empty"), (["x", "--lang", "xx"], "xx"), (["--al"], "No such option")],
)
def test_bad_input_gets_one_line(frm, arguments, cause):
    done = frm("translate", *arguments)
    assert done.returncode != 0
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert cause in done.stderr
