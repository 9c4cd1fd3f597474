"""A file as TeX's tokens, without comments and code. A word is one token, which saves most of the work."""

import re
from collections.abc import Container, Iterable

PARAGRAPH = "\\par"
CODE_ENVIRONMENTS = frozenset(
    """verbatim Verbatim BVerbatim LVerbatim SaveVerbatim VerbatimOut spverbatim verbatimtab semiverbatim alltt
    lstlisting minted tcblisting comment filecontents Sinput Soutput Scode Highlighting pycode pyconsole pyblock
    sagesilent sageblock luacode asy gnuplot CCSXML""".split()  # noqa: SIM905
)

_TOKEN = re.compile(
    r"""(?P<word>[^\W_]+)
    |(?P<gap>(?:\s+|%.*)++)
    |(?P<code>\\(?:verb|Verb|lstinline|mintinline|mint)(?![A-Za-z@])\*?(?:\[[^]\n]{0,200}\])?
        (?:(?:\{\w+\})?\{(?:[^{}\n]|\{[^{}\n]{0,200}\}){0,500}\}
          |(?:\{\w+\})?(?P<mark>[^\s\w{}\\]).{0,500}?(?P=mark)))
    |(?P<address>\\(?:url|nolinkurl|href)(?:\[[^]\n]{0,200}\])?\{[^{}\n]{0,2000}\})
    |(?P<chunk>^<<.{0,500}>>=)
    |(?P<command>\\(?:[A-Za-z@]+|(?s:.))|\$)
    |\#{1,8}[1-9]|.""",
    re.VERBOSE | re.MULTILINE,
)
_NAME = re.compile(r" *\{([A-Za-z]+)(\*?)\}")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_CHUNK_END = re.compile(r"^@|\Z", re.MULTILINE)


class Placed(str):
    """A command or `$` that knows where it stands."""

    __slots__ = ("file", "line")
    file: str
    line: int


class Builtin(str):
    """A command as LaTeX means it, whatever the author has made of its name since."""

    __slots__ = ()


def placed(text: str, file: str, line: int) -> Placed:
    token = Placed(text)
    token.file, token.line = file, line
    return token


def tokenize(text: str, file: str, line: int = 1, code: Container[str] = CODE_ENVIRONMENTS) -> list[str]:
    tokens: list[str] = []
    on_this_line: dict[str, Placed] = {}
    unclosed: set[str] = set()
    at = counted = 0
    while found := _TOKEN.match(text, at):
        token, kind, at = found[0], found.lastgroup, found.end()
        if kind == "gap":
            if token != " " and _BLANK_LINE.search(token):
                tokens.append(PARAGRAPH)
            elif token[0] != "%":
                tokens.append(" ")
        elif kind == "command":
            if token == "\\begin" and (name := _NAME.match(text, at)) and name[1] in code and name[0] not in unclosed:
                ending = f"\\end{{{name[1]}{name[2]}}}"
                if (end := text.find(ending, at)) >= 0:
                    at = end + len(ending)
                    tokens.append(" ")
                    continue
                unclosed.add(name[0])
            if lines := text.count("\n", counted, found.start()):
                line += lines
                on_this_line = {}
            counted = found.start()
            token = "\\ " if token[-1].isspace() else token
            if token not in on_this_line:
                on_this_line[token] = placed(token, file, line)
            tokens.append(on_this_line[token])
        elif kind == "chunk":
            at = next(_CHUNK_END.finditer(text, at)).end()
        elif kind not in ("code", "address"):
            tokens.append(token)
    return tokens


def unplaced(tokens: Iterable[str]) -> list[str]:
    """For a macro's body: a fault in it is reported where the macro is used."""
    return [str(token) if type(token) is Placed else token for token in tokens]


def template(latex: str) -> list[str]:
    """The tokens of LaTeX that this reader supplies itself."""
    return [Builtin(token) if token[0] == "\\" else token for token in tokenize(latex, "")]


def joined(tokens: Iterable[str]) -> str:
    """LaTeX again. A command's name is kept from running on into the letters after it."""
    pieces, after_name = [], False
    for token in tokens:
        if after_name and token[0].isalpha():
            pieces.append(" ")
        pieces.append(token)
        after_name = token[0] == "\\" and token[-1].isalpha()
    return " ".join("".join(pieces).split())


def as_name(tokens: Iterable[str] | None) -> str:
    return "".join(tokens or ()).strip()
