"""PDFs written by hand, to stand for programs that the tests cannot run."""

from formula_rules import Source, read_deck

HELVETICA = "/Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding"
OBLIQUE = "/Subtype /Type1 /BaseFont /Helvetica-Oblique /Encoding /WinAnsiEncoding"
PICTURE = "q 300 0 0 200 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q"


def text(x, y, words, font="R", size=20):
    return f"BT /{font} {size} Tf {x} {y} Td ({words}) Tj ET "


def shape(*points):
    """A filled polygon."""
    return " ".join(f"{x} {y} {'l' if at else 'm'}" for at, (x, y) in enumerate(points)) + " f "


def pdf(*pages, font="", meanings=None, page_keys=""):
    """The fonts are R, I and the given one as F, whose ToUnicode map holds `meanings`."""
    pairs = "".join(f"<{ord(code):02x}> <{to.encode('utf-16-be').hex()}>\n" for code, to in (meanings or {}).items())
    cmap = f"1 begincodespacerange <00> <ff> endcodespacerange {len(meanings or {})} beginbfchar\n{pairs}endbfchar"
    own = f"{font or HELVETICA} {'/ToUnicode 3 0 R' if meanings else ''}"
    fonts = " ".join(
        f"/{name} << /Type /Font {keys} >>" for name, keys in (("R", HELVETICA), ("I", OBLIQUE), ("F", own))
    )
    kids = " ".join(f"{4 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /Resources << /Font << {fonts} >> >> >>",
        _stream(cmap),
    ]
    for content in pages:
        keys = f"/Parent 2 0 R /MediaBox [0 0 400 300] /Contents {len(objects) + 2} 0 R {page_keys}"
        objects += [f"<< /Type /Page {keys} >>", _stream(content)]
    body, table = "%PDF-1.4\n", ""
    for number, item in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{item}\nendobj\n"
    count = len(objects) + 1
    trailer = f"trailer << /Size {count} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {count}\n0000000000 65535 f \n{table}{trailer}".encode("latin-1")


def _stream(content):
    return f"<< /Length {len(content)} >>\nstream\n{content}\nendstream"


def read(data):
    return read_deck(Source("deck.pdf", data))
