"""The other files of a deck: `\\input` and its kin, and the author's own packages and classes."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.io.source import Source
from frm_plugins.slides.latex.conditions import choose
from frm_plugins.slides.latex.expander import Command, Expander
from frm_plugins.slides.latex.limits import MAX_CHARACTERS, MAX_FILES, MAX_INCLUDE_DEPTH, MAX_PACKAGE_STEPS
from frm_plugins.slides.latex.project import Project
from frm_plugins.slides.latex.stream import Origin, Stream
from frm_plugins.slides.latex.tokens import as_name, tokenize

_FIGURE_SUFFIXES = (".pgf", ".pdf_tex", ".eps_tex", ".pdftex_t", ".pstex_t", ".pdf_t")  # made by drawing programs
TEX_SUFFIXES = (".tex", ".sty", ".cls", ".ltx", ".latex", ".def", ".tikz", *_FIGURE_SUFFIXES)
# The commands of these are known already; a copy beside the slides would replace them by typesetting code.
_KNOWN_PACKAGES = frozenset(
    """amsmath amssymb amsfonts amsthm mathtools physics bm dsfont bbm nicefrac xfrac siunitx braket cancel esvect
    derivative diffcoeff commath esdiff upgreek stmaryrd xcolor color graphicx hyperref url listings minted fancyvrb
    environ etoolbox ifthen xparse xspace comment algorithm algorithmic algorithm2e algorithmicx algpseudocode natbib
    amsopn amsbsy amstext mathptmx mathabx unicode-math cleveref accents beamer article report book""".split()  # noqa: SIM905
)


class Files:
    """Opens the files that a deck names: regular files of the expected kind, in its project and within the limits."""

    def __init__(self, source: Source, stream: Stream) -> None:
        self.main = source.path
        self.project = Project(source)
        self.read: dict[Path, None] = {}
        self._stream = stream
        self._count = self._characters = 0

    def count(self, text: str) -> None:
        self._characters += len(text)
        if self._characters > MAX_CHARACTERS:
            raise FrmError(f"has more than the limit of {MAX_CHARACTERS:,} characters", self._stream.name)

    def find(self, names: list[str], folders: list[Path], if_missing: str = "") -> Path | None:
        """The first file in the project with one of the names. Warns of one outside it, or else with `if_missing`."""
        outside = None
        for name, path in self._existing(names, folders):
            if self.project.holds(path, is_absolute=Path(name).is_absolute()):
                return path
            outside = outside or self.project.refusal(name, path)
        if warning := outside or if_missing:
            self._stream.warn(warning)
        return None

    def _existing(self, names: list[str], folders: list[Path]) -> Iterator[tuple[str, Path]]:
        """A deck from memory has no folder, and reads no file."""
        if self.main is None:
            return
        names = [name.replace("\\", "/") for name in names]
        places = [(name, folder / name) for folder in (*folders, self.main.parent) for name in names]
        self._stream.spend(20 * len(places))
        yield from ((name, path) for name, path in places if os.path.isfile(path))  # noqa: PTH113 - never raises
        for name, path in places:
            if alike := _in_other_case(path):
                yield name, alike

    def open(self, path: Path, suffixes: tuple[str, ...], reading: list[str]) -> Source | None:
        """`reading` has the real paths of the files that are open already."""
        real, warn = path.resolve(), self._stream.warn
        if real.suffix.lower() not in suffixes:
            warn(f"'{path.name}' is left out: only source files ({', '.join(suffixes[:4])} and the like) are read")
        elif str(real) in reading:
            warn(f"'{path.name}' includes itself; it is read once")
        elif len(reading) > MAX_INCLUDE_DEPTH:
            warn(f"'{path.name}' is left out: includes are nested deeper than the limit of {MAX_INCLUDE_DEPTH}")
        else:
            try:
                if real.stat().st_size > 4 * MAX_CHARACTERS:
                    raise FrmError(f"has more than the limit of {MAX_CHARACTERS:,} characters")
                source = Source.open(os.path.normpath(path) if Path(os.path.normpath(path)).resolve() == real else path)
                _ = source.text  # refuses what is not text
            except FrmError as error:
                warn(f"'{path.name}' is left out: it {error.notice.message}")
                return None
            self._count += 1
            if self._count > MAX_FILES:
                raise FrmError(f"includes more than the limit of {MAX_FILES:,} files", self._stream.name)
            self.read[real] = None
            self._stream.warnings |= dict.fromkeys(source.warnings)
            return source
        return None


def not_found(name: str) -> str:
    return f"the included file '{name}' is not found; its formulae and macros are missing"


def _in_other_case(path: Path) -> Path | None:
    """Windows and macOS find `Macros.tex` under the name `macros.tex`."""
    try:
        alike = (entry for entry in sorted(path.parent.iterdir()) if entry.name.lower() == path.name.lower())
        return next(filter(os.path.isfile, alike), None)
    except (OSError, ValueError):
        return None


class Includes:
    def __init__(self, tex: Expander, files: Files) -> None:
        self._tex, self._files = tex, files
        self.has_preamble = True
        self._only: list[str] | None = None
        self._packages: set[Path] = set()

    def commands(self) -> dict[str, Command]:
        return {
            **dict.fromkeys(("\\input", "\\@input", "\\subfile", "\\subfileinclude"), self._input),
            **dict.fromkeys(("\\includestandalone", "\\loadglsentries"), self._input),
            **dict.fromkeys(("\\import", "\\subimport", "\\inputfrom", "\\subinputfrom"), self._import),
            **dict.fromkeys(("\\includefrom", "\\subincludefrom"), self._import),
            **dict.fromkeys(("\\usepackage", "\\RequirePackage"), partial(self._use, pattern="{}.sty")),
            "\\usetheme": partial(self._use, pattern="beamertheme{}.sty"),
            **dict.fromkeys(("\\LoadClass", "\\LoadClassWithOptions"), self._load_class),
            "\\documentclass": self._document_class,
            "\\include": partial(self._input, selectable=True),
            "\\includeonly": self._include_only,
            "\\IfFileExists": partial(choose, test=lambda tex: self._find(tex.name()) is not None),
            "\\InputIfFileExists": self._input_if_exists,
            "\\endinput": lambda tex: self.end_file(),
        }

    def start(self, text: str, name: str, path: Path | None) -> None:
        """Put a file's text before all else."""
        stream = self._tex.stream
        self._files.count(text)
        stream.leave_finished()
        stream.origins.append(Origin(str(path.resolve()) if path else name, len(stream.stack), 0, is_file=True))
        stream.push([*tokenize(text, name, code=self._tex.code_environments), " "])

    def end_file(self) -> None:
        stream = self._tex.stream
        stream.leave_finished()
        del stream.stack[next((origin.height for origin in stream.origins[::-1] if origin.is_file), 0) :]

    def _reading(self) -> list[str]:
        self._tex.stream.leave_finished()
        return [origin.name for origin in self._tex.stream.origins if origin.is_file]

    def _find(self, name: str, if_missing: str = "") -> Path | None:
        """TeX looks in the main file's folder; the packages import and subfiles look beside the including file."""
        if not name:
            return None
        main = [self._files.main.parent] if self._files.main else []
        beside = [Path(file).parent for file in self._reading()[::-1]]
        return self._files.find([f"{name}.tex", name], [*main, *beside], if_missing)

    def _open(self, path: Path) -> None:
        if source := self._files.open(path, TEX_SUFFIXES, self._reading()):
            self.start(source.text, source.name, path)

    def _include(self, name: str) -> None:
        name = name.replace('"', "")
        is_needed = name != "glyphtounicode" and not name.endswith(_FIGURE_SUFFIXES)
        if path := self._find(name, not_found(name) if is_needed else ""):
            self._open(path)

    def _input(self, tex: Expander, selectable: bool = False) -> None:
        stream = tex.stream
        stream.optional()
        if stream.peek() == "{":
            name = tex.name()
        else:
            stream.take_space()
            name = ""
            while stream.stack and stream.stack[-1][0] not in " \\{}$" and len(name) < 500:
                name += stream.next()
        if not selectable or self._only is None or name in self._only:
            self._include(name)

    def _include_only(self, tex: Expander) -> None:
        self._only = [name.strip() for name in tex.name().split(",")]

    def _import(self, tex: Expander) -> None:
        tex.stream.take("*")
        folder, name = tex.name(), tex.name()
        self._include(f"{folder.rstrip('/')}/{name}" if folder else name)

    def _input_if_exists(self, tex: Expander) -> None:
        path = self._find(tex.name())
        choose(tex, lambda tex: path is not None)
        if path:
            self._open(path)

    def _use(self, tex: Expander, pattern: str) -> str:
        tex.options.update(option.strip() for option in as_name(tex.stream.optional()).split(","))
        names = tex.name()
        for name in map(str.strip, names.split(",")):
            tex.options.add(name)
            # A plain name is most likely that of a package that is installed with TeX.
            if_missing = f"the package '{name}' is not found; its macros are missing" if "/" in name else ""
            path = None if name in _KNOWN_PACKAGES else self._find(pattern.format(name), if_missing)
            if path and path.resolve() not in self._packages:
                self._packages.add(path.resolve())
                self.load(path)
        return names

    def load(self, package: Path) -> None:
        """A package is read for its definitions alone, so that code which is misread there cannot harm the deck."""
        tex, stream = self._tex, self._tex.stream
        before = tex.in_package, tex.in_preamble, stream.place, stream.max_steps
        tex.in_package = tex.in_preamble = True
        stream.max_steps = min(stream.max_steps, stream.steps + MAX_PACKAGE_STEPS)
        try:
            tex.apart(lambda: self._open(package))
        except FrmError:
            if not stream.max_steps < stream.steps <= before[3]:
                raise
            stream.warn(f"the package '{package.name}' is too intricate to read to its end", before[2])
        tex.in_package, tex.in_preamble, stream.place, stream.max_steps = before

    def _load_class(self, tex: Expander) -> None:
        name = self._use(tex, "{}.cls")
        tex.document_class = tex.document_class or name  # the author's class may have loaded another

    def _document_class(self, tex: Expander) -> None:
        tex.in_preamble = self.has_preamble
        if tex.document_class:  # of a chapter or figure that also compiles alone
            tex.stream.optional()
            tex.stream.argument()
        else:
            self._load_class(tex)
