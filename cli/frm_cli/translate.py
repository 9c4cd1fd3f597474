"""`frm translate`"""

from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options

if TYPE_CHECKING:
    from formula_rules.translation.readings import Readings

FIRST_FEW = 8


def translate(
    latex: Annotated[str, typer.Argument(metavar="LATEX", help="The formula, in single quotes for the shell.")],
    lang: Annotated[
        str | None, typer.Option("--lang", "-l", metavar="CODE", help="The language. Default: every installed one.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Print every reading, one to a line, as it is made.")] = False,
    parts: Annotated[bool, typer.Option("--parts", help="Print the sub-formulae in place of the readings.")] = False,
    rules: options.Rules = None,
) -> None:
    """Show the ways to say a formula, the most natural first.

    \b
    Examples:
      frm translate 'x^2+f(x)'
      frm translate '2^n+f(x)' --lang de --all
      frm translate 'a(b+c)=12^3' --parts
    """
    from formula_rules import FrmError
    from formula_rules.prepared import parse_given

    if rules and lang is None:
        raise typer.BadParameter("needs --lang", param_hint="'--rules'")
    row = parse_given(latex)
    if not row:
        raise FrmError("the formula is empty; put it in single quotes, so that the shell leaves $ and \\ alone")
    if parts:
        from formula_rules.latex.parts import parts as parts_of

        found = parts_of(row)
        for part in found:
            console.say(part)
        if not found:
            console.note("no part of this formula takes three words to say")
        return

    from formula_rules import languages
    from formula_rules.packs.language import load_language
    from formula_rules.registry import installed
    from formula_rules.translation.readings import Readings

    for code in [lang] if lang is not None else languages():
        try:
            language = load_language(code, rules=rules or ())
            readings = Readings(language, row)
        except FrmError as error:
            if lang is not None:
                raise
            console.warn([f"the language '{code}' is left out: {error}"])
            continue
        console.warn(warning for pack in language.packs for warning in pack.warnings)
        if every:
            for reading in readings:
                console.say(reading if lang else f"{code}: {reading}")
        else:
            _first_few(code, readings)
    console.warn(installed().warnings)


def _first_few(code: str, readings: "Readings") -> None:
    from formula_rules.translation.variety import varied

    first = list(islice(readings, FIRST_FEW + 1))
    if len(first) <= FIRST_FEW:
        console.say(f"{code}: {console.counted(len(first), 'reading')}")
    else:
        console.say(f"{code}: {FIRST_FEW} of {_amount(readings.count, readings.exact)} readings")
    for reading in varied(readings, FIRST_FEW):
        console.say(f"  {reading}")


def _amount(count: int, exact: bool) -> str:
    if count < 10**18:
        return f"{count:,}" if exact else f"up to {count:,}"
    from math import ceil, log10

    return f"up to 10^{ceil(log10(count))}"
