"""Finds the formulae spoken in a lecture transcript and attaches their LaTeX, from the slides or by dictation."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from formula_rules.errors import FrmError, Notice
from formula_rules.hookspecs import hookimpl
from formula_rules.io.formats import Reader, WriteOptions, Writer
from formula_rules.io.reading import read_deck, read_transcript
from formula_rules.io.recognisers import FormulaRecogniser, SpeechRecogniser
from formula_rules.io.source import ReadOptions, Source
from formula_rules.io.writing import write_result
from formula_rules.model.deck import Deck, Formula, Slide
from formula_rules.model.result import Annotation, Result, Rival, SlideSummary, Stretch
from formula_rules.model.transcript import Cue, Transcript

if TYPE_CHECKING:
    from formula_rules.annotator import Annotator
    from formula_rules.live.session import LiveSession, LiveUpdate
    from formula_rules.packs.detection import detect_language
    from formula_rules.packs.language import languages
    from formula_rules.prepared import PreparedDeck

# Every plugin imports this module, so the engine itself loads only when it is asked for.
_LAZY = {
    "Annotator": "annotator",
    "LiveSession": "live.session",
    "LiveUpdate": "live.session",
    "PreparedDeck": "prepared",
    "detect_language": "packs.detection",
    "languages": "packs.language",
}

__all__ = [
    "Annotation",
    "Annotator",
    "Cue",
    "Deck",
    "Formula",
    "FormulaRecogniser",
    "FrmError",
    "LiveSession",
    "LiveUpdate",
    "Notice",
    "PreparedDeck",
    "ReadOptions",
    "Reader",
    "Result",
    "Rival",
    "Slide",
    "SlideSummary",
    "Source",
    "SpeechRecogniser",
    "Stretch",
    "Transcript",
    "WriteOptions",
    "Writer",
    "detect_language",
    "hookimpl",
    "languages",
    "read_deck",
    "read_transcript",
    "write_result",
]


def _load(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'formula_rules' has no attribute '{name}'")
    return getattr(import_module(f"formula_rules.{_LAZY[name]}"), name)


if not TYPE_CHECKING:  # A checker that saw this would accept any name.
    __getattr__ = _load
