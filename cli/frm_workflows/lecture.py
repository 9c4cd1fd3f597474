"""The steps from one lecture's files to its result, for `frm annotate` and `frm batch` alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import formula_rules
from formula_rules import Result, Source, read_transcript


@dataclass(frozen=True, kw_only=True)
class Method:
    """How to annotate. Without a `lang`, it is detected."""

    lang: str | None = None
    profile: str = "default"
    settings: Mapping[str, object] = field(default_factory=dict)
    rules: tuple[Path, ...] = ()
    model: Path | None = None

    @property
    def files(self) -> list[Path]:
        """Those that it may name; a profile may as well be a built-in one."""
        return [*self.rules, Path(self.profile), *filter(None, [self.model])]

    def annotator(self, lang: str) -> "formula_rules.Annotator":
        return formula_rules.Annotator(
            lang, profile=self.profile, settings=self.settings, rules=self.rules, model=self.model
        )


@dataclass(frozen=True, kw_only=True)
class Material:
    """What there is of one lecture."""

    transcript: Path | Source
    slides: Sequence[Path] = ()
    formulas: Sequence[str] = ()
    pages: str | None = None
    slide: int | None = None
    slide_times: Path | None = None
    review: Path | None = None


def annotate_lecture(material: Material, method: Method, on_files_read: Callable[[Sequence[Path]], None]) -> Result:
    """`on_files_read` is told the decks' files and includes before the slow work begins, and may refuse."""
    transcript = read_transcript(material.transcript)
    slide_times = None
    if material.slide_times:
        from frm_workflows.slide_times import read_slide_times

        slide_times = read_slide_times(Source.open(material.slide_times))
    annotator = method.annotator(formula_rules.detect_language(transcript.text) if method.lang is None else method.lang)
    deck = annotator.prepare(*material.slides, formulas=material.formulas, pages=material.pages)
    on_files_read(deck.files)
    result = annotator.annotate(transcript, deck, slide=material.slide, slide_times=slide_times)
    if material.review:
        from frm_workflows.review.applying import apply_review

        result = apply_review(result, material.review)
    return replace(result, warnings=(*annotator.warnings, *result.warnings))
