"""From what a recogniser wrote for one region to LaTeX as an author would write it."""

import re

from formula_rules.latex import symbols

_TOKEN = re.compile(r"\\(?:text[a-z]*|mbox|begin|end|operatorname|mathrm)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.|\S", re.DOTALL)
_TEXT = re.compile(r"\\(?:text[a-z]*|mbox)\s*\{([^{}]*)\}")
_COMMAND = re.compile(r"\\([A-Za-z]+)")
_SIZES = re.compile(r"\\(?:left|right|middle|[bB]igg?[lrm]?)(?![A-Za-z])(?:\s*\.)?")
_SPACED_NUMBER = re.compile(r"(?<![_^] )(?<![_^])\d(?: \d)*(?: \.(?: \d)+)?")
_SPACED_LETTERS = re.compile(r"(?<![\\A-Za-z])[A-Za-z](?: [A-Za-z](?![A-Za-z]))+")
_OPENING_WORD = re.compile(r"\s*(?=[A-Za-z ]*[aeiou])[A-Za-z](?: [a-z]){3,}(?: [A-Z])?(?![A-Za-z])(?! \()")
_SHORT_OPENING_WORD = re.compile(r"^\s*(?:[Ii] f|[Aa] t|o [fn]|[Ff] o r|[Ll] e t|a n d) (?=[A-Za-z\\])")
_UPRIGHT_NAME = re.compile(r"\\(?:operatorname|mathrm)\s*\{[A-Za-z ]*\}")
# A small column of two may come as the scripts of its bracket.
_STACK = re.compile(r"\[\s*_\s*\{([^{}]*)\}\s*\^\s*\{([^{}]*)\}\s*\]")
_NAMES = ("var", "Var", "cov", "Cov", "corr", "softmax", "sigmoid", "sign", "diag", "rank", "argmax", "argmin")
_DEPTH = {"{": 1, "(": 1, "[": 1, "\\{": 1, "\\begin": 1, "}": -1, ")": -1, "]": -1, "\\}": -1, "\\end": -1}
_SPACES = ("\\,", "\\;", "\\:", "\\!", "\\ ", "~", "\\quad", "\\qquad")
_PUNCTUATION = (",", ";", ".", ":", "\\colon", "\\bullet", *_SPACES)


def tokens_of(latex: str) -> list[str]:
    return _TOKEN.findall(latex)


def is_infix(token: str) -> bool:
    return symbols.kind(token) in ("relation", "operator") and token != "\\|"


def tidied(latex: str) -> list[str]:
    """The formulae in it, without the words between them."""
    # A "\left" may have its "\right" in another row, and the size of a bracket means nothing.
    latex = _SIZES.sub(" ", latex)
    latex = _COMMAND.sub(lambda found: " ".join(found[1]) if found[1] in _NAMES else found[0], latex)
    latex = _UPRIGHT_NAME.sub(lambda found: found[0].replace(" ", ""), latex)
    latex = _STACK.sub(r"\\begin{bmatrix} \2 \\\\ \1 \\end{bmatrix}", latex)
    formulas = []
    for stretch in _between_words(tokens_of(_without_opening_word(latex))):
        text = _SPACED_NUMBER.sub(lambda found: found[0].replace(" ", ""), " ".join(_trimmed(stretch)))
        formulas.append(_SPACED_LETTERS.sub(_with_names, text))
    return [formula for formula in formulas if formula]


def _without_opening_word(latex: str) -> str:
    """The model may spell a word like a product: `T a k e x = 1`. The last letter is the formula's first."""
    latex = _SHORT_OPENING_WORD.sub("", latex)
    word = _OPENING_WORD.match(latex)
    if word is None or _with_names(word) != word[0]:
        return latex
    goes_on = latex[word.end() :].lstrip().startswith("\\")
    return latex[word.end() :] if goes_on else latex[word.end() - 1 :]


def _between_words(tokens: list[str]) -> list[list[str]]:
    stretches: list[list[str]] = [[]]
    depth = 0
    for at, token in enumerate(tokens):
        depth = max(depth + _DEPTH.get(_command_of(token), 0), 0)
        text = _TEXT.fullmatch(token)
        if text is None:
            stretches[-1].append(token)
            continue
        words = text[1].strip()
        before = next((each for each in reversed(tokens[:at]) if each not in _SPACES), "")
        after = next((each for each in tokens[at + 1 :] if each not in _SPACES), "")
        if words.isalpha() and (len(words) == 1 or _is_name(words)):
            stretches[-1] += words  # letter by letter, like the names that the recogniser did not take for text
        elif depth or is_infix(before) or is_infix(after) or (words.isalpha() and tokens[at + 1 : at + 2] == ["("]):
            stretches[-1].append(token)
        else:
            stretches.append([])
    return stretches


def _command_of(token: str) -> str:
    return token.partition("{")[0].strip() if token.startswith(("\\begin", "\\end")) else token


def _trimmed(tokens: list[str]) -> list[str]:
    """A slide may leave the right side of an equation to be filled in."""
    while tokens and (tokens[-1] in _PUNCTUATION or is_infix(tokens[-1])):
        tokens = tokens[:-1]
    while tokens and tokens[0] in _PUNCTUATION:
        tokens = tokens[1:]
    return tokens


def _is_name(word: str) -> bool:
    return word in _NAMES or (len(word) > 2 and symbols.kind(f"\\{word}") == "function")


def _with_names(letters: re.Match[str]) -> str:
    """`n v a r` is n times the variance: a name ends the run, or is followed by its argument."""
    run = letters[0].replace(" ", "")
    for start in range(len(run)):
        for end in (len(run), len(run) - 1):
            if _is_name(name := run[start:end]):
                command = f"\\operatorname{{{name}}}" if name in _NAMES else f"\\{name}"
                return " ".join([*run[:start], command, *run[end:]])
    return letters[0]
