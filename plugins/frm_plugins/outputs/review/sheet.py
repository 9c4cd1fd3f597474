"""Writes a review file whose cells every spreadsheet takes for plain text."""

import csv
import io
import re

from formula_rules import Annotation, Result
from frm_plugins.outputs.labels import legible
from frm_plugins.outputs.review.model import COLUMNS, CONTEXT_WORDS, FORMAT, Reviewed, checksum

_SIGNS = "=+@＝＋－＠-"
_CALCULATED = re.compile(rf"[\"']*[{_SIGNS}]|[\W\d]+$")
# Where the separator is a semicolon, a spreadsheet begins a new cell there, whatever the quotes say.
_SECOND_CELL = re.compile(rf";(?=[\"']*[{_SIGNS}])")


def write_review(result: Result) -> str:
    passages = [(found, "shown") for found in result.annotations]
    passages += [(found, "near miss") for found in result.near_misses]
    sheet = io.StringIO()
    sheet.write("\ufeff")  # Without it, Excel does not read UTF-8.
    writer = csv.DictWriter(sheet, COLUMNS)
    writer.writeheader()
    for found, status in sorted(passages, key=lambda passage: passage[0].start):
        writer.writerow(_row(result.text, found, status))
    return sheet.getvalue()


def _row(text: str, found: Annotation, status: str) -> dict[str, object]:
    reach = CONTEXT_WORDS * 30
    formula = _text(f"${found.latex}$", guarded=False)
    return {
        "time": _clock(found.time[0]) if found.time else "",
        "words": _text(found.spoken),
        "formula": formula,
        "preview": _text(f"[{found.unicode}]", guarded=False),
        "score": f"{found.score:.0%}",  # Any decimal mark is misread in some locale.
        "status": status,
        "decision": found.decision if isinstance(found, Reviewed) else "",
        "slide": found.slide,
        "source": "slide (picture)" if found.from_picture else found.source,
        "rivals": _text(" or ".join(f"${rival.latex}$ ({rival.score:.0%})" for rival in found.rivals), guarded=False),
        "before": _text(" ".join(text[max(found.start - reach, 0) : found.start].split()[-CONTEXT_WORDS:])),
        "after": _text(" ".join(text[found.end : found.end + reach].split()[:CONTEXT_WORDS])),
        "anchor": f"frm{FORMAT}-{found.start}-{checksum(formula[1:-1].strip())}",
    }


def _text(text: str, guarded: bool = True) -> str:
    cell = _SECOND_CELL.sub("; ", " ".join(legible(text).split()))
    return f"'{cell}" if guarded and _CALCULATED.match(cell) else cell


def _clock(seconds: float) -> str:
    """In whole seconds: Excel drops the hours from a time with a fraction when it saves."""
    whole = max(int(seconds), 0)
    return f"{whole // 3600}:{whole // 60 % 60:02}:{whole % 60:02}"
