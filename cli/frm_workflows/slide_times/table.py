"""When each slide appeared, from a list with a time and a slide number on each line."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from formula_rules import Source
from frm_plugins.transcripts import unfenced
from frm_plugins.transcripts.cells import NUMBER, Line, lines_of, ungrouped
from frm_plugins.transcripts.clock import CLOCK, seconds
from frm_workflows.slide_times.headings import Headings

MAX_LINES = 100_000

_EXAMPLE = "a line should be like '12:30, 7' or '750, 7'"
_COMMENT = r"\s*(?:#(?!\d|DIV|N/A|VALUE|REF)|//)"


def read_slide_times(source: Source) -> list[tuple[float, int]]:
    """(seconds from the start of the recording, slide counted from 1), in order of time."""
    if source.text.count("\n") > MAX_LINES:
        raise source.error(f"has more lines than the limit of {MAX_LINES:,} for slide times")
    headings = Headings(source.text)
    header, rows = _header_and_rows(unfenced(source), headings)
    columns = headings.columns(header) or _guessed_columns(rows, headings)
    unit = headings.unit(header[columns[0]]) if len(header) > columns[0] else 1
    entries = [_entry(row, columns, unit, source, headings) for row in rows]
    for (number, cells), (before, entry) in zip(rows[1:], pairwise(entries), strict=True):
        cell = cells[columns[0]]
        if unit == 1 and entry[0] < before[0] and re.fullmatch(r"[1-9]\d?[.,]\d{3}", cell) and before[1] < entry[1]:
            raise source.error(f"{cell!r} may be thousands or a fraction; write seconds without grouping", number)
    return sorted(entries, key=lambda entry: entry[0])


def _header_and_rows(source: Source, headings: Headings) -> tuple[list[str], list[Line]]:
    """Titles, comments and repeated headers are passed over, but no line that may have been meant as a time."""
    lines = [(number, [cell.strip() for cell in cells]) for number, cells in _lines(source, headings)]
    first = next((place for place, (_, cells) in enumerate(lines) if _has_values(cells, headings)), None)
    if first is None:
        raise source.error(f"holds no time with a slide number; {_EXAMPLE}")
    header: list[str] = []
    for number, cells in lines[:first]:
        if headings.columns(cells):
            header = cells
        elif _time(cells[0], headings) is not None or (
            len(cells) > 1
            and any(_is_value(cell, headings) for cell in cells[1:])
            and (header or cells[0][:1].isdecimal())
        ):
            raise source.error(f"is not a time with a slide number; {_EXAMPLE}", number)
    return header, [line for line in lines[first:] if line[1] != header and not re.match(_COMMENT, line[1][0])]


def _lines(source: Source, headings: Headings) -> list[Line]:
    """Split at the separator under which most lines have two values; at spaces and signs where none does."""
    numbered = enumerate(source.text.split("\n"), 1)
    loose = [(n, ["#"] if re.match(_COMMENT, line) else _loose_cells(line, headings)) for n, line in numbered]
    choices = [lines_of(source, separator) for separator in "\t;|," if separator in source.text]
    choices.append([line for line in loose if line[1]])
    if "," in source.text and re.search(r"(?m)^[^\n,;\t|]*\d,\d+ +\d+ *$", source.text):
        choices.reverse()  # "12,5 3" has a decimal comma
    return max(choices, key=lambda lines: sum(_has_values(cells, headings) for _, cells in lines[:200]))


def _loose_cells(line: str, headings: Headings) -> list[str]:
    if re.search(r"(?<![\w ])-\d|^\s*-\d|\d[-/]\d\d[-/]\d", line):
        return [line.strip()]
    time = rf"\d[\d:.,]*\d(?: ?[AP]M\b| ?(?:ms|s|{headings.seconds_word})\b)?(?!\w)"
    return re.findall(rf"(?i){headings.slide_word} ?\d+|{time}|\w+(?:[.,]\d+s)?", line)


def _has_values(cells: Sequence[str], headings: Headings) -> bool:
    return sum(_is_value(cell.strip(), headings) for cell in cells) > 1


def _is_value(cell: str, headings: Headings) -> bool:
    return _time(cell, headings) is not None or _slide(cell, headings) is not None


def _guessed_columns(rows: Sequence[Line], headings: Headings) -> tuple[int, int]:
    """The two columns that fit best. Among plain numbers, the slides are those that move in smaller steps."""
    sample = [cells for _, cells in rows[:200]]
    width = min(max(map(len, sample), default=0), 8)

    def values(place: int, convert: Callable[[str], float | None]) -> list[float]:
        return [value for cells in sample if place < len(cells) and (value := convert(cells[place])) is not None]

    def misfit(columns: tuple[int, int]) -> tuple[int, int, bool, float]:
        times = values(columns[0], lambda cell: _time(cell, headings))
        slides = values(columns[1], lambda cell: _slide(cell, headings))
        clocks = sum(":" in cells[columns[0]] for cells in sample if columns[0] < len(cells))
        steps = sum(abs(b - a) for a, b in pairwise(slides))
        return -len(times) - len(slides), -clocks, 0 in slides, steps

    pairs = [(time, slide) for time in range(width) for slide in range(width) if time != slide]
    return min(pairs, key=misfit, default=(0, 1))


def _entry(row: Line, columns: tuple[int, int], unit: float, source: Source, headings: Headings) -> tuple[float, int]:
    number, cells = row
    time_cell, slide_cell = (cells[place] if place < len(cells) else "" for place in columns)
    time, slide = _time(time_cell, headings, unit), _slide(slide_cell, headings)
    if time is None:
        raise source.error(f"{time_cell[:40]!r} is no time from the start of the recording; {_EXAMPLE}", number)
    if slide is None:
        raise source.error(f"{slide_cell[:40]!r} is no slide number; {_EXAMPLE}", number)
    if slide == 0:
        raise source.error("has a slide 0, but slides count from 1", number)
    return round(time, 3), slide


def _time(cell: str, headings: Headings, unit: float = 1) -> float | None:
    cell = cell.strip("[]()")
    may_be_fraction = unit >= 1 and re.fullmatch(NUMBER, cell)
    if re.fullmatch(NUMBER, number := cell if may_be_fraction else ungrouped(cell)):
        return float(number.replace(",", ".")) * unit
    if re.fullmatch(CLOCK, cell):
        return seconds(cell)
    if found := re.fullmatch(r"(?i)(\d\d?)(:\d\d:\d\d(?:\.\d{1,3})?)\s?AM", cell):  # a duration shown as a time of day
        return seconds(f"{int(found[1]) % 12}{found[2]}")
    if found := re.fullmatch(r"(\d{1,10}) ?ms", cell):
        return int(found[1]) / 1000
    if (found := headings.spelled_time.fullmatch(cell)) and any(found.groups()):
        hours, minutes, rest = (float((part or "0").replace(",", ".")) for part in found.groups())
        return hours * 3600 + minutes * 60 + rest
    return None


def _slide(cell: str, headings: Headings) -> int | None:
    if re.fullmatch(NUMBER, cell):
        number = float(cell.replace(",", "."))
        return int(number) if number.is_integer() else None
    found = headings.slide_cell.fullmatch(cell)
    return int(found[1]) if found else None
