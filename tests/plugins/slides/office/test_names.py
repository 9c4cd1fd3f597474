"""The words around an equation name its symbol."""

from formula_rules import Annotator
from tests.plugins.slides.office.files import document, equation, math, presentation, read, run, shape


def learnt(parts):
    annotator = Annotator("en")
    return {name.name: name.latex for name in annotator.names(annotator.prepare(read(parts)))}


def test_in_powerpoint():
    sentence = shape(run("where ") + equation(math("F")) + run(" is the force"))
    typed = shape(run("v") + run("0", baseline=-25000) + run(" is the wind speed"))
    cells = "".join(
        f"<a:tc><a:txBody><a:p>{cell}</a:p></a:txBody></a:tc>" for cell in (equation(math("q")), run("charge"))
    )
    table = f"<p:graphicFrame><a:tbl><a:tr>{cells}</a:tr></a:tbl></p:graphicFrame>"
    assert learnt(presentation(sentence + typed + table)) == {"force": "F", "wind speed": "v_0", "charge": "q"}


def test_in_word():
    def row(letter, words):
        cells = (f"<m:oMath>{math(letter)}</m:oMath>", f"<w:r><w:t>{words}</w:t></w:r>")
        return "<w:tr>" + "".join(f"<w:tc><w:p>{cell}</w:p></w:tc>" for cell in cells) + "</w:tr>"

    brace = f"<m:groupChr><m:e>{math('k')}</m:e></m:groupChr>"
    labelled = (
        f"<m:oMath><m:limLow><m:e>{brace}</m:e><m:lim>{math('stiffness', '<m:nor/>')}</m:lim></m:limLow></m:oMath>"
    )
    body = f"<w:tbl>{row('q', 'charge')}{row('T', 'period')}</w:tbl><w:p>{labelled}</w:p>"
    assert learnt(document(body)) == {"charge": "q", "period": "T", "stiffness": "k"}
