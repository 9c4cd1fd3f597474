"""Read a passage file: the slides of a short lecture and what is said about them.

`# Title` opens a slide and `$ latex` puts a formula on it. Other lines are speech, in which `«words @2»` says the
slide's second formula, `«words @ latex»` a part of one, and `«words ! latex»` a formula that is on no slide.
"""

import re
from dataclasses import dataclass
from pathlib import Path

_LABEL = re.compile(r"«(?P<words>[^»@!]+) (?:@(?P<number>\d+)|(?P<sign>[@!]) (?P<latex>[^»]+))»")


@dataclass(frozen=True)
class Label:
    start: int
    end: int
    latex: str
    kind: str


@dataclass(frozen=True)
class Passage:
    name: str
    slides: list[tuple[str, list[str]]]
    text: str
    labels: list[Label]

    @property
    def language(self) -> str:
        return self.name.partition("-")[0]

    def beamer(self) -> str:
        lines = [r"\documentclass{beamer}", r"\usepackage{amsmath,amssymb}", r"\begin{document}"]
        for title, formulas in self.slides:
            lines += [rf"\begin{{frame}}{{{title}}}", *(rf"\[ {latex} \]" for latex in formulas), r"\end{frame}"]
        return "\n".join([*lines, r"\end{document}", ""])


def read_passage(path: Path) -> Passage:
    slides: list[tuple[str, list[str]]] = []
    text, labels = "", []
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("# "):
            slides.append((line[2:], []))
        elif line.startswith("$ "):
            slides[-1][1].append(line[2:])
        else:
            done = 0
            for label in _LABEL.finditer(line):
                text += line[done : label.start()] + label["words"]
                latex = label["latex"] or slides[-1][1][int(label["number"]) - 1]
                kind = "off" if label["sign"] == "!" else "on"
                labels.append(Label(len(text) - len(label["words"]), len(text), latex, kind))
                done = label.end()
            text += line[done:] + "\n"
    if "«" in text or "»" in text:
        raise ValueError(f"{path}: a label is malformed")
    return Passage(path.stem, slides, text, labels)
