"""An expander that knows all of this reader's commands, and what the readers of LaTeX and Markdown ask of it."""

from formula_rules.errors import FrmError
from formula_rules.io.source import Source
from formula_rules.model.deck import Deck
from frm_plugins.slides.latex import conditions, defining, markup, overlays, primitives, tikz
from frm_plugins.slides.latex.expander import Expander
from frm_plugins.slides.latex.includes import Files, Includes
from frm_plugins.slides.latex.macro import FALSE
from frm_plugins.slides.latex.maths import END, Maths
from frm_plugins.slides.latex.pages import Page, as_slides
from frm_plugins.slides.latex.tokens import placed, tokenize

_COMMANDS = markup.COMMANDS | tikz.COMMANDS | overlays.COMMANDS | conditions.COMMANDS | defining.COMMANDS
_COMMANDS |= primitives.COMMANDS
_LONGEST_NOTATION = 200


class Engine:
    def __init__(self, source: Source) -> None:
        self.language = source.options.language
        self.tex = Expander(source.name, _COMMANDS, conditions.other_condition)
        self.stream = self.tex.stream
        self.files = Files(source, self.stream)
        self.includes = Includes(self.tex, self.files)
        self.tex.commands |= self.includes.commands()

    def formula(self, latex: str, file: str, line: int) -> list[str]:
        """A formula that was found by other means, with the macros expanded. Its own definitions stay in force."""
        self.stream.place = placed("", file, line)
        return self._maths(tokenize(latex, file, line))

    def define(self, latex: str, file: str, line: int) -> None:
        """Obey the definitions in some LaTeX."""
        self.stream.place = placed("", file, line)
        self.tex.expanded(tokenize(latex, file, line))

    def deck(self, pages: list[Page]) -> Deck:
        slides, warnings = as_slides(pages, self.stream.name), tuple(self.stream.warnings)
        files = tuple(self.files.read)
        unused = frozenset(self.tex.definitions.macros.keys() - self.tex.called)
        return Deck(slides, self._notation(), warnings=warnings, files=files, unused_macros=unused)

    def _notation(self) -> dict[str, str]:
        """The author's commands that can stand in a formula, expanded, with `#1` for an argument."""
        notation = {}
        self.tex.max_growth = 5 * _LONGEST_NOTATION
        for name, macro in list(self.tex.definitions.macros.items()):
            body = macro.body
            is_command = name[1:].isalpha() and macro.ending is None and not name.startswith(("\\if", "\\end"))
            if not is_command or len(body) > _LONGEST_NOTATION or any(_is_no_notation(token) for token in body):
                continue
            # A star or a size says nothing, and takes no number: \abs is |#1|.
            silent = [f"#{at}" for at, parameter in enumerate(macro.parameters, 1) if parameter.kind == "flag"]
            used = [f"#{at}" for at in range(1, 10) if f"#{at}" in body and f"#{at}" not in silent]
            numbers = {old: f"#{new}" for new, old in enumerate(used, 1)} if silent else {}
            tokens = [FALSE if token in silent else numbers.get(token, token) for token in body]
            self.tex.definitions.open("\\ trial")
            try:
                looks = self._maths([f"\\ {token}" if token[0] == "#" else token for token in tokens])
            except FrmError:  # the limit on steps is for the deck, which has been read by now
                break
            self.tex.definitions.close("\\ trial")
            if looks:
                notation[name] = looks[0].replace("\\ #", "#")
        return notation

    def _maths(self, tokens: list[str]) -> list[str]:
        self.stream.stack, self.stream.origins = [], []
        self.stream.push([*tokens, END])
        return Maths(self.tex, "a group or environment", END).read()


def _is_no_notation(token: str) -> bool:
    return token.startswith(("\\ ", "\\setboolean", "\\input", "\\include", "\\usepackage")) and token != "\\ "
