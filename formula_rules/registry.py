"""Finds the plugins and asks them, so that a broken one costs a warning and nothing else."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import pluggy

from formula_rules.errors import FrmError, Notice
from formula_rules.hookspecs import GROUP, Hooks

OWN_DISTRIBUTION = "formula-rules"


@dataclass(frozen=True)
class Answer:
    plugin: str
    name: str
    value: Any


class Registry:
    """The plugins in order: built in, installed (by name), then those passed in."""

    def __init__(self, extra: Iterable[object] = ()) -> None:
        self.warnings: list[Notice] = []
        self._manager = pluggy.PluginManager(GROUP)
        self._manager.add_hookspecs(Hooks)
        self._answers: dict[str, list[Answer]] = {}
        for point in _entry_points():
            try:
                self._manager.register(point.load(), point.name)
            except Exception as error:
                self.blame(point.name, "cannot be loaded", error)
        for plugin in extra:
            self._manager.register(plugin, getattr(plugin, "__name__", None))

    def answers(self, hook: str) -> list[Answer]:
        """All that the plugins offer for a hook, in order."""
        if hook not in self._answers:
            found = []
            for implementation in getattr(self._manager.hook, hook).get_hookimpls():
                plugin = implementation.plugin_name
                try:
                    offered: Mapping[str, Any] = implementation.function() or {}
                    found += [Answer(plugin, name, value) for name, value in offered.items()]
                except Exception as error:
                    self.blame(plugin, f"failed in {hook}", error)
            self._answers[hook] = found
        return self._answers[hook]

    def named(self, hook: str) -> dict[str, Any]:
        return {answer.name: answer.value for answer in self.answers(hook)}

    def pick(self, hook: str, name: str, what: str) -> Any:
        """The thing of that name, or an error that lists the choices."""
        choices = self.named(hook)
        if name not in choices:
            raise FrmError(f"unknown {what} '{name}'; installed: {', '.join(sorted(choices)) or 'none'}")
        return choices[name]

    def blame(self, plugin: str, what: str, error: Exception) -> None:
        cause = str(error) if isinstance(error, FrmError) else f"{type(error).__name__}: {error}"
        notice = Notice(f"plugin '{plugin}' {what} and is left out: {' '.join(cause.split())}")
        if notice not in self.warnings:
            self.warnings.append(notice)


@cache
def installed() -> Registry:
    """The registry of the installed plugins alone, shared by all callers."""
    return Registry()


@cache
def _entry_points() -> list[EntryPoint]:
    points = list(entry_points(group=GROUP))
    own = {dist for dist in {point.dist for point in points} if dist and dist.name == OWN_DISTRIBUTION}
    return sorted(points, key=lambda point: (point.dist not in own, point.name))
