"""The formulae of a presentation that are pictures: read with `--ocr`, and named without it."""

from collections.abc import Sequence

from formula_rules import Slide, Source
from frm_plugins.slides.numbering import listed
from frm_plugins.slides.office.content import Content, warn_of_pictures
from frm_plugins.slides.office.package import Package

# The others are drawings, which only Office can show.
_OF_PIXELS = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".webp")
# Pixels looked at for one deck: about two seconds' worth.
_ALLOWANCE = 40_000_000

_Pictures = list[tuple[int, bytes]]
"""Each with the number of its slide."""


def slides_with_pictures(source: Source, package: Package, contents: Sequence[Content]) -> list[Slide]:
    slides = [content.slide() for content in contents]
    warn_of_pictures(source, contents, "slide")
    parts = [
        (number, part)
        for number, content in enumerate(contents, 1)
        for part in dict.fromkeys(content.pictures)
        if part.lower().endswith(_OF_PIXELS) and source.wants(number)
    ]
    files = {part: package.small_picture(part) for part in dict.fromkeys(part for _, part in parts)}
    pictures = [(number, files[part]) for number, part in parts]
    if not pictures:
        return slides
    if not source.options.ocr:
        _warn_of_equations(source, pictures)
        return slides
    from frm_plugins.ocr.decks import with_pictured_formulas
    from frm_plugins.ocr.files import sheet_of_file

    return with_pictured_formulas(slides, [sheet_of_file(data, number) for number, data in pictures], source, "slide")


def _warn_of_equations(source: Source, pictures: _Pictures) -> None:
    from frm_plugins.ocr.files import picture_in, pixel_count
    from frm_plugins.ocr.glance import shows_equation

    verdicts: dict[bytes, bool] = {}
    allowance = _ALLOWANCE
    # Formulae are small pictures, so these go first.
    for data in sorted(dict.fromkeys(data for _, data in pictures), key=len):
        allowance -= pixel_count(data)
        if allowance < 0:
            break
        picture = picture_in(data)
        verdicts[data] = picture is not None and shows_equation(picture)
    seen = sorted({number for number, data in pictures if verdicts.get(data)})
    unseen = sorted({number for number, data in pictures if data not in verdicts} - set(seen))
    if seen:
        source.warn(f"{listed('slide', seen)}: formulae left out, as they are pictures; --ocr reads them")
    if unseen:
        source.warn(f"{listed('slide', unseen)}: too many pictures to look for formulae in; --ocr reads them all")
