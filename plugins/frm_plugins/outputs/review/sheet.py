"""Writes a review file whose cells every spreadsheet takes for plain text."""

import csv
import io
import re
from collections.abc import Iterable

from formula_rules import Annotation, Result, Rival, Transcript
from formula_rules.model.result import Unmatched
from frm_plugins.outputs.labels import legible
from frm_plugins.outputs.review.model import COLUMNS, CONTEXT_WORDS, FORMAT, Reviewed, checksum

_SIGNS = "=+@＝＋－＠-"
_CALCULATED = re.compile(rf"[\"']*[{_SIGNS}]|[\W\d]+$")
# Where the separator is a semicolon, a spreadsheet begins a new cell there, whatever the quotes say.
_SECOND_CELL = re.compile(rf";(?=[\"']*[{_SIGNS}])")


def write_review(result: Result) -> str:
    rows = [(found.start, cells_of(result.text, found, "shown")) for found in result.annotations]
    rows += [(found.start, cells_of(result.text, found, "near miss")) for found in result.near_misses]
    rows += [(stretch.start, unmatched_cells(result, stretch)) for stretch in result.unmatched]
    sheet = io.StringIO()
    sheet.write("\ufeff")  # Without it, Excel does not read UTF-8.
    writer = csv.DictWriter(sheet, COLUMNS)
    writer.writeheader()
    writer.writerows(cells for _, cells in sorted(rows, key=lambda row: row[0]))
    return sheet.getvalue()


def cells_of(text: str, found: Annotation, status: str) -> dict[str, str]:
    return place_cells(text, found.start, found.end, found.time[0] if found.time else None, found.latex) | {
        "preview": preview_of(found),
        "score": f"{found.score:.0%}",  # Any decimal mark is misread in some locale.
        "status": status,
        "decision": found.decision if isinstance(found, Reviewed) else "",
        "slide": "" if found.slide is None else str(found.slide),
        "source": "slide (picture)" if found.from_picture else found.source,
        "rivals": _listed(found.rivals),
    }


def unmatched_cells(result: Result, stretch: Unmatched) -> dict[str, str]:
    """The formula is empty, for the editor to fill in."""
    time = Transcript(result.text, result.cues, result.words).time_of(stretch.start, stretch.end)
    return place_cells(result.text, stretch.start, stretch.end, time[0] if time else None, "") | {
        "status": "unmatched",
        "slide": "" if stretch.slide is None else str(stretch.slide),
        "rivals": _listed(stretch.rivals),
    }


def preview_of(found: Annotation) -> str:
    return _text(f"[{found.unicode}]", guarded=False)


def place_cells(text: str, start: int, end: int, time: float | None, latex: str) -> dict[str, str]:
    """The cells that say which formula is where."""
    before, after = surroundings(text, start, end)
    formula = _text(f"${latex}$", guarded=False) if latex else ""
    return {
        "time": "" if time is None else _clock(time),
        "words": _text(text[start:end]),
        "formula": formula,
        "before": _text(before),
        "after": _text(after),
        "anchor": f"frm{FORMAT}-{start}-{checksum(formula[1:-1].strip())}",
    }


def surroundings(text: str, start: int, end: int) -> tuple[str, str]:
    reach = CONTEXT_WORDS * 30
    before = text[max(start - reach, 0) : start].split()[-CONTEXT_WORDS:]
    after = text[end : end + reach].split()[:CONTEXT_WORDS]
    return " ".join(before), " ".join(after)


def _listed(rivals: Iterable[Rival]) -> str:
    return _text(" or ".join(f"${rival.latex}$ ({rival.score:.0%})" for rival in rivals), guarded=False)


def _text(text: str, guarded: bool = True) -> str:
    cell = _SECOND_CELL.sub("; ", " ".join(legible(text).split()))
    return f"'{cell}" if guarded and _CALCULATED.match(cell) else cell


def _clock(seconds: float) -> str:
    """In whole seconds: Excel drops the hours from a time with a fraction when it saves."""
    whole = max(int(seconds), 0)
    return f"{whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}"
