"""The model that every language has without training: its pack's words against ordinary prose."""

from __future__ import annotations

import hashlib
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from formula_rules.classification.base_rules import FREQUENT_WORDS, BaseRules, Group
from formula_rules.classification.cleaning import Cleaner
from formula_rules.classification.embedding import train_embedding
from formula_rules.classification.examples import Example, as_text, ordinary_prose, oversample, pack_words
from formula_rules.classification.fitting import fit_model
from formula_rules.classification.interfaces import Fitting
from formula_rules.classification.model import Model
from formula_rules.classification.model_file import load_model, save_model
from formula_rules.errors import FrmError
from formula_rules.registry import Registry
from formula_rules.settings.folders import cache_folder

if TYPE_CHECKING:
    from formula_rules.packs.language import Language
    from formula_rules.settings.profile import Profile

_BUILDING = threading.Lock()


def default_model(language: Language, registry: Registry, profile: Profile) -> Model:
    """Built on first use, and kept in the cache folder if that can be written."""
    embedding_name, classifier_name = profile.text("embedding"), profile.text("classifier")
    examples = oversample(pack_words(language) + ordinary_prose(language))
    parts = [
        registry.pick("embedding_backends", embedding_name, "embedding"),
        registry.pick("classifiers", classifier_name, "classifier"),
    ]
    recipe = repr((embedding_name, classifier_name, sorted(language.transliterations.items()), examples))
    file_name = f"model-{language.code}-{_digest(recipe, parts)}.npz"
    with _BUILDING:
        with suppress(FrmError):
            return load_model(cache_folder() / file_name, language, registry)
        model = _fitted(language, registry, profile, examples)
        with suppress(FrmError, OSError):
            cache_folder().mkdir(parents=True, exist_ok=True)
            save_model(model, cache_folder() / file_name)
        return model


def model_without_prose(language: Language, registry: Registry, profile: Profile) -> Model:
    """For the ablation. A classifier needs some other words, so it gets the frequent non-formula words, once each."""
    rules = BaseRules(language, Cleaner(language))
    groups = {word: rules.group_of(word) for word in language.frequencies.top(FREQUENT_WORDS)}
    others = [Example(word, False) for word, group in groups.items() if group and group[0] is Group.NON_FORMULA]
    return _fitted(language, registry, profile, oversample(pack_words(language) + others))


def _fitted(language: Language, registry: Registry, profile: Profile, examples: list[Example]) -> Model:
    embedding = train_embedding(profile.text("embedding"), registry, Cleaner(language), as_text(examples), seed=0)
    return fit_model(language.code, embedding, profile.text("classifier"), registry, examples, Fitting(balanced=True))


def _digest(recipe: str, parts: list[object]) -> str:
    """Covers the plugins' source too, so that editing one builds a new model."""
    digest = hashlib.sha256(recipe.encode("utf-8", "replace"))
    for part in parts:
        digest.update(type(part).__qualname__.encode())
        with suppress(OSError):
            digest.update(Path(getattr(sys.modules.get(type(part).__module__), "__file__", None) or "").read_bytes())
    return digest.hexdigest()[:16]
