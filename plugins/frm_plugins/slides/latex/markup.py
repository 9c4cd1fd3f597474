"""Commands that only shape what is shown: boxes, colours, lengths, accents and TikZ's loops."""

import re
import unicodedata
from functools import partial

from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.stream import Stream
from frm_plugins.slides.latex.tokens import Builtin, as_name, joined, template, tokenize
from frm_plugins.slides.latex.vocabulary import COMMAND_SHAPES, MATHS_ENVIRONMENTS

_MAX_TURNS = 30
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


def _values(items: str) -> list[str]:
    """TikZ's `1,3,...,9`."""
    values: list[str] = []
    listed = [item.strip() for item in items.split(",")][: _MAX_TURNS * 2]
    for at, item in enumerate(listed):
        if item != "...":
            values.append(item)
        elif values and all(re.fullmatch(r"-?[0-9]{1,9}", value) for value in [*values[-2:], *listed[at + 1 : at + 2]]):
            last, end = int(values[-1]), int((listed[at + 1 :] or values[-1:])[0])
            step = (last - int(values[-2]) if len(values) > 1 else 0) or (1 if end > last else -1)
            values += map(str, range(last + step, end, step)[:_MAX_TURNS])
    return values[:_MAX_TURNS]


def _for_each(tex: Expander) -> None:
    stream, names = tex.stream, []
    while stream.peek() not in ("in", "", "{"):
        if stream.optional() is None and (token := stream.single())[0] == "\\":
            names.append(str(token))
        if len(names) > 9:
            return
    stream.take("in")
    values = _values(joined(tex.expanded(stream.argument())))
    body = stream.argument() if stream.peek() == "{" else [*(stream.until([";"]) or []), ";"]
    # Most loops only draw, and one turn gives their words.
    turns = (
        values
        if "$" in body or "\\(" in body or "\\def" in body or "\\begin" in body or "\\input" in body
        else values[:1]
    )
    for value in turns[::-1]:
        parts = value.split("/") if len(names) > 1 else [value]
        given = {name: ["{", *tokenize(part, ""), "}"] for name, part in zip(names, parts, strict=False)}
        stream.push(
            [
                "\\begingroup",
                *(t for name, part in given.items() for t in ["\\def", name, *map(str, part)]),
                *body,
                "\\endgroup",
            ]
        )


def _inline_picture(tex: Expander) -> None:
    stream = tex.stream
    stream.optional()
    body = stream.argument() if stream.peek() == "{" else [*(stream.until([";"]) or []), ";"]
    stream.push([*template(r"\begin{tikzpicture}"), *body, *template(r"\end{tikzpicture}")])


COMMANDS: dict[str, Command] = {
    **{name: partial(_shaped, shape=shape) for name, shape in COMMAND_SHAPES.items()},
    **{f"\\{mark}": partial(_accent, mark=mark) for mark in _ACCENTS if not mark.isalpha()},
    **dict.fromkeys(("\\kern", "\\mkern", "\\hskip", "\\vskip", "\\mskip", "\\raise", "\\lower"), _length),
    **dict.fromkeys(("\\arraycolsep", "\\tabcolsep", "\\itemsep", "\\parskip", "\\parindent", "\\fboxsep"), _length),
    "\\foreach": _for_each,
    "\\tikz": _inline_picture,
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
