"""Results built by hand, so that the tests of an output do not depend on the matcher."""

from dataclasses import replace

from formula_rules import Annotation, Cue, Result, SlideSummary, Stretch, WriteOptions, write_result
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.printing import to_latex

SIGMOID = r"\sigma(x) = \frac{1}{1 + e^{-x}}"
SERIES = "f(x) = " + " + ".join(rf"\frac{{a_{k}}}{{{k}!}} (x - c)^{k}" for k in range(2, 10))
ACTIVE = [
    "<script>document.title='ran'</script>",
    "<img src=x onerror=\"document.title='ran'\">",
    "--> <!-- a & b &amp; c",
    "$5 and $6",
    "*stars* _low_ `ticks` ~~struck~~",
    "[red]alert[/red] [link](javascript:x)",
    r"\href{javascript:x}{click}",
    "\"double\" 'single' {count}",
]


def written(result, format, **options):
    return write_result(result, format, WriteOptions(**options))


def passage(text, words, latex, formula=None, slide=None, time=None, verbatim=True):
    start = text.index(words)
    latex, formula = to_latex(parse(latex)), to_latex(parse(formula or latex))
    part = formula.index(latex), formula.index(latex) + len(latex)
    unicode = to_unicode(parse(latex))
    return Annotation(start, start + len(words), words, time, latex, unicode, "", formula, part, slide, 0.9, verbatim)


def sentence(text, words=None, latex=None, **more):
    return Result("en", text, (passage(text, words, latex, **more),) if words else ())


def lecture(deck="slides.tex"):
    """Five stretches of ten seconds, each a cue. The second slide is shown twice, and nothing on the third is said."""
    filler = " Then we think it over for a while, as one does in a lecture." * 12
    spoken = [
        (1, "Ada", "Good morning, everybody."),
        (2, "Ada", f"The curve is one over one plus e to the minus x, you see.{filler}"),
        (3, "Ada", f"That is just the law from school, put in other words.{filler}"),
        (4, "Ben", f"Is f of x the whole series, then?{filler}"),
        (2, "Ada", f"Yes, and sigma is one over one plus e to the x again.{filler}"),
    ]
    text, cues, timeline = "", [], []
    for number, (slide, speaker, words) in enumerate(spoken):
        cues.append(Cue(len(text), len(text) + len(words), (10.0 * number, 10.0 * number + 10), speaker))
        timeline.append(Stretch(len(text), len(text) + len(words), slide))
        text += words + " "
    found = (
        passage(text, "one over one plus e to the minus x", r"\frac{1}{1+e^{-x}}", SIGMOID, 2, (10.1, 10.6)),
        passage(text, "f of x the whole series", SERIES, SERIES, 4, (30.1, 30.4), verbatim=False),
        passage(text, "sigma is one over one plus e to the x", SIGMOID, SIGMOID, 2, (40.2, 40.6), verbatim=False),
    )
    slides = (
        SlideSummary(1, deck, 1, "Curves", ()),
        SlideSummary(2, deck, 2, "The sigmoid", (found[0].formula,)),
        SlideSummary(3, deck, 3, "Pythagoras", ("a^2 + b^2 = c^2", "a")),
        SlideSummary(4, deck, 4, "A series", (found[1].formula,)),
    )
    return Result("en", text, found, tuple(timeline), tuple(cues), slides, transcript="week1.srt")


def everywhere(active):
    """A result with `active` in its words, a passage, the speaker, a slide's title and the names of its files."""
    text = f"Before {active} and x {active} squared after."
    found = passage(text, f"x {active} squared", "x^2", slide=1, time=(1, 2))
    slide = SlideSummary(1, f"{active}.tex", 1, active, (found.formula,))
    cue = Cue(0, len(text), (0, 3), active)
    name = active.replace("/", "").replace("\\", "")
    return Result("en", text, (found,), (Stretch(0, len(text), 1),), (cue,), (slide,), transcript=f"{name}.srt")


def with_latex(latex):
    """As a stored result that somebody has edited."""
    result = sentence("Take x squared here.", "x squared", "x^2", slide=1)
    found = replace(result.annotations[0], latex=latex, formula=latex, part=(0, len(latex)), unicode=latex)
    return replace(result, annotations=(found,), slides=(SlideSummary(1, "slides.tex", 1, "", (latex,)),))
