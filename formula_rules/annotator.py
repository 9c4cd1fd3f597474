"""The entry to the engine."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from formula_rules.errors import FrmError, Notice
from formula_rules.io.reading import File, read_transcript
from formula_rules.io.source import ReadOptions, Source
from formula_rules.model.deck import Deck
from formula_rules.model.explanation import Explanation
from formula_rules.model.result import Annotation, Result
from formula_rules.model.transcript import Transcript
from formula_rules.naming.glossary import LearntName
from formula_rules.naming.learning import learn
from formula_rules.packs.additions import added_labels, idle_file_words
from formula_rules.packs.detection import likelier_language
from formula_rules.packs.language import Rules, load_language
from formula_rules.packs.loading import load_pack
from formula_rules.pipeline import Pipeline, make_toolkit
from formula_rules.prepared import PreparedDeck, gather, parse_given
from formula_rules.registry import registry_with
from formula_rules.settings.profile import load_profile

if TYPE_CHECKING:
    from formula_rules.live.session import LiveSession
    from formula_rules.translation.readings import Readings

COURSE_RULES = ("frm.yaml", "frm.yml")


class Annotator:
    """Finds spoken formulae in one language. It prints nothing, and several threads may use one at once.

    `settings` change values of the `profile`. `rules` are files, folders or mappings in the format of a pack, `model`
    is a file from `frm train`, and `plugins` are modules or objects that answer hooks. Bad input raises `FrmError`.
    """

    def __init__(
        self,
        language: str,
        *,
        profile: str | os.PathLike[str] = "default",
        settings: Mapping[str, object] | None = None,
        rules: Iterable[Rules] = (),
        model: str | os.PathLike[str] | None = None,
        plugins: Iterable[object] = (),
    ) -> None:
        self._registry = registry_with(plugins)
        self._rules = [rules] if isinstance(rules, str | Path | Mapping) else list(rules)
        self._packs_alone = load_language(language, self._registry)
        with_rules = self._packs_alone.with_rules(self._rules)
        loaded_profile = load_profile(profile, settings)
        self._make_matcher = self._registry.pick("matchers", loaded_profile.text("matcher"), "matcher")
        self._toolkit = make_toolkit(with_rules, loaded_profile, self._registry, None if model is None else Path(model))
        self._pipelines: WeakKeyDictionary[PreparedDeck, Pipeline] = WeakKeyDictionary()

    @property
    def language(self) -> str:
        return self._toolkit.language.code

    @property
    def warnings(self) -> tuple[Notice, ...]:
        """About plugins that had to be left out, the encoding of rules, and sections of theirs that are not used."""
        about_rules = [warning for pack in self._toolkit.language.packs for warning in pack.warnings]
        return (*self._registry.warnings, *about_rules, *idle_file_words(self._toolkit.language, self._registry))

    def prepare(
        self,
        *decks: File | Deck,
        formulas: Iterable[str] = (),
        pages: str | None = None,
        options: ReadOptions | None = None,
    ) -> PreparedDeck:
        """Reads the decks, and a `frm.yaml` beside each. `pages` picks slides, as in "40-55,60"."""
        slide_set = gather(decks, formulas, pages, self._registry, options, self._packs_alone.code)
        folders = dict.fromkeys(path.parent for path in slide_set.decks)
        beside = [file for folder in folders for file in course_rules_in(folder)]
        toolkit = self._toolkit
        if beside or (slide_set.macros and self._rules):  # A course's rules may name the deck's macros.
            language = self._packs_alone.with_rules([*beside, *self._rules])
            toolkit = replace(toolkit, language=language, macros=slide_set.macros, memory={})
            about_rules = [warning for file in beside for warning in load_pack(file).warnings]
            about_rules += [each for each in idle_file_words(language, self._registry) if each not in self.warnings]
            slide_set = replace(slide_set, warnings=(*slide_set.warnings, *about_rules))
        if glossary := learn(slide_set, toolkit.language):
            language = toolkit.language.with_learnt(glossary.pack())
            toolkit = replace(toolkit, language=language, glossary=glossary, memory={})
        rule_files = [Path(rule) for rule in self._rules if not isinstance(rule, Mapping)]
        texts = tuple(f"{slide.title}\n{slide.text}" for slide in slide_set.contents)
        files = (*slide_set.files, *beside, *rule_files)
        deck = PreparedDeck(slide_set.slides, slide_set.warnings, files, texts, next(iter(slide_set.contents), None))
        self._pipelines[deck] = Pipeline(slide_set, toolkit, self._make_matcher)
        return deck

    def match(
        self, sentence: str, formulas: Iterable[str] | PreparedDeck, *, slide: int | None = None
    ) -> list[Annotation]:
        """The formulae spoken in a sentence, in order. `slide` is the number of the one on screen."""
        if isinstance(formulas, Deck | Source | os.PathLike):
            raise TypeError("match takes strings of LaTeX or a prepared deck; pass the slides to prepare first")
        deck = formulas if isinstance(formulas, PreparedDeck) else self.prepare(formulas=formulas)
        pipeline, transcript = self._pipeline(deck), Transcript(sentence)
        return list(pipeline.overruled(pipeline.run(transcript, slide, is_lecture=False), transcript).annotations)

    def dictate(self, sentence: str) -> list[Annotation]:
        """The formulae spoken in a sentence, in order, from its words alone. They may be as short as "x squared"."""
        pipeline, transcript = self._without_slides, Transcript(sentence)
        result = pipeline.with_dictated(Result(self.language, transcript.text), transcript, min_words=1)
        return list(pipeline.overruled(result, transcript).annotations)

    def annotate(
        self,
        transcript: File | Transcript,
        deck: PreparedDeck | File | Deck | None = None,
        *,
        slide: int | None = None,
        slide_times: Iterable[tuple[float, int]] | None = None,
        seen_slides: Iterable[tuple[float, Collection[int]]] = (),
        dictate: bool = False,
        options: ReadOptions | None = None,
    ) -> Result:
        """A whole lecture. A `transcript` that is a string is the text itself; a file is given as a `Path`.

        `slide` is on screen throughout; `slide_times` are (seconds, slide) for each change. Without either, the
        slides are followed by their words, among those that `seen_slides` leave: (seconds, slides) says that one of
        these is shown from then on, or with none that it is not known.
        `dictate` adds the formulae that are on no slide; without a deck, all are.
        The file may be a recording, which is transcribed as the `options` say.
        """
        if deck is not None and not isinstance(deck, PreparedDeck):
            deck = self.prepare(deck, options=options)
        if isinstance(transcript, str):
            transcript = Transcript(transcript, warnings=_mistaken_text(transcript))
        elif not isinstance(transcript, Transcript):
            transcript = self._read(transcript, options)
        pipeline = self._pipeline_for(deck)
        if other := likelier_language(transcript.text, self._toolkit.language, self._registry):
            doubt = Notice(f"seems to be in '{other}', but is read as '{self.language}'", transcript.name)
            transcript = replace(transcript, warnings=(*transcript.warnings, doubt))
        result = pipeline.run(transcript, slide, slide_times, seen_slides=seen_slides)
        if dictate or deck is None:
            result = pipeline.with_dictated(result, transcript, self._toolkit.profile.integer("min_words"))
        result = replace(result, labels=added_labels(pipeline.toolkit.language, self._registry))
        return pipeline.overruled(result, transcript)

    def live(self, deck: PreparedDeck | File | Deck | None = None, *, dictate: bool = False) -> LiveSession:
        """A session that takes a lecture's words as they come. `deck` and `dictate` are as for `annotate`."""
        from formula_rules.live.session import LiveSession

        return LiveSession(self._pipeline_for(deck), dictate or deck is None)

    def readings(self, latex: str) -> Readings:
        """The ways to say a formula, the most natural first."""
        from formula_rules.translation.readings import Readings

        return Readings(self._toolkit.language, parse_given(latex))

    def explain(self, sentence: str, latex: str | None = None) -> Explanation:
        """How the default matcher aligns the words with a formula or, without one, how they are dictated."""
        if latex is None:
            from formula_rules.dictation.explanation import explain as explain_dictation

            min_score = self._toolkit.profile.number("min_score")
            return explain_dictation(sentence, self._without_slides.dictation, min_score)
        from formula_rules.matching.lattice.explanation import explain

        return explain(sentence, parse_given(latex), self._toolkit)

    def names(self, deck: PreparedDeck) -> list[LearntName]:
        """The names that the deck gives its symbols, and that stand for them in speech."""
        glossary = self._pipeline(deck).toolkit.glossary
        return list(glossary.listed) if glossary else []

    def unspoken(self, deck: PreparedDeck) -> list[str]:
        """The deck's symbols, names and macros that no rule gives words to, as keys for a rules file."""
        from formula_rules.naming.macros import with_wordless_macros
        from formula_rules.translation.coverage import unspoken

        pipeline = self._pipeline(deck)
        rows = [formula.row for formula in pipeline.slide_set.formulas]
        language = pipeline.toolkit.language
        return with_wordless_macros(unspoken(language, rows, pipeline.slide_set.macros), pipeline.slide_set, language)

    def hints(self, deck: PreparedDeck) -> list[str]:
        """What a speech recogniser should expect in a lecture on this deck, the most useful first."""
        from formula_rules.naming.hints import hints

        pipeline = self._pipeline(deck)
        return hints(pipeline.slide_set, pipeline.toolkit.language)

    def _read(self, file: File, options: ReadOptions | None) -> Transcript:
        source = file if isinstance(file, Source) else Source.open(file)
        options = replace(options or source.options, language=self.language)
        return read_transcript(source, self._registry, options=options)

    @cached_property
    def _without_slides(self) -> Pipeline:
        return self._pipeline(self.prepare())

    def _pipeline_for(self, deck: PreparedDeck | File | Deck | None) -> Pipeline:
        if deck is None:
            return self._without_slides
        return self._pipeline(deck if isinstance(deck, PreparedDeck) else self.prepare(deck))

    def _pipeline(self, deck: PreparedDeck) -> Pipeline:
        if deck not in self._pipelines:
            raise FrmError("the deck was prepared by another Annotator")
        return self._pipelines[deck]


def pipeline_of(annotator: Annotator, deck: PreparedDeck) -> Pipeline:
    """For the project's own tools that look beneath a result. It is no part of the API."""
    return annotator._pipeline(deck)


def course_rules_in(folder: Path) -> list[Path]:
    return [folder / name for name in COURSE_RULES if (folder / name).is_file()]


def _mistaken_text(text: str) -> tuple[Notice, ...]:
    """A deck's file may be named by a string, so that callers try the same with a transcript's."""
    if re.fullmatch(r"(?i).{1,300}\.(txt|srt|vtt|sbv|ttml|dfxp|json3?|tsv)", text):
        return (Notice("is taken as the spoken text; give a file as a Path", text),)
    if re.search(r"\d:\d\d[.,]\d+ --> \d", text[:1000]):
        return (Notice("timing lines are taken as spoken text; give a file's bytes as a Source", "transcript"),)
    return ()
