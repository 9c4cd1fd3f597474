"""Walks through a document and sorts its words and formulae into frames and sections."""

from collections.abc import Callable
from functools import partial

from formula_rules.model.deck import Formula
from frm_plugins.slides.latex.expander import Expander
from frm_plugins.slides.latex.macro import Macro
from frm_plugins.slides.latex.markup import as_letters, read_shape
from frm_plugins.slides.latex.maths import END, Maths, environment_of
from frm_plugins.slides.latex.outline import Outline
from frm_plugins.slides.latex.overlays import is_left_out
from frm_plugins.slides.latex.pictures import Pictures
from frm_plugins.slides.latex.tokens import PARAGRAPH, as_name, template
from frm_plugins.slides.latex.vocabulary import (
    ENVIRONMENT_SHAPES,
    HEADINGS,
    MATHS_ENVIRONMENTS,
    MATHS_SHAPES,
    PICTURES,
    TEXT_COMMANDS,
)
from frm_plugins.slides.lines import NEW_CELL, NEW_LINE

_TITLE, _TITLE_END, _SUBTITLE_END = "\\ title", "\\ end of title", "\\ end of subtitle"
_FRONT = ("\\title", "\\subtitle", "\\author", "\\institute", "\\date")
_SIGNS = {"~": " ", "&": NEW_CELL, "{": "", "}": "", "`": "'"} | {f"\\{sign}": sign for sign in "%&$#_"}
_WITHOUT_FRAMES = (
    "article",
    "report",
    "book",
    "scrartcl",
    "scrreprt",
    "scrbook",
    "amsart",
    "amsbook",
    "memoir",
    "exam",
)


def _is_frame(environment: str) -> bool:
    """Also the likes of `vbframe`, whose definition may be in a file that was not passed along."""
    name = environment.lower()
    return name in ("slide", "wideslide") or ("frame" in name and not any(box in name for box in ("framed", "box")))


class Document:
    def __init__(self, tex: Expander, end_file: Callable[[], None]) -> None:
        self.tex, self.stream = tex, tex.stream
        self.outline = Outline()
        self._pictures = Pictures()
        self._end_file = end_file
        self._front: dict[str, list[str]] = {}
        self._documents = 0
        self._frame, self._frame_place = "", tex.stream.place
        self._previous = ""
        self._actions: dict[str, Callable[[], object]] = {
            "$": lambda: self._formula("$$", "$$") if self._second_dollar() else self._formula("$", "$"),
            "\\(": partial(self._formula, "\\(", "\\)"),
            "\\[": partial(self._formula, "\\[", "\\]"),
            "\\]": partial(self._stray, "\\]"),
            "\\)": partial(self._stray, "\\)"),
            "\\ensuremath": lambda: self._enclosed(self.stream.argument()),
            **{name: partial(self._quantity, name) for name in ("\\SI", "\\qty")},
            "\\frame": self._frame_command,
            "\\againframe": self._again,
            "\\frametitle": lambda: self._title(read_shape(self.stream, "<oU")),
            "\\foilhead": self._foil,
            _TITLE: partial(self.outline.in_title, True),
            _TITLE_END: partial(self.outline.in_title, False),
            _SUBTITLE_END: self.outline.end_subtitle,
            "\\maketitle": self._make_title,
            "\\titlepage": self._title_page,
            "\\item": self._item,
            "\\\\": self._line_break,
            **{name: partial(self._keep_front, name) for name in _FRONT},
            **{name: partial(self._heading, name) for name in HEADINGS},
            **dict.fromkeys((*TEXT_COMMANDS, "\\underline"), self.stream.overlay),
        }

    def read(self) -> None:
        tex, actions, pictures = self.tex, self._actions, self._pictures
        while token := tex.next():
            if tex.in_preamble and token not in _FRONT and token != "\\begin{document}":
                continue
            if token in actions:
                actions[token]()
            elif token.startswith("\\begin{"):
                self._begin(token)
            elif token.startswith("\\end{"):
                self._end(token)
            elif not pictures.open:
                self.outline.write(self._as_text(token))
            elif pictures.shows(token):
                self.outline.write(self._as_text(token) if pictures.in_label else NEW_LINE)
            if token != " ":
                self._previous = token
        if self._frame:
            self.stream.warn(f"\\begin{{{self._frame}}} has no \\end{{{self._frame}}}", self._frame_place)

    def _as_text(self, token: str) -> str:
        if token == "{" and self._previous == "}":
            return " "
        if token in _SIGNS:
            return _SIGNS[token]
        if token[0] != "\\":
            return token
        if token == PARAGRAPH:
            return NEW_LINE
        letters = as_letters(self.tex, token)
        if letters is None and self.stream.stack[-1:] == ["<"]:
            self.stream.overlay()
        return " " if letters is None else letters

    def _second_dollar(self) -> bool:
        return self.stream.stack[-1:] == ["$"] and bool(self.stream.next())

    def _stray(self, closer: str) -> None:
        self.stream.warn(f"{closer} closes no formula")

    def _formula(self, opener: str, closer: str, environment: str = "") -> None:
        is_coordinate = self._pictures.is_coordinate(self._previous) and opener == "$"
        maths = Maths(self.tex, opener, closer)
        for latex in maths.read():
            if not (is_coordinate and "(" in latex):
                whole = f"\\begin{{{environment}}}{latex} \\end{{{environment}}}" if environment else latex
                self.outline.add(Formula(whole, maths.place.file, maths.place.line))

    def _enclosed(self, tokens: list[str]) -> None:
        self.stream.push([*tokens, END])
        self._formula("\\ensuremath", END)

    def _quantity(self, name: str) -> None:
        self._enclosed([name, *read_shape(self.stream, "o"), *self._group(), *self._group()])

    def _group(self) -> list[str]:
        content = self.stream.optional("{", "}")
        return [] if content is None else ["{", *content, "}"]

    def _begin(self, token: str) -> None:
        name, stream = environment_of(token), self.stream
        self.outline.write(" " if name in MATHS_ENVIRONMENTS else NEW_LINE)
        if name in MATHS_ENVIRONMENTS:
            read_shape(stream, MATHS_SHAPES.get(name, ""))
            self._formula(token, token.replace("begin", "end", 1), MATHS_ENVIRONMENTS[name])
        elif name == "document":
            self.tex.in_preamble = False
            self._documents += 1
            self._run_hook("\\ at document" if self._documents == 1 else "")
        elif name == "frame" or (_is_frame(name) and not self._frame and self._may_have_frames()):
            self._begin_frame(name)
        else:
            read_shape(stream, ENVIRONMENT_SHAPES.get(name, "<"))
            if name in PICTURES:
                self._pictures.begin()
            else:
                stream.push([*self._group(), PARAGRAPH])  # the title of a block

    def _end(self, token: str) -> None:
        name = environment_of(token)
        self.outline.write(NEW_LINE)
        if name == self._frame:
            self._frame = ""
            self._pictures.reset()
            self.outline.end_frame()
        elif name in PICTURES:
            self._pictures.end()
        elif name == "document":
            self._documents -= 1
            if self._documents > 0:
                self._end_file()
            else:
                self.stream.stack.clear()

    def _may_have_frames(self) -> bool:
        return self.tex.document_class not in _WITHOUT_FRAMES or "beamerarticle" in self.tex.options

    def _begin_frame(self, name: str) -> None:
        stream = self.stream
        if self._frame:
            stream.warn(f"\\begin{{{self._frame}}} has no \\end{{{self._frame}}}", self._frame_place)
        self._frame, self._frame_place = name, stream.place
        overlay = stream.overlay()
        options = ",".join(as_name(stream.optional()) for _ in range(2))
        hidden = is_left_out(self.tex, overlay or stream.overlay())
        self._pictures.reset()
        self.outline.begin_frame(options, hidden)
        if stream.peek() == "{":
            self._title(stream.argument())

    def _frame_command(self) -> None:
        """Elsewhere than between Beamer's frames, `\\frame` draws a box."""
        stream = self.stream
        if self._frame or not self._may_have_frames():
            return
        overlay = stream.overlay()
        options = [token for _ in range(2) for token in ("[", *(stream.optional() or []), "]")]
        overlay = overlay or stream.overlay() or ["1"]
        stream.push(
            [
                *template(r"\begin{frame}"),
                "<",
                *overlay,
                ">",
                *options,
                "\\relax",
                *stream.argument(),
                *template(r"\end{frame}"),
            ]
        )

    def _again(self) -> None:
        read_shape(self.stream, "<oo")
        self.outline.repeat_frame(self.tex.name())

    def _foil(self) -> None:
        self.outline.begin_frame("", hidden=False)
        self._title(read_shape(self.stream, "oU"))

    def _title(self, tokens: list[str]) -> None:
        self.stream.push([_TITLE, "{", *tokens, "}", _TITLE_END])

    def _keep_front(self, name: str) -> None:
        self._front[name] = read_shape(self.stream, "oU")

    def _make_title(self) -> None:
        is_beamer = "beamer" in self.tex.document_class.lower()
        if is_beamer and not self._frame:
            self.stream.push(template(r"\frame{\titlepage}"))
        else:
            self._title_page()

    def _title_page(self) -> None:
        front, self._front = self._front, {}  # once only, as a title may ask for the title page
        self.stream.push([token for name in _FRONT[2:] for token in (" ", PARAGRAPH, *front.get(name, ()), " ")])
        if "\\subtitle" in front:
            self.stream.push([*front["\\subtitle"], _SUBTITLE_END])
        self._title(front.get("\\title", []))

    def _heading(self, name: str) -> None:
        starred = self.stream.take("*")
        title = read_shape(self.stream, "<oU")
        if self._frame:
            self.stream.push([" ", *title, " "])
            return
        self.outline.begin_section(HEADINGS[name])
        for shown in (f"\\insert{name[1:]}", f"\\insert{name[1:]}head", f"\\{name[1:]}page"):
            self.tex.definitions.define(shown, Macro([_TITLE, *title, _TITLE_END]), everywhere=True)
        self._run_hook("" if starred else f"\\ at {name[1:]}")
        self._title(title)

    def _run_hook(self, name: str) -> None:
        if name in self.tex.definitions.macros:
            self.stream.push([name])

    def _item(self) -> None:
        self.stream.overlay()
        label = self.stream.optional() or []
        self.stream.overlay()
        self.outline.write(NEW_LINE)
        self.stream.push([*label, "&" if label else " "])  # A label and its text are like the cells of a table.

    def _line_break(self) -> None:
        read_shape(self.stream, "so")
        self.outline.write(NEW_LINE)
