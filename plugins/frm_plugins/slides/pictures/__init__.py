"""A picture file, or a folder of them, as a deck: one slide a picture."""

import re
from pathlib import Path

from formula_rules import Deck, Reader, Slide, Source, hookimpl
from formula_rules.io.signatures import PICTURE, kind_of

_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".webp")
MAX_PICTURES = 3000


def pictures_in(folder: Path) -> list[Path]:
    """In the order of their names, with "slide2" before "slide10"."""

    def order(file: Path) -> tuple[list[str], str]:
        parts = re.split(r"([0-9]+)", file.name.casefold())
        return [part.zfill(20) if part.isdigit() else part for part in parts], file.name

    files = (file for file in folder.iterdir() if file.suffix.lower() in _SUFFIXES and not file.name.startswith("."))
    return sorted(filter(Path.is_file, files), key=order)


def _recognises(source: Source) -> bool:
    if source.path is not None and source.is_folder:
        return bool(pictures_in(source.path))
    return kind_of(source.data) == PICTURE


def _read(source: Source) -> Deck:
    if not source.options.ocr:
        raise source.error(
            f"is {'a folder of pictures' if source.is_folder else 'a picture'}; --ocr reads its formulae"
        )
    from frm_plugins.ocr.decks import with_pictured_formulas
    from frm_plugins.ocr.files import pixel_count, sheet_of_file, sheet_on_disk

    if source.path is not None and source.is_folder:
        files = pictures_in(source.path)
        if len(files) > MAX_PICTURES:
            raise source.error(f"has {len(files):,} pictures, more than the limit of {MAX_PICTURES:,}")
        sheets = [sheet_on_disk(file, number) for number, file in enumerate(files, 1) if source.wants(number)]
        slides = [Slide() for _ in files]
    else:
        if not pixel_count(source.data):
            raise source.error("is a picture that is damaged, too large or of an unusual kind; save it as PNG")
        files, sheets, slides = [], [sheet_of_file(source.data, 1)], [Slide()]
    return Deck(tuple(with_pictured_formulas(slides, sheets, source, "slide")), files=tuple(files))


@hookimpl
def slide_readers() -> dict[str, Reader[Deck]]:
    # No suffixes: by them, `frm batch` would take every figure of a course for a deck.
    return {"pictures": Reader(_read, _recognises)}
