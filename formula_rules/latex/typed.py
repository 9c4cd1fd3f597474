"""Characters beyond ASCII that are typed straight into a formula, as the LaTeX that they stand for."""

import re
import unicodedata

from formula_rules.latex import symbols

SCRIPT_RUN = re.compile("[⁰¹²³⁴-⁾ⁿⁱʰʲʳʷʸˡ-ˣᴬ-ᵡᶜᶠᶻᶿ]+|[₀-₎ₐ-ₜᵢ-ᵪⱼ]+")
ROOTS = {"√": "", "∛": "3", "∜": "4"}
PRIMES = {"'": 1, "\\prime": 1, "′": 1, "’": 1, "´": 1, "″": 2, "‴": 3}

_FONTS = (
    ("DOUBLE-STRUCK ITALIC", ""),
    ("DOUBLE-STRUCK", "\\mathbb"),
    ("SCRIPT", "\\mathcal"),
    ("FRAKTUR", "\\mathfrak"),
    ("BLACK-LETTER", "\\mathfrak"),
    ("MONOSPACE", "\\mathtt"),
    ("BOLD ITALIC", "\\boldsymbol"),
    ("SANS-SERIF", "\\mathsf"),
    ("BOLD", "\\mathbf"),
)


def as_latex(character: str) -> str | None:
    """None for a character that LaTeX has no name for."""
    if command := symbols.command_for(character):
        return command
    tag, *codes = unicodedata.decomposition(character).split() or [""]
    if tag not in ("<font>", "<fraction>", "<wide>", "<compat>"):
        return None
    plain = "".join(chr(int(code, 16)) for code in codes)
    if tag == "<fraction>":
        numerator, _, denominator = plain.partition("⁄")
        return f"\\frac{{{numerator}}}{{{denominator}}}"
    if tag != "<font>":
        return plain if set(plain).isdisjoint("\\{}^_&") and not any(map(unicodedata.combining, plain)) else None
    name = unicodedata.name(character)
    font = next((font for words, font in _FONTS if words in name), "")
    if font == "\\mathbf" and not plain.isascii():
        font = "\\boldsymbol"
    return f"{font}{{{plain}}}"


def script(run: str) -> tuple[str, str]:
    """The mark (`^` or `_`) and the content of raised or lowered characters."""
    return "_" if "<sub>" in unicodedata.decomposition(run[0]) else "^", unicodedata.normalize("NFKC", run)
