"""Reruns the experiments of §7.3 to §7.8. Each builds on the winner of the one before, as in the thesis."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from formula_rules.classification.default_model import model_without_prose
from formula_rules.classification.labelled_words import LabelledWords
from formula_rules.classification.model_file import save_model
from formula_rules.classification.training import Material, Progress, Trainer
from formula_rules.errors import Notice
from formula_rules.evaluation.dataset import Case
from formula_rules.evaluation.metrics import Counts
from formula_rules.evaluation.scoring import System, evaluate
from formula_rules.evaluation.shared_work import SharedWork
from formula_rules.packs.language import load_language
from formula_rules.registry import installed
from formula_rules.settings.profile import load_profile

_GAP_PENALTIES = {0.01: (5, 10), 0.05: (2, 3, 5, 10), 0.1: (2, 3, 5, 10), 0.2: (5, 10), 0.3: (5, 10)}


@dataclass(frozen=True)
class Variant:
    name: str
    settings: Mapping[str, object]
    prose: bool = True


@dataclass(frozen=True)
class Experiment:
    """`name` is fit for a file."""

    name: str
    title: str
    rows: dict[str, Counts]


def experiments(measures: Sequence[str]) -> dict[tuple[str, str], list[Variant]]:
    """The variants of each experiment, by its name and title."""
    final = {
        "base_rules": True,
        "similarity": "sequence-matcher",
        "lcmwc": True,
        "variable_penalty": 0.1,
        "gap_penalty": 0,
        "min_score": 0.6,
    }
    with_lcmwc = final | {"variable_penalty": 0}
    with_rules = with_lcmwc | {"lcmwc": False}
    naive = with_rules | {"base_rules": False}
    return {
        ("base-rules", "Prose in training, and base rules (§7.3, §7.4)"): [
            Variant("naive, without prose", naive, prose=False),
            Variant("naive, with prose", naive),
            Variant("with prose and base rules", with_rules),
        ],
        ("similarity", "Similarity measures (§7.5)"): [
            Variant(measure, with_rules | {"similarity": measure}) for measure in measures
        ],
        ("lcmwc", "Longest consecutive matching word count (§7.6)"): [
            Variant("without LCMWC", with_rules),
            Variant("with LCMWC", with_lcmwc),
        ],
        ("variable-penalty", "Variable-difference penalty (§7.7.1)"): [
            Variant(f"penalty {value}", final | {"variable_penalty": value})
            for value in (0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)
        ],
        ("gap-penalty", "Gap-size penalty (§7.7.2)"): [
            Variant("no penalty", final),
            *(
                Variant(f"{value} beyond {free} words", final | {"gap_penalty": value, "gap_threshold": free})
                for value, thresholds in _GAP_PENALTIES.items()
                for free in thresholds
            ),
        ],
        ("threshold", "Valid match threshold (§7.8)"): [
            Variant(f"threshold {value}", final | {"min_score": value}) for value in (0, 0.5, 0.55, 0.6, 0.65, 0.7)
        ],
    }


def ablate(
    cases: Sequence[Case], system: System, labelled: Sequence[LabelledWords], progress: Progress
) -> tuple[list[Experiment], list[Notice]]:
    """With `labelled` words, the classifier of their language is trained on them, once with prose and once without."""
    planned = experiments(list(installed().named("similarity_measures")))
    runs = {_key(variant): variant for variants in planned.values() for variant in variants}
    counts: dict[str, Counts] = {}
    warnings: dict[Notice, None] = {}
    shared = SharedWork()
    with TemporaryDirectory(prefix="frm-") as folder:
        progress("training", 0)
        languages = list(dict.fromkeys(case.language for case in cases))
        models = {prose: _models(languages, system, labelled, prose, Path(folder)) for prose in (False, True)}
        for done, (key, variant) in enumerate(runs.items()):
            progress(variant.name, done / len(runs))
            settings, plugin = {**system.settings, **variant.settings}, shared.plugin(model=variant.prose)
            outcome = evaluate(
                cases, replace(system, settings=settings, models=models[variant.prose], plugins=[plugin])
            )
            counts[key] = outcome.total
            warnings |= dict.fromkeys(outcome.warnings)
    tables = [
        Experiment(name, title, {variant.name: counts[_key(variant)] for variant in variants})
        for (name, title), variants in planned.items()
    ]
    return tables, list(warnings)


def _key(variant: Variant) -> str:
    return repr((variant.prose, sorted(variant.settings.items())))


def _models(
    languages: Sequence[str], system: System, labelled: Sequence[LabelledWords], prose: bool, folder: Path
) -> dict[str, Path]:
    profile, files = load_profile(system.profile, system.settings), {}
    for code in languages:
        language = load_language(code, rules=system.rules)
        if prose and code in system.models:
            files[code] = system.models[code]
            continue
        if own := [words for words in labelled if words.language in (None, code)]:
            trainer = Trainer(language, installed(), Material(own, prose, profile.text("embedding")))
            model = trainer.train(profile.text("classifier"), tuned=True).model
        elif prose:
            continue  # The language's default model serves.
        else:
            model = model_without_prose(language, installed(), profile)
        files[code] = folder / f"{len(files)}-{prose}.npz"
        save_model(model, files[code])
    return files
