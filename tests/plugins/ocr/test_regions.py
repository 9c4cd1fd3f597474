import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from frm_plugins.ocr.glance import shows_equation
from frm_plugins.ocr.ink import Ink
from frm_plugins.ocr.regions import formula_regions
from tests.plugins.ocr.boards import LINE, board

COLOURS = [("black", "white"), ("white", "black"), ("red", "lightblue"), ("yellow", "navy")]


def places(picture, known=()):
    return [region.bounds for region in formula_regions(Ink(picture).marks, known)]


@pytest.mark.parametrize(("ink", "ground"), COLOURS)
def test_a_formula_is_cropped_black_on_white_in_any_colours(ink, ground):
    picture = board("Some plain words", LINE, ink=ink, ground=ground)
    found = Ink(picture)
    (region,) = formula_regions(found.marks, ())
    crop = np.asarray(found.crop(region))
    assert (len(region), crop.min(), np.median(crop)) == (7, 0, 255)
    assert shows_equation(picture)


def test_formulae_side_by_side_come_apart_and_a_frame_is_left_out():
    picture = board(f"{LINE}            a = 3b + 4")
    bare = places(picture)
    ImageDraw.Draw(picture).rectangle((40, 40, 1000, 150), outline="black", width=3)
    assert len(bare) == 2
    assert places(picture) == bare


def test_a_fraction_stays_whole_with_its_left_side():
    picture = board()
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(60)
    for place, words in (((60, 100), "y ="), ((170, 60), "a + 1"), ((170, 140), "b + 2")):
        pen.text(place, words, fill="black", font=font)
    pen.rectangle((165, 137, 310, 140), fill="black")
    ((left, top, right, bottom),) = places(picture)
    assert left < 70 and top < 90 and right > 300 and bottom > 190


def test_the_words_of_a_sentence_are_cut_off():
    ((left, _, right, _),) = places(board(f"Consider therefore {LINE} throughout", size=(1500, 300)))
    ((alone_left, _, alone_right, _),) = places(board(LINE))
    assert right - left == pytest.approx(alone_right - alone_left, abs=3)


def test_a_long_exponent_is_no_word():
    picture = board("y = 2x + 1 < R")
    ImageDraw.Draw(picture).text((422, 50), "nxnxn", fill="black", font=ImageFont.load_default(42))
    ((_, _, right, _),) = places(picture)
    assert right > 510


def test_what_is_known_is_not_found_again():
    picture = board(LINE, "a = 3b + 4")
    first, second = places(picture)
    assert places(picture, [first]) == [second]


def test_words_grain_and_blank_pictures_hold_no_formula():
    grain = Image.fromarray(np.random.default_rng(1).integers(0, 256, (300, 400), np.uint8))
    for picture in (board("Only a remark (in brackets)"), board(), grain, Image.new("L", (1, 1))):
        assert places(picture) == []
        assert not shows_equation(picture)
