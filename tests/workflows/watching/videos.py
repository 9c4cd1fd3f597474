"""A small deck, and videos of it."""

import io
import random

import av
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw

from tests.plugins.slides.pdf.handmade import pdf, shape, text

WORDS = "limit series matrix vector kernel basis prime field group graph chain metric radius angle tensor"
SIZE = 640, 360
SECONDS = 2  # that each scene lasts


def wording(number):
    """A slide's title and lines."""
    chance = random.Random(number)
    return [
        " ".join(chance.choices(WORDS.split(), k=count)) + f" topic{'abcdefghijklmnop'[number]}"
        for count in (1, 3, 2, 4)
    ]


def slide(number, lines=3):
    title, *body = wording(number)
    band = shape((0, 0), (400, 0), (400, 24), (0, 24))
    theme = f"0.8 g {band} 0 g " + text(10, 8, "Our course, this term", size=12)
    items = [text(30, 200 - 45 * at, line, size=17) for at, line in enumerate(body[:lines])]
    return theme + text(20, 255, title, size=26) + "".join(items)


def deck(*numbers):
    return pdf(*map(slide, numbers))


def pictures(data):
    return [page.render(scale=1.6).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(data)]


def scene(picture, box=(80, 0, 560, 360), ground="black"):
    frame = Image.new("RGB", SIZE, ground)
    frame.paste(picture.resize((box[2] - box[0], box[3] - box[1])), box[:2])
    return frame


def speaker():
    frame = Image.radial_gradient("L").resize(SIZE).convert("RGB")
    ImageDraw.Draw(frame).ellipse((250, 80, 390, 400), "navy")
    return frame


def video(scenes, rate=1, container_format="mp4", start=0, options=None):
    stream = io.BytesIO()
    with av.open(stream, "w", format=container_format) as container:
        track = container.add_stream("libx264", rate, {"preset": "veryfast", "crf": "32", **(options or {})})
        track.width, track.height = SIZE
        for count in range(len(scenes) * SECONDS * rate):
            frame = av.VideoFrame.from_ndarray(np.asarray(scenes[count // (SECONDS * rate)]), "rgb24")
            frame.pts = start * rate + count
            container.mux(track.encode(frame))
        container.mux(track.encode())
    return stream.getvalue()


def captions(*sentences):
    """One for each scene."""
    times = [f"00:00:{SECONDS * at:02},000" for at in range(len(sentences) + 1)]
    return "".join(f"{at + 1}\n{times[at]} --> {times[at + 1]}\n{said}\n\n" for at, said in enumerate(sentences))
