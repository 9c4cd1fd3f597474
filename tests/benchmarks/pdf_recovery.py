"""How many formulae come back from a compiled PDF as the same tree. Needs TeX Live.

    python tests/benchmarks/pdf_recovery.py [--set fresh] [--fonts all] [--misses] [--keep FOLDER]

Each formula is set twice, among prose and other formulae: displayed, and inside a sentence. "Recovered" is the same
tree but for commands that print alike (SAME_LOOK), "identical" the very same tree, and "precision" the share of listed
formulae that are right. The time is a multiple of what PDFium takes for the plain text.
"""

import argparse
import dataclasses
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import pypdfium2

from formula_rules.errors import LatexError
from formula_rules.io.reading import read_deck
from formula_rules.latex import symbols
from formula_rules.latex.parser import parse
from formula_rules.latex.tree import Accent, Name, Symbol, Text

BEAMER = r"\documentclass{beamer}\usetheme{Madrid}\title{Recovery}\author{Benchmark}\date{Week 3}"
SERIF = BEAMER + r"\usefonttheme{serif}\usefonttheme{professionalfonts}"
AMS = r"\usepackage{amsmath,amssymb}"
NOTES = r"\documentclass[a4paper,11pt]{article}\usepackage{amsmath}"
UNICODE = r"\usefonttheme{professionalfonts}\usepackage{unicode-math}\AtBeginDocument{\let\boldsymbol\symbfit}"
NO_OUTLINES = r"\usepackage[T1]{fontenc}\pdfmapfile{=cm.map}\pdfmapfile{+cmextra.map}\pdfmapfile{+symbols.map}"
FIRA = r"\usepackage[sfdefault]{FiraSans}\setmathfont{FiraMath-Regular.otf}"
DISTIL = "gs -q -sDEVICE=pdfwrite -o {name}-again.pdf {name}.pdf"
CAIRO = "pdftocairo -pdf {name}.pdf {name}-again.pdf"

# Name: engine, preamble, and a program that writes the PDF once more.
SETUPS = {
    "serif": ("pdflatex", SERIF, None),
    "sans": ("pdflatex", BEAMER, None),
    "unicode": ("lualatex", BEAMER + UNICODE, None),
    "notes": ("pdflatex", r"\documentclass[a4paper,11pt]{article}" + AMS, None),
    "lmodern": ("pdflatex", BEAMER + r"\usepackage[T1]{fontenc}\usepackage{lmodern}", None),
    "helvetica": ("pdflatex", BEAMER + r"\usepackage[scaled]{helvet}", None),
    "metropolis": ("xelatex", r"\documentclass{beamer}\usetheme{metropolis}\usepackage[sfdefault]{FiraSans}", None),
    "fira-math": ("xelatex", BEAMER + UNICODE + FIRA, None),
    "stix": ("xelatex", SERIF + UNICODE + r"\setmathfont{STIXTwoMath-Regular.otf}", None),
    "times": ("pdflatex", SERIF + r"\usepackage{mathptmx}", None),
    "newtx": ("pdflatex", SERIF + r"\usepackage{newtxtext,newtxmath}\pdfmapfile{+newtx.map}", None),
    "palatino": ("pdflatex", SERIF + r"\usepackage{mathpazo}", None),
    "euler": ("pdflatex", SERIF + r"\usepackage{palatino,eulervm}", None),
    "fourier": (
        "pdflatex",
        SERIF + r"\usepackage{fourier}\pdfmapfile{+fourier.map}\pdfmapfile{+fourier-utopia-expert.map}",
        None,
    ),
    "newpx": ("pdflatex", NOTES + r"\usepackage{newpxtext,newpxmath}", None),
    "libertine": ("pdflatex", NOTES + r"\usepackage{libertine}\usepackage[libertine]{newtxmath}", None),
    "kp": ("pdflatex", NOTES + r"\usepackage{kpfonts}", None),
    "charter": ("pdflatex", NOTES + r"\usepackage[charter]{mathdesign}", None),
    "mnsymbol": ("pdflatex", NOTES + r"\usepackage{amsfonts,MnSymbol}", None),
    "type3": ("pdflatex", BEAMER + NO_OUTLINES, None),
    "ghostscript": ("pdflatex", r"\pdfgentounicode=0 " + BEAMER, DISTIL),
    "cairo": ("pdflatex", r"\pdfgentounicode=0 " + BEAMER, CAIRO),
}
MAIN_SETUPS = ["serif", "sans", "unicode"]

SENTENCES = [
    "We know that $#$ holds in \\emph{every} case (see chapter 2).",
    "It is \\emph{not} hard to check $#$, as we did in 2019.",
    "\\textbf{Step 1:} write down $#$.",
    "\\emph{If we have $#$ then a proof is at hand.}",
    "$#$ is a well-known example, e.g.\\ in part A.",
    "A first try (with $#$) takes 10--15 minutes or so.",
    'Daher gilt $#$ f\\"ur alle \\emph{zul\\"assigen} Werte.',
]
PER_PAGE = 2
SAME_LOOK = {
    r"\mid": "|", r"\colon": ":", r"\parallel": r"\|", r"\bot": r"\perp", r"\backslash": r"\setminus",
    r"\ast": "*", r"\dots": r"\ldots", r"\varnothing": r"\emptyset", r"\implies": r"\Longrightarrow",
    r"\iff": r"\Longleftrightarrow", r"\widehat": r"\hat", r"\widetilde": r"\tilde", r"\bar": r"\overline",
    r"\overrightarrow": r"\vec", r"\bmod": r"\mod", r"\bm": r"\boldsymbol",
}  # fmt: skip


def look(tree):
    """A tree without the differences that print does not show, such as `\\text{max}` against `\\max`."""
    match tree:
        case Symbol(name, _) if name[1:] in ("max", "min", "mod", "bmod"):
            return "word", name[1:].removeprefix("b")
        case Symbol(name, font):
            name = name if name.startswith(r"\var") and name != r"\varnothing" else symbols.canonical(name)
            return SAME_LOOK.get(name, name), SAME_LOOK.get(font, font)
        case Name(text) | Text(text):
            return ("word", text.strip()) if len(text.strip()) > 1 else (text.strip(), r"\mathrm")
        case Accent(command, body):
            return SAME_LOOK.get(command, command), look(body)
        case tuple():
            return tuple(look(item) for item in tree)
    if dataclasses.is_dataclass(tree):
        return type(tree).__name__, *(look(getattr(tree, field.name)) for field in dataclasses.fields(tree))
    return tree


def pages_of(formulae):
    """For each page, the formulae in sentences and the displayed ones. No formula is twice on a page."""
    shifted = formulae[len(formulae) // 2 :] + formulae[: len(formulae) // 2]
    return [(formulae[at : at + PER_PAGE], shifted[at : at + PER_PAGE]) for at in range(0, len(formulae), PER_PAGE)]


def document(preamble, pages):
    parts = [preamble, r"\begin{document}"]
    for number, (inline, displayed) in enumerate(pages):
        items = [
            rf"\item {SENTENCES[(number * PER_PAGE + at) % len(SENTENCES)].replace('#', first)}"
            rf"\item This gives us \[ {second} \] as was to be shown."
            for at, (first, second) in enumerate(zip(inline, displayed, strict=True))
        ]
        body = "\n".join([r"\begin{itemize}", *items, r"\end{itemize}"])
        frame = rf"\begin{{frame}}{{Some examples}}{body}\end{{frame}}"
        parts.append(frame if "beamer" in preamble else rf"\section{{Some examples}}{body}\newpage")
    return "\n".join([*parts, r"\end{document}"])


def compile_deck(folder, name, setup, pages):
    engine, preamble, rewrite = SETUPS[setup]
    source, text = folder / f"{name}.tex", document(preamble, pages)
    result = folder / (f"{name}-again.pdf" if rewrite else f"{name}.pdf")
    if not (result.exists() and source.read_text() == text):
        source.write_text(text)
        subprocess.run([engine, "-interaction=batchmode", source.name], cwd=folder, capture_output=True, check=True)
        if rewrite:
            subprocess.run(rewrite.format(name=name).split(), cwd=folder, check=True)
    return result


def trees_on(slide):
    trees = {}
    for formula in slide.formulas:
        try:
            trees[formula.latex] = parse(formula.latex)
        except LatexError:
            trees[formula.latex] = None
    return trees


def timed(job):
    started = time.process_time()
    return job(), time.process_time() - started


def measure(pdf, pages, show_misses):
    """Counts of what came back, and the time as a multiple of PDFium's for the plain text."""
    deck, seconds = timed(lambda: read_deck(pdf))
    _, plain = timed(lambda: [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)])
    counts = Counter()
    for number, (slide, page) in enumerate(zip(deck.slides, pages, strict=True), 1):
        trees = trees_on(slide)
        found = {latex: look(tree) for latex, tree in trees.items()}
        wanted = {latex: look(parse(latex)) for latex in page[0] + page[1]}
        missed = [latex for latex, tree in wanted.items() if tree not in found.values()]
        wrong = [latex for latex, tree in found.items() if tree not in wanted.values()]
        counts.update(
            inline=sum(latex not in missed for latex in page[0]),
            displayed=sum(latex not in missed for latex in page[1]),
            identical=sum(parse(latex) in trees.values() for latex in wanted),
            listed=len(found),
            right=len(found) - len(wrong),
        )
        if show_misses and (missed or wrong):
            print(f"  page {number}:", *missed, "\n      got:", *wrong, sep="   ")
    return counts, seconds / plain


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--set", default="tuning", help="a file of pdf_formulae/, without .txt")
    parser.add_argument("--fonts", default=",".join(MAIN_SETUPS), help=f"'all', or some of {','.join(SETUPS)}")
    parser.add_argument("--misses", action="store_true", help="list what was missed, and what was read instead")
    parser.add_argument("--keep", type=Path, help="keep the compiled decks in this folder, and reuse them")
    options = parser.parse_args()
    lines = (Path(__file__).with_name("pdf_formulae") / f"{options.set}.txt").read_text().splitlines()
    formulae = [line for line in lines if not line.startswith("%")]
    pages, count = pages_of(formulae), len(formulae)
    print(f"{count} formulae on {len(pages)} pages")
    print(
        f"{'':12}", *(f"{name:>10}" for name in ("recovered", "inline", "displayed", "identical", "precision", "time"))
    )
    with tempfile.TemporaryDirectory() as scratch:
        for setup in SETUPS if options.fonts == "all" else options.fonts.split(","):
            pdf = compile_deck(options.keep or Path(scratch), f"{options.set}-{setup}", setup, pages)
            found, slowdown = measure(pdf, pages, options.misses)
            inline, displayed = found["inline"] / count, found["displayed"] / count
            identical, precision = found["identical"] / count / 2, found["right"] / max(found["listed"], 1)
            shares = (inline + displayed) / 2, inline, displayed, identical, precision
            print(f"{setup:12}", *(f"{share:10.1%}" for share in shares), f"{slowdown:9.0f}x")


if __name__ == "__main__":
    main()
