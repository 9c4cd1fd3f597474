"""Finds the plugins and asks them, so that a broken one costs a warning and nothing else."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, NamedTuple

import pluggy

from formula_rules.errors import FrmError, Notice
from formula_rules.hookspecs import GROUP, Hooks

OWN_DISTRIBUTION = "formula-rules"
FORMAT = 1
"""The version of the hooks. A plugin may state the one that it was written for as `FRM_FORMAT`."""
HOOKS = tuple(name for name in vars(Hooks) if not name.startswith("_"))


@dataclass(frozen=True)
class Answer:
    plugin: str
    name: str
    value: Any


class Plugin(NamedTuple):
    """`point` is None for one that was passed in."""

    name: str
    point: EntryPoint | None


class Registry:
    """The plugins in order: built in, installed (by name), then those passed in."""

    def __init__(self, extra: Iterable[object] = ()) -> None:
        self.warnings: list[Notice] = []
        self.plugins: list[Plugin] = []
        self.faults: dict[str, Notice] = {}
        """The first warning about each plugin."""
        self._manager = pluggy.PluginManager(GROUP)
        self._manager.add_hookspecs(Hooks)
        self._answers: dict[str, list[Answer]] = {}
        for point in _entry_points():
            self._add(point.name, point, None)
        for plugin in extra:
            self._add(getattr(plugin, "__name__", type(plugin).__name__), None, plugin)

    def answers(self, hook: str) -> list[Answer]:
        """All that the plugins offer for a hook, in order."""
        if hook not in self._answers:
            passed_in = {plugin.name for plugin in self.plugins if plugin.point is None}
            implementations = getattr(self._manager.hook, hook).get_hookimpls()
            found = []
            for each in sorted(implementations, key=lambda each: each.plugin_name in passed_in):
                try:
                    found += [Answer(each.plugin_name, *pair) for pair in _checked(each.function()).items()]
                except (Exception, SystemExit) as error:
                    self._blame_once(each.plugin_name, f"failed in {hook}", error)
            self._answers[hook] = found
        return self._answers[hook]

    def named(self, hook: str) -> dict[str, Any]:
        return {answer.name: answer.value for answer in self.answers(hook)}

    def pick(self, hook: str, name: str, what: str) -> Any:
        """The thing of that name, or an error that lists the choices."""
        choices = self.named(hook)
        if name not in choices:
            raise self.unknown(what, name, sorted(choices))
        return choices[name]

    def unknown(self, what: str, name: str, choices: Iterable[str]) -> FrmError:
        """A broken plugin may be the reason."""
        broken = "".join(f"; {notice}" for notice in self.faults.values())
        return FrmError(f"unknown {what} '{name}'; installed: {', '.join(choices) or 'none'}{broken}")

    def blame(self, plugin: str, what: str, error: BaseException) -> None:
        cause = str(error) if isinstance(error, FrmError) else f"{type(error).__name__}: {error}"
        notice = Notice(f"plugin '{plugin}' {what}: {' '.join(cause.split())}")
        self.faults.setdefault(plugin, notice)
        if notice not in self.warnings:
            self.warnings.append(notice)

    def _blame_once(self, plugin: str, what: str, error: BaseException) -> None:
        if plugin not in self.faults:
            self.blame(plugin, f"{what} and is left out", error)

    def _add(self, name: str, point: EntryPoint | None, plugin: object) -> None:
        taken = {each.name for each in self.plugins}
        if name in taken:  # Two packs for one language may well both be called by its code.
            name = f"{name} ({point.dist.name if point and point.dist else len(taken)})"
        self.plugins.append(Plugin(name, point))
        try:
            plugin = point.load() if point else plugin
            if (wanted := getattr(plugin, "FRM_FORMAT", FORMAT)) > FORMAT:
                raise FrmError(f"it has format {wanted}, but this frm knows formats up to {FORMAT}; upgrade frm")
            if not self._manager.is_registered(plugin):
                self._manager.register(plugin, name)
        except (Exception, SystemExit) as error:
            if self._manager.has_plugin(name):  # Its hooks before the faulty one are in place already.
                self._manager.unregister(name=name)
            self._blame_once(name, "cannot be loaded", error)


@cache
def installed() -> Registry:
    """The registry of the installed plugins alone, shared by all callers."""
    return Registry()


def registry_with(plugins: Iterable[object]) -> Registry:
    """The installed plugins, and after them these modules or objects."""
    plugins = tuple(plugins)
    return Registry(plugins) if plugins else installed()


def _checked(offered: object) -> Mapping[str, Any]:
    if offered is None:
        return {}
    if not isinstance(offered, Mapping) or not all(isinstance(name, str) for name in offered):
        raise FrmError(f"it gave {type(offered).__name__}, not a mapping by name")
    return offered


@cache
def _entry_points() -> list[EntryPoint]:
    points = list(entry_points(group=GROUP))
    own = {dist for dist in {point.dist for point in points} if dist and dist.name == OWN_DISTRIBUTION}
    # The order in which the system lists them must not decide between two of one name.
    return sorted(points, key=lambda point: (point.dist not in own, point.name, point.value))
