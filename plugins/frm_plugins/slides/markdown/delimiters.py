"""Where a formula in Markdown ends, and whether it is one at all: dollars are also money, and `\\[` a bracket."""

import re

LONGEST = 20_000

_INLINE = re.compile(
    r"(?:\\(?:text|mbox)\w*\{[^{}\n]{0,200}\}|\\.|[^$\\\n]|\n(?![ \t>]*(?:\n|[-*+] |#))){1,2000}+\$", re.DOTALL
)
_WORDS_IN_MATHS = re.compile(
    r"\\(?:text|mbox|math|operatorname|begin|end|label|tag|color)\w*\*?\{[^{}]{0,500}\}|\\[A-Za-z]+"
)
_SIGNS = re.compile(r"[\\^_=<>+|≤≥≠∈]")
_WORD = re.compile(r"(?<![\w{])(?!(?:sin|cos|tan|log|exp|max|min|lim|det|mod|var)\b)[^\W\d_]{3,}(?![\w(}])")
_SENTENCE = re.compile(r"(?<!\w)[^\W\d_]{3,40},? [^\W\d_]{2,40},? [^\W\d_]{3,}")
_BLANK_LINE = re.compile(r"\n[ \t>]*\n")
_STRUCTURE = re.compile(r"^(?:#{1,6} |---|```|:::)", re.MULTILINE)
COMPUTED = re.compile(r"`(?:r|\{\w+\}) [^`\n]{0,200}`")


def count_words(latex: str) -> int:
    """How many words of prose stand in what claims to be a formula."""
    return len(_WORD.findall(_WORDS_IN_MATHS.sub(" ", latex)))


def inline_end(text: str, start: int) -> int | None:
    """The place of the `$` that closes the one just before `start`."""
    found = _INLINE.match(text, start)
    if found is None:
        return None
    end = found.end() - 1
    latex, before, after = (
        COMPUTED.sub("0", text[start:end]),
        text[max(start - 2, 0) : start - 1],
        text[end + 1 : end + 2],
    )
    if "`" in latex or not latex.strip():
        return None
    words, signs = count_words(latex), _SIGNS.search(latex)
    if latex[0].isspace() or latex[-1].isspace():
        # Pandoc wants no space inside the dollars, but Jupyter and Marp's users type it.
        is_price = before.isdigit() or after.isdigit() or (latex[0].isdigit() and not signs)
        fits = not (is_price or words or after.isalpha() or after == "\\") and bool(
            signs or len(latex.split()) == 1 or "(" in latex
        )
    elif after.isdigit():
        fits = latex[0] == "\\"
    elif after.isalpha():  # $HOME/$USER and df$x, df$y, but not $n$th
        fits = latex[0] == "\\" or not (
            latex[-1] in "/:-,;" or (words and not signs) or (before.isalpha() and " " in latex)
        )
    else:
        fits = bool(signs) or not (words > 1 or (latex[0].isdigit() and (words or before.isalpha())))
    return end if fits else None


def looks_unclosed(text: str, start: int) -> bool:
    """Whether what follows a lone `$` is more like a formula than like a price or a variable of the shell."""
    return re.match(r"[^\s$`]{0,20}?(?:\\[A-Za-z]{2}|\^|_\{)|[A-Za-z] ?[=+<>(]", text[start : start + 30]) is not None


def display_end(text: str, start: int, closer: str) -> int | None:
    """A missing closer must not swallow the prose up to the next formula."""
    end = text.find(closer, start, start + LONGEST)
    if end < 0:
        return None
    latex = text[start:end]
    spans_blocks = _BLANK_LINE.search(latex) or _STRUCTURE.search(latex)
    if spans_blocks and (_STRUCTURE.search(latex) or (closer == "$$" and _has_prose(latex))):
        return None
    return end


def _has_prose(latex: str) -> bool:
    bare = re.sub(r"%.*", "", _WORDS_IN_MATHS.sub("=", latex))
    return bool(_SENTENCE.search(bare)) or any(
        count_words(part) and not _SIGNS.search(part) for part in _BLANK_LINE.split(bare)
    )


def is_escaped_bracket(latex: str) -> bool:
    """`\\[1\\]` and `\\(see above\\)` are how Markdown spells plain brackets."""
    if _SIGNS.search(latex) or latex.startswith("\n"):
        return False
    return bool(count_words(latex)) or re.fullmatch(r"[\d,– ]*|\.\.\.", latex) is not None
