import zlib
from urllib.parse import quote
from xml.sax.saxutils import quoteattr

import pytest

from tests.plugins.slides.decks import by_slide, canonical, warnings
from tests.plugins.slides.embedded.test_latexit import tag
from tests.plugins.slides.office.files import NAMESPACES, document, links, presentation, read, run, shape

DOCUMENT = "\\documentclass{article}\r\\def\\half{\\frac12} % short\r\\begin{document}Take $\\half m$\\end{document}"
LINK = '<p:nvPr><p:custDataLst><p:tags r:id="r1"/></p:custDataLst></p:nvPr>'


def picture(description="", hidden=0):
    about = f'<p:nvPicPr><p:cNvPr hidden="{hidden}" descr={quoteattr(description)}/>{LINK}</p:nvPicPr>'
    return f'<p:pic>{about}<p:blipFill><a:blip r:embed="r2"/></p:blipFill></p:pic>'


def slide(shapes, image=b"", **tags):
    entries = "".join(f'<p:tag name="{name}" val={quoteattr(value)}/>' for name, value in tags.items())
    parts = presentation(shapes) | {
        "ppt/slides/_rels/slide1.xml.rels": links(("tags", "../tags/tag1.xml"), ("image", "../media/image1.emf")),
        "ppt/tags/tag1.xml": f"<p:tagLst {NAMESPACES}>{entries}</p:tagLst>",
        "ppt/media/image1.emf": image,
    }
    return read(parts)


def pasted_pdf(text):
    return b"\1\0\0\0 EMF%PDF-1.3\n<<>>\nstream\n" + zlib.compress(f"BT ({text})Tj ET".encode()) + b"\nendstream"


@pytest.mark.parametrize(
    "tags",
    [
        {"LATEXADDIN": DOCUMENT},
        {"LATEXADDIN": DOCUMENT.replace("\r", "_x000D_")},
        {"TEXPOINT": "latex", "SOURCE": DOCUMENT},
        {"SOURCE": DOCUMENT},
        {"TEXPOINT": "template", "SOURCE": "TPT1\t\tequation\t\\frac12 m\t\ttemplate\tTPT1"},
        {"TEXPOINT": "template", "SOURCE": "TPT1  equation \\frac12 m  template TPT1  fore 0"},
    ],
)
def test_the_tags_of_add_ins_give_the_formula(tags):
    deck = slide(picture("$q$"), **tags)
    assert (by_slide(deck), warnings(deck)) == ([canonical(r"\frac12 m")], [])


def test_a_tagged_group_is_read_from_its_source_alone():
    group = f"<p:grpSp><p:nvGrpSpPr>{LINK}</p:nvGrpSpPr>{shape(run('y = 2m'))}</p:grpSp>"
    assert by_slide(slide(group, LATEXADDIN=DOCUMENT)) == [canonical(r"\frac12 m")]


def test_hidden_pictures_and_the_tags_of_other_add_ins_give_nothing():
    assert by_slide(slide(picture(hidden=1), LATEXADDIN=DOCUMENT)) == [[]]
    assert by_slide(slide(picture(), SOURCE="Sales of $x$")) == [[]]


def test_a_lost_or_broken_source_is_named():
    assert "1 equation is only a picture" in warnings(slide(picture(), TEXPOINT="latex"))[0]
    assert "slide 1: in the LaTeX of a picture, $ is not closed" in warnings(slide(picture(), LATEXADDIN="$a"))[0]


def test_latexit_in_a_pasted_pdf():
    image = pasted_pdf(tag({"source": r"\w^2", "preamble": r"\def\w{\omega}"}))
    assert by_slide(slide(picture(), image)) == [[r"\omega^2"]]


def test_latexit_in_its_older_form():
    preamble, latex = quote(r"\def\w{\omega}"), quote(r"\w^2")
    fields = f"/EscapedPreamble (ESannoep{preamble}ESannoepend)\n/EscapedSubject (ESannoes{latex}ESannoesend)"
    assert by_slide(slide(picture(), b"%PDF-1.3\n" + fields.encode())) == [[r"\omega^2"]]


def test_a_picture_is_unpacked_only_so_far():
    assert by_slide(slide(picture(), pasted_pdf(" " * 5_000_000 + tag({"source": "x"})))) == [[]]


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        (r"\frac{a}{b} \le 1", [r"\frac{a}{b} \le 1"]),
        (r"{\displaystyle e^{i\pi}}", [r"e^{i\pi}"]),
        (r"f:\mathbb{R}\to\mathbb{R}", [r"f:\mathbb{R}\to\mathbb{R}"]),
        ("y = x^2", ["y=x^2"]),
        (r"\[ a_n \to 0 \]", [r"a_n \to 0"]),
        (r"\begin{align} a &= 1 \\ b &= 2 \end{align}", ["a=1", "b=2"]),
        ("50% of the area under $y=x^2$, up to $x=3$", ["y=x^2", "x=3"]),
        (DOCUMENT, [r"\frac12 m"]),
        ('{"font": {"size": 12}, "code": "$$\\\\sqrt{n}$$"}', [r"\sqrt{n}"]),
        ("https://latex.codecogs.com/png.latex?%5Cdpi%7B300%7D&space;a&plus;b%5E2", ["a+b^2"]),
        (r"C:\pi\mu\plot.png", []),
        (r"figures\beta", []),
        ("Tickets at $5 or $10", []),
        ("A chart with slope = steep", []),
        ("https://example.org/?a=b", []),
        ("id=4f7a9c", []),
        ("fig_2", []),
        ('{"code": 3', []),
    ],
)
def test_alternative_text(description, expected):
    deck = slide(picture(description))
    assert (by_slide(deck), warnings(deck)) == ([canonical(*expected)], [])


def test_pictures_in_word():
    described = '<w:drawing><a:docPr descr="$a^2$"/><a:blip/></w:drawing>'
    pasted = '<w:drawing><a:blip r:embed="r1"/></w:drawing>'
    old = '<w:object><o:shape alt="$c^2$"><o:imagedata/></o:shape><o:OLEObject ProgID="Equation.3"/></w:object>'
    parts = document("".join(f"<w:p><w:r>{drawing}</w:r></w:p>" for drawing in (described, pasted, old))) | {
        "word/_rels/document.xml.rels": links(("image", "media/image1.pdf")),
        "word/media/image1.pdf": pasted_pdf(tag({"source": "b^2"})),
    }
    deck = read(parts)
    assert (by_slide(deck), warnings(deck)) == ([["a^2", "b^2", "c^2"]], [])
