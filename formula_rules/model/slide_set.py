"""All slides of a lecture as one numbered run, with each distinct formula parsed once."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from formula_rules.errors import Notice
from formula_rules.latex.tree import Row
from formula_rules.model.deck import Slide
from formula_rules.model.result import SlideSummary


class ParsedFormula(NamedTuple):
    latex: str
    row: Row
    slides: list[int]  # the slides that show it, as indices into `SlideSet.slides`
    from_picture: bool = False  # no slide has it in another way


@dataclass(frozen=True)
class SlideSet:
    slides: tuple[SlideSummary, ...]  # only those that the user picked
    contents: tuple[Slide, ...]  # the same slides, as they were read
    count: int  # of all slides, picked or not
    formulas: tuple[ParsedFormula, ...]
    macros: Mapping[str, str]
    warnings: tuple[Notice, ...]
    decks: tuple[Path, ...]
    files: tuple[Path, ...]  # the decks, and all that they include
    used_macros: Mapping[str, str]  # those of `macros` that some slide calls
