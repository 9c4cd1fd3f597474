"""Finds the table in a review file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from formula_rules import Source

REQUIRED = ("words", "formula", "decision")
MAX_ROWS = 50_000
_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_QUOTED_ROW = re.compile(r'(?m)^"[^",\n]*,.*,frm\d+-\d+-\w+"$')

Line = tuple[int, list[str]]


def read_table(source: Source) -> tuple[list[str], list[Line]]:
    """The names of the columns, and each row that is not empty with the number of its line."""
    found = _find_header(source.text)
    if found is None:
        raise source.error(f"is not a review file: no row names the columns {', '.join(REQUIRED)}")
    separator, wrapped_in = found
    lines = _lines(source, wrapped_in or separator)
    if wrapped_in:
        lines = ((number, _unwrapped(cells, wrapped_in)) for number, cells in lines)
    header = next((names for _, cells in lines if _is_header(names := _names(cells))), None)
    if header is None:
        raise source.error("has a quotation mark that is not closed above the names of the columns")
    rows = list(islice((line for line in lines if any(map(str.strip, line[1]))), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise source.error(f"has more rows than the limit of {MAX_ROWS:,}")
    return header, [line for line in rows if not _is_header(_names(line[1]))]


def is_review(head: str) -> bool:
    """Whether a file that begins so is a review file."""
    return _find_header(head) is not None


def _find_header(text: str) -> tuple[str, str | None] | None:
    """The separator; and another around it, if a spreadsheet that expects that one put each row into one cell."""
    for line in text[:50_000].split("\n")[:_LINES_ABOVE_HEADER]:
        if "decision" not in line.lower():
            continue
        for outer in ";\t":
            first = _split(line, outer)[0]
            wrapped = line.endswith(outer) or line == f'"{first}"' or _QUOTED_ROW.search(text)
            if wrapped and _is_header(_names(_split(first, ","))):
                return ",", outer
        for separator in _SEPARATORS:
            if _is_header(_names(_split(line, separator))):
                return separator, None
    return None


def _lines(source: Source, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number and any(re.search(r"frm\d+-\d+-", cell) and "\n" in cell for cell in cells):
                raise source.error("a quotation mark is not closed", number)
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise source.error("a quotation mark is not closed, or a cell is too long", number) from None


def _unwrapped(cells: list[str], separator: str) -> list[str]:
    return _split(separator.join(cells).rstrip(separator), ",")


def _split(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True)) or [""]
    except csv.Error:
        return [line]


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _is_header(names: list[str]) -> bool:
    return all(name in names for name in REQUIRED)
