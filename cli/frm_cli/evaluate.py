"""`frm evaluate`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options
from frm_cli.tables import percent, progress_bar, say_table

if TYPE_CHECKING:
    from formula_rules.evaluation.ablation import Experiment
    from formula_rules.evaluation.dataset import Case
    from formula_rules.evaluation.metrics import Counts
    from formula_rules.evaluation.scoring import Outcome

_COLUMNS = ("formulae", "CMC", "CLC", "IMC", "recall", "precision")


def evaluate(
    data: Annotated[list[Path], typer.Argument(metavar="DATA...", help="Labelled JSONL files, or folders.")],
    lang: Annotated[str | None, typer.Option("--lang", "-l", metavar="CODE", help="Use only this language.")] = None,
    profile: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="What to measure. Default: default; thesis for --ablation.")
    ] = None,
    settings: options.Settings = None,
    min_words: options.MinWords = None,
    min_score: options.MinScore = None,
    model: options.Model = None,
    rules: options.Rules = None,
    dictate: Annotated[
        bool, typer.Option("--dictate", help="Measure with dictation, against all that is spoken.")
    ] = False,
    ocr: options.Ocr = False,
    ocr_model: options.OcrModel = None,
    allow_includes: options.AllowIncludes = None,
    misses: Annotated[bool, typer.Option("--misses", help="Also show what was missed or wrong.")] = False,
    ablation: Annotated[bool, typer.Option("--ablation", help="Rerun the experiments of the thesis.")] = False,
    plots: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Ablation: draw the tables there.")] = None,
    words: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Ablation: labelled words to train on. May be repeated.")
    ] = None,
    format: options.TextOrJson = "text",
) -> None:
    """Measure the annotations against labelled sentences or lectures.

    \b
    Examples:
      frm evaluate labelled/de.jsonl --profile thesis --misses
      frm evaluate labelled --dictate
      frm evaluate labelled/de.jsonl --ablation --plots plots
    """
    from formula_rules.evaluation import scoring
    from formula_rules.evaluation.dataset import DatasetReader

    if (plots or words) and not ablation:
        raise typer.BadParameter("needs --ablation", param_hint="'--plots'" if plots else "'--words'")
    if (misses or dictate) and ablation:
        option = "'--misses'" if misses else "'--dictate'"
        raise typer.BadParameter("cannot be combined with --ablation", param_hint=option)
    changed = options.settings(settings, min_words, min_score)
    reader = DatasetReader(lang)
    cases = reader.read(data)
    console.warn(reader.warnings)
    if not dictate:
        _warn_of_missing_slides(cases)
    models = {case.language: model for case in cases} if model else {}
    profile = profile or ("thesis" if ablation else "default")
    reading = options.for_readers(ocr, ocr_model, allow_includes)
    system = scoring.System(profile, changed, rules or (), models, dictates=dictate, reading=reading)
    if not ablation:
        with progress_bar() as progress:
            outcome = scoring.evaluate(cases, system, lambda share: progress("", share))
        console.warn(outcome.warnings)
        (_outcome_as_json if format == "json" else _say_outcome)(outcome, misses)
        return

    from formula_rules.classification.labelled_words import read_labelled_words
    from formula_rules.evaluation.ablation import ablate
    from formula_rules.evaluation.plots import prepare_plots, write_plots
    from frm_cli.destination import write_output

    labelled = [read_labelled_words(path) for path in words or ()]
    if plots:
        prepare_plots(plots)
    with progress_bar() as progress:
        tables, warnings = ablate(cases, system, labelled, progress)
    console.warn(warnings)
    (_tables_as_json if format == "json" else _say_tables)(tables)
    if plots:
        write_plots(tables, plots, [*data, *(words or ()), *(rules or ()), *([model] if model else ())], write_output)
        console.note(f"wrote {console.counted(len(tables), 'plot')} into {plots}")


def _warn_of_missing_slides(cases: "Sequence[Case]") -> None:
    for case in cases:
        # Prose, and a sentence whose formula is labelled as on no slide, test that nothing is found.
        expects_formulas = case.transcript is not None or any(label.kind == "on" for label in case.labels)
        if expects_formulas and not case.slides and not case.formulas:
            console.warn([f'{case.file}:{case.line}: has no "slides" or "formulas", so only --dictate finds any'])
            return


def _say_outcome(outcome: "Outcome", misses: bool) -> None:
    for case, miss in outcome.misses if misses else ():
        place = case.dataset if case.transcript else f"{case.dataset}:{case.line}"
        given, labelled = (" | ".join(formulas) or "nothing" for formulas in (miss.given, miss.labelled))
        console.say(console.one_line(f'{place}: {miss.kind} "{miss.spoken}": gave {given}, labelled {labelled}'))
    if misses and outcome.misses:
        console.say()
    rows = [*outcome.counts.items(), *([("all", outcome.total)] if len(outcome.counts) > 1 else ())]
    say_table([("data", *_COLUMNS), *((name, *_cells(counts)) for name, counts in rows)])


def _outcome_as_json(outcome: "Outcome", misses: bool) -> None:
    sets = [_fields(counts, name=name) for name, counts in outcome.counts.items()]
    report = {"format": 1, "data": sets, "total": _fields(outcome.total)}
    if misses:
        report["misses"] = [{"data": case.dataset, "line": case.line} | miss._asdict() for case, miss in outcome.misses]
    console.say_json(report)


def _say_tables(tables: "Sequence[Experiment]") -> None:
    for at, table in enumerate(tables):
        console.say(("\n" if at else "") + table.title)
        say_table([("system", *_COLUMNS), *((name, *_cells(counts)) for name, counts in table.rows.items())])


def _tables_as_json(tables: "Sequence[Experiment]") -> None:
    listed = [
        {"name": one.name, "title": one.title, "rows": [_fields(counts, name=row) for row, counts in one.rows.items()]}
        for one in tables
    ]
    console.say_json({"format": 1, "ablation": listed})


def _cells(counts: "Counts") -> tuple[object, ...]:
    return counts.wanted, counts.cmc, counts.clc, counts.imc, percent(counts.recall), percent(counts.precision)


def _fields(counts: "Counts", **first: object) -> dict[str, object]:
    return first | vars(counts) | {"recall": counts.recall, "precision": counts.precision}
