"""Reads embedded sources with the LaTeX reader, so that the macros of their preambles apply."""

from typing import NamedTuple

from formula_rules.errors import FrmError
from formula_rules.io.source import Source
from frm_plugins.slides.embedded.snippet import Snippet, with_plain_line_ends
from frm_plugins.slides.latex.document import Document
from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.latex.limits import MAX_STEPS, MAX_WARNINGS
from frm_plugins.slides.latex.pages import as_slides

_GROUP = "\\ snippet"  # no source can spell a name with a space
_STEPS_FOR_AN_ENGINE = 200


class Shown(NamedTuple):
    """What a picture shows: LaTeX as `Formula` takes it, and the words around it."""

    formulas: tuple[str, ...] = ()
    text: str = ""


class SnippetReader:
    """Make one for a deck: its sources share the limits of one LaTeX file, and open no other file."""

    def __init__(self, deck: Source) -> None:
        self._deck = deck
        self._engines: dict[str, Engine] = {}
        self._known: dict[Snippet, Shown] = {}
        self._steps_left = MAX_STEPS
        self._warnings_left = MAX_WARNINGS

    def read(self, snippet: Snippet, place: str) -> Shown:
        """Never raises. A fault is a warning on the deck, which starts with `place`, such as "page 3"."""
        if snippet not in self._known:
            self._known[snippet] = self._read_new(snippet, place)
        return self._known[snippet]

    def _read_new(self, snippet: Snippet, place: str) -> Shown:
        if self._steps_left <= 0:
            return Shown()
        # Most pictures of a deck have the same preamble, which is then read once.
        is_new = snippet.preamble not in self._engines
        if is_new:
            self._engines[snippet.preamble] = Engine(Source(self._deck.name, b""))
            self._steps_left -= _STEPS_FOR_AN_ENGINE
        engine = self._engines[snippet.preamble]
        stream = engine.stream
        stream.steps = 0
        stream.max_steps = self._steps_left
        try:
            if is_new:
                _read_preamble(engine, snippet.preamble)
            shown = _read_body(engine, snippet.body)
        except FrmError:
            self._steps_left = 0
            self._deck.warn(f"{place}: the LaTeX in the pictures is too long or too tangled; the rest is left out")
            return Shown()
        self._steps_left -= stream.steps
        for warning in list(stream.warnings)[: self._warnings_left]:
            self._deck.warn(f"{place}: in the LaTeX of a picture, {warning.message}")
            self._warnings_left -= 1
        stream.warnings.clear()
        return shown


def _read_preamble(engine: Engine, preamble: str) -> None:
    engine.files.count(preamble)
    engine.tex.in_preamble = True
    engine.define(with_plain_line_ends(preamble), engine.stream.name, 1)
    engine.tex.in_preamble = False


def _read_body(engine: Engine, body: str) -> Shown:
    name = engine.stream.name
    engine.includes.has_preamble = False
    # In a group, so that one picture's definitions do not reach the next.
    engine.tex.definitions.open(_GROUP)
    engine.includes.start(with_plain_line_ends(body), name, None)
    document = Document(engine.tex, engine.includes.end_file)
    document.read()
    engine.stream.origins.clear()
    engine.tex.definitions.close(_GROUP)
    slides = as_slides(document.outline.pages(only_frames=False), name)
    formulas = tuple(formula.latex for slide in slides for formula in slide.formulas)
    return Shown(formulas, " ".join(slide.text for slide in slides).strip())
