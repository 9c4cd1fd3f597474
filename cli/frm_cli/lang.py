"""`frm lang`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options

if TYPE_CHECKING:
    from formula_rules.errors import Notice
    from frm_workflows.packs.checking import Report
    from frm_workflows.packs.needs import Needs

FIRST_GAPS = 20
MOST_NEEDED = 10

OwnDecks = Annotated[
    list[Path] | None,
    typer.Option("--slides", "-s", metavar="DECK", help="Go by what these slides need. May be given several times."),
]

app = typer.Typer(
    help="List, write, check, install and remove language packs.\n\n\b\nExample:\n  frm lang list", no_args_is_help=True
)


@app.command("list")
def list_languages(format: options.TextOrJson = "text") -> None:
    """Show the installed languages, and where their packs come from.

    \b
    Example:
      frm lang list
    """
    from formula_rules.registry import installed
    from frm_cli.tables import say_table
    from frm_workflows.packs.inventory import language_summaries

    found = language_summaries(installed())
    if format == "json":
        console.say_json({"format": 1, "languages": [each._asdict() for each in found]})
    else:
        rows = [(each.code, each.name, each.symbols, each.extends, ", ".join(each.sources)) for each in found]
        say_table([("Code", "Name", "Symbols", "Extends", "From"), *rows], text_columns=5)
    console.warn(installed().warnings)


@app.command()
def new(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The language's code, such as it or de-CH.")],
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="The language's name.")] = None,
    extends: Annotated[
        str | None, typer.Option("--extends", metavar="CODE", help="State only what differs from this language.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FOLDER", help="Default: frm-lang-CODE.")
    ] = None,
    slides: OwnDecks = None,
) -> None:
    """Write a new pack: every entry to translate, the most needed first, with the English beside it.

    \b
    Examples:
      frm lang new it --name Italiano
      frm lang new it --slides lezione1.pdf --slides lezione2.pdf
      frm lang new de-CH --extends de
    """
    from frm_workflows.packs.blank import FIRST_FILE
    from frm_workflows.packs.needs import share_of_first
    from frm_workflows.packs.scaffold import new_pack

    if extends and slides:
        raise typer.BadParameter("a pack that extends another has no blanks to order", param_hint="'--slides'")
    needs = _needs_of(slides)
    folder = new_pack(code, output, name, extends, needs)
    if extends:
        console.say(f"Wrote {folder.parent}. Fill in the YAML files in {folder}, then run:")
    else:
        share = _of_needs(share_of_first(needs, code), slides)
        console.say(f"Wrote {folder.parent}. Fill in {folder / FIRST_FILE} first: it covers {share}. Then run:")
    console.say(f"  frm lang check {folder.parent}\n  frm lang install {folder}")


@app.command()
def check(
    target: Annotated[str, typer.Argument(metavar="CODE|PATH", help="An installed language, a folder or a file.")],
    lang: Annotated[
        str | None, typer.Option("--lang", "-l", metavar="CODE", help="The language of rules that name none.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail for gaps too, not only for faults.")] = False,
    every: Annotated[bool, typer.Option("--all", help="Print every gap, and each miss of the round trip.")] = False,
    slides: OwnDecks = None,
    format: options.TextOrJson = "text",
) -> None:
    """Check a pack: its form, its examples, that each reading is matched back, and what is still to do.

    \b
    Examples:
      frm lang check frm-lang-it
      frm lang check frm.yaml --lang en
    """
    from dataclasses import asdict

    from formula_rules import read_deck
    from formula_rules.registry import installed
    from frm_workflows.packs.checking import check as check_pack

    report = check_pack(target, lang, needs=_needs_of(slides), decks=[read_deck(deck) for deck in slides or ()])
    if format == "json":
        console.say_json({"format": 1, **asdict(report)})
    else:
        if every:
            _print_misses(report)
        _print_report(report, len(report.gaps) if every else FIRST_GAPS, slides)
    console.warn(installed().warnings)
    if report.faults or (strict and report.gaps):
        raise typer.Exit(1)


@app.command()
def install(
    source: Annotated[str, typer.Argument(metavar="PATH|WHEEL|GIT-URL|NAME", help="The pack or plugin.")],
) -> None:
    """Install a pack. YAML alone is copied to your data folder and runs no code; a Python package does run its code.

    \b
    Examples:
      frm lang install frm-lang-it/frm_lang_it
      frm lang install git+https://example.org/frm-lang-it.git
    """
    from formula_rules.registry import installed
    from frm_workflows.packs.installing import install as install_pack
    from frm_workflows.packs.inventory import plugin_summaries

    for line in install_pack(source):
        console.say(line)
    console.warn(each.fault for each in plugin_summaries(installed()) if each.fault)


@app.command()
def remove(
    name: Annotated[str, typer.Argument(metavar="CODE|NAME", help="A language, or the name of a pack or plugin.")],
) -> None:
    """Remove an installed pack or plugin.

    \b
    Example:
      frm lang remove it
    """
    from frm_workflows.packs.installing import remove as remove_pack

    console.say(remove_pack(name))


@app.command()
def schema() -> None:
    """Print the JSON Schema of packs and rules files, which gives an editor completion.

    \b
    Example:
      frm lang schema > pack.schema.json
    """
    from frm_workflows.packs.json_schema import json_schema

    console.say(json_schema())


def _needs_of(slides: list[Path] | None) -> "Needs":
    from frm_workflows.packs.needs import needs_of

    warnings: list[Notice] = []
    needs = needs_of(slides or [], warnings)
    console.warn(warnings)
    return needs


def _of_needs(share: float, slides: list[Path] | None) -> str:
    """Rounded down, so that 100% means all."""
    return f"{int(100 * share)}% of what {'these' if slides else 'typical'} slides need"


def _print_report(report: "Report", most_gaps: int, slides: list[Path] | None) -> None:
    for notice in report.faults:
        console.say(console.one_line(f"fault: {notice}"))
    for notice in report.gaps[:most_gaps]:
        console.say(console.one_line(f"gap: {notice}"))
    if len(report.gaps) > most_gaps:
        console.say(f"… and {len(report.gaps) - most_gaps:,} more gaps; --all prints them")
    if report.code:
        checked = (report.symbols, "symbol"), (report.examples, "example"), (report.readings, "reading")
        console.say(f"Checked for '{report.code}': {', '.join(console.counted(*each) for each in checked)}")
        console.say(f"It can say {report.core_said} of the {report.core} core symbols")
        console.say(f"It covers {_of_needs(report.covered, slides)}")
        if report.most_needed:
            console.say(f"Most needed next: {'  '.join(report.most_needed[:MOST_NEEDED])}")
    for source, tally in report.round_trips.items():
        share = f" ({tally.came_back / tally.formulae:.0%})" if tally.formulae else ""
        amount = f"{tally.came_back:,} of the {source}' {tally.formulae:,} formulae{share}"
        console.say(f"Dictating the first reading gives back {amount}")
    console.say(f"{console.counted(len(report.faults), 'fault')}, {console.counted(len(report.gaps), 'gap')}")


def _print_misses(report: "Report") -> None:
    for tally in report.round_trips.values():
        for miss in tally.misses:
            dictated = " and ".join(miss.dictated) or "nothing"
            console.say(console.one_line(f"miss: {miss.latex} is read '{miss.reading}', and dictated as {dictated}"))
