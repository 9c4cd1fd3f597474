"""No text makes a reader of LaTeX, Markdown or lists fail in any way but with FrmError."""

import contextlib
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules import FrmError, Source
from frm_plugins.slides import formula_list, latex, markdown
from frm_plugins.slides.latex.engine import Engine
from tests.plugins.slides.decks import beamer, canonical, read

READERS = latex.slide_readers() | markdown.slide_readers() | formula_list.slide_readers()
SIGNS = [*"{}{}{}[]<>()$$&#*=,;%@\\ \n-+.|1a²é", "\n\n", "#1", "##1", "...", "in", "node", "{m o}", "[2]", "<2->"]
SHOWN = r"""\a \b \[ \] \( \) \\ \frame \section \item \text \ensuremath \frametitle \maketitle \titlepage \title \c \ss
    \begin{frame} \end{frame} \begin{document} \end{document} \begin{align} \end{align} \begin{tikzpicture} \SI \verb
    \end{tikzpicture} \begin{a} \end{a} \againframe \intertext \endcsname \BODY \def\a \def\b#1 \sectionpage"""
MARKDOWN = [
    "\n# ",
    "\n## ",
    "\n---\n",
    "---\n",
    "\n```",
    "`",
    "\n::: ",
    "notes",
    "$$",
    "<!--",
    "-->",
    "\n\n    ",
    "\n===\n",
]
MARKDOWN += [
    "title: ",
    "marp: true\n",
    "format: revealjs\n",
    "{{< include ",
    " >}}",
    "&#",
    "math",
    "<script>",
    "macros:{",
]
MARKDOWN += ["\n- ", "\n> ", "\n: ", "\n[^1]: ", "\n!!! note\n", "\n???\n", "![", "](a)", "{proof}\n", "http://a.b/"]
COMMANDS = sorted(Engine(Source("deck.tex", b"")).tex.commands)

pieces = st.sampled_from(SIGNS) | st.sampled_from(SHOWN.split()) | st.sampled_from(COMMANDS) | st.text(max_size=2)
texts = st.lists(pieces | st.sampled_from(SIGNS) | st.sampled_from(MARKDOWN), max_size=40).map("".join)
values = st.recursive(
    st.none() | st.integers() | texts | st.sampled_from(["markdown", "slide", "skip"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cell_type", "source", "metadata", "outputs", "data", "text/latex"]), inner)
    ),
    max_leaves=8,
)


def survives(name, text):
    """Calls the reader itself, as `read_deck` would turn a crash into an FrmError."""
    source = Source("deck", text.encode("utf-8", "replace"))
    with contextlib.suppress(FrmError):
        READERS[name].recognises(source)
        deck = READERS[name].read(source)
        assert all(formula.latex.strip() for slide in deck.slides for formula in slide.formulas)


@settings(max_examples=300)
@given(texts)
def test_any_text(text):
    for name in READERS:
        survives(name, text)


@given(st.lists(values, max_size=3))
def test_any_json(cells):
    survives("notebook", json.dumps({"cells": cells}))


@given(st.lists(st.sampled_from([*"${}&^_ ax", "\\[", "\\]", "\\(", "\\text{", "\\begin{align}", "\n\n"]), max_size=12))
def test_no_slip_in_a_formula_reaches_the_next_frame(slips):
    deck = read(beamer(" a " + "".join(slips), "$x^2$"))
    assert len(deck.slides) == 2
    assert canonical(*(formula.latex for formula in deck.slides[1].formulas)) == canonical("x^2")
