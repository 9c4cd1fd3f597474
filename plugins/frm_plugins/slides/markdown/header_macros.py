"""Macros that a Markdown deck defines outside its text: in LaTeX for its header, or in MathJax's configuration."""

import re

from frm_plugins.slides.latex.defining import define_from_text
from frm_plugins.slides.latex.engine import Engine
from frm_plugins.slides.markdown.front_matter import FrontMatter

_SUFFIXES = (".tex", ".sty", ".html", ".js")
_SCRIPT_MACRO = re.compile(
    r"""(?<![A-Za-z])([A-Za-z]{1,40})["']?\s{0,9}:\s{0,9}(\[\s{0,9})?(["'])((?:\\.|(?!\3)[^\\\n]){0,1000})\3(?(2)\s{0,9},\s{0,9}([0-9]))"""
)


def define_header_macros(engine: Engine, front: FrontMatter, name: str) -> None:
    _define(engine, front.header_latex(), name)
    for file in front.header_files():
        path = engine.files.find([file], [], f"the included file '{file}' is not found; any macros in it are missing")
        if path and (source := engine.files.open(path, _SUFFIXES, [])):
            engine.files.count(source.text)
            _define(engine, source.text, source.name)


def define_script_macros(engine: Engine, script: str) -> None:
    """`macros: {RR: "\\\\mathbb{R}", bold: ["\\\\mathbf{#1}", 1]}`, and KaTeX's form of it."""
    start = re.search(r"[mM]acros[\"']?\s*[:=]\s*\{", script)
    for name, _, _, body, count in _SCRIPT_MACRO.findall(script, start.end()) if start else ():
        if "\\" in body or "#" in body or len(body) == 1 or body.startswith("{"):
            parameters = int(count or max(re.findall(r"#([1-9])", body), default="0"))
            define_from_text(engine.tex, name, body.replace("\\\\", "\\"), parameters)


def _define(engine: Engine, text: str, name: str) -> None:
    define_script_macros(engine, text)
    if re.search(r"\\(?:(?:re)?newcommand|def|Declare|providecommand|input|usepackage|NewDocument|let)", text):
        engine.define(text, name, 1)
