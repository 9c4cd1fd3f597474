"""LaTeX in the alternative text of a picture. Most such texts are prose or a file's name, and give nothing."""

import json
import re
from urllib.parse import unquote

from formula_rules.errors import LatexError
from formula_rules.latex.parser import MAX_LENGTH, parse, unknown_commands
from frm_plugins.slides.embedded.snippet import Snippet
from frm_plugins.slides.markdown.delimiters import count_words
from frm_plugins.slides.markdown.spans import SpanFinder

# A picture that was pasted from CodeCogs' editor is described by its address.
_RENDERING_ADDRESS = re.compile(r"https?://latex\.codecogs\.com/[\w.]+\?(.+)", re.DOTALL)
_RENDERING_SETTINGS = re.compile(r"\\(?:dpi|bg|fn)\{\w+\}|\\(?:bg|fn)_[a-z]+|\\inline\b")
_FILE_OR_ADDRESS = re.compile(r"\A[A-Za-z]:\\\w+\\|\A\\\\|://|\.[A-Za-z]{3,4}\Z")
_OPENER = re.compile(r"\$|\\[\[(]|\\begin\{")
_COMMAND = re.compile(r"\\[A-Za-z]")
_SIGN = re.compile(r"[=^]|_\{")
_LONG_RUN = re.compile(r"[^\W_]{5}")


def snippet_in(description: str) -> Snippet | None:
    text = _unwrapped(description.strip())
    if len(text) > MAX_LENGTH:
        return None
    if "\\begin{document}" in text:
        return Snippet.of_document(text)
    if address := _RENDERING_ADDRESS.fullmatch(text):
        latex = unquote(address[1]).replace("&space;", " ").replace("&plus;", "+")
        return Snippet.of_maths(_RENDERING_SETTINGS.sub("", latex))
    if _FILE_OR_ADDRESS.search(text):
        return None
    if _is_bare_formula(text):
        return Snippet.of_maths(text)
    bodies = [Snippet.of_maths(latex).body for latex in _delimited(text)]
    return Snippet("\n".join(bodies)) if bodies else None


def _unwrapped(text: str) -> str:
    """Equation add-ons for Google Slides describe a picture in JSON, with the LaTeX under `code`."""
    if not text.startswith('{"'):
        return text
    try:
        code = json.loads(text).get("code")
    except (ValueError, RecursionError):
        return ""
    return code if isinstance(code, str) else ""


def _is_bare_formula(text: str) -> bool:
    if "$" in text or text.startswith(("\\[", "\\(")) or count_words(text):
        return False
    # Without a command, "id=4f7a9c" must not pass for an equation.
    if not _COMMAND.search(text) and (not _SIGN.search(text) or _LONG_RUN.search(text)):
        return False
    try:
        return not unknown_commands(parse(text))
    except LatexError:
        return False


def _delimited(text: str) -> list[str]:
    """The formulae in prose, told from prices as in Markdown."""
    spans = SpanFinder(spend=lambda steps: None)
    formulas = []
    at = 0
    while opener := _OPENER.search(text, at):
        span = spans.starting_at(text, opener.start())
        at = span.end if span else opener.end()
        if span and span.kind == "formula":
            formulas.append(span.content)
    return formulas
