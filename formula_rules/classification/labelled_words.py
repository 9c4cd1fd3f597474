"""Reads a file of labelled words: running text in which the formula words stand in [square brackets]."""

import re
from dataclasses import dataclass
from pathlib import Path

from formula_rules.classification.cleaning import Cleaner
from formula_rules.classification.examples import Example
from formula_rules.io.source import Source

FORMAT = 1
_SETTING = re.compile(r"#\s*(format|lang)\s*:\s*(\S+)", re.IGNORECASE)
_MARKED = re.compile(r"\[([^\[\]]*)\]")


@dataclass(frozen=True)
class LabelledWords:
    """`language` is None if the file names none."""

    source: Source
    language: str | None
    lines: tuple[str, ...]

    def sentences(self, cleaner: Cleaner) -> list[list[Example]]:
        return [
            [
                Example(word.text, at % 2 == 1)
                for at, piece in enumerate(_MARKED.split(line))
                for word in cleaner.split(piece)
            ]
            for line in self.lines
        ]


def read_labelled_words(path: Path) -> LabelledWords:
    source = Source.open(path)
    language, lines = None, []
    for number, line in enumerate(map(str.strip, source.text.split("\n")), 1):
        if setting := _SETTING.fullmatch(line):
            if setting[1].lower() == "lang":
                language = setting[2].lower()
            elif setting[2] != str(FORMAT):
                raise source.error(f"has format {setting[2]}, and this frm reads format {FORMAT}; update frm", number)
        elif line and not line.startswith("#"):
            if {"[", "]"} & set(_MARKED.sub("", line)):
                raise source.error("each [ needs its ] on the same line, with no bracket between them", number)
            lines.append(line)
    if not any(marked.strip() for line in lines for marked in _MARKED.findall(line)):
        raise source.error("marks no formula word; put them in square brackets, as in: we get [x plus one]")
    return LabelledWords(source, language, tuple(lines))
