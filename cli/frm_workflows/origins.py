"""Recognises the transcript and the decks of a stored result, which names them only from where it was made."""

from pathlib import Path

from formula_rules import Annotation, FrmError, Result, Source, read_transcript
from formula_rules.errors import LatexError
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_ascii
from frm_plugins.outputs.labels import file_name
from frm_workflows.review.wording import words_of

_PHRASE_WORDS = 3


def is_input_of(result: Result, path: Path) -> bool:
    """For a file that frm did not provably write. An earlier output often has an input's name, but not its content."""
    names = {path.name.casefold(), path.resolve().name.casefold()}
    source = Source.open(path)
    if any(file_name(slide.deck).casefold() in names for slide in result.slides):
        return not (source.is_text and _has_the_words(source.text, result))
    has_its_name = file_name(result.transcript).casefold() in names
    if source.is_recording:
        return has_its_name
    try:
        text = read_transcript(source).text
    except FrmError:
        return False
    if has_its_name:
        return not _has_formulae(text, result)
    return text == result.text and bool(result.annotations)


def _has_the_words(text: str, result: Result) -> bool:
    spoken = _phrases(result.text)
    return 2 * len(spoken & _phrases(text)) > len(spoken)


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = words_of(text)
    return {words[start : start + _PHRASE_WORDS] for start in range(len(words) - _PHRASE_WORDS + 1)}


def _has_formulae(text: str, result: Result) -> bool:
    """Whether a formula is written there that the transcript does not write."""
    there, spoken = _unspaced(text), _unspaced(result.text)
    passages = {passage.latex: passage for passage in (*result.annotations, *result.near_misses)}
    written = {_unspaced(form) for passage in passages.values() for form in _notations(passage)}
    written |= {f"{left}{form}{right}" for form in written for left, right in ("[]", "$$")}
    return any(form in there and form not in spoken for form in written)


def _notations(passage: Annotation) -> list[str]:
    try:
        return [passage.unicode, passage.latex, to_ascii(parse(passage.latex))]
    except LatexError:
        return [passage.unicode, passage.latex]


def _unspaced(text: str) -> str:
    return "".join(text.split())
