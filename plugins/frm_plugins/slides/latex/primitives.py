"""TeX's commands for groups and for making names, by which authors define whole alphabets of macros."""

from collections.abc import Sequence

from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.tokens import Builtin, as_name


def _expand_after(tex: Expander) -> None:
    stream, held = tex.stream, [tex.stream.single()]
    following = stream.single()
    while following == "\\expandafter":
        held.append(stream.single())
        following = stream.single()
    if following in tex.definitions.macros and type(following) is not Builtin:
        tex.expand(following)
    elif following in ("\\csname", "\\else", "\\fi"):
        tex.commands[following](tex)
    else:
        held.append(following)
    stream.push([token for token in held if token])


def _name_of(tex: Expander, tokens: Sequence[str] | None) -> None:
    name = f"\\{as_name(tex.expanded(tokens or []))}"
    if name in tex.definitions.macros:
        tex.stream.push([name])
    else:
        tex.stream.push([Builtin(name) if name[1:2].isalpha() and "{" not in name else "\\relax"])


COMMANDS: dict[str, Command] = {
    "\\expandafter": _expand_after,
    "\\csname": lambda tex: _name_of(tex, tex.stream.until(["\\endcsname"])),
    **dict.fromkeys(("\\csuse", "\\@nameuse"), lambda tex: _name_of(tex, tex.stream.argument())),
    "\\begingroup": lambda tex: tex.definitions.open("\\begingroup"),
    "\\endgroup": lambda tex: tex.definitions.close("\\begingroup"),
    "\\ close": lambda tex: tex.definitions.close(as_name(tex.stream.argument())),
    "\\ExplSyntaxOn": lambda tex: tex.stream.until(["\\ExplSyntaxOff"]),
}
