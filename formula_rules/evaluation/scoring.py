"""Annotates labelled data and counts the outcome."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from formula_rules.annotator import Annotator
from formula_rules.errors import Notice
from formula_rules.evaluation.dataset import Case
from formula_rules.evaluation.locating import locate
from formula_rules.evaluation.metrics import Counts, Miss, PlacedFormula, as_spoken, compare
from formula_rules.io.source import ReadOptions
from formula_rules.prepared import PreparedDeck


@dataclass(frozen=True)
class System:
    """What is measured. `models` has a model file for some language codes."""

    profile: str = "default"
    settings: Mapping[str, object] = field(default_factory=dict)
    rules: Sequence[Path] = ()
    models: Mapping[str, Path] = field(default_factory=dict)
    plugins: Sequence[object] = ()
    dictates: bool = False  # A lecture is then annotated with dictation, and a sentence without its formulae.
    reading: ReadOptions = field(default_factory=ReadOptions)


@dataclass
class Outcome:
    """`counts` is by data set."""

    counts: dict[str, Counts] = field(default_factory=dict)
    misses: list[tuple[Case, Miss]] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)

    @property
    def total(self) -> Counts:
        return sum(self.counts.values(), Counts())


def evaluate(cases: Sequence[Case], system: System, advance: Callable[[float], None] = lambda share: None) -> Outcome:
    annotators = {
        code: Annotator(
            code,
            profile=system.profile,
            settings=system.settings,
            rules=system.rules,
            model=system.models.get(code),
            plugins=system.plugins,
        )
        for code in dict.fromkeys(case.language for case in cases)
    }

    @lru_cache(1)  # Neighbouring sentences mostly share their slide.
    def prepare(code: str, slides: tuple[Path, ...], formulas: tuple[str, ...]) -> PreparedDeck:
        return annotators[code].prepare(*slides, formulas=formulas, options=system.reading)

    outcome = Outcome()
    for done, case in enumerate(cases, 1):
        annotator, deck = annotators[case.language], prepare(case.language, case.slides, case.formulas)
        if case.transcript is None:
            text = case.sentence or ""
            annotations = tuple(annotator.dictate(text) if system.dictates else annotator.match(text, deck))
            warnings = deck.warnings
        else:
            result = annotator.annotate(case.transcript, deck, dictate=system.dictates)
            text, annotations, warnings = result.text, result.annotations, result.warnings
        outcome.warnings += [one if one.file else Notice(one.message, case.file, case.line) for one in warnings]
        text, labels = placed_labels(text, case, outcome.warnings)
        given = [PlacedFormula(found.start, found.end, found.latex) for found in annotations]
        if system.dictates:
            labels, given = as_spoken(labels), as_spoken(given)
        counts, misses = compare(text, labels, given, one_sentence=case.transcript is None)
        outcome.counts[case.dataset] = outcome.counts.get(case.dataset, Counts()) + counts
        outcome.misses += [(case, miss) for miss in misses]
        advance(done / len(cases))
    outcome.warnings += [warning for annotator in annotators.values() for warning in annotator.warnings]
    return outcome


def placed_labels(text: str, case: Case, warnings: list[Notice]) -> tuple[str, list[PlacedFormula]]:
    """Words that the text lacks are put after its end, where they count as missed."""
    placed = []
    for label, span in zip(case.labels, locate(text, case.labels), strict=True):
        if span is None:
            warnings.append(Notice(f"the labelled words '{label.spoken}' are not in the text", label.file, label.line))
            text += f" {label.spoken}"
            span = len(text) - len(label.spoken), len(text)
        placed.append(PlacedFormula(*span, label.latex, label.kind))
    return text, sorted(placed)
