"""The values of a JSON object, each checked as it is taken."""

from dataclasses import dataclass
from typing import Any

from formula_rules import FrmError, Source
from formula_rules.model.text import well_formed

_LARGEST = 10**12


@dataclass(frozen=True)
class Fields:
    """`place` leads to the object from the top of the file, as in `cues[3].`."""

    values: dict[str, Any]
    place: str
    source: Source

    def fault(self, key: str, cause: str) -> FrmError:
        return self.source.error(f"{self.place}{key} {cause}")

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def text(self, key: str) -> str:
        if not isinstance(value := self._take(key), str):
            raise self.fault(key, "must be a string")
        return well_formed(value)

    def optional_text(self, key: str) -> str | None:
        return self.text(key) if self.has(key) else None

    def flag(self, key: str) -> bool:
        if self.has(key) and not isinstance(self.values[key], bool):
            raise self.fault(key, "must be true or false")
        return bool(self.values.get(key))

    def whole(self, key: str, least: int = 0) -> int:
        if not _is_number(value := self._take(key)) or value != int(value) or value < least:
            raise self.fault(key, f"must be a whole number from {least}")
        return int(value)

    def share(self, key: str) -> float:
        if not _is_number(value := self._take(key)) or not 0 <= value <= 1:
            raise self.fault(key, "must be a number from 0 to 1")
        return float(value)

    def pair(self, key: str) -> tuple[float, float]:
        if not isinstance(value := self._take(key), list) or len(value) != 2 or not all(map(_is_number, value)):
            raise self.fault(key, "must be a list of two numbers")
        return float(value[0]), float(value[1])

    def seconds(self, key: str) -> tuple[float, float]:
        start, end = self.pair(key)
        if end < start:
            raise self.fault(key, "ends before it begins")
        return start, end

    def span(self, length: int) -> tuple[int, int]:
        start, end = self.whole("start"), self.whole("end")
        if not start <= end <= length:
            raise self.fault("end", f"must lie between start and the end of the text ({length})")
        return start, end

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(map(well_formed, self._list(key, str, "strings")))

    def objects(self, key: str) -> list["Fields"]:
        entries = self._list(key, dict, "objects")
        return [Fields(entry, f"{self.place}{key}[{index}].", self.source) for index, entry in enumerate(entries)]

    def _list(self, key: str, kind: type, name: str) -> list[Any]:
        entries = self.values[key] if self.has(key) else []
        if not isinstance(entries, list) or not all(isinstance(entry, kind) for entry in entries):
            raise self.fault(key, f"must be a list of {name}")
        return entries

    def _take(self, key: str) -> Any:
        if key not in self.values:
            raise self.fault(key, "is missing")
        return self.values[key]


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < _LARGEST
