import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import FrmError, Source, read_deck
from tests.plugins.slides.office.files import (
    NAMESPACES,
    document,
    equation,
    formulas,
    links,
    math,
    packed,
    presentation,
    read,
    run,
    shape,
)

SLIDE = "ppt/slides/slide1.xml"


def formula(text):
    return shape(equation(math(text)))


def paragraph(text, style="", settings=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r>{settings}<w:t>{text}</w:t></w:r></w:p>'


def test_slides_come_in_the_order_shown_and_hidden_ones_keep_their_number():
    deck = read(presentation(formula("a"), formula("b"), formula("c"), order=[3, 2, 1], hidden=[2]))
    assert formulas(deck) == [["c"], [], ["a"]]
    assert "hidden slide 2" in deck.warnings[0].message


def test_titles_and_words():
    shapes = shape(run("The cha") + run("nce") + "<a:br/>" + run("of rain")) + shape(run("Odds"), "title")
    [slide] = read(presentation(shapes + shape(run("Winter term"), "ftr"))).slides
    assert (slide.title, slide.text) == ("Odds", "The chance of rain")


def test_groups_tables_alternatives_and_smart_art():
    parts = presentation(
        f"<p:grpSp><p:grpSp>{formula('a')}</p:grpSp></p:grpSp>"
        f"<p:graphicFrame><a:tbl><a:tr><a:tc><a:p>{equation(math('b'))}</a:p></a:tc></a:tr></a:tbl></p:graphicFrame>"
        f"<mc:AlternateContent><mc:Choice>{formula('c')}</mc:Choice><mc:Fallback>{formula('z')}</mc:Fallback>"
        '</mc:AlternateContent><p:graphicFrame><dgm:relIds r:dm="r1"/></p:graphicFrame>'
    )
    parts["ppt/slides/_rels/slide1.xml.rels"] = links(("diagramData", "../diagrams/data1.xml"))
    parts["ppt/diagrams/data1.xml"] = f"<dgm:dataModel {NAMESPACES}><a:p>{run('d = 1')}</a:p></dgm:dataModel>"
    assert formulas(read(parts)) == [["a", "b", "c", "d=1"]]


def test_the_strict_standard():
    parts = {
        name: xml.replace("schemas.openxmlformats.org", "purl.oclc.org/ooxml").replace("/2006/", "/")
        for name, xml in presentation(formula("a")).items()
    }
    assert formulas(read(parts)) == [["a"]]


def test_equations_that_are_pictures_cost_one_warning():
    old = '<p:oleObj progId="Equation.3"/>'
    [warning] = read(presentation(old, '<p:oleObj progId="Excel.Sheet.12"/>', old)).warnings
    assert "2 equations are only pictures" in warning.message and "slides 1, 3" in warning.message
    [warning] = read(document('<w:p><w:r><o:OLEObject ProgID="Equation.DSMT4"/></w:r></w:p>')).warnings
    assert "1 equation is only a picture" in warning.message


def test_notes_count_by_heading():
    styles = (
        '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>'
        '<w:style w:styleId="Own"><w:basedOn w:val="berschrift1"/></w:style>'
        '<w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>'
    )
    typed = (
        '<w:p><w:r><w:sym w:font="Symbol" w:char="F061"/><w:t>=x</w:t></w:r><w:del><w:r><w:t>+1</w:t></w:r></w:del>'
        '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r></w:p>'
    )
    body = paragraph("Summen 1", "Verzeichnis1") + paragraph("Summen", "berschrift1") + paragraph("Es gilt")
    body += f"<w:tbl><w:tr><w:tc><w:p><m:oMath>{math('a+b')}</m:oMath></w:p></w:tc></w:tr></w:tbl>"
    body += paragraph("Potenzen", "Own") + typed + paragraph("y = 1", settings="<w:rPr><w:vanish/></w:rPr>")
    deck = read(document(body, styles))
    assert [(slide.title, slide.text) for slide in deck.slides] == [("Summen", "Es gilt"), ("Potenzen", "α=x2")]
    assert formulas(deck) == [["a+b"], [r"\alpha=x^{2}"]]


def test_notes_without_headings_count_by_page():
    deck = read(document(paragraph("one") + paragraph("two", settings='<w:br w:type="page"/>') + paragraph("three")))
    assert [slide.text for slide in deck.slides] == ["one", "two\nthree"]


def test_entities_are_never_resolved(tmp_path):
    (tmp_path / "other.txt").write_text("x = 1")
    parts = presentation(shape(run("HERE")))
    doctype = f'<!DOCTYPE p:sld [<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    with pytest.raises(FrmError, match="has a DOCTYPE"):
        read(parts | {SLIDE: doctype + parts[SLIDE].replace("HERE", "&e;")})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: packed(presentation(""))[:-30], "damaged PowerPoint file: it is cut off"),
        (lambda: packed(presentation("<a:p>")), "slide1.xml' is damaged: mismatched tag"),
        (lambda: packed(presentation("", order=[1, 2])), "slide 2 is missing"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted.*without the password"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "old format.*save it as .pptx"),
        (lambda: b"", "is empty"),
        (lambda: packed(presentation("<p:grpSp>" * 200 + "</p:grpSp>" * 200)), "nested deeper"),
        (lambda: packed(presentation("<b/>" * 3_000_000)), "more XML tags"),
        (lambda: packed(presentation(shape(run("x = 1 " * 500_001)))), "more text"),
        (lambda: packed(presentation("", order=[1] * 5001)), "more slides"),
        (lambda: packed(presentation("") | {SLIDE: bytes(100_000_001)}), "limit of 100 MB"),
        (lambda: packed(presentation("")) + b"PK\x01\x02" * 50_000, "more parts"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(FrmError, match=f"deck.pptx: .*{cause}"):
        read_deck(Source("deck.pptx", make()))


def test_equations_may_nest_as_deep_as_the_xml():
    nested = "<m:d><m:e>" * 94 + math("x") + "</m:e></m:d>" * 94
    assert formulas(read(presentation(shape(equation(nested))))) == [["(" * 94 + "x" + ")" * 94]]


@given(st.lists(st.tuples(st.integers(0, 1500), st.integers(0, 255)), min_size=1, max_size=3))
def test_damage_anywhere_gives_a_deck_or_our_error(changes):
    data = bytearray(packed(presentation(formula("a"))))
    for place, byte in changes:
        data[place % len(data)] = byte
    try:
        assert formulas(read_deck(Source("deck.pptx", bytes(data)))) in ([["a"]], [])
    except FrmError as error:
        assert "plugin" not in str(error)


def test_a_lecture_with_powerpoint_slides(frm, tmp_path):
    (tmp_path / "DECK.PPTX").write_bytes(packed(presentation(shape(run("Hello")), formula("𝑥+𝑦=1"))))
    (tmp_path / "talk.txt").write_text("So x plus y equals one.")
    done = frm("annotate", "talk.txt", "--slides", "DECK.PPTX", "--lang", "en", "--format", "json")
    [found] = json.loads(done.stdout)["annotations"]
    assert (found["spoken"], found["slide"]) == ("x plus y equals one", 2)
