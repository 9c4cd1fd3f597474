"""Finds the preamble of a chapter that is given without its main file."""

import re
from itertools import islice
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.io.source import Source
from frm_plugins.slides.latex.project import Project

_MAX_CANDIDATES = 200
_MAX_MAIN_BYTES = 500_000
_INCLUDE = r"\\(?:input|include|subfile|(?:sub)?import *\{[^}\n]{0,200}\}) *\{(?:[^}\n]{0,200}/)?"
_BEGIN = r"(?m)^[^%\n]{0,200}?(\\begin *\{document\})"


def main_preamble(chapter: Source, project: Project) -> tuple[Source, str] | None:
    """The main file and its preamble: the file that the chapter names as its root, or else one that includes it."""
    text, path = chapter.text, chapter.path
    named = re.search(r"\\documentclass *\[([^]\n]{1,200})\] *\{subfiles\}", text)
    if path is None or (not named and re.search(r"(?m)^[^%\n]{0,200}\\(?:documentclass|begin *\{document\})", text)):
        return None
    named = named or re.search(r"(?im)^% *! *TeX root *= *(.{1,200})$", text[:2000])
    if named:
        candidates = [path.parent / (named[1].strip().removesuffix(".tex") + ".tex")]
    else:
        folders = (path.parent, path.resolve().parent.parent)
        candidates = [file for folder in folders for file in sorted(islice(folder.glob("*.tex"), _MAX_CANDIDATES))]
    # An include that is commented out counts too: that is how authors choose today's chapter.
    includes = _INCLUDE + re.escape(path.stem) + r"(?:\.tex)?\}"
    for candidate in candidates:
        try:
            if (
                not candidate.is_file()
                or candidate.resolve().suffix != ".tex"
                or candidate.stat().st_size > _MAX_MAIN_BYTES
            ):
                continue
            if not project.holds(candidate, is_absolute=bool(named and Path(named[1].strip()).is_absolute())):
                if named:
                    chapter.warn(project.refusal(named[1].strip(), candidate))
                continue
            main = Source.open(candidate)
            if (named or re.search(includes, main.text)) and (begin := re.search(_BEGIN, main.text)):
                return main, main.text[: begin.end()]
        except (FrmError, OSError, ValueError):
            continue
    return None
