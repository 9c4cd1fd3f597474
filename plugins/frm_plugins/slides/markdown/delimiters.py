"""Where a formula in Markdown ends, and whether it is one at all: dollars are also money, and `\\[` a bracket."""

import re

LONGEST = 20_000

_INLINE = re.compile(
    r"(?:\\(?:text|mbox)\w*\{[^{}\n]{0,200}\}|\\.|[^$\\\n]|\n(?![ \t>]*(?:\n|#|~~~|---|:::))){1,2000}+\$", re.DOTALL
)
_WORDS_IN_MATHS = re.compile(
    r"\\(?:text|mbox|math|operatorname|begin|end|label|tag|color)\w*\*?\{[^{}]{0,500}\}|\\[A-Za-z]+"
)
_SIGNS = re.compile(r"[\\^_=<>+|≤≥≠∈]")
_WORD = re.compile(r"(?<![\w{])(?!(?:sin|cos|tan|log|exp|max|min|lim|det|mod|var)\b)[^\W\d_]{3,}(?![\w(}])")
_SENTENCE = re.compile(r"(?<!\w)[^\W\d_]{3,40},? [^\W\d_]{2,40},? [^\W\d_]{3,}")
_PHRASE = re.compile(r"[^\W\d_]{2}[,.;:!?]?\s+[^\W\d_]{2}")
_LIKE_AN_ITEM = re.compile(r"\n[ \t>]*[-*+] ")
_ITEM_OF_WORDS = re.compile(r"\n[ \t>]*[-*+] [^\W\d_]{2,} \w")  # "- or 6"
_BLANK_LINE = re.compile(r"\n[ \t>]*\n")
_STRUCTURE = re.compile(r"^(?:#{1,6} |---|[ \t>]*(?:```|~~~|:::))", re.MULTILINE)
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
    latex = COMPUTED.sub("0", text[start:end])
    before = text[max(start - 2, 0) : start - 1]
    after = text[end + 1 : end + 2]
    return end if _is_formula(latex, before, after) else None


def _is_formula(latex: str, before: str, after: str) -> bool:
    """`before` and `after` are the characters just outside the dollars."""
    if not latex.strip() or _holds_code(latex):
        return False
    if _spans_two_items(latex):
        return False
    if latex != latex.strip():
        return _is_padded_formula(latex, before, after)
    if latex.startswith("\\"):
        return True
    if after.isdigit():  # $5-$10
        return False
    has_signs = _SIGNS.search(latex) is not None
    is_cut_off = latex[-1] in "/:-,;"
    words = count_words(latex)
    if after.isalpha():  # $HOME/$USER and df$x, df$y, but not $n$th
        is_column = before.isalpha() and " " in latex
        return not (is_cut_off or is_column or (words and not has_signs))
    if has_signs:
        return True
    if latex[0].isdigit() and (words or before.isalpha()):  # US$5
        return False
    return words < 2 or not (is_cut_off or _has_phrase(latex))  # $MSA/MSE$ has names, but no phrase.


def _spans_two_items(latex: str) -> bool:
    """Whether the dollars belong to two items of a list, though a formula's line may start with a minus too."""
    if not _LIKE_AN_ITEM.search(latex):
        return False
    if latex != latex.strip() or _has_phrase(latex):
        return True
    return _ITEM_OF_WORDS.search(latex) is not None and not _SIGNS.search(latex)


def _is_padded_formula(latex: str, before: str, after: str) -> bool:
    """Pandoc wants no space inside the dollars, but Jupyter and Marp's users type it."""
    has_signs = _SIGNS.search(latex) is not None
    is_price = before.isdigit() or after.isdigit() or (latex[0].isdigit() and not has_signs)
    opens_another = after.isalpha() or after == "\\"
    if latex[0].isspace():  # Then it is no variable of the shell, and capitals are a name: $ MSE = 3 $.
        latex = re.sub(r"\b[A-Z]{3,}\b", "X", latex)
    if is_price or opens_another or count_words(latex):
        return False
    return has_signs or len(latex.split()) == 1 or "(" in latex


def _has_phrase(latex: str) -> bool:
    """Whether two words follow each other with no sign between them."""
    return count_words(latex) > 0 and _PHRASE.search(_WORDS_IN_MATHS.sub("=", latex)) is not None


def _holds_code(latex: str) -> bool:
    return "`" in _WORDS_IN_MATHS.sub("", COMPUTED.sub("", latex))


def looks_unclosed(text: str, start: int) -> bool:
    """Whether what follows a lone `$` is more like a formula than like a price or a variable of the shell."""
    return re.match(r"[^\s$`]{0,20}?(?:\\[A-Za-z]{2}|\^|_\{)|[A-Za-z] ?[=+<>(]", text[start : start + 30]) is not None


def display_end(text: str, start: int, closer: str) -> int | None:
    """A missing closer must not swallow the prose up to the next formula."""
    end = text.find(closer, start, start + LONGEST)
    if end < 0:
        return None
    latex = text[start:end]
    if _STRUCTURE.search(latex) or _holds_code(latex):
        return None
    if closer == "$$" and _BLANK_LINE.search(latex) and _has_prose(latex):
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
