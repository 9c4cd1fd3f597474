"""The glyphs of a page, as boxes in the direction in which most of its text runs."""

import ctypes
import math
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from frm_plugins.slides.pdf.boxes import AXIS, UNREADABLE, Box, Face, kind_of
from frm_plugins.slides.pdf.doubtful_fonts import (
    large_sign,
    mark_italic_prose,
    null_character,
    small_sign,
    spoil_misnamed,
    style_unnamed,
)
from frm_plugins.slides.pdf.fonts import Font, is_computer_modern
from frm_plugins.slides.pdf.glyph_names import GlyphNames, NullGlyph, built_in_names, program_of
from frm_plugins.slides.pdf.mathtime import check_shape
from frm_plugins.slides.pdf.plain_words import plain_words, read_word

Bounds = tuple[float, float, float, float]

_ASKEW = -1
_LEAST_SPACE = 0.14  # of the font's size; TeX's thin space is 0.17
_MIRRORED = dict(zip("→←⇒⇐∈∋", "←→⇐⇒∋∈", strict=True))
_RAISED = dict.fromkeys("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", 0.35) | dict.fromkeys("₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₙ", -0.15)
_IN_DOUBT = {*_RAISED, UNREADABLE, "φ", "ϕ"}
_BLANK = frozenset(" \t\r\n\xa0\u2002\u2003\u2004\u2005\u2006\u2009\u200a\u202f\u205f")
_INVISIBLE = frozenset("\u200b\u200c\u200d\u2060\u2061\u2062\u2063\ufeff\ufe00\ufe01\ufe02\ufe03\ufe04\ufe0f")
# The text under a scan is a machine's guess: good enough for words, not for formulae.
RECOGNISED = Face(code=True)


class _Run(NamedTuple):
    """What the glyphs of one text object share. `font_address` is for unnamed fonts; `turns` are quarter turns."""

    font: Font
    font_address: int
    size: float
    turns: int
    slanted: bool
    mirrored: bool
    hidden: bool


class Glyphs(NamedTuple):
    """`aside` is the text that runs in other directions, such as the labels of axes. `drawn_signs`: expect outlines."""

    boxes: list[Box]
    aside: str
    turns: int
    drawn_signs: bool
    named_fonts: bool


def turned(bounds: Bounds, turns: int) -> Bounds:
    left, bottom, right, top = bounds
    for _ in range(turns):
        left, bottom, right, top = bottom, -right, top, -left
    return left, bottom, right, top


class GlyphReader:
    """Reads the pages of one document."""

    def __init__(self, names: GlyphNames, own_functions: frozenset[str]) -> None:
        self._names = names
        self._own_functions = own_functions
        self._fonts: dict[tuple[object, ...], Font] = {}
        self._name, self._flags, self._matrix = ctypes.create_string_buffer(256), ctypes.c_int(), pdfium.FS_MATRIX()

    def read(self, text_page: pypdfium2.PdfTextPage, page_bounds: Bounds) -> Glyphs:
        found = list(self._glyphs(text_page.raw, page_bounds))
        directions = Counter(run.turns for run, _, _ in found if run.turns != _ASKEW)
        main = directions.most_common(1)[0][0] if directions else 0
        aside = "".join(" " * parted + box.text for run, parted, box in found if run.turns != main)
        level = [(run, box) for run, _, box in found if run.turns == main]
        cambria = [box for run, box in level if run.font.cambria]
        spoil_misnamed(cambria)
        if any(run.font.has_variables and box.text.isascii() and box.kind == "letters" for run, box in level):
            mark_italic_prose([box for _, box in level])
        unnamed: dict[int, list[Box]] = {}
        for run, box in level:
            if run.font_address and not run.hidden:
                unnamed.setdefault(run.font_address, []).append(box)
        named = len(level) - sum(map(len, unnamed.values()))
        style_unnamed(list(unnamed.values()), 2 * named > len(level))
        return Glyphs([box for _, box in level], aside, main, any(run.font.draws_signs for run, _ in level), named > 0)

    def _glyphs(self, page: Any, page_bounds: Bounds) -> Iterator[tuple[_Run, bool, Box]]:
        """Each glyph with its run, and whether PDFium sees a new word start there."""
        x, y, left, right, bottom, top = (ctypes.c_double() for _ in range(6))
        loose = pdfium.FS_RECTF()
        runs: dict[int, _Run] = {}
        fonts: dict[int, Font] = {}
        null_glyphs: dict[int, set[NullGlyph]] = {}
        space: int | None = None  # the index of one that comes before the next glyph
        parted = False
        last: tuple[object, ...] = ()
        codes = [pdfium.FPDFText_GetUnicode(page, index) for index in range(pdfium.FPDFText_CountChars(page))]
        words, resume = plain_words(codes, self._own_functions), 0
        for index, code in _joined(codes):
            if index < resume:
                continue
            if code in (32, 13, 10) and pdfium.FPDFText_IsGenerated(page, index):
                parted = True
                continue
            owner = pdfium.FPDFText_GetTextObject(page, index)
            if not owner:
                continue
            address = ctypes.addressof(owner.contents)
            run = runs.get(address) or runs.setdefault(address, self._run(page, index, owner, fonts))
            unmapped = pdfium.FPDFText_HasUnicodeMapError(page, index) == 1
            if code == 2 and not unmapped:  # PDFium's mark for a hyphen at the end of a line
                code = ord("-")
            text, face = run.font.read(code, unmapped, run.slanted)
            if text in _BLANK or (code == 32 and not unmapped and not _has_ink(page, index, run.size)):
                space = index if space is None else space
                continue
            pdfium.FPDFText_GetCharBox(page, index, left, right, bottom, top)
            ink = left.value, bottom.value, right.value, top.value
            # Beamer moves what an overlay hides off the page; Office names each maths letter twice.
            if (
                text in _INVISIBLE
                or run.size < 0.01
                or not _meets(ink, page_bounds)
                or (face.maths and last == (code, ink))
            ):
                continue
            last = code, ink
            pdfium.FPDFText_GetCharOrigin(page, index, x, y)
            pdfium.FPDFText_GetLooseCharBox(page, index, loose)
            start, baseline, end = x.value, y.value, loose.right
            if run.turns > 0:
                ink = turned(ink, run.turns)
                start, baseline = turned((start, baseline, start, baseline), run.turns)[:2]
                end = turned((loose.left, loose.bottom, loose.right, loose.top), run.turns)[2]
            box = Box(text, face, (start, ink[1], end, ink[3]), baseline + AXIS * run.size, run.size, index)
            box.ink_left, box.ink_right = ink[0], ink[2]
            box.spaced = space is not None and not (run.turns == 0 and _is_overprinted(page, space, box))
            if code == 0 and (run.font.legacy or run.font.computer_modern):
                self._name_null_glyph(box, run.font, owner, null_glyphs)
            if run.font.mathtime and not run.font.large:
                check_shape(box)
            if run.mirrored or run.hidden or run.font.large or text in _IN_DOUBT:
                _adjust(box, run, loose.left)
            elif index in words and run.font.is_plain and not run.turns and not run.slanted:
                resume = index + read_word(page, box, words[index], address)
            if box.text == "f" and run.font.is_plain and not run.slanted:
                box.right -= _overhang(owner, box)
            yield run, box.spaced or parted, box
            space, parted = None, False

    def _name_null_glyph(self, box: Box, font: Font, owner: Any, known: dict[int, set[NullGlyph]]) -> None:
        """PDFium gives 0 both for a font's first code and for any glyph that the PDF maps to no character."""
        handle = pdfium.FPDFTextObj_GetFont(owner)
        address = ctypes.addressof(handle.contents)
        if address not in known:
            # TeX's own output keeps the font's codes, which spares reading the file a second time.
            untouched = not self._names.moved and 0 in dict(built_in_names(handle))
            known[address] = set() if untouched else self._names.null_glyphs(font.name, program_of(handle))
        if known[address]:
            box.text = null_character(box, known[address])
            box.kind = kind_of(box.text)

    def _name_in_pdf(self, font: str, code: int) -> str | None:
        # Where TeX's codes are kept, Computer Modern needs no names.
        return None if is_computer_modern(font) and not self._names.moved else self._names(font, code)

    def _font(self, page: Any, index: int, handle: Any) -> Font:
        self._name[0] = b"\0"
        pdfium.FPDFText_GetFontInfo(page, index, self._name, len(self._name), self._flags)
        name, flags = self._name.value.decode("latin-1"), self._flags.value
        key: tuple[object, ...] = name, flags
        if key not in self._fonts:
            self._fonts[key] = Font(name, flags, self._name_in_pdf)
        plain = self._fonts[key]
        if not plain.legacy or (plain.computer_modern and not self._names.moved):
            return plain
        own = dict(built_in_names(handle))
        key = *key, *own.items(), "named"
        if key not in self._fonts:
            self._fonts[key] = Font(name, flags, lambda font, code: self._names(font, code) or own.get(code))
        return self._fonts[key]

    def _run(self, page: Any, index: int, owner: Any, fonts: dict[int, Font]) -> _Run:
        handle = pdfium.FPDFTextObj_GetFont(owner)
        address = ctypes.addressof(handle.contents)
        font = fonts.get(address) or fonts.setdefault(address, self._font(page, index, handle))
        pdfium.FPDFText_GetMatrix(page, index, self._matrix)
        size = pdfium.FPDFText_GetFontSize(page, index)
        a, b, c, d = (size * value for value in (self._matrix.a, self._matrix.b, self._matrix.c, self._matrix.d))
        mirrored = a * d - b * c < 0 and bool(font.name)  # A bitmap font may stand on its head in its own space.
        width = math.hypot(a, b) or 1.0
        quarters = (math.atan2(-b, -a) if mirrored else math.atan2(b, a)) / (math.pi / 2)
        turns = round(quarters) % 4 if math.isfinite(quarters) and abs(quarters - round(quarters)) < 0.01 else _ASKEW
        slanted = abs(a * c + b * d) > 0.1 * width * width
        hidden = pdfium.FPDFTextObj_GetTextRenderMode(owner) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE
        hidden = hidden or font.recognised
        return _Run(font, 0 if font.name else address, abs(a * d - b * c) / width, turns, slanted, mirrored, hidden)


def _joined(codes: list[int]) -> Iterator[tuple[int, int]]:
    """Each character's index and code point; PDFium gives those beyond U+FFFF in two halves."""
    high = 0
    for index, code in enumerate(codes):
        if 0xD800 <= code < 0xDC00:
            high = code
        elif 0xDC00 <= code < 0xE000 and high:
            yield index, 0x10000 + ((high - 0xD800) << 10) + code - 0xDC00
        else:
            yield index, code


def _has_ink(page: Any, index: int, size: float) -> bool:
    """TeX has ψ, ← and its tallest ( at the code of a space, and some PDFs call them one."""
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    pdfium.FPDFText_GetCharBox(page, index, left, right, bottom, top)
    return min(top.value - bottom.value, right.value - left.value) > 0.2 * size


def _is_overprinted(page: Any, space: int, following: Box) -> bool:
    """Some PDFs have a space after a script, and set the next glyph on top of it."""
    bounds = pdfium.FS_RECTF()
    pdfium.FPDFText_GetLooseCharBox(page, space, bounds)
    is_inside = bounds.left <= following.left < bounds.right
    return bool(is_inside and following.left - bounds.left < _LEAST_SPACE * following.size)


def _overhang(owner: Any, box: Box) -> float:
    """How far an upright f reaches into the space after it, which PDFium counts as part of its width."""
    advance = ctypes.c_float()
    pdfium.FPDFFont_GetGlyphWidth(pdfium.FPDFTextObj_GetFont(owner), ord("f"), box.size, advance)
    overhang = box.width - advance.value
    return overhang if 0 < overhang < 0.15 * box.size else 0


def _meets(ink: Bounds, page: Bounds) -> bool:
    return ink[2] >= page[0] and ink[0] <= page[2] and ink[3] >= page[1] and ink[1] <= page[3]


def _adjust(box: Box, run: _Run, far_end: float) -> None:
    if run.hidden:
        box.face = RECOGNISED
    elif run.mirrored:
        box.left, box.right = (far_end, box.left) if not run.turns else (box.ink_left, box.ink_right)
        box.text = _MIRRORED.get(box.text, box.text if box.face.maths and box.kind == "sign" else UNREADABLE)
    elif run.font.large:
        box.centre_on_axis()
        if run.font.computer_modern:
            box.text = large_sign(box)
    elif box.text == UNREADABLE:
        box.text = small_sign(box) if run.font.computer_modern else UNREADABLE
    elif box.text in "φϕ":  # Fonts disagree on which is which; the straight one rises above the small letters.
        box.text = "ϕ" if box.top - box.axis > 0.35 * box.size else "φ"
    elif box.text in _RAISED:
        box.axis += _RAISED[box.text] * box.size - 0.3 * AXIS * box.size
        box.size *= 0.7
        box.text = unicodedata.normalize("NFKC", box.text)
        box.kind = kind_of(box.text)
