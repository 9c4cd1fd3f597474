"""The commands that define commands and environments."""

from functools import partial

from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.macro import NO_VALUE, Macro, Parameter
from frm_plugins.slides.latex.stream import Stream
from frm_plugins.slides.latex.tokens import Builtin, as_name, tokenize, unplaced
from frm_plugins.slides.latex.vocabulary import BORROWED, PROTECTED

_ONE = (Parameter(),)


def _define(tex: Expander, name: str, macro: Macro, keep_old: bool = False) -> None:
    everywhere, tex.defines_globally = tex.defines_globally, False
    protected = (tex.in_package or macro.ending is not None) if name in BORROWED else name in PROTECTED
    if len(name) > 1 and name[0] == "\\" and not protected and not (keep_old and name in tex.definitions.macros):
        tex.definitions.define(str(name), macro._replace(body=unplaced(macro.body)), everywhere)


def _command_name(tex: Expander) -> str:
    tex.stream.take("*")
    return as_name(tex.stream.argument())


def _counted_parameters(stream: Stream) -> list[Parameter]:
    """LaTeX's `[2][default]`."""
    count, default = as_name(stream.optional()), stream.optional()
    parameters = [Parameter()] * (int(count) if len(count) == 1 and count in "123456789" else 0)
    if parameters and default is not None:
        parameters[0] = Parameter("optional", "[]", unplaced(default))
    return parameters


def _specified_parameters(tex: Expander, environment: str = "") -> list[Parameter]:
    """The `{s O{1} m}` of `\\NewDocumentCommand`."""
    letters = Stream(tex.stream.name)
    letters.push(unplaced(tex.stream.argument()))
    parameters = []
    while letter := letters.single():
        if letter in "mv":
            parameters.append(Parameter())
        elif letter in "st":
            parameters.append(Parameter("flag", ["*" if letter == "s" else letters.single()]))
        elif letter in "oOgGdDrR":
            marks = {"o": "[]", "g": "{}"}.get(letter.lower()) or [letters.single(), letters.single()]
            parameters.append(Parameter("optional", marks, letters.argument() if letter.isupper() else [NO_VALUE]))
        elif letter in "eE":
            parameters += [Parameter("script", [mark]) for mark in letters.argument() if mark != " "]
        elif letter == "u":
            parameters.append(Parameter("delimited", letters.argument() or [" "]))
        elif letter == "b":
            parameters.append(Parameter("body", [environment]))
        elif letter in ">=":
            letters.argument()
    tex.stream.spend(letters.steps)
    return parameters[:9]


def _new_command(tex: Expander, keep_old: bool = False) -> None:
    takes_overlay = tex.stream.overlay() is not None
    name, parameters = _command_name(tex), _counted_parameters(tex.stream)
    _define(tex, name, Macro(tex.stream.argument(), parameters, takes_overlay=takes_overlay), keep_old)


def _new_document_command(tex: Expander, keep_old: bool = False) -> None:
    name, parameters = _command_name(tex), _specified_parameters(tex)
    _define(tex, name, Macro(tex.stream.argument(), parameters), keep_old)


def _new_environment(tex: Expander, specified: bool = False) -> None:
    takes_overlay = tex.stream.overlay() is not None
    name = _command_name(tex)
    parameters = _specified_parameters(tex, name) if specified else _counted_parameters(tex.stream)
    body, ending = tex.stream.argument(), unplaced(tex.stream.argument())
    if not tex.code_environments.isdisjoint(token[1:] for token in body if token[0] == "\\"):
        tex.code_environments.add(name)
    else:
        _define(tex, f"\\{name}", Macro(body, parameters, (), ending, takes_overlay))


def _new_environ(tex: Expander) -> None:
    """The package environ, whose environments know their content as `\\BODY`."""
    name = _command_name(tex)
    parameters = [*_counted_parameters(tex.stream)[:8], Parameter("body", [name])]
    body = [f"#{len(parameters)}" if token == "\\BODY" else token for token in tex.stream.argument()]
    _define(tex, f"\\{name}", Macro(body, parameters, ending=[]))


def _def(tex: Expander, expand: bool = False, everywhere: bool = False) -> None:
    stream = tex.stream
    name = stream.single()
    stream.take_space()
    delimiters: list[list[str]] = [[]]
    while stream.stack and stream.stack[-1] not in ("{", "}", "\\begin", "\\end"):
        token = stream.next()
        if token[0] == "#" and len(token) > 1:
            delimiters.append([])
        else:
            delimiters[-1].append(str(token))
    body = stream.argument()
    parameters = [Parameter("delimited", marks) if marks else Parameter() for marks in delimiters[1:10]]
    body = tex.expanded(body) if expand else body
    tex.defines_globally |= everywhere
    _define(tex, name, Macro(body, parameters, delimiters[0]))


def _let(tex: Expander) -> None:
    name = _command_name(tex)
    tex.stream.take("=")
    other = _command_name(tex)
    known = tex.definitions.macros.get(other)
    if other in ("\\relax", "\\undefined", "\\@undefined") and name not in PROTECTED:
        tex.definitions.macros.pop(name, None)  # the way to free a name for a new definition
    elif other:
        _define(tex, name, known or Macro([Builtin(other)]))


def _operator(tex: Expander) -> None:
    name = _command_name(tex)
    _define(tex, name, Macro([Builtin("\\operatorname"), "{", *tex.stream.argument(), "}"]))


def _paired_delimiter(tex: Expander, own_body: bool = False, surrounded: bool = False) -> None:
    stream = tex.stream
    name = _command_name(tex)
    parameters = _counted_parameters(stream)[:7] if own_body else _ONE
    before = stream.argument() if surrounded else []
    left, right = stream.argument() or ["."], stream.argument() or ["."]
    after = stream.argument() if surrounded else []
    inside = stream.argument() if own_body else ["#1"]
    body = [*before, "\\left", *left, *inside, "\\right", *right, *after]
    # The star and the size come first, and are not among the author's parameters.
    body = [
        f"#{int(token[1]) + 2}" if len(token) == 2 and token[0] == "#" and token[1] < "8" else token for token in body
    ]
    _define(tex, name, Macro(body, [Parameter("flag", "*"), Parameter("optional", "[]"), *parameters]))


def _alphabet(tex: Expander) -> None:
    """`\\DeclareMathAlphabet{\\mathsc}{OT1}{cmr}{m}{sc}`: a font of the author's is read as the nearest known one."""
    name = _command_name(tex)
    encoding, family, series, _ = (as_name(tex.stream.argument()) for _ in range(4))
    if name not in ("\\mathcal", "\\mathbb", "\\mathscr", "\\mathfrak", "\\mathsf", "\\mathtt", "\\mathit", "\\mathbf"):
        font = "cal" if encoding == "OMS" or family == "pzc" else "bf" if series.startswith("b") else "rm"
        _define(tex, name, Macro([Builtin(f"\\math{font}")]))


def _named(tex: Expander, command: str) -> None:
    """etoolbox's `\\csdef{name}` and its kin."""
    tex.stream.push([command, f"\\{tex.name()}"])


def _code_environment(tex: Expander, arguments: int) -> None:
    tex.stream.optional()
    tex.code_environments.add(_command_name(tex))
    _counted_parameters(tex.stream)
    for _ in range(arguments):
        tex.stream.argument()


def _new_minted(tex: Expander) -> None:
    name, language = as_name(tex.stream.optional()), _command_name(tex)
    tex.code_environments |= {name or f"{language}code", f"{name or f'{language}code'}*"}
    tex.stream.argument()


def _hook(tex: Expander, name: str) -> None:
    """What `\\AtBeginSection` and its kin add; the reader of the document asks for it by this name."""
    tex.stream.optional()
    tex.definitions.define(name, Macro(unplaced(tex.stream.argument())), everywhere=True)


def _at_begin_document(tex: Expander) -> None:
    code = unplaced(tex.stream.argument())
    if tex.in_package and {"frame", "\\frame", "\\maketitle"}.isdisjoint(code):
        tex.stream.push(code)  # only its definitions matter, and here it can do no harm
        return
    earlier = tex.definitions.macros.get("\\ at document", Macro([]))
    tex.stream.spend(len(earlier.body))
    tex.definitions.define("\\ at document", Macro([*earlier.body, *code]), everywhere=True)


def define_from_text(tex: Expander, name: str, body: str, count: int) -> None:
    """A macro that was given outside TeX, as in MathJax's configuration."""
    _define(tex, f"\\{name}", Macro(tokenize(body, ""), [Parameter()] * min(count, 9)))


def _each(names: str, command: Command) -> dict[str, Command]:
    return dict.fromkeys(names.split(), command)


COMMANDS: dict[str, Command] = {
    **_each(r"\newcommand \renewcommand \DeclareRobustCommand \newrobustcmd \renewrobustcmd", _new_command),
    **_each(r"\providecommand \providerobustcmd", partial(_new_command, keep_old=True)),
    **_each(r"\NewDocumentCommand \RenewDocumentCommand \DeclareDocumentCommand", _new_document_command),
    **_each(r"\NewExpandableDocumentCommand \DeclareExpandableDocumentCommand", _new_document_command),
    "\\ProvideDocumentCommand": partial(_new_document_command, keep_old=True),
    **_each(r"\newenvironment \renewenvironment \provideenvironment", _new_environment),
    **_each(
        r"\NewDocumentEnvironment \RenewDocumentEnvironment \DeclareDocumentEnvironment",
        partial(_new_environment, specified=True),
    ),
    **_each(r"\NewEnviron \RenewEnviron", _new_environ),
    "\\def": _def,
    "\\gdef": partial(_def, everywhere=True),
    "\\edef": partial(_def, expand=True),
    "\\xdef": partial(_def, expand=True, everywhere=True),
    "\\global": lambda tex: setattr(tex, "defines_globally", tex.stream.peek() in ("\\def", "\\edef", "\\let")),
    **_each(r"\let \LetLtxMacro \NewCommandCopy \RenewCommandCopy \DeclareCommandCopy", _let),
    **_each(r"\csdef \@namedef", partial(_named, command="\\def")),
    "\\csgdef": partial(_named, command="\\gdef"),
    "\\DeclareMathOperator": _operator,
    "\\DeclarePairedDelimiter": _paired_delimiter,
    "\\DeclarePairedDelimiterX": partial(_paired_delimiter, own_body=True),
    "\\DeclarePairedDelimiterXPP": partial(_paired_delimiter, own_body=True, surrounded=True),
    "\\DeclareMathAlphabet": _alphabet,
    **_each(r"\lstnewenvironment \DefineVerbatimEnvironment", partial(_code_environment, arguments=2)),
    "\\newtcblisting": partial(_code_environment, arguments=1),
    "\\excludecomment": partial(_code_environment, arguments=0),
    "\\includecomment": lambda tex: tex.code_environments.discard(tex.name()),
    "\\newminted": _new_minted,
    "\\AtBeginSection": partial(_hook, name="\\ at section"),
    "\\AtBeginSubsection": partial(_hook, name="\\ at subsection"),
    "\\AtBeginPart": partial(_hook, name="\\ at part"),
    "\\AtBeginDocument": _at_begin_document,
}
