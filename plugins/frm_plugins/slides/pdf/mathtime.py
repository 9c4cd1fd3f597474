"""The MathTime fonts, common in textbooks. A glyph is named after its code, so `=` reads as `D` and `(x)` as `.x/`."""

from frm_plugins.slides.pdf import encodings
from frm_plugins.slides.pdf.boxes import UNREADABLE, Box
from frm_plugins.slides.pdf.encodings import BRACE_TIP, amended

# MathTime Pro keeps TeX's codes but for these.
LETTERS = amended(encodings.TEX_LETTERS, {
    40: "()", 44: ",", 46: "()", 126: "ϰΩΓΔΘΛΞΠΣΥΦΨ!?[]†‡§¶αβγδϵζηθικλμνξπρστυϕχψωεϑϖϱςφϰ",
})  # fmt: skip
SYMBOLS = amended(encodings.TEX_SYMBOLS, {
    65: "�∘+=\u20d7▷◁=;`´ˇ˘¯ˆ˙˜¨¯˙¨˚:∖⌣⌢", 120: "¯ˆ˜ˇ",
    132: "ħ∉∠≐⊨⋈≅↩↪⟵⟶⟸⟹↦⟼⟷⟺⇌≮≰⊀⋠⊄⊈⋢≯≱⊁⋡⊅⊉⋣≠≢≁≄≉≇≭", 175: "ħ", 180: "≔",
})  # fmt: skip
LARGE = amended(encodings.TEX_LARGE, {
    122: "ˇˇˇˇ", 128: f"ˆ˜{BRACE_TIP * 4}", 146: "∬∬∭∭", 160: "∑∑∏∏∐∐",
})  # fmt: skip
# The first MathTime has its brackets and its colon among the symbols.
FIRST_LETTERS = LETTERS[:126]
FIRST_SYMBOLS = amended(SYMBOLS[:120], {83: "�[]:����"})

# The names are those of Windows's Western encoding, with accents at some of the codes of control characters.
_LOW_CODES = {"˘": 5, "˙": 6, "˚": 8, "˝": 10, "˛": 11, "ˇ": 12, "ı": 14}
# Nothing common stands at their codes, so a PDF that gives one of these means it.
_MEANT = "±·×÷¬µ"

# Some publishers correct the names. Then the code gives a sign of the wrong shape, and the name was right.
_IF_FLAT = {"(": ".", "ℑ": "="}
_IF_NARROW = {"∅": ";", "¬": ":", "♣": "|", "ω": "!"}


def character_at(codes: str, named: str, unmapped: bool) -> str:
    """The sign that PDFium gives as `named`, in a font with these `codes`."""
    code = ord(named) if unmapped else _code_of(named)
    if code is None:
        return named
    return codes[code] if code < len(codes) else UNREADABLE


def _code_of(named: str) -> int | None:
    if named in _LOW_CODES:
        return _LOW_CODES[named]
    encoded = named.encode("cp1252", errors="ignore")
    return encoded[0] if encoded and named not in _MEANT else None


def check_shape(box: Box) -> None:
    """Takes back a reading by code that the glyph's shape rules out."""
    if box.text in _IF_FLAT and box.height < 0.4 * box.size:
        meant = _IF_FLAT[box.text]
    elif box.text in _IF_NARROW and box.width < 0.36 * box.size:
        meant = _IF_NARROW[box.text]
    elif box.text == ")" and box.ink_right - box.ink_left > 0.38 * box.height:
        meant = "/"
    elif box.text == "⇓" and box.height < 0.7 * box.size:
        meant = "+"
    else:
        return
    box.text, box.kind = meant, "sign"
