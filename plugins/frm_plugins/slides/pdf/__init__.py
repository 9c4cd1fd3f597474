"""PDF slides and lecture notes: formulae are rebuilt from the glyphs and rules of the text layer."""

from formula_rules.hookspecs import hookimpl
from formula_rules.io.formats import Reader
from formula_rules.io.source import Source
from formula_rules.model.deck import Deck


def _read(source: Source) -> Deck:
    from frm_plugins.slides.pdf.reader import read

    return read(source)


def _recognises(source: Source) -> bool:
    return source.data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


@hookimpl
def slide_readers() -> dict[str, Reader[Deck]]:
    return {"pdf": Reader(_read, _recognises, (".pdf",))}
