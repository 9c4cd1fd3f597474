"""PowerPoint slides and Word notes, with native equations and formulae typed as text."""

from formula_rules import Deck, Reader, Source, hookimpl


def _read_slides(source: Source) -> Deck:
    from frm_plugins.slides.office.powerpoint import read

    return read(source)


def _read_notes(source: Source) -> Deck:
    from frm_plugins.slides.office.word import read

    return read(source)


def _is_presentation(source: Source) -> bool:
    return source.data.startswith(b"PK\x03\x04") and b"ppt/presentation.xml" in source.data


def _is_document(source: Source) -> bool:
    return source.data.startswith(b"PK\x03\x04") and b"word/document" in source.data


@hookimpl
def slide_readers() -> dict[str, Reader[Deck]]:
    return {
        "docx": Reader(_read_notes, _is_document, (".docx", ".docm", ".dotx")),
        "pptx": Reader(_read_slides, _is_presentation, (".pptx", ".pptm", ".ppsx", ".potx")),
    }
