"""Whisper's TSV and whisper.cpp's CSV: the columns `start`, `end` and `text`, with times in milliseconds."""

import re
from collections.abc import Callable
from statistics import median

from formula_rules import Source, Transcript
from formula_rules.model.transcript import Seconds
from frm_plugins.transcripts.captions import USUAL_PACE, Caption, assemble, check_count
from frm_plugins.transcripts.cells import NUMBER, Line, lines_of, ungrouped
from frm_plugins.transcripts.clock import CLOCK, seconds
from frm_plugins.transcripts.foreign import refuse_foreign

_NEEDED = ("start", "end", "text")
_NUMBER = re.compile(NUMBER)
_SHORTEST_MILLISECONDS = 60
_IMPOSSIBLE_PACE = 10 * USUAL_PACE


def read(source: Source) -> Transcript:
    if not source.text.strip():
        return Transcript("")
    check_count(source, source.text.count("\n"))
    separator, names, lines = _table(source)
    start, end, text = map(names.index, _NEEDED)
    speaker = names.index("speaker") if "speaker" in names else None
    rows = [(number, row + [""] * (len(names) - len(row))) for number, row in lines if _names(row) != names]
    if rows and all(re.fullmatch(r"[\[(]?(?:-|m?s|sec|)[\])]?", cell.strip()) for cell in rows[0][1]):
        del rows[0]  # the columns' units
    convert = _converter([(row[start].strip(), row[end].strip(), row[text]) for _, row in rows[:1000]])
    captions: list[Caption] = []
    untimed = []
    for number, row in rows:
        began, ended = convert(row[start].strip()), convert(row[end].strip())
        if began is None or ended is None:
            untimed.append(number)
            time: Seconds = (captions[-1].time[1],) * 2 if captions else (0, 0)
            words = "" if row[text].strip() else " ".join(cell for cell in row if convert(cell.strip()) is None)
        else:
            time = began, ended
            words = separator.join(row[text:]).rstrip(separator) if row[len(names) :] and text == len(names) - 1 else ""
        captions.append(Caption(words or row[text], time, None if speaker is None else row[speaker].strip() or None))
    if untimed:
        source.warn("'start' or 'end' is no time; the line's words are kept", untimed[0])
    return assemble(captions)


def _table(source: Source) -> tuple[str, list[str], list[Line]]:
    """The separator, the columns' names and the lines below them."""
    head = source.text[:20_000]
    for separator in "\t,;|":
        for number, line in enumerate(head.split("\n"), 1):
            if set(_NEEDED) <= set(names := _names(line.split(separator))):
                return separator, names, [row for row in lines_of(source, separator) if row[0] > number]
    if found := re.match(r'\s*"?\d+"?([\t,;]) *"?\d+"?\1', head):
        return found[1], list(_NEEDED), lines_of(source, found[1])
    refuse_foreign(source)
    raise source.error("is no transcript table: the columns 'start', 'end' and 'text' are missing")


def _names(row: list[str]) -> list[str]:
    names = [cell.strip().strip('"').strip().lower() for cell in row]
    while names and not names[-1]:
        names.pop()
    return names


def _in_milliseconds(sample: list[tuple[str, str, str]]) -> bool:
    """Whole numbers are, unless the cues would then be too short for their words. Others are seconds."""
    lengths, characters = [], 0
    for start, end, text in sample:
        numbers = ungrouped(start), ungrouped(end)
        if any(re.fullmatch(r"\d+[.,]\d*[1-9]\d*", number) for number in numbers):
            return False
        if all(map(_NUMBER.fullmatch, numbers)):
            began, ended = (float(number.replace(",", ".")) for number in numbers)
            if ended > began:
                lengths.append(ended - began)
                characters += len(text)
    if not lengths:
        return True
    return median(lengths) >= _SHORTEST_MILLISECONDS and characters / (sum(lengths) / 1000) < _IMPOSSIBLE_PACE


def _converter(sample: list[tuple[str, str, str]]) -> Callable[[str], float | None]:
    """From a cell to seconds, for a table with these starts, ends and texts."""
    in_milliseconds = _in_milliseconds(sample)

    def convert(cell: str) -> float | None:
        number = ungrouped(cell) if in_milliseconds else cell
        if _NUMBER.fullmatch(number):
            return round(float(number.replace(",", ".")) / (1000 if in_milliseconds else 1), 3)
        return seconds(cell) if re.fullmatch(CLOCK, cell) else None

    return convert
