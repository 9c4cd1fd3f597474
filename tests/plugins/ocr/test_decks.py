from dataclasses import replace

import pytest

from formula_rules import Annotator, FormulaRecogniser, FrmError, ReadOptions, Source, read_deck
from tests.plugins.ocr.boards import LINE, Parrot, board, in_pdf, saved
from tests.plugins.slides.decks import warnings
from tests.plugins.slides.office.files import links, packed, presentation
from tests.plugins.slides.pdf.handmade import pdf, text

SMALL = {"size": (600, 200)}
TITLE = text(20, 260, "Straight lines")
TYPED = text(20, 200, "a", "I") + text(38, 200, "= 3 + 4 + 5")


def pictured(deck):
    return [[formula.latex for formula in slide.formulas if formula.from_picture] for slide in deck.slides]


def powerpoint(image, description=""):
    about = f'<p:nvPicPr><p:cNvPr descr="{description}"/></p:nvPicPr>'
    parts = presentation("", f'<p:pic>{about}<p:blipFill><a:blip r:embed="r1"/></p:blipFill></p:pic>')
    parts |= {"ppt/slides/_rels/slide2.xml.rels": links(("image", "../media/a.png")), "ppt/media/a.png": image}
    return Source("deck.pptx", packed(parts))


@pytest.mark.parametrize("turn", [0, 180])
def test_a_pdf_has_its_pictures_read_but_not_its_text(turn):
    parrot = Parrot()
    upright = "-1 0 0 -1 400 300 cm " if turn else ""
    pages = upright + TITLE + TYPED, upright + TITLE + in_pdf(board(LINE, **SMALL))
    deck = read_deck(Source("deck.pdf", pdf(*pages, page_keys=f"/Rotate {turn}")), options=parrot.options)
    assert (pictured(deck), len(parrot.shown), warnings(deck)) == ([[], [LINE]], 1, [])
    assert len(deck.slides[0].formulas) == 1


def test_the_hidden_text_of_a_scan_hides_no_formula():
    junk = "BT 3 Tr /R 30 Tf 50 65 Td (v = Zx t l) Tj ET "
    deck = read_deck(Source("deck.pdf", pdf(in_pdf(board(LINE, **SMALL)) + junk)), options=Parrot().options)
    assert [formula.latex for formula in deck.slides[0].formulas] == [LINE]


def test_a_line_that_the_text_layer_fails_to_give_is_read_as_a_picture():
    line = text(20, 200, "y", "I") + text(38, 200, "= 2") + text(72, 200, "+", "F") + text(90, 200, "x", "I")
    source = Source("deck.pdf", pdf(TITLE + line + text(20, 150, "Some words"), meanings={"+": "\ue123"}))
    assert "--ocr reads them as pictures" in warnings(read_deck(source))[0]
    deck = read_deck(source, options=Parrot("y = 2 + x").options)
    assert (pictured(deck), warnings(deck)) == ([["y = 2 + x"]], [])


def test_without_ocr_only_the_pages_with_pictured_formulae_are_named():
    pages = TITLE + TYPED + in_pdf(board("A logo", **SMALL)), TITLE + in_pdf(board(LINE, **SMALL), y=30)
    assert warnings(read_deck(Source("deck.pdf", pdf(*pages)))) == [
        "deck.pdf: page 2: formulae left out, as they are pictures or drawings; --ocr reads them"
    ]
    assert warnings(read_deck(powerpoint(saved(board(LINE))))) == [
        "deck.pptx: slide 2: formulae left out, as they are pictures; --ocr reads them"
    ]
    assert warnings(read_deck(powerpoint(saved(board("A logo"))))) == []


@pytest.mark.parametrize("ink", ["black", "white"])
def test_powerpoint_has_its_transparent_pictures_read(ink):
    image = saved(board(LINE, ink=ink, ground=(0, 0, 0, 0), mode="RGBA"))
    assert pictured(read_deck(powerpoint(image), options=Parrot().options)) == [[], [LINE]]


def test_a_picture_that_carries_its_source_is_not_read():
    parrot = Parrot()
    deck = read_deck(powerpoint(saved(board(LINE)), "$y = 2x + 1$"), options=parrot.options)
    assert (len(deck.slides[1].formulas), pictured(deck), parrot.loads) == (1, [[], []], 0)


def test_a_folder_is_a_deck_in_the_order_of_its_numbers(tmp_path):
    files = {"s10.jpg": saved(board(LINE), "JPEG"), "s2.png": saved(board()), "s3.png": b"\x89PNG cut", "a.txt": b""}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    deck = read_deck(tmp_path, options=Parrot().options)
    assert pictured(deck) == [[], [], [LINE]]
    assert warnings(deck) == [f"{tmp_path}: slide 2: pictures left out, as they are damaged or too large"]
    with pytest.raises(FrmError, match="is a folder of pictures; --ocr reads"):
        read_deck(tmp_path)


def test_only_the_picked_pages_are_read():
    parrot = Parrot()
    source = Source("deck.pdf", pdf(in_pdf(board(LINE, **SMALL)), TITLE))
    Annotator("en").prepare(source, pages="2", options=parrot.options)
    assert parrot.loads == 0


def test_a_doubtful_reading_is_left_out_and_named():
    deck = read_deck(Source("a.png", saved(board(LINE))), options=Parrot(r"\frac{").options)
    assert pictured(deck) == [[]]
    assert "slide 1: formulae may be missing" in warnings(deck)[0]


def test_the_cache_goes_by_content_and_survives_damage(cache):
    def loads(picture):
        parrot = Parrot()
        assert pictured(read_deck(Source("a.png", saved(picture)), options=parrot.options)) == [[LINE]]
        return parrot.loads

    assert [loads(board(LINE)), loads(board(LINE)), loads(board(LINE, "With a remark"))] == [1, 0, 0]
    for damage in ("{", '{"format": 2, "value": "z"}', '{"format": 1, "value": [[1]]}'):
        for entry in cache.rglob("*.json"):
            entry.write_text(damage)
        assert loads(board(LINE)) == 1


def test_an_interrupted_run_keeps_what_it_has_read():
    source = Source("deck.pdf", pdf(in_pdf(board(LINE, **SMALL)), in_pdf(board("a = 3b + 4", **SMALL))))
    first, second = Parrot(), Parrot()

    def interrupt(step, share):
        if "page 2" in step:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_deck(source, options=replace(first.options, progress=interrupt))
    read_deck(source, options=second.options)
    assert (len(first.shown), len(second.shown)) == (1, 1)


def test_a_cache_that_cannot_be_written_costs_a_warning(cache):
    cache.write_text("a file")
    deck = read_deck(Source("a.png", saved(board(LINE))), options=Parrot().options)
    assert pictured(deck) == [[LINE]]
    assert "cannot be kept for the next run" in warnings(deck)[0]


def test_a_faulty_recogniser_is_named():
    options = ReadOptions(ocr=True, recogniser=FormulaRecogniser(lambda folder, tell: lambda pictures: [], "mute 1"))
    with pytest.raises(FrmError, match="the formula recogniser 'mute 1' failed"):
        read_deck(Source("a.png", saved(board(LINE))), options=options)
