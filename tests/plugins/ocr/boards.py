"""Pictures with writing on them, and a recogniser that needs no model."""

import io

from PIL import Image, ImageDraw, ImageFont

from formula_rules import FormulaRecogniser, ReadOptions

LINE = "y = 2x + 1"


def board(*lines, ink="black", ground="white", size=(1200, 700), mode="RGB"):
    picture = Image.new(mode, size, ground)
    for row, line in enumerate(lines):
        ImageDraw.Draw(picture).text((60, 60 + 130 * row), line, fill=ink, font=ImageFont.load_default(60))
    return picture


def saved(picture, format="PNG"):
    stream = io.BytesIO()
    picture.save(stream, format)
    return stream.getvalue()


def in_pdf(picture, x=20, y=20, width=300):
    """The content that draws it on a handmade page."""
    grey, height = picture.convert("L"), width * picture.height / picture.width
    about = f"/W {grey.width} /H {grey.height} /BPC 8 /CS /G /F /AHx"
    return f"q {width} 0 0 {height} {x} {y} cm BI {about} ID {grey.tobytes().hex()}> EI Q "


class Parrot:
    """Gives one answer for every picture, and keeps what it was shown."""

    def __init__(self, answer=LINE):
        self.answer = answer
        self.shown = []
        self.loads = 0
        self.options = ReadOptions(ocr=True, recogniser=FormulaRecogniser(self.load, "parrot 1"))

    def load(self, folder, tell):
        self.loads += 1
        return self.read

    def read(self, pictures):
        self.shown += pictures
        return [self.answer] * len(pictures)
