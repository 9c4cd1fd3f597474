"""A profile: the matcher and its settings, from a small YAML file."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.settings.yaml_file import Entry, check_format, read_yaml, unknown

FORMAT = 1
_FOLDER = Path(__file__).with_name("profiles")
_BOUNDS = {"min_words": (1, 1000), "min_score": (0, 1)}
_WHOLE = ("min_words", "max_commas", "gap_threshold")


@dataclass(frozen=True)
class Profile:
    name: str
    values: Mapping[str, Entry]

    def text(self, key: str) -> str:
        return self._entry(key).text()

    def flag(self, key: str) -> bool:
        return self._entry(key).flag()

    def number(self, key: str) -> float:
        entry = self._entry(key)
        number = _number(entry.text())
        if number is None:
            raise entry.error(f"{key} must be a number, not '{entry.value}'")
        low, high = _BOUNDS.get(key, (-math.inf, math.inf))
        if not low <= number <= high:
            raise entry.error(f"{key} must lie between {low} and {high}, not at {entry.value}")
        return number

    def numbers_under(self, prefix: str) -> dict[str, float]:
        """The values of all keys that begin so, by the rest of the key."""
        return {key.removeprefix(prefix): self.number(key) for key in self.values if key.startswith(prefix)}

    def integer(self, key: str) -> int:
        number = self.number(key)
        if number != int(number):
            raise self._entry(key).error(f"{key} must be a whole number, not {number}")
        return int(number)

    def _entry(self, key: str) -> Entry:
        if key not in self.values:
            raise FrmError(f"the profile '{self.name}' has no value for '{key}'")
        return self.values[key]


def load_profile(profile: str | os.PathLike[str] = "default", settings: Mapping[str, object] | None = None) -> Profile:
    """A built-in profile or a file, with `settings` on top. Values that it leaves out are those of the default."""
    name, built_in = os.fspath(profile), _built_in()
    if name in built_in:
        values = built_in["default"] | built_in[name]
    elif Path(name).exists() or Path(name).suffix:
        own = _read(Path(name))
        parent = own.pop("extends", Entry("default", name))
        if parent.text() not in built_in:
            raise parent.error(unknown("profile", parent.text(), built_in))
        values = built_in["default"] | built_in[parent.text()] | own
    else:
        raise FrmError(unknown("profile", name, built_in))
    values |= {key: Entry(str(value), "settings") for key, value in (settings or {}).items()}
    loaded = Profile(name, values)
    _check(loaded)
    return loaded


def _check(profile: Profile) -> None:
    """Each value must be of the kind that a built-in profile gives it. A key with a dot is a plugin's."""
    models = {key: entry.text() for values in _built_in().values() for key, entry in values.items()}
    for key, entry in profile.values.items():
        entry.text()
        if key not in models and "." not in key:
            raise entry.error(unknown("setting", key, models))
        if key in _WHOLE:
            profile.integer(key)
        elif _number(models.get(key, "")) is not None:
            profile.number(key)
        elif models.get(key) in ("true", "false"):
            profile.flag(key)


def _number(text: str) -> float | None:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


@cache
def _built_in() -> dict[str, dict[str, Entry]]:
    return {path.stem: _read(path) for path in sorted(_FOLDER.glob("*.yaml"))}


def _read(path: Path) -> dict[str, Entry]:
    root = read_yaml(path)
    check_format(root, FORMAT)
    return {key: entry for key, entry in root.mapping().items() if key != "format"}
