"""What a font says about the characters typed in it."""

import re

_SYMBOL_ROWS = {
    0x20: " !∀#∃%&∋()∗+,−./0123456789:;<=>?",
    0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
    0x60: "‾αβχδεϕγηιφκλμνοπθρστυϖωξψζ{|}∼",
    0xA0: "€ϒ′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…",
    0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
    0xE0: "◊⟨®©™∑",
    0xF1: "⟩∫",
}
_SYMBOL = {first + place: char for first, row in _SYMBOL_ROWS.items() for place, char in enumerate(row)}
# Office keeps an inserted symbol as a private character: 0xF000 plus its place in the font.
_INSERTED = {0xF000 + code: char for code, char in _SYMBOL.items()}
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_MONOSPACED = re.compile(r"(?i)courier|consol|menlo|monaco|\bmono\b|\bcode\b|typewriter")


def shown(text: str, font: str, symbol_font: str = "") -> str:
    """The characters that a viewer sees. Those of picture fonts, such as Wingdings, become bullets."""
    if _is_symbol(font):
        text = text.translate(_SYMBOL)
    if _is_symbol(symbol_font or font):
        text = text.translate(_INSERTED)
    return _PRIVATE.sub("•", text)


def is_for_code(font: str) -> bool:
    return _MONOSPACED.search(font) is not None


def _is_symbol(font: str) -> bool:
    return font.lower() in ("symbol", "symbolmt", "symbol mt")
