"""The source of one picture."""

import re
from dataclasses import dataclass

_BEGIN = re.compile(r"^[^%\n]{0,2000}?(\\begin *\{document\})", re.MULTILINE)
_END = re.compile(r"\\end *\{document\}")


def with_plain_line_ends(latex: str) -> str:
    """Office ends lines with a carriage return, and a comment must end there too."""
    return latex.replace("\r\n", "\n").replace("\r", "\n")


@dataclass(frozen=True)
class Snippet:
    """`body` is running text, as in a document: its formulae have their delimiters."""

    body: str
    preamble: str = ""

    @classmethod
    def of_document(cls, latex: str) -> "Snippet":
        """Without `\\begin{document}`, all of it is the body."""
        latex = with_plain_line_ends(latex)
        begin = _BEGIN.search(latex)
        if begin is None:
            return cls(latex)
        body = _END.split(latex[begin.end() :], maxsplit=1)[0]
        return cls(body, latex[: begin.start(1)])

    @classmethod
    def of_maths(cls, latex: str, preamble: str = "") -> "Snippet":
        """For a formula without delimiters, which may have several rows."""
        # The line end closes a comment on the last line.
        return cls(f"\\begin{{align*}}{latex}\n\\end{{align*}}", preamble)
