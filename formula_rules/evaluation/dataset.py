"""Reads labelled sentences and lectures: JSONL files, lecture folders, and folders of either."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from formula_rules.errors import FrmError, Notice
from formula_rules.io.source import Source
from formula_rules.packs.language import languages

FORMAT = 1
KINDS = ("on", "off", "skip")


@dataclass(frozen=True)
class Label:
    """`kind` is "on" if the slides hold the formula, "off" if not, and "skip" if the words are too garbled to tell."""

    spoken: str
    latex: str
    kind: str
    before: str
    file: str
    line: int


@dataclass(frozen=True)
class Case:
    """A `sentence` or a `transcript`, with its formulae. `dataset` names the row that it is counted in."""

    dataset: str
    language: str
    labels: tuple[Label, ...]
    sentence: str | None
    transcript: Path | None
    slides: tuple[Path, ...]
    formulas: tuple[str, ...]
    file: str
    line: int | None


class DatasetReader:
    """With a `language`, only its entries are read, and those that name none."""

    def __init__(self, language: str | None = None) -> None:
        self._language = language and _pack_code(language)
        self.warnings: list[Notice] = []

    def read(self, paths: Iterable[Path]) -> list[Case]:
        found = list({place.resolve(): place for path in paths for place in _datasets(path)}.values())
        names = [place.resolve().name if place.is_dir() else place.stem for place in found]
        cases: list[Case] = []
        for place, short in zip(found, names, strict=True):
            name = short if names.count(short) == 1 else str(place)
            cases += [self._lecture(place, name)] if place.is_dir() else self._lines(place, name)
        return self._usable(cases)

    def _usable(self, cases: list[Case]) -> list[Case]:
        """A language without a pack does not keep the others from being measured."""
        if self._language:
            if not (cases := [case for case in cases if case.language == self._language]):
                raise FrmError(f"none of the data is in the language '{self._language}'")
            return cases
        known = languages()
        if not (usable := [case for case in cases if case.language in known]):
            message = f"no pack is installed for the language '{cases[0].language}'; installed: {', '.join(known)}"
            raise FrmError(message, cases[0].file, cases[0].line)
        self.warnings += [
            Notice(f"is left out where its language is '{case.language}', for which no pack is installed", case.file)
            for case in cases
            if case.language not in known
        ]
        return usable

    def _lines(self, path: Path, name: str) -> list[Case]:
        cases, language = [], self._language
        for entry in self._entries(path):
            if "format" in entry.fields and not {"sentence", "transcript", "mentions"} & entry.fields.keys():
                language = entry.text("lang", language or "")  # A heading.
            else:
                labels = [_Line(fields, entry.file, entry.line).label() for fields in entry.items("mentions", dict)]
                if "mentions" not in entry.fields:
                    raise entry.error('needs "mentions", which is [] where no formula is spoken')
                cases.append(entry.case(name, language, labels, path.parent))
        if not cases:
            raise FrmError("holds no labelled sentence or lecture", str(path))
        return cases

    def _lecture(self, folder: Path, name: str) -> Case:
        source = self._open(folder / "lecture.json")
        labels = [entry.label() for entry in self._entries(folder / "gold.jsonl")]
        return _Line(_loaded(source.text, source.name, 1), source.name, 1).case(name, self._language, labels, folder)

    def _entries(self, path: Path) -> Iterator["_Line"]:
        source = self._open(path)
        for number, line in enumerate(source.text.split("\n"), 1):
            if line.strip():
                yield _Line(_loaded(line.strip(), source.name, number), source.name, number)

    def _open(self, path: Path) -> Source:
        source = Source.open(path)
        source.warnings = self.warnings
        return source


def _pack_code(written: str) -> str:
    """As everywhere, case does not matter, and a regional code without a pack of its own gets its language's."""
    code = written.strip().lower().replace("_", "-")
    known = {name.lower().replace("_", "-"): name for name in languages()}
    return known.get(code) or known.get(code.partition("-")[0], code)


def _datasets(path: Path) -> list[Path]:
    if not path.is_dir() or (path / "lecture.json").is_file():
        return [path]
    lectures = {about.parent for about in path.rglob("lecture.json")}
    files = {file for file in path.rglob("*.jsonl") if lectures.isdisjoint(file.parents) and file.name[0] != "."}
    if not lectures and not files:
        raise FrmError("holds no .jsonl file and no folder with a lecture.json", str(path))
    return sorted(lectures | files)


def _loaded(text: str, file: str, line: int) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        hint = "write each backslash twice" if "escape" in error.msg else "expected one JSON object"
        message = f"is not valid JSON ({error.msg}, column {error.colno}); {hint}"
        raise FrmError(message, file, line + error.lineno - 1) from None
    except (RecursionError, ValueError):
        fields = None
    if not isinstance(fields, dict):
        raise FrmError("expected one JSON object, as in {…}", file, line)
    if fields.get("format", FORMAT) not in (FORMAT, str(FORMAT)):
        raise FrmError(f"has format {fields['format']!r}, and this frm reads format {FORMAT}; update frm", file, line)
    return fields


@dataclass(frozen=True)
class _Line:
    fields: dict[str, Any]
    file: str
    line: int

    def case(self, dataset: str, language: str | None, labels: list[Label], folder: Path) -> Case:
        if ("sentence" in self.fields) == ("transcript" in self.fields):
            raise self.error('needs either "sentence" or "transcript"')
        if not (language := self.text("lang", language or "")):
            raise self.error('needs "lang", or give --lang')
        sentence = self.text("sentence") if "sentence" in self.fields else None
        transcript = folder / self.text("transcript") if sentence is None else None
        slides = tuple(folder / deck for deck in self.items("slides", str))
        formulas = tuple(map(self._latex, self.items("formulas", str)))
        return Case(
            dataset, _pack_code(language), tuple(labels), sentence, transcript, slides, formulas, self.file, self.line
        )

    def label(self) -> Label:
        if (kind := self.text("kind", "on")) not in KINDS:
            raise self.error(f"\"kind\" is '{kind}', and must be {', '.join(KINDS[:-1])} or {KINDS[-1]}")
        latex = self._latex(self.text("latex", "" if kind == "skip" else None))
        return Label(self.text("spoken"), latex, kind, self.text("before", ""), self.file, self.line)

    def text(self, key: str, default: str | None = None) -> str:
        value = default if self.fields.get(key) is None else self.fields[key]
        if not isinstance(value, str):
            raise self.error(f'needs "{key}" as a string')
        return value

    def items(self, key: str, kind: type) -> list[Any]:
        value = self.fields.get(key, [])
        if not isinstance(value, list) or not all(isinstance(item, kind) for item in value):
            raise self.error(f'needs "{key}" as a list of {"strings" if kind is str else "objects"}')
        return value

    def error(self, message: str) -> FrmError:
        return FrmError(message, self.file, self.line)

    def _latex(self, latex: str) -> str:
        """JSON reads a single backslash in `\\frac` or `\\beta` as a control character, without complaint."""
        if any(mark in latex for mark in ("\f", "\b", "\theta", "\times", "\tau", "\text", "\right", "\rho")):
            raise self.error(f"the formula {latex!r} holds a control character; write each backslash twice")
        return latex
