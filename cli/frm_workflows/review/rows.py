"""Reads an editor's decisions. What is unclear is an error, for a guess could put a wrong formula on screen."""

import re
from pathlib import Path

from formula_rules import FrmError, Source
from frm_plugins.file_words import words_for
from frm_plugins.outputs.review.model import COLUMNS, FORMAT, Decision, Row
from frm_workflows.review.table import Table, is_review, read_table

_DECISIONS: tuple[Decision, ...] = ("accept", "reject")
_PLAIN_DECISION = re.compile(r"(?i)(?:accept|reject)(?:ed)?")
_ANCHOR = re.compile(r"(?i)frm(\d{1,9})-(\d{1,12})-([0-9a-f]{8})(?:[;\t]+(.*))?")
_CLOCK = re.compile(
    r"(?i)(?:[\d./-]{8,10}[ T])?(?:(\d{1,4})[:.])?(\d{1,4})[:.](\d\d?)(?:[.,]\d+)?\s*(?:([ap])\.?\s?m\.?)?"
)
_CALCULATED = re.compile(r"=|#[^\s{}]+[?!]$|(?:Err|Fehler):\d{3}$")
_HEAD_BYTES = 20_000
_DAY = 86_400


def read_rows(source: Source) -> list[Row]:
    return rows_of(read_table(source), source)


def rows_of(table: Table, source: Source) -> list[Row]:
    if twice := [name for name in COLUMNS if table.names.count(name) > 1]:
        raise source.error(f"has two columns named '{twice[0]}'")
    rows = []
    for line in table.rows:
        if not table.is_remark(line):
            rows.append(_row(source, line.number, table.known(line), line.cells, table.has_notes(line)))
        elif re.search(r"frm\d+-\d+-", "".join(line.cells)):
            raise source.error("this row is not divided into the columns of the header", line.number)
    return rows


def is_review_file(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            head = Source(path.name, stream.read(_HEAD_BYTES))
    except OSError:
        return False
    return head.is_text and is_review(head.text)


def holds_decisions(path: Path) -> bool:
    """Whether an editor has worked on this review file. One that can no longer be read counts as worked on."""
    if not is_review_file(path):
        return False
    try:
        return any(row.decides or row.has_notes for row in read_rows(Source.open(path)))
    except FrmError:
        return True


def has_other_words(path: Path, fresh: bytes) -> bool:
    """Whether this review file has a row of a fresh one, but for other words."""
    try:
        if not is_review_file(path):
            return False
        old, new = read_rows(Source.open(path)), read_rows(Source(path.name, fresh))
    except FrmError:
        return False
    words = {(row.offset, row.checksum, row.before): row for row in new}
    pairs = ((row, words.get((row.offset, row.checksum, row.before))) for row in old)
    return any(other and other.after == row.after and other.words != row.words for row, other in pairs)


def _row(source: Source, line: int, cells: dict[str, str], whole: list[str], has_notes: bool) -> Row:
    anchor = _ANCHOR.fullmatch(cells.get("anchor", ""))
    if anchor is None and cells.get("anchor"):
        raise source.error(f"'{cells['anchor'][:40]}' is not an anchor; have the cells of this row moved?", line)
    if anchor and int(anchor[1]) > FORMAT:
        raise source.error(f"is a review file of format {anchor[1]}, and this frm reads {FORMAT}; upgrade frm", line)
    # Where a spreadsheet showed the whole row in one cell, the decision was typed beside it.
    typed = cells.get("decision") or (anchor and anchor[4]) or ""
    formula = cells.get("formula", "")
    if typed.startswith("$"):
        typed, formula = "accept", typed
    decision = _decision(typed.lower().strip(".! ")) if typed else None
    if typed and decision is None:
        raise source.error(f"the decision '{typed[:40]}' is unknown; write accept or reject, or leave it empty", line)
    if decision != "reject" and _CALCULATED.match(formula):
        raise source.error(f"a spreadsheet calculated the formula '{formula[:40]}'; write it between $ signs", line)
    row = Row(
        line,
        _seconds(cells.get("time", "")),
        cells.get("words", "").removeprefix("'"),
        _latex(formula),
        decision,
        cells.get("before", ""),
        cells.get("after", ""),
        int(anchor[2]) if anchor else None,
        anchor[3].lower() if anchor else None,
        has_notes,
        is_dictated=cells.get("source", "").lower() == "speech",
        preview=cells.get("preview", ""),
        stray_decision=next((cell.strip() for cell in whole if _PLAIN_DECISION.fullmatch(cell.strip())), None),
    )
    if not row.latex and row.decides and decision != "reject":
        raise source.error("the formula is empty; to remove it, write reject as the decision", line)
    if not row.words and row.decides:
        raise source.error("the words are empty, so the row has no place in the transcript", line)
    return row


def _decision(word: str) -> Decision | None:
    """None too for a word that accepts in one installed language and rejects in another."""
    words = words_for([word], *_DECISIONS)
    meant = [decision for decision in _DECISIONS if words.has(word, decision)]
    return meant[0] if len(meant) == 1 else None


def _latex(cell: str) -> str:
    cell = cell.removeprefix("'")
    found = re.fullmatch(r"(\$\$?)(.*)\1|\\\((.*)\\\)", cell, re.DOTALL)
    return (found[2] or found[3] or "").strip() if found else cell


def _seconds(cell: str) -> float | None:
    """None where it is unreadable: the words around the passage then place it."""
    if re.fullmatch(r"0[.,]\d{3,}|\d[.,]\d+E-\d+", cell):  # A time cell without its format counts days.
        return float(cell.replace(",", ".")) * _DAY
    if re.fullmatch(r"\d{1,6}(?:[.,]\d+)?", cell):
        return float(cell.replace(",", "."))
    if clock := _CLOCK.fullmatch(cell):
        hours = int(clock[1] or 0)
        if clock[4]:
            hours = hours % 12 + 12 * (clock[4].lower() == "p")
        return hours * 3600 + int(clock[2]) * 60 + int(clock[3])
    return None
