"""Makes a lecture's video from its PDF, spoilt as real ones are. The seed decides how."""

import random
from functools import cache
from math import cos, sin

import av
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

SIZE = 1280, 720
STYLES = ("screen", "composed", "small", "switching", "filmed")


def rendered(pdf):
    document = pypdfium2.PdfDocument(pdf)
    return [page.render(scale=1100 / page.get_width()).to_pil().convert("RGB") for page in document]


def room(chance, size):
    """A wall with things on it, and some scribbles."""
    colours = np.array([[[chance.randint(40, 190)] * 3 for _ in range(5)] for _ in range(4)], np.uint8)
    picture = Image.fromarray(colours).resize(size, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(picture)
    for _ in range(14):
        x, y = chance.random() * size[0], chance.random() * size[1]
        colour = tuple(chance.randint(20, 230) for _ in range(3))
        draw.rectangle((x, y, x + chance.random() * size[0] / 4, y + chance.random() * size[1] / 4), colour)
    for _ in range(12):
        draw.line(scribble(chance, chance.random() * size[0], chance.random() * size[1], size[0] / 90), "white", 2)
    if chance.random() < 0.6:  # Shelves, a curtain or an audience.
        specks = np.random.default_rng(chance.getrandbits(32)).integers(0, 256, (size[1] // 8, size[0] // 6, 3))
        picture = Image.blend(picture, Image.fromarray(specks.astype(np.uint8)).resize(size), 0.35)
    return picture.filter(ImageFilter.GaussianBlur(1))


def scribble(chance, x, y, step):
    points = []
    for _ in range(25):
        x, y = x + chance.uniform(-0.6, 1.4) * step, y + chance.uniform(-1, 1) * step
        points.append((x, y))
    return points


def with_speaker(wall, seconds):
    picture = wall.copy()
    draw = ImageDraw.Draw(picture)
    width, height = picture.size
    x = width * (0.5 + 0.15 * sin(seconds / 3) + 0.03 * sin(seconds * 2.1))
    y = height * (0.35 + 0.02 * cos(seconds * 1.7))
    unit = height / 8
    draw.ellipse((x - 2 * unit, y + unit, x + 2 * unit, y + 9 * unit), (40, 50, 90))
    draw.ellipse((x - unit, y - 1.2 * unit, x + unit, y + 1.2 * unit), (215, 170, 140))
    hand = x + 3 * unit * cos(seconds * 1.3), y + unit * (3 + 2 * sin(seconds * 2.3))
    draw.line(((x, y + 2 * unit), hand), (200, 160, 130), int(unit / 2))
    return picture


class Layout:
    """Where the slide and the speaker are."""

    def __init__(self, style, aspect, chance):
        width = min(SIZE[0], SIZE[1] * aspect)
        height = width / aspect
        share = {"screen": 1, "small": chance.uniform(0.35, 0.55)}.get(style, chance.uniform(0.6, 0.9))
        width, height = width * share, height * share
        if chance.random() < 0.3:  # 4:3 and 16:9 are mixed up
            width = min(width * (4 / 3 if aspect < 1.5 else 3 / 4), SIZE[0])
        across, down = (0.5, 0.5) if style == "screen" else (chance.random(), chance.random())
        self.size = round(width), round(height)
        self.corner = round((SIZE[0] - width) * across), round((SIZE[1] - height) * down)
        self.has_room = style in ("small", "filmed")
        plain = Image.new("RGB", SIZE, chance.choice(["black", "black", "white", "#234"]))
        self.ground = room(chance, SIZE) if self.has_room else plain
        inset = chance.randint(220, 340)
        self.wall = room(chance, (inset, inset * 3 // 4))
        self.inset = chance.choice([0, SIZE[0] - inset]), chance.choice([0, SIZE[1] - inset * 3 // 4])
        if style == "small":  # It would hide most of the slide.
            self.inset = (0 if across > 0.5 else SIZE[0] - inset), self.inset[1]
        self.skew = None
        if style == "filmed":
            turn, slant = chance.uniform(-0.03, 0.03), chance.uniform(-8e-5, 8e-5)
            self.skew = (1, turn, 0, -turn, 1, 0, slant, chance.uniform(-8e-5, 8e-5))

    def scene(self, page):
        picture = self.ground.copy()
        picture.paste(page.resize(self.size, Image.Resampling.BICUBIC), self.corner)
        if self.skew:
            picture = picture.transform(SIZE, Image.Transform.PERSPECTIVE, self.skew, Image.Resampling.BILINEAR)
            shade = Image.radial_gradient("L").resize(SIZE).point(lambda level: level // 3)
            picture = Image.composite(Image.new("RGB", SIZE), picture, shade).filter(ImageFilter.GaussianBlur(1.2))
        return picture

    def point(self, across, down):
        return self.corner[0] + across * self.size[0], self.corner[1] + down * self.size[1]


def frames(pages, runs, style, chance, rate):
    """`runs` are (page counted from 1, or None for the speaker alone; whole seconds)."""
    aspect = pages[0].width / pages[0].height
    styles = ["screen", "composed", "small"] if style == "switching" else [style]
    layouts = [Layout(each, aspect, chance) for each in styles]
    hall = room(chance, SIZE)
    gamma, black = chance.uniform(0.75, 1.3), chance.randint(0, 40)
    whites = [chance.randint(190, 255) for _ in range(3)]
    curve = [round(black + (white - black) * (level / 255) ** gamma) for white in whites for level in range(256)]

    @cache
    def toned(number):
        return pages[number - 1].point(curve)

    layout, count = layouts[0], 0
    for number, duration in runs:
        if chance.random() < 0.25:
            layout = chance.choice(layouts)
        scene = layout.scene(toned(number)) if number else None
        is_inked = chance.random() < 0.4
        for _ in range(duration * rate):
            seconds, count = count / rate, count + 1
            if scene is None:
                yield with_speaker(hall, seconds)
                continue
            if is_inked and chance.random() < 0.8 / rate:
                stroke = scribble(chance, *layout.point(chance.random() * 0.8, chance.random()), layout.size[0] / 70)
                ImageDraw.Draw(scene).line(stroke, chance.choice(["red", "blue", "black"]), 3)
            picture = scene.copy()
            x, y = layout.point(0.5 + 0.4 * sin(seconds / 2), 0.5 + 0.4 * sin(seconds / 3.3))
            ImageDraw.Draw(picture).polygon([(x, y), (x, y + 22), (x + 15, y + 16)], "white", "black")
            picture.paste(with_speaker(layout.wall, seconds), layout.inset)
            yield picture


def film(path, pages, runs, style, seed):
    """One frame a second, compressed hard, with keyframes every 2, 10 or 250 seconds."""
    chance = random.Random(f"{style} {seed}")
    options = {"preset": "ultrafast", "crf": str(chance.randint(28, 40)), "g": str(chance.choice([2, 10, 250]))}
    height = chance.choice([720, 720, 480, 360])
    encode(path, frames(pages, runs, style, chance, 1), 1, height, options)


def encode(path, pictures, rate, height, options):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("libx264", rate, options)
        stream.width, stream.height, stream.thread_count = height * 8 // 9 * 2, height, 1
        for picture in pictures:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.asarray(picture), "rgb24")))
        container.mux(stream.encode())
