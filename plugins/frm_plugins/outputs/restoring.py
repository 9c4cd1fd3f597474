"""Reads a stored result, and checks all that the writers rely on."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from os import PathLike
from typing import Any, TypeVar

from formula_rules import Annotation, Cue, Notice, Result, Rival, SlideSummary, Source, Stretch
from formula_rules.errors import LatexError
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode
from formula_rules.latex.tree import Row
from formula_rules.model.result import Labels, Unmatched
from formula_rules.packs.labels import LABELS
from formula_rules.packs.loading import load_pack
from frm_plugins.outputs.fields import Fields
from frm_plugins.outputs.review.model import Reviewed
from frm_plugins.outputs.stored import FORMAT

Spanned = TypeVar("Spanned", Annotation, Cue, Stretch, Unmatched)


def read_result(file: str | PathLike[str] | Source) -> Result:
    """The result in a file of the format `json`. Raises FrmError, naming the key, where it is not sound."""
    source = replace(file, warnings=[]) if isinstance(file, Source) else Source.open(file)
    try:
        content = json.loads(source.text)
    except json.JSONDecodeError as error:
        raise source.error(f"is not a stored result: it is not valid JSON ({error.msg})", error.lineno) from None
    except (RecursionError, ValueError):
        raise source.error("is not a stored result: it is nested too deeply, or a number is too long") from None
    if not isinstance(content, dict) or "format" not in content:
        raise source.error("is not a stored result; make one with `frm annotate … -o result.json`")
    top = Fields(content, "", source)
    if (version := top.whole("format", least=1)) > FORMAT:
        raise source.error(f"is a result of format {version}, and this frm reads {FORMAT}; upgrade frm")
    text = top.text("text")

    def ordered(key: str, read: Callable[[Fields, str], Spanned]) -> tuple[Spanned, ...]:
        return _in_order([read(entry, text) for entry in top.objects(key)], key, top)

    if "annotations" not in content:
        raise top.fault("annotations", "is missing")
    return Result(
        language=top.text("language"),
        text=text,
        annotations=ordered("annotations", _annotation),
        timeline=ordered("timeline", _stretch),
        cues=ordered("cues", _cue),
        slides=tuple(map(_slide, top.objects("slides"))),
        warnings=(*map(Notice, top.texts("warnings")), *source.warnings),
        near_misses=tuple(_annotation(entry, text) for entry in top.objects("near_misses")),
        words=ordered("words", _cue),
        fragmented=top.flag("fragmented"),
        transcript=top.optional_text("transcript") or "transcript",
        title=top.optional_text("title") or "",
        unmatched=ordered("unmatched", _unmatched),
        labels=_labels(top),
    )


def _labels(top: Fields) -> Labels:
    """They are checked as a pack's are. One that this version does not know is passed over."""
    if not top.has("labels"):
        return {}
    if not isinstance(top.values["labels"], dict):
        raise top.fault("labels", "must be an object")
    known = {name: label for name, label in top.values["labels"].items() if name in LABELS}
    load_pack({"labels": known}, top.source.name)
    return known


def _annotation(entry: Fields, text: str) -> Annotation:
    """Unicode and MathML are made anew from the LaTeX, so that a file cannot bring markup of its own into a page."""
    start, end = entry.span(len(text))
    if start == end or entry.text("spoken") != text[start:end]:
        raise entry.fault("spoken", "is not the text from start to end; was the text edited?")
    latex, formula = entry.text("latex"), entry.text("formula")
    first, after = map(int, entry.pair("part"))
    if not 0 <= first <= after <= len(formula) or formula[first:after] != latex:
        raise entry.fault("latex", "is not that part of the formula; to change a formula, use a review file")
    tree = _tree(entry)
    source = entry.text("source") if entry.has("source") else "slide"
    if source not in ("slide", "speech"):
        raise entry.fault("source", "must be slide or speech")
    decision = entry.optional_text("decision")
    # Only an editor lets a dictated formula stand in for its words.
    may_replace = source == "slide" or decision == "accept"
    fields: dict[str, Any] = {
        "start": start,
        "end": end,
        "spoken": text[start:end],
        "time": entry.seconds("time") if entry.has("time") else None,
        "latex": latex,
        "unicode": to_unicode(tree),
        "mathml": to_mathml(tree),
        "formula": formula,
        "part": (first, after),
        "slide": entry.whole("slide", least=1) if entry.has("slide") else None,
        "score": entry.share("score"),
        "verbatim": entry.flag("verbatim") and may_replace and not entry.flag("has_aside"),
        "source": source,
        "rivals": tuple(map(_rival, entry.objects("rivals"))),
        "from_picture": entry.flag("from_picture") and source == "slide",
        "has_aside": entry.flag("has_aside"),
    }
    match decision:
        case None:
            return Annotation(**fields)
        case "accept":
            return Reviewed(**fields, decision="accept")
        case "reject" if entry.place.startswith("near_misses"):
            return Reviewed(**fields, decision="reject")
    raise entry.fault("decision", "must be accept or, in near_misses, reject")


def _unmatched(entry: Fields, text: str) -> Unmatched:
    slide = entry.whole("slide", least=1) if entry.has("slide") else None
    return Unmatched(*entry.span(len(text)), slide, tuple(map(_rival, entry.objects("rivals"))))


def _rival(entry: Fields) -> Rival:
    _tree(entry)
    return Rival(entry.text("latex"), entry.share("score"))


def _tree(entry: Fields) -> Row:
    try:
        return parse(entry.text("latex"))
    except LatexError as error:
        raise entry.fault("latex", f"cannot be read: {error}") from None


def _stretch(entry: Fields, text: str) -> Stretch:
    return Stretch(*entry.span(len(text)), entry.whole("slide", least=1))


def _cue(entry: Fields, text: str) -> Cue:
    speaker, settings, identifier = map(entry.optional_text, ("speaker", "settings", "identifier"))
    return Cue(*entry.span(len(text)), entry.seconds("time"), speaker, settings, identifier)


def _slide(entry: Fields) -> SlideSummary:
    slide, page = entry.whole("slide", least=1), entry.whole("page", least=1)
    formulas, from_pictures = entry.texts("formulas"), entry.texts("from_pictures")
    return SlideSummary(slide, entry.text("deck"), page, entry.text("title"), formulas, from_pictures)


def _in_order(entries: Sequence[Spanned], key: str, top: Fields) -> tuple[Spanned, ...]:
    for index, (before, after) in enumerate(pairwise(entries), 1):
        if after.start < before.end:
            raise top.fault(f"{key}[{index}]", "begins before the one before it ends")
    return tuple(entries)
