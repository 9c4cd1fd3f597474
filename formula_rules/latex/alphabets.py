"""Letters and digits in Unicode's mathematical alphabets, and raised or lowered."""

import unicodedata
from contextlib import suppress
from functools import cache

RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVWβγδθφχ⊤⊺∗*†",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡᵀᵀ**†",
        strict=True,
    )
)
LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvxβγρφχ", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ", strict=True))

# Where to look for each font's letters, best first. A few, such as ℝ, are older than the mathematical block.
_STYLES = {
    "\\mathbf": ("MATHEMATICAL BOLD",),
    "\\boldsymbol": ("MATHEMATICAL BOLD ITALIC", "MATHEMATICAL BOLD"),
    "\\mathbb": ("MATHEMATICAL DOUBLE-STRUCK", "DOUBLE-STRUCK"),
    "\\mathcal": ("MATHEMATICAL SCRIPT", "SCRIPT"),
    "\\mathscr": ("MATHEMATICAL SCRIPT", "SCRIPT"),
    "\\mathfrak": ("MATHEMATICAL FRAKTUR", "BLACK-LETTER"),
    "\\mathsf": ("MATHEMATICAL SANS-SERIF",),
    "\\mathtt": ("MATHEMATICAL MONOSPACE",),
    "\\mathit": ("MATHEMATICAL ITALIC",),
}


def styled(text: str, font: str) -> str:
    """The text in the font's alphabet, as far as Unicode has it."""
    return "".join(_styled(character, font) for character in text) if font in _STYLES else text


@cache
def _styled(character: str, font: str) -> str:
    if (character, font) == ("h", "\\mathit"):
        return "ℎ"
    words = unicodedata.name(character, "").split()
    name = " ".join(word for word in words if word not in ("LATIN", "GREEK", "LETTER", "LUNATE"))
    for style in _STYLES[font]:
        with suppress(KeyError):
            return unicodedata.lookup(f"{style} {name}")
    return character
