"""What a font's name says about its glyphs, and which character each of them is."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from frm_plugins.slides.pdf import encodings, mathtime
from frm_plugins.slides.pdf.boxes import UNREADABLE, Face

_ITALIC_FLAG = 0x40
_ITALIC = r"ital|obli|slant|-it$|it-|boldit|^(cm|sf|ec)\w*(ti|si|sl|so|bi)\d|kursiv"
_BOLD = r"bold|black|heavy|demi|-medi(ital)?$|^(cm|sf|ec)\w*(bx|sx)|^cmb\d|^cmmib|^cmbsy|^eu[rfs]b|bmi|bsy|^r?mtmib"
_CODE = r"mono|courier|consol|menlo|monaco|typewriter|code|nimbusmon|cursor|^(cm|sf|ec|tx|t1x)\w*tt"
# Maths has italics of its own beside these.
_ONLY_PROSE = r"^(cm|sf|ec)(bx)?(ti|sl|bi)\d|^lmroman\w*-\w*(italic|oblique)|^lmromanslant|^cmcsc|^sfcc|caps"

# What text recognition puts in the place of a scan, or under it.
_RECOGNISED = r"^fd\d+(-identity-h)?$|^glyphless|^hidden(horz|vert)ocr"
# Fonts of signs that pass their codes off as letters and digits, and whose encodings we do not know.
_UNKNOWN_SIGNS = (
    r"^mt2(b|h)?(sya|ex[efg]|xl|xxxl)|^mathematicalpi|greekwithmathpi|^mathematica\d|^wp-?(math|greek)"
    r"|^euclid(math|extra)|^advp4c4e|^advmacmth|^advmathpack|^bssym|^computermodernsans-mathitalic"
)
# MathTime's names, and the characters at its codes.
_MATHTIME = (
    (r"^mt2[bh]?mi|^mtmi[bh]?[tsf]$", mathtime.LETTERS),
    (r"^mt2[bh]?sy[tsf]|^mtsy[bh]?[tsf]$", mathtime.SYMBOLS),
    (r"^mt2[bh]?exa|^mtexa", mathtime.LARGE),
    (r"^r?mtmi[bh]?$", mathtime.FIRST_LETTERS),
    (r"^mtsy[nbh]?$", mathtime.FIRST_SYMBOLS),
)

# A font's name, the characters at its codes, and the alphabet of its Latin letters.
_MATHS_FONTS = (
    (_UNKNOWN_SIGNS, "", ""),
    *((name, codes, "") for name, codes in _MATHTIME),
    (r"^mt-?extra", encodings.MT_EXTRA, ""),
    (r"^(cm|lm|cmbr|hfbr|cmss)mi|mathitalic|mathmi|^r?n?[tp]xb?mi|math-?letters|^pazomath(-|$)|^eur[mb]"
     r"|^zsfmi-|^kp--m-(\w+-)?\w*italic",
     encodings.TEX_LETTERS, ""),
    (r"^msam|^[tp]xb?sya|^kp--m-(\w+-)?sya|^lasy", encodings.AMS_A, ""),
    (r"^msbm|^[tp]xb?syb|^kp--m-(\w+-)?syb|^ssmsbm", encodings.AMS_B, r"\mathbb"),
    (r"^[tp]xb?(syc|exa)|^stmary|^wasy|^esint|^zsfmia"
     r"|^kp--m-(\w+-)?(sy[cd]|exa)|mathdesignsymbolb", "", ""),
    (r"^(cm|lm|cmbr|hfbr|cmss|n?tx|n?px)b?sy|math-?symbols|^eus[mb]|^kp--m-(\w+-)?sy|^mathdesign.*-symbol-",
     encodings.TEX_SYMBOLS, r"\mathcal"),
    (r"^(cm|lm|cmss|n?tx|n?px|mt|eu)b?ex|math-?extension|^kp--m-(\w+-)?ex|^mathdesign.*-extension",
     encodings.TEX_LARGE, ""),
    (r"^mnsymbol|^fdsymbol", "", r"\mathcal"),
    (r"^eufm|^eufb|^mt2mf|^(katex|mathjax)_frak", "", r"\mathfrak"),
    (r"^rsfs|^mt2m[sc]|math-?cal|^katex_(cal|script)|^mathjax_(cal|script)|^mjxtex-c", "", r"\mathcal"),
    (r"^dsrom|^dsss|^bbm|^bbold|mathdesignsymbola|^mt2(bb|hrb)|blackboard|^(katex|mathjax)_ams|^mjxtex-a",
     "", r"\mathbb"),
    (r"^(katex|mathjax)_(math|size)|^mjxtex-(b?i$|s\d)", "", ""),
    (r"^symbol(mt)?($|[-,])|^standardsym|^euclidsymbol|^opensymbol", encodings.SYMBOL, ""),
)  # fmt: skip
_ITALIC_LETTERS = encodings.TEX_LETTERS, mathtime.LETTERS, mathtime.FIRST_LETTERS
_LETTERLESS = encodings.SYMBOL, encodings.MT_EXTRA
_ALPHABETS = {"DOUBLE-STRUCK": r"\mathbb", "SCRIPT": r"\mathcal", "FRAKTUR": r"\mathfrak", "BLACK-LETTER": r"\mathfrak"}
_SIZE_ENDING = re.compile(r"([bB]ig+|BIG+|text|display|wide(r|st)?)?\d*$")
# Math Design calls its capitals `Acal` and `Abbb`; the font's name tells the alphabet too.
_ALPHABET_ENDING = re.compile(r"(?<=^[A-Z])(cal|bbb)$")

_face = cache(Face)


class Font:
    """`glyph_name` gives the name that the PDF assigns to a code, if it assigns one."""

    def __init__(self, name: str, flags: int, glyph_name: Callable[[str, int], str | None]) -> None:
        self.name = re.sub(r"^[A-Z]{6}\+", "", name)
        self._glyph_name = glyph_name
        self._known: dict[tuple[int, bool, bool], tuple[str, Face]] = {}
        key = self.name.lower().replace(" ", "")
        found = next((entry for entry in _MATHS_FONTS if re.search(entry[0], key)), None)
        self._codes, self._alphabet = found[1:] if found else ("", "")
        self.legacy = found is not None
        self.large = self._codes in (encodings.TEX_LARGE, mathtime.LARGE)
        self.mathtime = any(self._codes is codes for _, codes in _MATHTIME)
        self.recognised = bool(re.search(_RECOGNISED, key))
        self._unknown_signs = bool(re.search(_UNKNOWN_SIGNS, key))
        # In a font with no Latin letters, a letter can only be a code. OpenSymbol does have some.
        self._letterless = self.large or (self._codes in _LETTERLESS and not key.startswith("opensymbol"))
        self.cambria = key.startswith("cambriamath")
        self.computer_modern = is_computer_modern(key)
        # Computer Modern's italics for prose are told by their names, and it is often pasted among other fonts.
        self.has_variables = self._codes in _ITALIC_LETTERS and not self.computer_modern
        self._unicode_maths = not found and "math" in key
        self._italic = bool(re.search(_ITALIC, key) or flags & _ITALIC_FLAG) or self._codes in _ITALIC_LETTERS
        self.draws_signs = self.cambria or key.startswith("katex")
        self._bold = bool(re.search(_BOLD, key))
        self._code = bool(re.search(_CODE, key))
        self._prose = bool(re.search(_ONLY_PROSE, key))
        self._ornaments = bool(re.search("dings|dingbats|awesome", key))
        self.is_plain = bool(key) and not (self.legacy or self._unicode_maths or self._italic or self._ornaments)

    def read(self, code: int, unmapped: bool, slanted: bool) -> tuple[str, Face]:
        """A glyph's text and face. `code` is what PDFium gives: Unicode, or the font's own code if `unmapped`."""
        key = code, unmapped, slanted
        if key not in self._known:
            text = self._character(code, unmapped or code == 0)  # PDFium never calls code 0 unmapped.
            self._known[key] = self._styled(encodings.SAME.get(text, text), slanted)
        return self._known[key]

    def _character(self, code: int, unmapped: bool) -> str:
        character = chr(code) if code < 0x110000 and not 0xD800 <= code < 0xE000 else UNREADABLE
        if self._ornaments:
            return "•"
        if 0xF020 <= code <= 0xF0FF:
            return _at(self._codes, code - 0xF000) if self.legacy else "•"
        if self._unknown_signs and code != 32 and (unmapped or not _is_greek_or_sign(character)):
            return UNREADABLE
        if self.mathtime:
            return mathtime.character_at(self._codes, character, unmapped)
        if self.cambria and character in encodings.CAMBRIA_VARIANTS:
            return encodings.CAMBRIA_VARIANTS[character]
        if self.computer_modern and character in encodings.MAC_CODES:
            return _at(self._codes or encodings.TEX_TEXT, encodings.MAC_CODES[character])
        if self.legacy:
            return self._legacy_character(character, code, unmapped)
        if unmapped and self.computer_modern and code < len(encodings.TEX_TEXT):
            return encodings.TEX_TEXT[code]
        if not self.name and 11 <= code < 32:  # the ligatures of a bitmap font, in TeX's older and newer order
            return _at("ﬀﬁﬂﬃﬄ" + UNREADABLE * 5 + "–—" + UNREADABLE * 2 + "ß" + UNREADABLE + "ﬀﬁﬂﬃﬄ", code - 11)
        if not self.name and unmapped and code == 255:
            return "ß"
        if unmapped and self.name and (name := self._glyph_name(self.name, code)):
            return character_named(name)  # It may be a font of signs that we do not know.
        if (unmapped and self._unicode_maths) or (code < 32 and not character.isspace()):
            return UNREADABLE
        return character

    def _legacy_character(self, character: str, code: int, unmapped: bool) -> str:
        if unmapped:
            if name := self._glyph_name(self.name, code):
                return character_named(name)
            return _at(self._codes, code) if self._codes or not _is_latin_or_digit(character) else character
        if _is_accented_or_ligature(character):
            return UNREADABLE
        if self.computer_modern and code < 128 and character not in self._codes + "\\" * (not self.large):
            return _at(self._codes, code)  # Some programs pass the font's own codes off as Unicode.
        if self._letterless and character.isascii() and character.isalpha():
            return _at(self._codes, code)
        return "∖" if character == "\\" else character

    def _styled(self, text: str, slanted: bool) -> tuple[str, Face]:
        name = unicodedata.name(text, "")
        if text not in "ℓℜℑ℘" and (name.startswith("MATHEMATICAL") or "\u2102" <= text <= "\u2134"):
            letter = unicodedata.decomposition(text).removeprefix("<font> ")
            if len(letter) == 4:
                alphabet = next((command for word, command in _ALPHABETS.items() if word in name), "")
                italic = "ITALIC" in name or text == "ℎ"
                face = _face(maths=True, italic=italic, bold="BOLD" in name, alphabet=alphabet)
                return chr(int(letter, 16)), face
        if "ﬀ" <= text <= "ﬆ":
            text = unicodedata.normalize("NFKC", text)
        if self.legacy:
            alphabet = self._alphabet if _is_latin_or_digit(text) else ""
            return text, _face(maths=True, italic=self._italic, bold=self._bold, alphabet=alphabet)
        if text == "ħ" or (self._unicode_maths and not (text.isascii() and text.isalpha())):
            return text, _face(maths=True)
        return text, _face(prose=self._prose, code=self._code, italic=self._italic or slanted, bold=self._bold)


def is_computer_modern(font: str) -> bool:
    return bool(re.match(r"cm[a-z]+\d|lmmath", font, re.IGNORECASE))


def character_named(name: str) -> str:
    """The character of a glyph that TeX's fonts call `name`."""
    name = name.partition(".")[0]  # `uniontext.1` is a variant of `uniontext`.
    name = _ALPHABET_ENDING.sub("", name)
    named = encodings.NAMED.get(name) or encodings.NAMED.get(_SIZE_ENDING.sub("", name))
    return named or (name if len(name) == 1 else UNREADABLE)


def _is_latin_or_digit(text: str) -> bool:
    return text.isascii() and text.isalnum()


def _is_greek_or_sign(character: str) -> bool:
    return "Α" <= character <= "ϵ" or "\u2100" <= character < "\u2c00"


def _is_accented_or_ligature(character: str) -> bool:
    """No maths font has these, so the name is a borrowed one."""
    return character.isalpha() and ("À" <= character <= "ÿ" or "ﬀ" <= character <= "ﬆ")


def _at(characters: str, code: int) -> str:
    return characters[code] if 0 <= code < len(characters) else UNREADABLE
