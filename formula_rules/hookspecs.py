"""Every hook. Each takes no argument and answers with things by name; a later plugin's name wins."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import pluggy

if TYPE_CHECKING:
    from formula_rules.classification.interfaces import Classifier, EmbeddingBackend
    from formula_rules.io.formats import Reader, Writer
    from formula_rules.io.recognisers import FormulaRecogniser, SpeechRecogniser
    from formula_rules.matching.interfaces import MatcherFactory
    from formula_rules.model.deck import Deck
    from formula_rules.model.transcript import Transcript
    from formula_rules.speech.hearers import HearerFactory

GROUP = "formula_rules"
hookspec = pluggy.HookspecMarker(GROUP)
hookimpl = pluggy.HookimplMarker(GROUP)

PackData = Path | Mapping[str, Any]
"""A YAML file, a folder of them, or the same content as a mapping."""


class Hooks(Protocol):
    @hookspec
    def pronunciation_rules(self) -> Mapping[str, PackData | list[PackData]]:
        """How formulae are said, by language code. All answers for one code are combined."""

    @hookspec
    def base_rule_words(self) -> Mapping[str, PackData | list[PackData]]:
        """The word lists of the base rules, by language code. All answers for one code are combined."""

    @hookspec
    def embedding_backends(self) -> Mapping[str, EmbeddingBackend]:
        """Ways to turn a word into a vector."""

    @hookspec
    def similarity_measures(self) -> Mapping[str, Callable[[str, str], float]]:
        """Functions that rate two strings from 0, unlike, to 1, equal."""

    @hookspec
    def hearers(self) -> Mapping[str, HearerFactory]:
        """Ways to propose what a word or a run of words may have been. All are asked."""

    @hookspec
    def classifiers(self) -> Mapping[str, Classifier]:
        """Learners that tell formula words from other words by their vectors."""

    @hookspec
    def matchers(self) -> Mapping[str, MatcherFactory]:
        """Ways to propose passages for formulae. A profile names one."""

    @hookspec
    def transcript_readers(self) -> Mapping[str, Reader[Transcript]]:
        """Transcript formats."""

    @hookspec
    def slide_readers(self) -> Mapping[str, Reader[Deck]]:
        """Slide formats."""

    @hookspec
    def formula_recognisers(self) -> Mapping[str, FormulaRecogniser]:
        """Ways to read a picture of a formula. The last one is used."""

    @hookspec
    def speech_recognisers(self) -> Mapping[str, SpeechRecogniser]:
        """Ways to transcribe a recording. The last one is used."""

    @hookspec
    def output_writers(self) -> Mapping[str, Writer]:
        """Output formats."""
