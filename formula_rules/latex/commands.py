"""The commands that are not symbols, grouped by what the parser does with them."""

import re


def _each(value: str, names: str) -> dict[str, str]:
    return {f"\\{name}": value for name in names.split()}


def _all(names: str) -> frozenset[str]:
    return frozenset(_each("", names))


SPACES = _all(
    ", ; : > quad qquad enspace enskip thinspace medspace thickspace space nobreakspace hfill hfil newline"
) | {"~", "\\ ", "\\\n", "\\\t", "\\\r", "\\"}

# Commands that leave no trace, with the shape of the arguments that go with them (see Scanner.skip_arguments).
# A group that follows is read as any other, so `\textcolor{red}{x}` and `\boxed{x}` are `{x}`.
SILENT = {
    **dict.fromkeys([*SPACES, "$"], ""),
    **_each("", "! / - ( ) [ ] negthinspace negmedspace negthickspace limits nolimits displaylimits displaystyle"),
    **_each("", "textstyle scriptstyle scriptscriptstyle nonumber notag relax protect xspace strut mathstrut null"),
    **_each("", "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge boldmath unboldmath"),
    **_each("", "allowbreak nobreak qedhere hline hdashline toprule midrule bottomrule centering noindent par vfill"),
    **_each("", "smallskip medskip bigskip normalfont bfseries itshape rmfamily sffamily ttfamily scshape upshape em"),
    **_each("", "boxed ensuremath mathbin mathrel mathord mathpunct mathinner mathopen mathclose vcenter lefteqn"),
    **_each("", "shoveleft shoveright mathsmaller mathlarger begingroup endgroup unskip ignorespaces normalcolor"),
    **_each("[", "smash pause displaybreak linebreak pagebreak footnotemark"),
    **_each("<", "only uncover visible invisible alert structure action"),
    **_each("*<", "onslide"),
    **_each("<[{", "color textcolor mathcolor cellcolor rowcolor label footnote note hyperlink hypertarget"),
    **_each("*{", "hspace vspace mspace tag"),
    **_each("{", "phantom hphantom vphantom href intertext shortintertext cline noalign ref eqref tikzmark index"),
    **_each("{", "leftroot uproot"),
    **_each("[{", "cite tikzmarknode"),
    **_each("[{{", "rule"),
    **_each("{{", "sideset multicolumn setlength addtolength setcounter"),
}
COLOURS = _all("color textcolor mathcolor alert")
KERNS = _all("kern mkern hskip mskip vskip raise lower")
LENGTH = re.compile(r"\s*[-+]?[0-9.,]*\s*(?:pt|em|ex|mu|cm|mm|in|bp|pc|sp|\\[A-Za-z]+)")
# Beamer's choices between overlays: how many arguments there are, and which is the one that stands out.
ALTERNATIVES = {"\\alt": (2, 0), "\\temporal": (3, 1), "\\mathchoice": (4, 0), "\\texorpdfstring": (2, 0)}

# Commands whose last argument is text, with the shape of the others.
TEXTS = {
    **_each("<", "text textrm textnormal textup textbf textit textsl textsf texttt textsc textmd emph"),
    **_each("", "mbox hbox fbox rlap llap clap url"),
    **_each("[[", "makebox framebox"),
    **_each("[{", "colorbox parbox rotatebox"),
    **_each("{{", "fcolorbox resizebox"),
    **_each("{[[", "raisebox scalebox"),
}
TEXT_FONTS = {"\\textbf": "\\mathbf", "\\textsf": "\\mathsf", "\\texttt": "\\mathtt", **_each("", "textit textsl emph")}

FONTS = {
    **{name: name for name in _all("mathrm mathit mathbf mathsf mathtt mathcal mathscr mathbb mathfrak boldsymbol")},
    **{"\\pmb": "\\boldsymbol", "\\Bbb": "\\mathbb", "\\frak": "\\mathfrak", "\\bold": "\\mathbf", "\\mathnormal": ""},
}
FONT_SWITCHES = {f"\\{name}": f"\\math{name}" for name in ("rm", "it", "bf", "sf", "tt", "cal")} | _each("", "mit sl")

FRACTIONS = _all("frac dfrac tfrac cfrac")
BINOMIALS = _all("binom dbinom tbinom")
INFIXES = _all("over choose atop")
BRACES = {**_each("_", "underbrace underbracket"), **_each("^", "overbrace overbracket")}
STACKS = {"\\underset": "_", "\\overset": "^", "\\stackrel": "^"}
LONG_ARROWS = _all(
    "xrightarrow xleftarrow xleftrightarrow xRightarrow xLeftarrow xLeftrightarrow xmapsto xhookrightarrow"
) | {"\\xrightleftharpoons"}
SIZES = frozenset(f"\\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m"))
LINE_ENDS = frozenset({"\\\\", "\\cr", "\\tabularnewline"})
AFTER_LINE_END = re.compile(
    r"\*?(?:\s*\[\s*[-+]?(?:[0-9.,]+\s*(?:pt|em|ex|cm|mm|in)|[0-9.]*\\(?:jot|\w*skip\w*))\s*\])?"
)

# Functions that people type without their backslash.
BARE_FUNCTIONS = ("sin", "cos", "tan", "log", "ln", "exp", "lim", "max", "min", "det")
BARE_FUNCTION = re.compile(rf"((?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan)h|{'|'.join(BARE_FUNCTIONS)})(x?)")
