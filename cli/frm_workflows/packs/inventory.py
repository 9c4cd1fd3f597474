"""What is installed, and from where."""

import json
from importlib.metadata import Distribution
from pathlib import Path
from typing import NamedTuple

from formula_rules.errors import FrmError
from formula_rules.packs.language import languages, load_language, packs_offered
from formula_rules.registry import HOOKS, OWN_DISTRIBUTION, Plugin, Registry
from frm_plugins.packs import PLUGIN

_PACK_HOOKS = ("pronunciation_rules", "base_rule_words")


class PluginSummary(NamedTuple):
    """`hooks` gives the names that it answers each with."""

    name: str
    source: str
    location: str
    hooks: dict[str, list[str]]
    fault: str | None


class LanguageSummary(NamedTuple):
    code: str
    name: str | None
    symbols: int | None
    extends: str | None
    sources: list[str]


def plugin_summaries(registry: Registry) -> list[PluginSummary]:
    hooks: dict[str, dict[str, list[str]]] = {plugin.name: {} for plugin in registry.plugins}
    for hook in HOOKS:
        for answer in registry.answers(hook):
            hooks[answer.plugin].setdefault(hook, []).append(answer.name)
    language_summaries(registry)  # A faulty pack shows only when it is read.
    faults = {name: str(notice) for name, notice in registry.faults.items()}
    return [
        PluginSummary(each.name, _source(each), _location(each), hooks[each.name], faults.get(each.name))
        for each in registry.plugins
    ]


def language_summaries(registry: Registry) -> list[LanguageSummary]:
    """A language whose packs cannot be read has no name, and a warning in the registry."""
    sources, found = {plugin.name: _source(plugin) for plugin in registry.plugins}, []
    for code in languages(registry):
        offered = [each for hook in _PACK_HOOKS for each in packs_offered(code, registry, hook)]
        where = list(dict.fromkeys(str(value) if plugin == PLUGIN else sources[plugin] for plugin, value in offered))
        try:
            language = load_language(code, registry)
        except FrmError as error:
            if not any(str(error) in str(warning) for warning in registry.warnings):
                registry.blame(offered[0][0], f"has a faulty pack for '{code}', which is left out", error)
            found.append(LanguageSummary(code, None, None, None, where))
            continue
        symbols = len({terms for pack in language.packs for _, terms, _ in pack.symbols})
        parents = [pack.about["extends"].text() for pack in language.packs if "extends" in pack.about]
        found.append(LanguageSummary(code, language.name, symbols, parents[-1] if parents else None, where))
    return found


def _source(plugin: Plugin) -> str:
    distribution = plugin.point.dist if plugin.point else None
    if distribution is None:
        return "passed in"
    return "built in" if distribution.name == OWN_DISTRIBUTION else f"{distribution.name} {distribution.version}"


def _location(plugin: Plugin) -> str:
    distribution: Distribution | None = plugin.point.dist if plugin.point else None
    if distribution is None:
        return ""
    try:
        return str(json.loads(distribution.read_text("direct_url.json") or "")["url"])
    except (ValueError, KeyError, TypeError):  # It came from a package index.
        return str(Path(str(distribution.locate_file(""))))
