"""Which character stands at which code in the maths fonts that predate Unicode. `�` marks what we cannot write."""

# Parts of signs that have no character of their own.
NOT, MAPS_FROM, HOOK = "\u0338", "\ue000", "\ue001"
BRACE_TIP, RADICAL_PIECE = "\ue002", "\ue003"

_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_GREEK_CAPITALS = "ΓΔΘΛΞΠΣΥΦΨΩ"


def amended(codes: str, changes: dict[int, str]) -> str:
    """The encoding with each run of characters put in from its code on."""
    for start, run in changes.items():
        codes = codes[:start].ljust(start, "�") + run + codes[start + len(run) :]
    return codes


TEX_TEXT = _GREEK_CAPITALS + "ﬀﬁﬂﬃﬄıȷ`´ˇ˘¯˚¸ßæœøÆŒØ"
TEX_LETTERS = (
    f"{_GREEK_CAPITALS}αβγδϵζηθικλμνξπρστυϕχψωεϑϖϱςφ↼↽⇀⇁{HOOK}�▷◁0123456789.,</>⋆∂{_CAPITALS}♭♮♯⌣⌢ℓ"
    f"{_CAPITALS.lower()}ıȷ℘\u20d7�"
)
TEX_SYMBOLS = (
    f"−⋅×∗÷⋄±∓⊕⊖⊗⊘⊙◯∘•≍≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻←→↑↓↔↗↘≃⇐⇒⇑⇓⇔↖↙∝′∞∈∋△▽{NOT}{MAPS_FROM}∀∃¬∅ℜℑ⊤⊥ℵ{_CAPITALS}"
    "∪∩⊎∧∨⊢⊣⌊⌋⌈⌉{}⟨⟩|‖↕⇕∖≀√⨿∇∫⊔⊓⊑⊒§†‡¶♣♢♡♠"
)
TEX_LARGE = (
    "()[]⌊⌋⌈⌉{}⟨⟩|‖/∖()()[]⌊⌋⌈⌉{}⟨⟩/∖()[]⌊⌋⌈⌉{}⟨⟩/∖/∖⎛⎞⎡⎤⎣⎦⎢⎥⎧⎫⎩⎭⎨⎬⎪|⎝⎠⎜⎟⟨⟩⨆⨆∮∮⨀⨀⨁⨁⨂⨂∑∏∫⋃⋂⨄⋀⋁∑∏∫⋃⋂⨄⋀⋁∐∐"
    f"ˆˆˆ˜˜˜[]⌊⌋⌈⌉{{}}√√√√⎷{RADICAL_PIECE * 2}‖��{BRACE_TIP * 4}��"
)
AMS_A = "⊡⊞⊠□■⋅◊⧫↻↺⇌⇋⊟⊩⊪⊨↠↞⇇⇉⇈⇊↾⇂↿⇃↣↢⇆⇄↰↱⇝↭↫↬≗≿≳⪆⊸∴∵≑≜≾≲⪅⪕⪖⋞⋟≼≦⩽≶‵�≓≒≽≧⩾≷⊏⊐⊳⊲⊵⊴★≬▼▶◀��△▲▽≖⋚⋛⪋⪌¥⇛⇚✓⊻⊼⩞∠∡∢∝"
AMS_B = f"≨≩≰≱≮≯⊀⊁��������������������≁≇����⊊⊋������⊈⊉∦∤��⊬⊮⊭⊯⋭⋬⋪⋫↚↛⇍⇏⇎↮⋇∅∄{_CAPITALS}ˆˆ˜˜"

# Adobe's Symbol font from code 32 on, which Office and its equation editors move to U+F020.
SYMBOL = "�" * 32 + (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεϕγηιφκλμνοπθρστυϖωξψζ{|}∼"
    + "�" * 34
    + "ϒ′≤/∞f♣♢♡♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|−�ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪�⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"
)

# What MathType and Office's old equation editor add to Symbol.
MT_EXTRA = amended("", {73: "⋂", 75: "…⋯⋮", 79: "⋱", 85: "⋃", 104: "ħ", 108: "ℓ∓", 111: "∘", 114: "\u20d7"})

# Office names the variants in Cambria Math by their glyph numbers, which read as letters of unrelated scripts.
CAMBRIA_VARIANTS = {
    "\u0dcd": "∑", "σ": "∑", "\u0dd1": "∏", "ς": "∏", "\u0db1": "∫", "\u05ec": "∫", "\u0db5": "∬", "\u0dbb": "∮",
    "\u0ddc": "ˆ", "\u0ddd": "ˆ", "\u0de0": "ˆ", "\u0de1": "ˆ", "\u0de2": "ˆ", "\u01b8": "ˆ", "\u1218": "ˆ",
    "\u0de4": "˜", "\u0de5": "˜", "\u0de8": "˜", "\u0de9": "˜", "\u01c1": "˜", "\u121a": "˜",
    "\u04a7": "¯", "\u0d24": "¯", "\u0d25": "¯", "\u0526": "\u20d7", "\u1236": "˙", "\u1237": "¨",
    "\u124a": "{", "\u1250": "{", "\u0d5e": "{",
}  # fmt: skip

# macOS takes the lowest codes of TeX's fonts for those of its keyboard signs.
MAC_CODES = {
    "⇥": 2, "⇤": 3, "⌅": 4, "⇧": 5, "⌃": 6, "⌥": 7, "⌦": 10, "↵": 11, "✏": 15, "⇣": 16, "⌘": 17, "✓": 18, "◆": 19,
    "\uf8ff": 20, "⌫": 23, "⇠": 24, "⇡": 25, "⇢": 26, "⌧": 28,
}  # fmt: skip

# Characters that look alike, as the one that the rest of the reader knows.
SAME = {
    "µ": "μ", "\u2126": "Ω", "∆": "Δ", "·": "⋅", "∙": "⋅", "∣": "|", "⏐": "|", "∥": "‖", "\u2329": "⟨", "\u232a": "⟩",
    "\u3008": "⟨", "\u3009": "⟩", "◦": "∘", "∶": ":", "⁄": "/", "∕": "/", "⧵": "∖", "ℏ": "ħ", "‐": "-", "‑": "-",
    "\xad": "-", "\u0302": "ˆ", "\u0303": "˜", "\u0304": "¯", "\u0305": "¯", "ˉ": "¯", "\u0306": "˘", "\u0307": "˙",
    "\u0308": "¨", "\u030a": "˚", "\u030c": "ˇ", "\u0301": "´", "\u0300": "`", "⟂": "⊥", "\ue020": NOT,
    "\uf8eb": "⎛", "\uf8ec": "⎜", "\uf8ed": "⎝", "\uf8ee": "⎡", "\uf8ef": "⎢", "\uf8f0": "⎣", "\uf8f1": "⎧",
    "\uf8f2": "⎨", "\uf8f3": "⎩", "\uf8f4": "⎪", "\uf8f6": "⎞", "\uf8f7": "⎟", "\uf8f8": "⎠", "\uf8f9": "⎤",
    "\uf8fa": "⎥", "\uf8fb": "⎦", "\uf8fc": "⎫", "\uf8fd": "⎬", "\uf8fe": "⎭", "\uf8e6": "|", "\uf6be": "ȷ",
}  # fmt: skip

# Glyph names of TeX's fonts that PDFium does not know, without their endings for size.
NAMED = {
    "parenleft": "(", "parenright": ")", "bracketleft": "[", "bracketright": "]", "braceleft": "{", "braceright": "}",
    "floorleft": "⌊", "floorright": "⌋", "ceilingleft": "⌈", "ceilingright": "⌉", "angbracketleft": "⟨",
    "angbracketright": "⟩", "vextendsingle": "|", "vextenddouble": "‖", "slash": "/", "backslash": "∖",
    "summation": "∑", "product": "∏", "coproduct": "∐", "integral": "∫", "contintegral": "∮", "radical": "√",
    "uniontext": "⋃", "uniondisplay": "⋃", "intersection": "⋂", "logicaland": "⋀", "logicalor": "⋁",
    "circleplustext": "⨁", "circleplusdisplay": "⨁", "circlemultiply": "⨂", "hat": "ˆ", "tilde": "˜",
    "radicalbt": "⎷", "radicalvertex": RADICAL_PIECE, "radicaltp": RADICAL_PIECE,
    "bracehtipdownleft": BRACE_TIP,
    "bracehtipdownright": BRACE_TIP, "bracehtipupleft": BRACE_TIP,
    "bracehtipupright": BRACE_TIP, "prime": "′",
    "negationslash": NOT, "mapsto": MAPS_FROM, "mapstochar": MAPS_FROM, "arrowhookleft": HOOK,
    "bardbl": "‖", "vector": "\u20d7", "epsilon1": "ϵ", "rho1": "ϱ", "pi1": "ϖ", "lscript": "ℓ", "star": "⋆",
    "latticetop": "⊤", "owner": "∋", "triangle": "△", "circledot": "⊙", "circleminus": "⊖", "nabla": "∇",
    "lessmuch": "≪", "greatermuch": "≫", "follows": "≻", "followsequal": "⪰", "precedesequal": "⪯",
    "similarequal": "≃", "turnstileleft": "⊢", "turnstileright": "⊣", "Rfractur": "ℜ", "Ifractur": "ℑ",
    "diamondmath": "⋄", "triangleright": "▷", "triangleleft": "◁", "trianglerightsld": "▶", "square": "□",
    "lessorequalslant": "⩽", "greaterorequalslant": "⩾", "defines": "≜", "planckover2pi1": "ħ", "planckover2pi": "ħ",
    "subsetnoteql": "⊊", "notexistential": "∄", "notbar": "∤", "check": "✓",
    "shortleftarrow": "←", "shortrightarrow": "→", "llbracket": "⟦", "rrbracket": "⟧",
    # As newtx, Kp, Math Design and MnSymbol call them.
    "nequal": "≠", "nelement": "∉", "simequal": "≅", "iinteg": "∬", "iiinteg": "∭", "barex": "|", "bardblex": "‖",
    "angleleft": "⟨", "angleright": "⟩", "radicallow": "√", "emptysetstress": "∅", "vec": "\u20d7", "dotacc": "˙",
    "ddotacc": "¨", "parenlefttpA": "⎛", "parenleftexA": "⎜", "parenleftbtA": "⎝", "parenrighttpA": "⎞",
    "parenrightexA": "⎟", "parenrightbtA": "⎠", "rootbot": "⎷", "rootmod": RADICAL_PIECE, "roottop": RADICAL_PIECE,
    "leftrightline": "−", "Leftrightline": "=",
    # PDFium knows those from here on, but does not look at a name where the PDF gives a character.
    "minus": "−", "periodcentered": "⋅", "circleplus": "⊕", "openbullet": "∘", "greaterequal": "≥",
    "propersuperset": "⊃", "precedes": "≺", "fi": "fi", "fl": "fl", "ffi": "ffi", "Gamma": "Γ", "Delta": "Δ",
    "Phi": "Φ", "Psi": "Ψ", "beta": "β", "gamma": "γ", "delta": "δ", "lambda": "λ", "sigma": "σ", "upsilon": "υ",
    "phi": "ϕ", "chi": "χ",
}  # fmt: skip
