"""Small decks in memory, and what they are read as."""

from formula_rules import Source, read_deck
from formula_rules.latex.parser import parse, split_formulas
from formula_rules.latex.printing import to_latex


def read(text, name="deck.tex"):
    return read_deck(Source(name, text.encode()))


def beamer(*bodies, preamble="", options=""):
    frames = "".join(f"\\begin{{frame}}{body}\n\\end{{frame}}\n" for body in bodies)
    return document(frames, preamble, f"[{options}]{{beamer}}")


def document(body, preamble="", kind="{beamer}"):
    """The body starts on line 4."""
    return f"\\documentclass{kind}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"


def canonical(*formulas):
    return [to_latex(parse(row)) for latex in formulas for row in split_formulas(latex)]


def by_slide(deck):
    return [canonical(*(formula.latex for formula in slide.formulas)) for slide in deck.slides]


def formulas(deck):
    return [latex for slide in by_slide(deck) for latex in slide]


def warnings(deck):
    return [str(warning) for warning in deck.warnings]


def write(folder, files):
    """Gives the path of the first."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / next(iter(files))
