"""Reads one formula, from after its opening delimiter, as standard LaTeX."""

from itertools import islice

from frm_plugins.slides.latex.expander import Expander
from frm_plugins.slides.latex.limits import MAX_FORMULA_TOKENS
from frm_plugins.slides.latex.markup import as_letters, read_shape
from frm_plugins.slides.latex.overlays import ALWAYS, SHOW, SHOWN, variants
from frm_plugins.slides.latex.pictures import only_label
from frm_plugins.slides.latex.stream import Stream
from frm_plugins.slides.latex.tokens import PARAGRAPH, Builtin, joined
from frm_plugins.slides.latex.vocabulary import HEADINGS, TEXT_BLOCKS, TEXT_COMMANDS

END = "\\ end of formula"  # no source can spell a name with a space
_NEVER_IN_MATHS = frozenset({"", "\\item", "\\frame", "\\frametitle", "\\begin{frame}", "\\ end of title", *HEADINGS})
_LOOK_AHEAD = 1_000
_SPELT = {"\\textbackslash": "\\backslash", "\\slash": "/", "\\textunderscore": "\\_", "\\textdollar": "\\$"}


def environment_of(token: str) -> str:
    """`align` for the tokens `\\begin{align*}` and `\\end{align*}`."""
    return token.partition("{")[2].rstrip("*}")


class Maths:
    """`afterwards` gathers what stands in the formula but is no part of it, such as a picture or `\\intertext`."""

    def __init__(self, tex: Expander, opener: str, closer: str) -> None:
        self.tex, self.stream = tex, tex.stream
        self.opener, self.closer = opener, closer
        self.place = tex.stream.place
        self.pieces: list[tuple[str, int]] = []
        self.afterwards: list[str] = []
        self._shown = [ALWAYS]
        # What is open: the token that closes it, and the text command in force inside it, if any.
        self._open: list[tuple[str, str]] = []
        self._words: list[str] = []
        self._spoilt = False

    def read(self) -> list[str]:
        """The formula in each of its looks; none, with a warning, if it is broken."""
        self.tex.in_maths, self.tex.overlay = True, 1
        failures = self.tex.failures
        closed = self._read_to_end()
        self._spoilt |= self.tex.failures > failures
        self.tex.in_maths = False
        self.stream.push(self.afterwards)
        if not closed:
            start = joined(token for token, _ in self.pieces[:20])[:30]
            self._warn(f"{self.opener} is not closed; the formula that starts with '{start}' is left out")
        elif self._open:
            self._warn(f"a {self._open[-1][0]} is missing; the formula is left out")
        elif len(self.pieces) > MAX_FORMULA_TOKENS:
            self._warn(f"a formula is longer than the limit of {MAX_FORMULA_TOKENS:,} tokens and is left out")
        elif not self._spoilt:
            looks = list(variants(self.pieces))
            self.stream.spend(len(self.pieces) * max(len(looks) - 1, 0) + 20)
            return [latex for look in looks if (latex := joined(_trimmed(look)))]
        return []

    def _warn(self, message: str) -> None:
        if not self._spoilt:
            self.stream.warn(message, self.place)

    def _read_to_end(self) -> bool:
        while True:
            token = self.tex.next()
            if token == "$":
                if (closed := self._dollar()) is not None:
                    return closed
            elif self._open and token == self._open[-1][0]:
                self._leave(token)
            elif token == self.closer or (self.closer[:5] == "\\end{" == token[:5] and self._same_environment(token)):
                return True
            elif self._ends_early(token):
                self.stream.push([token] if token else [])
                return False
            elif token.startswith(SHOW) or token == SHOWN:
                self._overlay(token)
            elif token == "\\ensuremath" or token in TEXT_COMMANDS:
                self._switch(token)
            elif self._text_command():
                self._add_word(token)
            else:
                self._add_symbol(token)

    def _same_environment(self, token: str) -> bool:
        return environment_of(token) == environment_of(self.closer)

    def _ends_early(self, token: str) -> bool:
        if token == PARAGRAPH:
            return self.opener[0] == "$" and not self._text_command()
        if token.startswith("\\end{"):
            return all(closer != token for closer, _ in self._open[-20:])
        return token in _NEVER_IN_MATHS or (token == "\\[" and self.closer != END)

    def _text_command(self) -> str:
        return self._open[-1][1] if self._open else ""

    def _add(self, token: str) -> None:
        if len(self.pieces) <= MAX_FORMULA_TOKENS:
            self.pieces.append((token, self._shown[-1]))

    def _enter(self, closer: str, text_command: str = "") -> None:
        if text_command != self._text_command():
            self._end_words()
        self._open.append((closer, text_command))
        self.tex.in_maths = not text_command

    def _leave(self, token: str) -> None:
        inside, outside = self._text_command(), self._open[-2][1] if len(self._open) > 1 else ""
        if inside != outside:
            self._end_words()
        if not inside and not outside and token not in ("$", "\\)"):
            self._add(token)
        self._open.pop()
        self.tex.in_maths = not outside

    def _end_words(self) -> None:
        """Text is given on without anything nested in it: `\\text{if $x$}` becomes `\\text{if }x`."""
        words, self._words = self._words, []
        if "".join(words).strip():
            for token in (self._text_command(), "{", *words, "}"):
                self._add(token)

    def _switch(self, token: str) -> None:
        self.stream.overlay()
        if not self._text_command() and any(piece in ("^", "_") for piece, _ in self.pieces[-1:]):
            self.stream.push(["{", token, "{", *self.stream.argument(), "}", "}"])  # a script, however it is split
            return
        if not self.stream.take("{"):
            self.stream.push([*self.stream.argument(), "}"])
        self.tex.definitions.open("{")
        if token == "\\ensuremath":
            if not self._text_command():
                self._add("{")
            self._enter("}")
        else:
            plain = token in ("\\text", "\\textnormal", "\\textup", "\\textmd", "\\textsc")
            self._enter(
                "}", (self._text_command() or "\\text") if plain else "\\textit" if token == "\\emph" else token
            )

    def _overlay(self, token: str) -> None:
        if token != SHOWN:
            self._shown.append(self._shown[-1] & int(token[len(SHOW) :]))
        elif len(self._shown) > 1:
            self._shown.pop()

    def _dollar(self) -> bool | None:
        """Whether the formula ended well; None if it goes on."""
        if self._open and self._open[-1][0] == "$":
            self._leave("$")
        elif self._open and (self.closer[0] != "$" or _pairs_up_in_group(self.stream)):
            self._enter("$")
        elif self.closer == "$$":
            return self.stream.take("$")
        elif self.closer == "$":
            if self.pieces and self.pieces[-1][0] in " (~" and _opens_the_next(self.stream):
                self.stream.push(["$"])
                return False
            return True
        elif self.closer != END:
            self.stream.push(["$"])
            return False
        return None

    def _add_word(self, token: str) -> None:
        if token == "{":
            self._enter("}", self._text_command())
        elif token == "\\(":
            self._enter("\\)")
        elif token.startswith("\\begin{") and environment_of(token) in TEXT_BLOCKS:
            self._put_off(token)
        elif token in ("~", "\\\\", "\\ ", "\\,", "\\;", "\\quad", "\\qquad", PARAGRAPH):
            self._words.append(" ")
        elif token not in ("\\bf", "\\it", "\\rm", "\\sf", "\\tt", "\\em", "\\sc", "\\!"):
            letters = as_letters(self.tex, token) if token[0] == "\\" else None
            self._words += [token] if letters is None else letters

    def _add_symbol(self, token: str) -> None:
        if token == "{":
            self._add(token)
            self._enter("}")
        elif token == "}":
            self._warn("a } has no {; the formula is left out")
            self._spoilt = True
        elif token.startswith("\\begin{"):
            self._begin(token)
        elif token in ("\\intertext", "\\shortintertext", "\\footnote"):
            self.afterwards += [" ", *self.stream.argument(), " "]
            self._add(" " if token == "\\footnote" else "\\\\")
        elif token in ("\\eqno", "\\leqno"):
            self._shown.append(0)
        elif token == "\\\\":
            if self.stream.stack[-1:] in (["*"], ["["]):
                read_shape(self.stream, "so")
            self._add(token)
        else:
            self._add(" " if token == PARAGRAPH else _SPELT.get(token, token))

    def _begin(self, token: str) -> None:
        name = environment_of(token)
        if name in TEXT_BLOCKS:
            self._put_off(token)
        else:
            self._add(token)
            self._enter(token.replace("begin", "end", 1))

    def _put_off(self, token: str) -> None:
        name = token[len("\\begin{") : -1]
        body = self.stream.body(name)
        if body is None:
            return
        self.stream.next()
        self.stream.argument()
        self.tex.definitions.close(name)
        label = only_label(body) if name == "tikzpicture" else None
        if label is not None:
            self.stream.push([Builtin("\\text"), "{", *label, "}"])
        else:
            self.afterwards += [token, *body, f"\\end{{{name}}}"]
            self._add("\\quad")


def _trimmed(tokens: list[str]) -> list[str]:
    while tokens and tokens[-1] in (" ", "\\ "):
        tokens.pop()
    return tokens


def _pairs_up_in_group(stream: Stream) -> bool:
    """Whether a `$` inside braces opens a formula within the formula, or ends one that lacks a `}`."""
    depth, dollars = 0, 1
    for at, token in enumerate(islice(stream.ahead(), _LOOK_AHEAD)):
        dollars += token == "$" and not depth
        depth += (token == "{") - (token == "}")
        if depth < 0 or token in (PARAGRAPH, "\\item"):
            stream.spend(at)
            return depth < 0 and dollars % 2 == 0
    stream.spend(min(len(stream.stack), _LOOK_AHEAD))
    return False


def _opens_the_next(stream: Stream) -> bool:
    """Whether a `$` that is set like an opening one leaves the rest of its paragraph with a `$` too few."""
    if not stream.stack or stream.stack[-1] in (" ", ".", ",", ";", ":", ")", "}", "$", "\\\\", PARAGRAPH):
        return False
    dollars = 0
    for at, token in enumerate(islice(stream.ahead(), _LOOK_AHEAD)):
        dollars += token == "$"
        if token in (PARAGRAPH, "\\item") or (token == "\\end" and "frame" in stream.stack[-at - 3 : -at - 1]):
            stream.spend(at)
            return dollars % 2 == 1
    stream.spend(min(len(stream.stack), _LOOK_AHEAD))
    return len(stream.stack) < _LOOK_AHEAD and dollars % 2 == 1
