import json

import pytest

from formula_rules import FrmError
from tests.plugins.slides.decks import by_slide, read, warnings


def cell(text, role=None, kind="markdown", **more):
    metadata = {"slideshow": {"slide_type": role}} if role else {}
    return {"cell_type": kind, "metadata": metadata, "source": text.splitlines(keepends=True), **more}


def notebook(*cells):
    return read(json.dumps({"cells": cells, "nbformat": 4}), "talk.json")


def test_a_notebook_counts_by_heading_and_shows_what_its_code_printed():
    printed = [{"output_type": "execute_result", "data": {"text/latex": ["$\\displaystyle b$"]}}]
    code = cell("# comment\n'$z$'", kind="code", outputs=printed)
    deck = notebook(cell("# One\n$a$"), code, cell("# Two"), cell("%%latex\n$c$", kind="code"))
    assert by_slide(deck) == [["a", "b"], ["c"]]


def test_a_slideshow_counts_by_its_marks():
    deck = notebook(
        cell("$\\newcommand{\\v}{a}$ $z$", "skip"),
        cell("# One\n$\\v$\n# More", "slide"),
        cell("$b$", "fragment"),
        cell("$y$", "notes"),
        cell("$c$", "subslide"),
    )
    assert (by_slide(deck), deck.slides[0].title) == ([["a", "b"], ["c"]], "One")


@pytest.mark.parametrize("before", [[], [cell("# Lines")]])
def test_a_cell_between_rules_is_no_header(before):
    assert by_slide(notebook(*before, cell("---\nExercise: show that $a$.\n\n---")))[-1] == ["a"]


def test_the_first_cell_may_be_a_header():
    deck = notebook(cell("---\ntitle: T\nformat: revealjs\nnote: $z$\n---"), cell("## A\n$a$"))
    assert (by_slide(deck), deck.slides[0].title) == ([[], ["a"]], "T")


def test_printed_latex_is_not_markdown():
    printed = [{"output_type": "display_data", "data": {"text/latex": "    \\begin{math}\na\n\\end{math}"}}]
    assert by_slide(notebook(cell("", kind="code", outputs=printed))) == [["a"]]


def test_a_warning_names_the_cell():
    assert warnings(notebook(cell("Fine"), cell("Then\n$$a+")))[0].startswith("talk.json, cell 2:2: $$ is not closed")


@pytest.mark.parametrize("text", ['{"cells": [{"cell_type"', "[]", '{"cells": 1}', "[" * 100_000, ""])
def test_a_damaged_notebook_is_refused(text):
    with pytest.raises(FrmError, match=r"^talk\.ipynb.*notebook"):
        read(text, "talk.ipynb")
