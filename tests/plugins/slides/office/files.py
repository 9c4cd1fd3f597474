"""Small Office files, written as PowerPoint and Word write them."""

import io
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile

from formula_rules import Source, read_deck

_BASE = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:a="{_BASE}/drawingml/2006/main" xmlns:p="{_BASE}/presentationml/2006/main"'
    f' xmlns:w="{_BASE}/wordprocessingml/2006/main" xmlns:m="{_BASE}/officeDocument/2006/math"'
    f' xmlns:r="{_BASE}/officeDocument/2006/relationships" xmlns:mc="{_BASE}/markup-compatibility/2006"'
    f' xmlns:dgm="{_BASE}/drawingml/2006/diagram" xmlns:o="urn:schemas-microsoft-com:office:office"'
    ' xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main"'
)


def packed(parts):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def read(parts, name="deck"):
    return read_deck(Source(name, packed(parts)))


def formulas(deck):
    return [[formula.latex for formula in slide.formulas] for slide in deck.slides]


def links(*targets):
    entries = "".join(
        f'<Relationship Id="r{number}" Type="{_BASE}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{_BASE}/package/2006/relationships">{entries}</Relationships>'


def presentation(*slides, order=None, hidden=()):
    numbers = range(1, len(slides) + 1)
    shown = "".join(f'<p:sldId id="{255 + number}" r:id="r{number}"/>' for number in order or numbers)
    return {
        "_rels/.rels": links(("officeDocument", "ppt/presentation.xml")),
        "ppt/presentation.xml": f"<p:presentation {NAMESPACES}><p:sldIdLst>{shown}</p:sldIdLst></p:presentation>",
        "ppt/_rels/presentation.xml.rels": links(*(("slide", f"slides/slide{number}.xml") for number in numbers)),
    } | {
        f"ppt/slides/slide{number}.xml": f'<p:sld {NAMESPACES} show="{int(number not in hidden)}">'
        f"<p:cSld><p:spTree>{slide}</p:spTree></p:cSld></p:sld>"
        for number, slide in enumerate(slides, 1)
    }


def document(body, styles=""):
    return {
        "_rels/.rels": links(("officeDocument", "/word/document.xml")),
        "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
        "word/_rels/document.xml.rels": links(("styles", "styles.xml")),
        "word/styles.xml": f"<w:styles {NAMESPACES}>{styles}</w:styles>",
    }


def shape(paragraph, role="body"):
    return (
        f'<p:sp><p:nvSpPr><p:nvPr><p:ph type="{role}"/></p:nvPr></p:nvSpPr>'
        f"<p:txBody><a:p>{paragraph}</a:p></p:txBody></p:sp>"
    )


def run(text, baseline=0, font=""):
    return f'<a:r><a:rPr baseline="{baseline}">{font}</a:rPr><a:t>{escape(text)}</a:t></a:r>'


def math(text, style=""):
    return f"<m:r><m:rPr>{style}</m:rPr><m:t>{escape(text)}</m:t></m:r>"


def equation(content):
    return f"<a14:m><m:oMath>{content}</m:oMath></a14:m>"
