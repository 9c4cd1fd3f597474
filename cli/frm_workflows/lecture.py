"""The steps from one lecture's files to its result, for `frm annotate` and `frm batch` alike."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import formula_rules
from formula_rules import Notice, ReadOptions, Result, Source, Transcript, read_transcript
from frm_workflows.titles import lecture_titles
from frm_workflows.watching.watched import Watched

if TYPE_CHECKING:
    from formula_rules import Annotator, PreparedDeck


@dataclass(frozen=True, kw_only=True)
class Method:
    """How to annotate. Without a `lang`, it is detected. `dictate` adds the formulae that are on no slide."""

    lang: str | None = None
    profile: str = "default"
    settings: Mapping[str, object] = field(default_factory=dict)
    rules: tuple[Path, ...] = ()
    model: Path | None = None
    dictate: bool = False
    unmatched: bool = False  # Also list the mathematics that got no formula.
    prime: bool = False
    ignore_picture: bool = False
    reading: ReadOptions = field(default_factory=ReadOptions)

    @property
    def files(self) -> list[Path]:
        """Those that it may name; a profile may as well be a built-in one."""
        return [*self.rules, Path(self.profile), *filter(None, [self.model])]

    def annotator(self, lang: str) -> "Annotator":
        return formula_rules.Annotator(
            lang, profile=self.profile, settings=self.settings, rules=self.rules, model=self.model
        )


@dataclass(frozen=True, kw_only=True)
class Material:
    """What there is of one lecture. The `transcript` may be a recording; `media` is the recording on this disk."""

    transcript: Source
    slides: Sequence[Path] = ()
    formulas: Sequence[str] = ()
    pages: str | None = None
    slide: int | None = None
    slide_times: Path | None = None
    review: Path | None = None
    media: Path | None = None
    rules_folders: Sequence[Path] = ()  # those of its course, in which a `frm.yaml` holds for every lecture

    @property
    def lacks_deck(self) -> bool:
        return not self.slides and not self.formulas

    @property
    def own_folders(self) -> list[Path]:
        """A lecture's rules lie beside its slides. Where there are none, the transcript's folder stands in."""
        if self.lacks_deck and self.transcript.path:
            return [self.transcript.path.parent]
        return [deck.parent for deck in self.slides]


def local_recording(transcript: Source, media: str | None) -> Path | None:
    """The file that stands in place of the transcript, or else the one that the page is to play."""
    if transcript.is_recording and transcript.path and transcript.path.is_file():
        return transcript.path
    if media and os.path.isfile(media):  # noqa: PTH113 - Path.is_file raises on a long address.
        return Path(media)
    return None


def annotate_lecture(
    material: Material,
    method: Method,
    on_files_read: Callable[[Sequence[Path]], None],
    on_transcript: Callable[[Transcript], None] = lambda transcript: None,
    on_titles: Callable[[Sequence[str]], None] = lambda titles: None,
) -> Result:
    """`on_files_read` is told the decks' files and includes before the slow work begins, and may refuse.

    `on_titles` is told all that the lecture may be called. The result has the first of these.
    """
    unused = []
    if material.lacks_deck:
        unused = unused_without_slides(material.pages, material.slide, material.slide_times)
        material = replace(material, pages=None, slide=None, slide_times=None)
        method = replace(method, dictate=True)
    slide_times = None
    if material.slide_times:
        from frm_workflows.slide_times import SlideTimes

        slide_times = SlideTimes.read(Source.open(material.slide_times))
    preparation = _Preparation(material, method, on_files_read)
    if method.lang is not None:
        preparation.for_language(method.lang)  # A fault in the deck or the options is told before a model is fetched.
    reading = replace(method.reading, language=method.lang, hints=preparation.hints)
    transcript = read_transcript(material.transcript, options=reading)
    on_transcript(transcript)
    lang = method.lang or transcript.language or formula_rules.detect_language(transcript.text)
    annotator, deck = preparation.for_language(lang)
    watched = Watched()
    if slide_times:
        watched = slide_times.seen_in(deck, transcript)
    elif material.media and material.slide is None and not method.ignore_picture:
        from frm_workflows.watching.seeing import watch

        watched = watch(material.media, transcript, deck.slides, method.reading)
    result = annotator.annotate(
        transcript,
        deck,
        slide=material.slide,
        slide_times=slide_times.changes if slide_times else None,
        seen_slides=watched.seen,
        dictate=method.dictate,
    )
    titles = lecture_titles(deck.cover, deck.slides, material.transcript.path, result.language)
    on_titles(titles)
    result = replace(result, title=next(iter(titles), ""))
    if method.unmatched:
        from frm_workflows.desk.queue import with_unmatched

        result = with_unmatched(result, annotator, deck)
    if material.review:
        from frm_workflows.review.applying import apply_review

        result = apply_review(result, material.review)
    warnings = result.warnings if method.dictate else suggesting_dictation(result.warnings)
    return replace(result, warnings=(*annotator.warnings, *unused, *warnings, *watched.warnings))


def prepare_lecture(material: Material, method: Method, lang: str) -> "tuple[Annotator, PreparedDeck]":
    """The annotator and the deck, as `annotate_lecture` makes them."""
    if material.lacks_deck:
        material = replace(material, pages=None)
    return _Preparation(material, method, lambda files: None).for_language(lang)


class _Preparation:
    """The annotator and its deck, made once. A recording needs them as soon as its language is known."""

    def __init__(self, material: Material, method: Method, on_files_read: Callable[[Sequence[Path]], None]) -> None:
        self._material = material
        self._method = method
        self._on_files_read = on_files_read
        self._made: tuple[Annotator, PreparedDeck] | None = None

    def for_language(self, lang: str) -> "tuple[Annotator, PreparedDeck]":
        if self._made is None:
            material, options = self._material, self._method.reading
            rules = (*_course_rules(material), *self._method.rules)
            annotator = replace(self._method, rules=rules).annotator(lang)
            deck = annotator.prepare(
                *material.slides, formulas=material.formulas, pages=material.pages, options=options
            )
            self._on_files_read(deck.files)
            self._made = annotator, deck
        return self._made

    def hints(self, lang: str) -> Sequence[str]:
        installed = formula_rules.languages()
        if self._made is None and lang not in installed:
            fault = f"seems to be in '{lang}', for which no language pack is installed ({', '.join(installed)})"
            raise self._material.transcript.error(f"{fault}; install one, or name the right language with --lang")
        annotator, deck = self.for_language(lang)
        return annotator.hints(deck) if self._method.prime else ()


def suggesting_dictation(warnings: Iterable[Notice]) -> tuple[Notice, ...]:
    """The same warnings, with the way out added to each about a deck without formulae."""
    from formula_rules.prepared import NO_FORMULAS

    advised = []
    for warning in warnings:
        if warning.message.startswith(NO_FORMULAS):
            message = f"{warning.message}; annotating with --dictate writes them down from the words alone"
            advised.append(replace(warning, message=message))
        else:
            advised.append(warning)
    return tuple(advised)


def _course_rules(material: Material) -> list[Path]:
    """But for those beside the slides, which the annotator finds itself."""
    from formula_rules.annotator import course_rules_in

    folders = {folder.resolve(): folder for folder in (*material.own_folders, *material.rules_folders)}
    for deck in material.slides:
        folders.pop(deck.parent.resolve(), None)
    return [file for folder in folders.values() for file in course_rules_in(folder)]


def unused_without_slides(pages: str | None, slide: int | None = None, slide_times: Path | None = None) -> list[Notice]:
    options = {"--pages": pages, "--slide": slide, "--slide-times": slide_times}
    given = [option for option, value in options.items() if value is not None]
    return [Notice(f"there are no slides, so {option} is not used") for option in given]
