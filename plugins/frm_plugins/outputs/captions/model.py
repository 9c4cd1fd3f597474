"""Captions and the formulae in them, before either has a file's syntax."""

from dataclasses import dataclass

from formula_rules import Annotation, FrmError, Result, WriteOptions
from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_ascii
from formula_rules.model.transcript import Seconds, touched
from frm_plugins.outputs.labels import DICTATED_MARK, is_unchecked_dictation


class UntimedError(FrmError):
    """Captions were asked of a transcript without times."""


@dataclass(frozen=True)
class Caption:
    """What one speaker says in one cue, in lines."""

    text: str
    time: Seconds
    speaker: str | None = None
    settings: str | None = None
    identifier: str | None = None


@dataclass(frozen=True)
class Insertion:
    """A written formula for the passage `text[start:end]`: in its place if it `replaces`, else after it."""

    start: int
    end: int
    written: str
    replaces: bool


def insertions(result: Result, options: WriteOptions) -> list[Insertion]:
    found: list[Insertion] = []
    for passage in result.annotations:
        start = passage.start + len(passage.spoken) - len(passage.spoken.lstrip())
        end = passage.start + len(passage.spoken.rstrip())
        speakers = {result.cues[index].speaker for index in touched(result.cues, start, end)}
        replaces = options.replace and passage.verbatim and len(speakers) == 1
        # Two bare formulae side by side would read as one.
        adjoins = bool(found) and found[-1].replaces and not result.text[found[-1].end : start].strip()
        written = " ".join(_written(passage, options.notation).split())
        if start < end and written:
            mark = DICTATED_MARK if is_unchecked_dictation(passage) else ""
            bracketed = f"{mark}[{written}]"
            found.append(Insertion(start, end, written if replaces and not adjoins else bracketed, replaces))
    return found


def _written(passage: Annotation, notation: str) -> str:
    if notation == "unicode":
        return passage.unicode
    if notation == "ascii":
        try:
            return to_ascii(parse(passage.latex))
        except LatexError:
            pass
    return passage.latex
