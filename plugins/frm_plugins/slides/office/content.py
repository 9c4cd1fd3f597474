"""The words and formulae of a slide or section, gathered paragraph by paragraph."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from xml.etree.ElementTree import Element

from formula_rules import Formula, Slide, Source
from formula_rules.latex.parser import split_formulas
from frm_plugins.slides.language import LanguageWords, language_words
from frm_plugins.slides.lines import NEW_CELL, NEW_LINE, as_lines
from frm_plugins.slides.numbering import listed
from frm_plugins.slides.office.elements import children
from frm_plugins.slides.office.equations import equation_latex
from frm_plugins.slides.typed.finder import typed_formulas
from frm_plugins.slides.typed.runs import Run

MAX_SLIDES = 5_000
OLD_EQUATION_PROGRAMS = ("Equation", "MathType", "DSEquations")
"""How the ids begin of the programs whose embedded equations are only pictures."""

Piece = Run | Element
"""Text, or an `m:oMath` or `m:oMathPara`."""


@dataclass
class Content:
    title: str = ""
    lines: list[str] = field(default_factory=list)
    formulas: list[str] = field(default_factory=list)
    pictured: int = 0
    """Equations that are only pictures."""
    pictures: list[str] = field(default_factory=list)
    """The parts that hold its pictures, but for those that carry their LaTeX."""
    flow: list[str | Formula] = field(default_factory=list)
    """Title, words and formulae in their order."""
    language: str | None = None

    def add(self, paragraph: Sequence[Piece], *, title: bool = False, next_cell: bool = False) -> None:
        """`next_cell` says that it stands beside the paragraph before, in a table."""
        self.flow.append(NEW_CELL if next_cell else NEW_LINE)
        words = []
        for is_text, group in groupby(paragraph, lambda piece: isinstance(piece, Run)):
            pieces = list(group)
            if is_text:
                runs = [piece for piece in pieces if isinstance(piece, Run)]
                words.append("".join(run.text for run in runs))
                self.formulas += typed_formulas(runs, language_words(self.language))
                self.flow += map(_as_typed, runs)
                continue
            for equation in (piece for piece in pieces if not isinstance(piece, Run)):
                formulas = _formulas(equation, language_words(self.language))
                self.formulas += formulas
                self.flow += map(Formula, formulas)
                words.append(f" {_characters(equation)} " if title else " ")
        line = " ".join("".join(words).split())
        if title:
            self.title = f"{self.title} {line}".strip()
        elif line:
            self.lines.append(line)

    def slide(self) -> Slide:
        formulas = tuple(map(Formula, dict.fromkeys(self.formulas)))
        return Slide(self.title, "\n".join(self.lines), formulas, as_lines(self.flow))


def warn_of_pictures(source: Source, contents: Sequence[Content], unit: str) -> None:
    if places := [number for number, content in enumerate(contents, 1) if content.pictured]:
        count = sum(content.pictured for content in contents)
        what = "1 equation is only a picture" if count == 1 else f"{count} equations are only pictures"
        source.warn(
            f"{what} (Equation Editor 3.0, MathType or a LaTeX add-in) and cannot be read, in {listed(unit, places)};"
            " convert them to Office equations, or give their LaTeX in a list of formulae"
        )


def _as_typed(run: Run) -> str:
    if run.script and run.text.strip():
        return f"{run.script}{{{run.text.strip()}}} "
    return run.text


def _formulas(equation: Element, words: LanguageWords) -> list[str]:
    """The lines of a display are formulae of their own, unless one goes on from the line before."""
    lines = [equation] if equation.tag == "m:oMath" else [c for c in children(equation) if c.tag == "m:oMath"]
    return split_formulas(r" \\{} ".join(equation_latex(line, words) for line in lines))


def _characters(equation: Element) -> str:
    return unicodedata.normalize("NFKC", "".join(text.text or "" for text in equation.iter("m:t")))
