"""Finds the formulae spoken in a lecture transcript and attaches their LaTeX from the slides."""

from formula_rules.deck import Deck, Formula, Slide
from formula_rules.errors import FrmError, Notice
from formula_rules.formats import Reader, WriteOptions, Writer
from formula_rules.hookspecs import hookimpl
from formula_rules.reading import read_deck, read_transcript
from formula_rules.result import Annotation, Result, SlideSummary, Stretch
from formula_rules.source import Source
from formula_rules.transcript import Cue, Transcript
from formula_rules.writing import write_result

__all__ = [
    "Annotation",
    "Cue",
    "Deck",
    "Formula",
    "FrmError",
    "Notice",
    "Reader",
    "Result",
    "Slide",
    "SlideSummary",
    "Source",
    "Stretch",
    "Transcript",
    "WriteOptions",
    "Writer",
    "hookimpl",
    "read_deck",
    "read_transcript",
    "write_result",
]
