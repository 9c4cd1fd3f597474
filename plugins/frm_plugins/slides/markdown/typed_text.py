"""Running Markdown as the runs in which typed formulae are looked for."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from frm_plugins.slides.typed.runs import BOLD, ITALIC, Run

_OPAQUE = Run("?", code=True)
# The end of a line parts two formulae as a wide gap does, but a sum or a sentence may go on after it.
_SOFT_BREAK = "   "
_TAG = re.compile(r"<(/?)([A-Za-z]+)")
_SCRIPT_TAGS = {"sub": "_", "sup": "^"}
_STYLE_TAGS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "var": ITALIC}
_TAGS_IN_A_LINE = ("span", "font", "u", "mark", "small", "big")
_TABLE_RULING = re.compile(r"^(?=.*\|)(?=.*--)[-+|:= ]+$", re.MULTILINE)
_VARIABLES = re.compile(r"[A-Za-zΑ-ω]{1,2}")
_OPENS_EMPHASIS = re.compile(r"""[\s(\[{"'“„‘«=+−–—/|,:-]|$""")
# Pandoc's `x^2^` and `x~i~`, but not `x^2+y^2`.
_PANDOC_RAISED = re.compile(r"\^([^\s^{}]{1,20})\^(?![\w{(−-])")
_PANDOC_LOWERED = re.compile(r"(?<![\s~])~([\w,+-]{1,20})~(?!~)")
# Signs that programs are not written with: Greek, raised and lowered characters, and mathematical operators.
_TYPESET = re.compile("[Α-ω²³¹×·′ᴬ-ᵪ⁰-ₜ∀-⋿]")
_PROGRAM = re.compile(
    r"""[#"`$@\\] | // | == | [-+*]= | <- | [;:{]$ | [A-Za-z]\.[A-Za-z]+\( | ^\s*(?:return|end|import|def|let|var)\b""",
    re.MULTILINE | re.VERBOSE,
)


def is_display(block: str) -> bool:
    """Whether an indented block is mathematics. Indenting is plain text's way to display it, as well as code."""
    return _TYPESET.search(block) is not None and _PROGRAM.search(block) is None


def is_table(inline: Token) -> bool:
    return _TABLE_RULING.search(inline.content) is not None


def runs_of(inline: Token) -> list[Run]:
    """Code, links and what is already LaTeX are opaque: no formula is found in them or joined to them."""
    has_cells = is_table(inline)
    tokens = _with_typed_signs(inline.children or ())
    runs: list[Run] = []
    script = ""
    in_link = False
    for place, token in enumerate(tokens):
        closes, tag = _tag(token)
        if tag == "a":
            in_link = not closes
            runs.append(_OPAQUE)
        elif in_link or tag in _STYLE_TAGS or tag in _TAGS_IN_A_LINE:
            continue
        elif tag in _SCRIPT_TAGS:
            script = "" if closes else _SCRIPT_TAGS[tag]
        elif token.type == "text":
            runs.append(Run(_text(token.content, has_cells), script, style=_style(tokens, place)))
        else:
            runs.append(_other_run(token, script, has_cells))
    return runs


def _tag(token: Token) -> tuple[bool, str]:
    """Whether it closes, and its name in HTML: `**` and `<strong>` are the same."""
    if token.nesting:
        return token.nesting < 0, token.tag
    tag = _TAG.match(token.content) if token.type == "html_inline" else None
    if tag is None:
        return False, ""
    return bool(tag[1]), tag[2].lower()


def _with_typed_signs(children: Sequence[Token]) -> list[Token]:
    """Gives back the signs that Markdown took for emphasis, as in `2*3 + 4*5` and `(a)_{i} + b_{j}`."""
    tokens = [token for token in children if token.type != "text" or token.content]
    opened = []
    for place, token in enumerate(tokens):
        if token.type in ("em_open", "strong_open"):
            opened.append(place)
        elif token.type in ("em_close", "strong_close"):
            first = opened.pop()
            if _is_glued(tokens, first, place) and not _holds_variables(tokens, first + 1):
                tokens[first] = tokens[place] = Token("text_special", "", 0, content=token.markup)
    return tokens


def _is_glued(tokens: Sequence[Token], opener: int, closer: int) -> bool:
    """Whether an emphasis touches an operand outside it."""
    before = _text_at(tokens, opener - 1)[-1:]
    after = _text_at(tokens, closer + 1)[:1]
    return not _OPENS_EMPHASIS.match(before) or after.isalnum()


def _text_at(tokens: Sequence[Token], place: int) -> str:
    return tokens[place].content if 0 <= place < len(tokens) and tokens[place].type == "text" else ""


def _holds_variables(tokens: Sequence[Token], place: int) -> bool:
    """Whether an emphasis or a tag closes after one or two letters here."""
    while tokens[place].nesting > 0:
        place += 1
    is_closed = place + 1 < len(tokens) and _tag(tokens[place + 1])[0]
    return is_closed and _VARIABLES.fullmatch(tokens[place].content) is not None


def _style(tokens: Sequence[Token], place: int) -> str:
    """Only letters that are set apart on their own have one. A bold sentence holds no vectors."""
    if not _holds_variables(tokens, place):
        return ""
    styles = set()
    for reach in (1, 2):  # `***x***` has two
        if place < reach or place + reach >= len(tokens):
            break
        closes, tag = _tag(tokens[place - reach])
        if closes or tag not in _STYLE_TAGS or _tag(tokens[place + reach]) != (True, tag):
            break
        styles.add(_STYLE_TAGS[tag])
    if BOLD in styles:
        return BOLD
    return ITALIC if styles else ""


def _text(text: str, is_table: bool) -> str:
    text = _PANDOC_RAISED.sub(r"^{\1}", text)
    text = _PANDOC_LOWERED.sub(r"_{\1}", text)
    return text.replace("|", "\n") if is_table else text


def _other_run(token: Token, script: str, is_table: bool) -> Run:
    match token.type:
        case "text_special":  # an escaped sign or an entity
            return Run(token.content, script)
        case "softbreak" if not is_table:
            return Run(_SOFT_BREAK)
        case "softbreak" | "hardbreak" | "html_inline":
            return Run("\n")
        case "markup" if token.content.startswith("{"):
            # The limit of `∑_{i=1}` looks like attributes, which stand apart or have a class or quotes.
            is_limit = re.fullmatch(r"\{\w=[^\s\"']+", token.content)
            return Run(token.content if is_limit else "\n")
        case "html" if token.content.startswith("<!--"):
            return Run(" ")
    return _OPAQUE
