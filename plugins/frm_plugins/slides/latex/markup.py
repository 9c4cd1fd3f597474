"""Commands that only shape what is shown: boxes, colours, lengths and accents."""

import re
import unicodedata
from functools import partial

from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.stream import Stream
from frm_plugins.slides.latex.tokens import Builtin, as_name
from frm_plugins.slides.latex.vocabulary import COMMAND_SHAPES, MATHS_ENVIRONMENTS

_ACCENTS = dict(
    zip("\"'`^~=.cvuHr", "\u0308\u0301\u0300\u0302\u0303\u0304\u0307\u0327\u030c\u0306\u030b\u030a", strict=True)
)
LETTERS = {
    **{
        f"\\{name}": letter
        for name, letter in zip(["ss", "ae", "oe", "aa", "o", "O", "l", "i"], "ßæœåøØłi", strict=True)
    },
    **{f"\\{name}": name for name in ("LaTeX", "TeX")},
}
_LENGTH = re.compile(r" ?=? ?[-+]?(?:[\d.,]* ?(?:pt|em|ex|mm|cm|in|mu|bp|fill?)\b|[\d.]*\\[A-Za-z@]+)")


def read_shape(stream: Stream, shape: str) -> list[str]:
    """Take arguments of a shape (see `vocabulary`); gives those that are kept."""
    kept: list[str] = []
    for letter in shape:
        if letter == "s":
            stream.take("*")
        elif letter == "<":
            stream.overlay()
        elif letter in "op":
            stream.optional(*("[]" if letter == "o" else "()"))
        elif letter == "g":
            stream.optional("{", "}")
        elif letter == "m":
            stream.argument()
        elif letter == "U":
            kept += stream.argument()
        else:
            kept += [Builtin("\\text")] * (letter == "T")
            # A group that follows stays where it is: so a fault inside it spoils no more than it must.
            if letter != shape[-1] or stream.peek() != "{":
                kept += ["{", *stream.argument(), "}"]
    return kept


def _shaped(tex: Expander, shape: str) -> None:
    tex.stream.push(read_shape(tex.stream, shape))


def _accent(tex: Expander, mark: str) -> None:
    letters = as_name(LETTERS.get(token, token) for token in tex.stream.argument())
    if letters.isalpha():
        tex.stream.push([unicodedata.normalize("NFC", letters[0] + _ACCENTS[mark] + letters[1:])])


def _length(tex: Expander) -> None:
    """`\\kern-2pt` and its kin, whose argument has no braces."""
    stack = tex.stream.stack
    length = _LENGTH.match("".join(stack[:-9:-1]))
    left = length.end() if length else 0
    while left > 0:
        left -= len(stack.pop())


COMMANDS: dict[str, Command] = {
    **{name: partial(_shaped, shape=shape) for name, shape in COMMAND_SHAPES.items()},
    **{f"\\{mark}": partial(_accent, mark=mark) for mark in _ACCENTS if not mark.isalpha()},
    **dict.fromkeys(("\\kern", "\\mkern", "\\hskip", "\\vskip", "\\mskip", "\\raise", "\\lower"), _length),
    **dict.fromkeys(("\\arraycolsep", "\\tabcolsep", "\\itemsep", "\\parskip", "\\parindent", "\\fboxsep"), _length),
    "\\bgroup": lambda tex: tex.stream.push(["{"]),
    "\\egroup": lambda tex: tex.stream.push(["}"]),
    # The bare forms, by which an author's environment opens one of LaTeX's.
    **{
        f"\\{end}{name}": partial(lambda token, tex: tex.stream.push([token]), f"\\{end or 'begin'}{{{name}}}")
        for name in MATHS_ENVIRONMENTS
        for end in ("", "end")
    },
}


def as_letters(tex: Expander, token: str) -> str | None:
    """What a command such as `\\ss` or `\\c{c}` gives in text. In a formula these names may be the author's."""
    if token[1:] in _ACCENTS:
        _accent(tex, token[1:])
        return ""
    if token in LETTERS and token not in ("\\LaTeX", "\\TeX"):
        tex.stream.take_space()
    return LETTERS.get(token)
