"""Lines with separators, as programs write them and as spreadsheets save them again."""

import csv
import io
import re

from formula_rules import Source

Line = tuple[int, list[str]]
"""A line's number and its cells."""

NUMBER = r"\d{1,10}(?:[.,]\d{1,20})?(?:[eE][+-]?0?\d)?"
_GROUPED = re.compile(r"\d{1,3}(?:[.,'’ \xa0\u202f]\d{3})+")


def lines_of(source: Source, separator: str) -> list[Line]:
    """The lines that hold anything."""
    # Whisper never quotes, so a quotation mark in its TSV is text.
    literal = separator == "\t" and re.search(r'(?m)(?:^|\t)"(?!(?:[^"\n]|""|\n(?!\d+\t))*+" *(?:\t|$))', source.text)
    rows = csv.reader(
        io.StringIO(source.text),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
    )
    try:
        return [(rows.line_num, row) for row in rows if any(map(str.strip, row))]
    except csv.Error as error:
        raise source.error(f"cannot be read as a table: {error}", rows.line_num) from None


def ungrouped(number: str) -> str:
    """`12,500` or `12.500` as `12500`, for columns of whole numbers."""
    return re.sub(r"\D", "", number) if _GROUPED.fullmatch(number) else number
