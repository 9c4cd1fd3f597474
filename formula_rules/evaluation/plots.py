"""Draws the tables of an ablation as bar charts."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.evaluation.ablation import Experiment
from formula_rules.io.files import Write, write_whole
from formula_rules.settings.extras import require

# The colours stay apart for colour-blind readers.
_BARS = (
    ("cmc", "correctly matched", "#0072b2"),
    ("clc", "correctly located", "#56b4e9"),
    ("imc", "incorrectly matched", "#d55e00"),
)
_THICKNESS = 0.27


def prepare_plots(folder: Path) -> None:
    """Fails before the experiments run, not after."""
    require("matplotlib.figure", "plots")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FrmError(f"cannot be made a folder for the plots: {error.strerror}", str(folder)) from None


def write_plots(
    tables: Sequence[Experiment], folder: Path, inputs: Iterable[Path] = (), write: Write = write_whole
) -> None:
    inputs = list(inputs)
    for table in tables:
        write(folder / f"{table.name}.png", _chart(table), inputs)


def _chart(table: Experiment) -> bytes:
    rows = list(table.rows.values())
    figure = require("matplotlib.figure", "plots").Figure(figsize=(8, 1.6 + 0.6 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for shift, (count, label, colour) in enumerate(_BARS, -1):
        places = [row + shift * _THICKNESS for row in range(len(rows))]
        bars = axes.barh(places, [getattr(row, count) for row in rows], _THICKNESS, label=label, color=colour)
        axes.bar_label(bars, padding=2, fontsize=8)
    axes.set_yticks(range(len(rows)), list(table.rows), parse_math=False)
    axes.invert_yaxis()
    axes.locator_params(axis="x", integer=True)
    axes.set(title=table.title, xlabel=f"formulae ({rows[0].wanted} are to be found)")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=len(_BARS), frameon=False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=120)
    return picture.getvalue()
