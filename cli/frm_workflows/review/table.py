"""The table in a review file: found however a spreadsheet saved it, and written back with all that it held."""

import csv
import io
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import accumulate, count

from formula_rules import FrmError, Source
from frm_plugins.outputs.review.model import COLUMNS

REQUIRED = ("words", "formula", "decision")
MAX_ROWS = 50_000
_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 50
_QUOTED_ROW = re.compile(r'(?m)^"[^",\n]*,.*,frm\d+-\d+-\w+"$')
_ANCHOR = re.compile(r"(?i)\bfrm\d+-\d+-[0-9a-f]{8}\b")
_NEEDED_TO_PLACE = ("time", "before", "after", "anchor")


@dataclass(eq=False)
class Line:
    """`number` is that in the file. A line that was added since has a negative one."""

    number: int
    cells: list[str]


class Table:
    """`rows` are the lines below the header that are not empty. `names` are those of the columns, in lower case."""

    def __init__(self, above: list[Line], header: Line, below: list[Line], separator: str) -> None:
        self._above = above
        self._header = header
        self._below = below
        self._separator = separator
        self._new_numbers = count(-1, -1)
        self._width = max(len(line.cells) for line in (header, *below))
        self.names = _names(header.cells)
        if "anchor" not in self.names:
            self._find_anchors()

    @property
    def rows(self) -> list[Line]:
        return [line for line in self._below if any(map(str.strip, line.cells)) and not _is_header(_names(line.cells))]

    def known(self, line: Line) -> dict[str, str]:
        """The cells that frm reads, by their column."""
        cells = zip(self.names, map(str.strip, line.cells), strict=False)
        return {name: cell for name, cell in cells if _is_ours(name, cell)}

    def has_notes(self, line: Line) -> bool:
        return sum(bool(cell.strip()) for cell in line.cells) > sum(map(bool, self.known(line).values()))

    def is_remark(self, line: Line) -> bool:
        known = self.known(line)
        return not any(known.get(name) for name in ("formula", "decision", "anchor"))

    def fill(self, line: Line, cells: Mapping[str, str]) -> None:
        """A column that the editor deleted comes back only if the row would mean something else without it."""
        for name, cell in cells.items():
            if cell and (name in _NEEDED_TO_PLACE or (name, cell) == ("source", "speech")):
                self.add_columns([name])
            if name in self.names:
                line.cells += [""] * (len(self.names) - len(line.cells))
                column = self.names.index(name)
                if not line.cells[column].strip() or _is_ours(name, line.cells[column].strip()):
                    line.cells[column] = cell

    def add_columns(self, wanted: Iterable[str]) -> None:
        """Those that are missing, to the right of all cells, for notes need no heading."""
        for name in wanted:
            if name not in self.names:
                for names in (self.names, self._header.cells):
                    names += [""] * (self._width - len(names)) + [name]
                self._width += 1

    def add(self) -> Line:
        self._below.append(Line(next(self._new_numbers), []))
        return self._below[-1]

    def remove(self, lines: Set[Line]) -> None:
        self._below = [line for line in self._below if line not in lines]

    def sort_in(self, starts: Mapping[Line, int]) -> None:
        """Moves each added line before the first that starts later, unless the editor sorted them otherwise."""
        old = [line for line in self._below if line.number > 0]
        order = [starts[line] for line in old if line in starts]
        if order != sorted(order):
            return
        reached = list(accumulate((starts.get(line, 0) for line in old), max))
        ahead_of = defaultdict(list)
        for line in sorted((line for line in self._below if line.number < 0), key=starts.__getitem__):
            ahead_of[bisect_right(reached, starts[line])].append(line)
        self._below = [line for index, kept in enumerate(old) for line in (*ahead_of[index], kept)]
        self._below += ahead_of[len(old)]

    def text(self) -> str:
        sheet = io.StringIO()
        sheet.write("\ufeff")  # Without it, Excel does not read UTF-8.
        lines = (*self._above, self._header, *self._below)
        csv.writer(sheet, delimiter=self._separator).writerows(line.cells for line in lines)
        return sheet.getvalue()

    def _find_anchors(self) -> None:
        """They are known by their look, under any heading."""
        for line in self._below:
            for column, cell in enumerate(line.cells[: len(self.names)]):
                if _ANCHOR.fullmatch(cell.strip()) and self.names[column] not in COLUMNS:
                    self.names[column] = "anchor"
                    return


def read_table(source: Source) -> Table:
    found = _find_header(source.text)
    if found is None:
        raise _without_header(source)
    separator, wrapped_in = found
    lines, filled = [], 0
    for number, cells in _lines(source, wrapped_in or separator):
        lines.append(Line(number, _unwrapped(cells, wrapped_in) if wrapped_in else cells))
        filled += any(map(str.strip, cells))
        if filled > MAX_ROWS + 1:
            raise source.error(f"has more rows than the limit of {MAX_ROWS:,}")
    header = next((index for index, line in enumerate(lines) if _is_header(_names(line.cells))), None)
    if header is None:
        raise source.error("has a quotation mark that is not closed above the names of the columns")
    return Table(lines[:header], lines[header], lines[header + 1 :], separator)


def is_review(head: str) -> bool:
    """Whether a file that begins so is a review file, even if its header was reworded or deleted."""
    return _find_header(head) is not None or _ANCHOR.search(head) is not None


def _without_header(source: Source) -> FrmError:
    anchor = _ANCHOR.search(source.text)
    if anchor is None:
        return source.error(f"is not a review file: no row names the columns {', '.join(REQUIRED)}")
    above = source.text[: anchor.start()].rpartition("\n")[0]
    names = _names(re.split(rf'[{_SEPARATORS}"\n]', above))
    missing = " or ".join(f"'{name}'" for name in REQUIRED if name not in names) or "so in one row"
    return source.error(f"has no column named {missing}; its header must name the columns {', '.join(REQUIRED)}")


def _is_ours(column: str, cell: str) -> bool:
    """What frm would not have written into one of these columns is an editor's note."""
    if column == "source":
        return cell.lower() in ("slide", "slide (picture)", "speech")
    if column == "status":
        return cell.lower() in ("shown", "near miss", "unmatched")
    if column == "rivals":
        return cell.startswith("$")
    return column in COLUMNS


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


def _lines(source: Source, separator: str) -> Iterator[tuple[int, list[str]]]:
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
