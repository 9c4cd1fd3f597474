"""Beamer's overlays and modes: what is shown at all, and what is shown together."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.tokens import as_name

# A set of overlays is an integer with a bit for each.
_LAST = 40
ALWAYS = (1 << _LAST) - 1
SHOW, SHOWN = "\\ show ", "\\ shown"
_MODES = ("beamer", "presentation", "all", "handout", "article", "trans", "second")


def is_handout(tex: Expander) -> bool:
    return "handout" in tex.options


def is_left_out(tex: Expander, overlay: Sequence[str] | None, handout: bool = False) -> bool:
    return not steps(as_name(tex.expanded(overlay or [])), 1, handout)


def steps(overlay: str, current: int, handout: bool = False) -> int:
    """The overlays that a specification such as `1,3-|handout:0` names; `current` is the value of `+`."""
    ours = ("handout" if handout else "beamer", "presentation", "all")
    parts = [part for part in overlay.replace(" ", "").split("|") if "@" not in part]
    for part in parts[::-1]:
        mode, _, ranges = part.rpartition(":") if part not in _MODES else (part, "", "")
        if mode in ours or not (mode or handout):
            return _ranges(ranges, current)
    return 0 if parts and all(part in _MODES for part in parts) else ALWAYS


def _ranges(ranges: str, current: int) -> int:
    def relative(found: re.Match[str]) -> str:
        return str(max(current - (found[1] == ".") + int(found[2] or 0), 1))

    chosen = 0
    for part in re.sub(r"([+.])(?:\((-?[0-9]{1,3})\))?", relative, ranges).split(","):
        found = re.fullmatch(r"([0-9]{0,4})(-?)([0-9]{0,4})", part)
        if found is None or not part:
            return ALWAYS
        first = int(found[1] or 1)
        last = int(found[3] or _LAST) if found[2] else first
        for step in range(min(max(first, 1), _LAST), min(last, _LAST) + 1):
            chosen |= 1 << (step - 1)
    return chosen


def variants(pieces: Sequence[tuple[str, int]]) -> Iterator[list[str]]:
    """A formula as it looks on each overlay, but for looks to which a later or earlier overlay only adds."""
    sets = {shown for _, shown in pieces}
    if sets <= {ALWAYS}:
        yield [token for token, _ in pieces]
        return
    looks = {frozenset(shown for shown in sets if shown >> step & 1): None for step in range(_LAST)}
    for look in looks:
        if not any(look < other for other in looks):
            yield [token for token, shown in pieces if shown in look]


def _marked(tex: Expander, shown: int, tokens: list[str]) -> list[str]:
    if not shown:
        return []
    return [f"{SHOW}{shown}", *tokens, SHOWN] if tex.in_maths else [*tokens, " "]


def _read_steps(tex: Expander, overlay: list[str] | None) -> int:
    text = as_name(tex.expanded(overlay or []))
    shown = steps(text, tex.overlay)
    tex.overlay += "+" in text
    return shown


def _only(tex: Expander) -> None:
    overlay, content = tex.stream.overlay(), tex.stream.argument()
    tex.stream.push(_marked(tex, _read_steps(tex, overlay or tex.stream.overlay()), content))


def _alternatives(tex: Expander, three: bool = False) -> None:
    overlay = tex.stream.overlay()
    contents = [tex.stream.argument() for _ in range(2 + three)]
    shown = _read_steps(tex, overlay or tex.stream.overlay())
    before = ((shown & -shown) - 1) & ALWAYS
    sets = (before, shown, ALWAYS & ~shown & ~before) if three else (shown, ALWAYS & ~shown)
    tex.stream.push([token for pair in zip(sets, contents, strict=True) for token in _marked(tex, *pair)])


def _uncover(tex: Expander, hides: bool = False) -> None:
    """What is covered keeps its place, so it belongs to the formula on every overlay."""
    stream = tex.stream
    _ = stream.take("*") or stream.take("+")
    shown = _read_steps(tex, stream.overlay())
    content = stream.optional("{", "}") or []
    stream.push(content if shown != (ALWAYS if hides else 0) else [])


def _mode(tex: Expander) -> None:
    stream = tex.stream
    if stream.take("*"):
        tex.options.add("ignorenonframetext")
        return
    left_out = is_left_out(tex, stream.overlay(), is_handout(tex))
    content = stream.optional("{", "}")
    if content is not None:
        stream.push([] if left_out else content)
    elif left_out and stream.until(["\\mode"]) is not None:
        stream.push(["\\mode"])


COMMANDS: dict[str, Command] = {
    "\\only": _only,
    "\\alt": _alternatives,
    "\\temporal": partial(_alternatives, three=True),
    **dict.fromkeys(("\\uncover", "\\visible", "\\onslide"), _uncover),
    "\\invisible": partial(_uncover, hides=True),
    "\\mode": _mode,
}
