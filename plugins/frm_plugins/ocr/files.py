"""A picture file as a sheet."""

import hashlib
import io
import warnings
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from formula_rules import Source
from frm_plugins.ocr.sheet import LONG_SIDE, Sheet

# Pillow would hand some other formats to outside programs.
_FORMATS = ("PNG", "JPEG", "GIF", "TIFF", "BMP", "WEBP")
_MAX_PIXELS = 60_000_000
# A pasted formula is drawn at about the size that it would have on a page.
_SMALL_SIDE = 700
_HIGHEST_LINE = 250


def sheet_of_file(data: bytes, number: int) -> Sheet:
    return Sheet(number, hashlib.sha256(data).hexdigest(), partial(picture_in, data))


def sheet_on_disk(file: Path, number: int) -> Sheet:
    """It is opened again to be drawn, so that a folder's pictures are not all in memory at once."""
    digest = hashlib.sha256(Source.open(file).data).hexdigest()
    return Sheet(number, digest, lambda: picture_in(Source.open(file).data))


def pixel_count(data: bytes) -> int:
    """From its header alone; 0 if it is no picture that can be read."""
    picture = _opened(data)
    return picture.width * picture.height if picture else 0


def picture_in(data: bytes) -> Image.Image | None:
    """Upright, opaque and of a size to be read. None if it is damaged or too large."""
    picture = _opened(data)
    if picture is None:
        return None
    try:
        picture = _opaque(ImageOps.exif_transpose(picture))
    except Exception:  # Pillow raises all kinds on a damaged file.
        return None
    scale = min(LONG_SIDE / max(picture.size), max(_SMALL_SIDE / max(picture.size), 1), 3)
    if picture.width > 4 * picture.height:
        scale = min(scale, _HIGHEST_LINE / picture.height)
    size = max(round(picture.width * scale), 1), max(round(picture.height * scale), 1)
    return picture.resize(size, Image.Resampling.LANCZOS)


def _opened(data: bytes) -> Image.Image | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Exception:
        return None
    return picture if picture.width * picture.height <= _MAX_PIXELS else None


def _opaque(picture: Image.Image) -> Image.Image:
    """White writing on nothing was meant for a dark slide."""
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda value: value * (1 / 256))
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    picture = picture.convert("RGBA")
    levels = picture.convert("L").histogram(picture.getchannel("A"))
    is_white_writing = sum(levels[200:]) > 0.9 * sum(levels) and sum(levels) < 0.5 * picture.width * picture.height
    ground = Image.new("RGBA", picture.size, "black" if is_white_writing else "white")
    return Image.alpha_composite(ground, picture).convert("RGB")
