"""`\\if…` in its forms. Where a switch is unknown, the first branch is read."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import partial

from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.macro import NO_VALUE, TRUE, Macro
from frm_plugins.slides.latex.tokens import Builtin, as_name

_COMPARISONS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}
_SWITCHES = (["\\iftrue"], ["\\iffalse"])


def _skip(tex: Expander, ends: Sequence[str]) -> str:
    """Pass over a branch; gives the command that ended it. Without one, nothing is passed over."""
    stack, depth = tex.stream.stack, 0
    for at in range(len(stack) - 1, -1, -1):
        token = stack[at]
        if token in ends and not depth:
            tex.stream.spend(len(stack) - at)
            del stack[at:]
            return token
        if token == "\\fi":
            depth -= 1
        elif token.startswith("\\if") and "\\newif" not in stack[at + 1 : at + 2]:
            tex.stream.spend(2)
            depth += _opens_condition(tex, token, stack[max(at - 2, 0) : at])
    tex.stream.spend(len(stack))
    if not tex.in_package:
        tex.stream.warn("a condition has no \\fi; all that follows it is read")
    return ""


def _opens_condition(tex: Expander, token: str, following: Sequence[str]) -> bool:
    if token in tex.definitions.macros:
        return tex.definitions.macros[token].body in _SWITCHES
    if token in tex.commands:
        return token in _TESTS or token == "\\ifcase"
    return tex.is_condition(token, lambda: as_name(following[::-1])[:1])


def _branch(tex: Expander, test: Callable[[Expander], bool]) -> None:
    if not test(tex):
        _skip(tex, ("\\else", "\\fi"))


def _unless(tex: Expander) -> None:
    name = tex.stream.single()
    if name in tex.definitions.macros:
        name = as_name(tex.definitions.macros[name].body)
    _branch(tex, lambda tex: not _TESTS.get(name, bool)(tex))


def other_condition(tex: Expander) -> bool:
    """A switch from a file that is not there. What is no such thing, as far as can be seen, stays a command."""
    return not tex.in_maths or "\\fi" in tex.stream.stack[-500:]


def _spelt_name(tex: Expander) -> str:
    return "\\" + as_name(tex.expanded(tex.stream.until(["\\endcsname"]) or []))


def _meaning(tex: Expander) -> object:
    token = tex.stream.single()
    if macro := tex.definitions.macros.get(token):
        return list(macro.body)
    if token in ("\\empty", "\\@empty"):
        return []
    return "\\relax" if type(token) is Builtin and token not in tex.commands else token  # as \csname makes it


def _same_meaning(tex: Expander) -> bool:
    meanings = [_meaning(tex), _meaning(tex)]
    if "\\undefined" in meanings or "\\@undefined" in meanings:
        return all(isinstance(token, str) and token[:1] == "\\" and token not in tex.commands for token in meanings)
    return meanings[0] == meanings[1]


def _character(tex: Expander) -> str:
    for _ in range(100):
        token = tex.stream.single()
        if token in tex.definitions.macros:
            tex.expand(token)
        elif token == "\\detokenize":
            tex.stream.push(["x"] if tex.stream.argument() else [])
        else:
            return token[:1]
    return ""


def _number(tex: Expander) -> int | None:
    stream = tex.stream
    sign = -1 if stream.take("-") else 1
    stream.take_space()
    token = stream.next()
    if token == "\\value":
        stream.argument()
    return _integer(as_name(tex.expanded([token])) if token in tex.definitions.macros else token, sign)


def _integer(text: str, sign: int = 1) -> int | None:
    return sign * int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else None


def _compares(tex: Expander) -> bool:
    left = _number(tex)
    compare = _COMPARISONS.get(tex.stream.peek())
    if compare is None:
        return False
    tex.stream.single()
    right = _number(tex)
    return left is not None and right is not None and compare(left, right)


def _case(tex: Expander) -> None:
    for _ in range(min(_number(tex) or 0, 100)):
        if _skip(tex, ("\\or", "\\else", "\\fi")) != "\\or":
            break


def _is_defined(tex: Expander, name: str) -> bool:
    return name in tex.definitions.macros or name in tex.commands


def _set(tex: Expander, name: str, value: bool) -> None:
    tex.definitions.define(f"\\if{name}", Macro([Builtin("\\iftrue" if value else "\\iffalse")]), everywhere=True)


def _new_switch(tex: Expander, name: str) -> None:
    _set(tex, name, False)
    for value in ("true", "false"):
        tex.definitions.define(f"\\{name}{value}", Macro(["\\setboolean", "{", name or " ", "}", "{", value, "}"]))


def _is_set(tex: Expander, name: str) -> bool:
    switch = tex.definitions.macros.get(f"\\if{name}")
    return tex.in_maths if name == "mmode" else switch is None or switch.body != ["\\iffalse"]


def _holds(tex: Expander) -> bool:
    """The test of `\\ifthenelse`."""
    test = as_name(tex.expanded(tex.stream.argument()))
    negated = re.match(r"\\(?:not|NOT)\b\s*", test)
    test = test[negated.end() :] if negated else test
    if negated and test.startswith("{"):
        test = test[1:-1]
    if found := re.fullmatch(r"\\equal\s*\{(.{0,500}?)\}\s*\{(.{0,500})\}", test):
        holds = found[1] == found[2]
    elif found := re.fullmatch(r"\\boolean\s*\{(.*)\}", test):
        holds = _is_set(tex, found[1])
    elif found := re.fullmatch(r"\\isempty\s*\{(.*)\}", test):
        holds = not found[1]
    elif found := re.fullmatch(r"(-?[0-9]{1,9})\s*([<=>])\s*(-?[0-9]{1,9})", test):
        holds = _COMPARISONS[found[2]](int(found[1]), int(found[3]))
    else:
        return True
    return holds != bool(negated)


def choose(tex: Expander, test: Callable[[Expander], bool], branches: str = "TF") -> None:
    """A condition whose branches are arguments."""
    wanted = "T" if test(tex) else "F"
    arguments = {branch: tex.stream.argument() for branch in branches}
    tex.stream.push(arguments.get(wanted, []))


_TESTS: dict[str, Callable[[Expander], bool]] = {
    "\\iftrue": lambda tex: True,
    "\\iffalse": lambda tex: False,
    "\\ifmmode": lambda tex: tex.in_maths,
    "\\ifx": _same_meaning,
    "\\if": lambda tex: _character(tex) == _character(tex),
    "\\ifdefined": lambda tex: _is_defined(tex, tex.stream.single()),
    "\\ifcsname": lambda tex: _is_defined(tex, _spelt_name(tex)),
    "\\ifnum": _compares,
    "\\ifdim": lambda tex: False,
    "\\ifodd": lambda tex: (_number(tex) or 0) % 2 == 1,
}
_CHOICES: dict[str, Callable[[Expander], bool]] = {
    "\\ifthenelse": _holds,
    "\\iftoggle": lambda tex: _is_set(tex, tex.name()),
    "\\ifbool": lambda tex: _is_set(tex, tex.name()),
    "\\nottoggle": lambda tex: not _is_set(tex, tex.name()),
    "\\notbool": lambda tex: not _is_set(tex, tex.name()),
    "\\ifdef": lambda tex: _is_defined(tex, as_name(tex.stream.argument())),
    "\\ifundef": lambda tex: not _is_defined(tex, as_name(tex.stream.argument())),
    "\\ifcsdef": lambda tex: _is_defined(tex, f"\\{tex.name()}"),
    "\\@ifundefined": lambda tex: not _is_defined(tex, f"\\{tex.name()}"),
    "\\ifblank": lambda tex: not as_name(tex.stream.argument()),
    "\\ifstrempty": lambda tex: not tex.stream.argument(),
    "\\notblank": lambda tex: bool(as_name(tex.stream.argument())),
    "\\ifdefempty": lambda tex: not tex.name(),
    "\\ifstrequal": lambda tex: tex.name() == tex.name(),
    "\\IfStrEq": lambda tex: tex.name() == tex.name(),
    "\\IfSubStr": lambda tex: operator.contains(tex.name(), tex.name()),
    "\\@ifclassloaded": lambda tex: tex.name() == tex.document_class,
    "\\@ifpackageloaded": lambda tex: tex.name() in tex.options,
    "\\TextOrMath": lambda tex: not tex.in_maths,
}
_ARGUMENT_TESTS: dict[str, Callable[[Expander], bool]] = {
    "\\IfBoolean": lambda tex: as_name(tex.stream.argument()) == TRUE,
    "\\IfValue": lambda tex: as_name(tex.stream.argument()) != NO_VALUE,
    "\\IfNoValue": lambda tex: as_name(tex.stream.argument()) == NO_VALUE,
    "\\IfBlank": lambda tex: not as_name(tex.stream.argument()),
}


def _if_next(tex: Expander, star: bool = False) -> None:
    wanted = "*" if star else as_name(tex.stream.argument())
    yes, no = tex.stream.argument(), tex.stream.argument()
    follows = tex.stream.take("*") if star else tex.stream.peek() == wanted.replace("\\bgroup", "{")
    tex.stream.push(yes if follows else no)


COMMANDS: dict[str, Command] = {
    **{name: partial(_branch, test=test) for name, test in _TESTS.items()},
    **{name: partial(choose, test=test) for name, test in _CHOICES.items()},
    **{
        name + branches: partial(choose, test=test, branches=branches)
        for name, test in _ARGUMENT_TESTS.items()
        for branches in ("TF", "T", "F")
    },
    "\\ifcase": _case,
    "\\unless": _unless,
    "\\else": lambda tex: _skip(tex, ["\\fi"]),
    "\\or": lambda tex: _skip(tex, ["\\fi"]),
    "\\fi": lambda tex: None,
    "\\@ifnextchar": _if_next,
    "\\@ifstar": partial(_if_next, star=True),
    "\\newif": lambda tex: _new_switch(tex, tex.stream.single()[3:]),
    **dict.fromkeys(("\\newboolean", "\\newbool", "\\newtoggle"), lambda tex: _new_switch(tex, tex.name())),
    **dict.fromkeys(
        ("\\setboolean", "\\setbool", "\\settoggle"), lambda tex: _set(tex, tex.name(), tex.name().lower() == "true")
    ),
    **dict.fromkeys(("\\booltrue", "\\toggletrue"), lambda tex: _set(tex, tex.name(), True)),
    **dict.fromkeys(("\\boolfalse", "\\togglefalse"), lambda tex: _set(tex, tex.name(), False)),
}
