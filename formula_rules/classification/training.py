"""Trains models on one split of the words, and measures each (§6.3.1.1, §7.2)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from formula_rules.classification.cleaning import Cleaner
from formula_rules.classification.embedding import open_embedding, train_embedding
from formula_rules.classification.examples import Example, as_text, ordinary_prose, oversample, pack_words, split
from formula_rules.classification.fitting import fit_model
from formula_rules.classification.interfaces import Fitting
from formula_rules.classification.labelled_words import LabelledWords
from formula_rules.classification.model import Model
from formula_rules.classification.quality import Quality, measure
from formula_rules.errors import FrmError, Notice
from formula_rules.registry import Registry

if TYPE_CHECKING:
    from formula_rules.packs.language import Language

Progress = Callable[[str, float], None]
"""Is told what is being done, and the share of all work that is finished."""


@dataclass(frozen=True)
class Material:
    """What to learn from. `transcripts` are texts that only the embedding sees; `vectors` replaces its training."""

    labelled: Sequence[LabelledWords] = ()
    prose: bool = True
    embedding: str = "ngrams"
    vectors: Path | None = None
    transcripts: Sequence[str] = ()
    seed: int = 0


@dataclass(frozen=True)
class Trained:
    """`quality` has the parts "training", "test" and "unseen": the test words that never occur in training."""

    name: str
    model: Model
    tuned: bool
    quality: dict[str, Quality]


class Trainer:
    def __init__(self, language: Language, registry: Registry, material: Material) -> None:
        self._language, self._registry, self._seed = language, registry, material.seed
        self.warnings: list[Notice] = []
        cleaner = Cleaner(language)
        for file in material.labelled:
            if file.language not in (None, language.code):
                raise file.source.error(f"holds words of the language '{file.language}', not of '{language.code}'")
        sentences = [sentence for file in material.labelled for sentence in file.sentences(cleaner)]
        supplied = pack_words(language) + (ordinary_prose(language) if material.prose else [])
        training, test = split([word for sentence in sentences for word in sentence] + supplied, material.seed)
        seen = {cleaner.key(example.word) for example in training}
        unseen = [example for example in test if cleaner.key(example.word) not in seen]
        self.parts = {"training": oversample(training), "test": test, "unseen": unseen}
        if material.vectors:
            self.embedding = open_embedding(material.embedding, registry, cleaner, material.vectors)
        else:
            text = [[example.word for example in sentence] for sentence in sentences]
            for transcript in material.transcripts:
                words = [word.text for word in cleaner.split(transcript)]
                text += [words[at : at + 200] for at in range(0, len(words), 200)]
            text = text or as_text(training)
            self.embedding = train_embedding(material.embedding, registry, cleaner, text, material.seed)

    @property
    def known_share(self) -> float:
        """The share of the different words that the embedding knows."""
        words = list({example.word for part in self.parts.values() for example in part})
        return len(self.embedding.vectors(words)) / len(words)

    def train(self, classifier: str, tuned: bool, progress: Progress = lambda doing, share: None) -> Trained:
        doing = f"{classifier}, {'tuned and balanced' if tuned else 'default'}"
        progress(doing, 0)
        fitting = Fitting(self._seed, balanced=tuned, progress=lambda share: progress(doing, share))
        examples = self.parts["training"]
        model = fit_model(
            self._language.code, self.embedding, classifier, self._registry, examples, fitting, search=tuned
        )
        trained = Trained(doing, model, tuned, {name: _quality(model, part) for name, part in self.parts.items()})
        progress(doing, 1)
        return trained

    def compare(self, progress: Progress = lambda doing, share: None) -> list[Trained]:
        """Every classifier, default and then tuned and balanced. One that cannot run costs a warning."""
        runs = [(name, tuned) for name in self._registry.named("classifiers") for tuned in (False, True)]
        done: list[Trained] = []
        for at, (name, tuned) in enumerate(runs):

            def advance(doing: str, share: float, at: int = at) -> None:
                progress(doing, (at + share) / len(runs))

            try:
                done.append(self.train(name, tuned, advance))
            except FrmError as error:
                if not done:
                    raise
                self.warnings.append(Notice(f"{name} is left out: {error}"))
        return done


def _quality(model: Model, examples: Sequence[Example]) -> Quality:
    """A word that the embedding does not know counts as classified non-formula, as it would be in use."""
    chances = model.probabilities([example.word for example in examples])
    return measure([example.is_formula for example in examples], [chance or 0.0 for chance in chances])
