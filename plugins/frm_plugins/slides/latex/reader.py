"""A LaTeX file as a deck."""

import re
from dataclasses import replace

from formula_rules.io.source import Source
from formula_rules.model.deck import Deck, Line, Slide
from frm_plugins.slides.latex.chapters import Chapter
from frm_plugins.slides.latex.document import Document
from frm_plugins.slides.latex.engine import Engine

_UMLAUTS = dict(zip("aouAOUs", "äöüÄÖÜß", strict=True))


def read(source: Source, has_preamble: bool = True) -> Deck:
    engine = Engine(source)
    engine.includes.has_preamble = has_preamble
    engine.includes.start(source.text, source.name, source.path)
    if source.path and Chapter.is_one(source.text):
        _lend_macros(engine, Chapter(source, source.path, engine.files.project))
    document = Document(engine.tex, engine.includes.end_file)
    document.read()
    if engine.tex.in_preamble:
        source.warn("has no \\begin{document}; all of it is read")
        return read(source, has_preamble=False)
    options = engine.tex.options
    deck = engine.deck(document.outline.pages(only_frames="ignorenonframetext" in options))
    german = not options.isdisjoint(("german", "ngerman", "naustrian", "nswissgerman"))
    return replace(deck, slides=tuple(_typeset(slide, german) for slide in deck.slides))


def _lend_macros(engine: Engine, chapter: Chapter) -> None:
    if found := chapter.main_preamble():
        main, preamble = found
        assert main.path
        engine.files.main = main.path
        engine.files.read[main.path.resolve()] = None
        engine.includes.start(preamble, main.name, main.path)
    else:
        for path in chapter.macro_files():
            engine.includes.load(path)


def _typeset(slide: Slide, german: bool) -> Slide:
    def typeset(text: str) -> str:
        if german:
            text = re.sub(r"\"([aouAOUs'=-])", lambda found: _UMLAUTS.get(found[1], found[1].replace("'", '"')), text)
        return text.replace("---", "—").replace("--", "–").replace("''", '"')

    def typeset_line(line: Line) -> Line:
        return tuple(typeset(piece) if isinstance(piece, str) else piece for piece in line)

    lines = tuple(map(typeset_line, slide.lines))
    title, subtitle = typeset(slide.title), typeset(slide.subtitle)
    return replace(slide, title=title, subtitle=subtitle, text=typeset(slide.text), lines=lines)
