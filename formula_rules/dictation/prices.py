"""The prices of `settings/dictation.yaml`, each known as "group.name"."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from formula_rules import settings
from formula_rules.dictation.expressions import ITEMS, PRODUCTS, SUMS, Expression, Shape
from formula_rules.settings.yaml_file import read_yaml

FILE = Path(settings.__file__).with_name("dictation.yaml")

Charges = tuple[tuple[str, float], ...]
"""Names of prices, each with how many times it is due."""

FORBIDDEN = 1e6
"""The price of what must not happen. It is finite, since a price may be due zero times."""

READ_BACK = "read_back"
"""How the names of those prices begin that only a formula may pay whose first reading is the whole text."""

_FAMILIES = {"item": ITEMS, "products": PRODUCTS, "sums": SUMS}
_JUDGED_BY_LAST_FACTOR = ("before_factor", "before_times")


class Due(NamedTuple):
    """Some prices, and their sum."""

    names: tuple[str, ...]
    cost: float


class Prices:
    def __init__(self, by_name: dict[str, float]) -> None:
        self.by_name = by_name
        # The parser asks these for every step, and there are few answers.
        self.cost_of = cache(self._cost_of)
        self.of_slot = cache(self._of_slot)
        self.of_words = cache(self._of_words)

    def forbidding(self, is_forbidden: Callable[[str], bool]) -> "Prices":
        return Prices(self.by_name | {name: FORBIDDEN for name in self.by_name if is_forbidden(name)})

    def allows(self, name: str) -> bool:
        return self.by_name[name] < FORBIDDEN

    def total(self, charges: Charges) -> float:
        return sum(self.by_name[name] * amount for name, amount in charges)

    def of_filler(self, slot: str, filler: Expression) -> Due | None:
        """What is due for this expression in this kind of slot, or None if it cannot stand there."""
        shape = filler.last if slot in _JUDGED_BY_LAST_FACTOR else filler.shape
        return self.of_slot(slot, shape, filler.is_signed)

    def listed(self, group: str, shape: Shape) -> tuple[str, ...]:
        """The group's price for this shape or else for its family, if it has one."""
        due = self.of_slot(group, shape, False)
        return due.names if due else ()

    def _cost_of(self, names: tuple[str, ...]) -> float:
        return sum(self.by_name[name] for name in names)

    def _of_slot(self, slot: str, shape: Shape, is_signed: bool) -> Due | None:
        families = (family for family, shapes in _FAMILIES.items() if shape in shapes)
        names = [self._first_listed(slot, (shape.value, *families))]
        if is_signed:
            names.append(self._first_listed(slot, ("signed",)))
        if not all(names):
            return None
        return Due(tuple(names), self._cost_of(tuple(names)))

    def _first_listed(self, slot: str, entries: tuple[str, ...]) -> str:
        """Nothing if the slot has none of them."""
        names = (f"{group}.{entry}" for group in (slot, f"{READ_BACK}_{slot}") for entry in entries)
        return next((name for name in names if name in self.by_name and self.allows(name)), "")

    def _of_words(self, operation: str, rarity: str, words: int, doubt: str | None) -> Due:
        names = [f"notation.{rarity}", *["wording.further_word"] * (words - 1)]
        if words and f"operation.{operation}" in self.by_name:
            names.append(f"operation.{operation}")
        if doubt:
            names.append(doubt)
        return Due(tuple(names), self._cost_of(tuple(names)))


def needs_reading_back(price: str) -> bool:
    return price.startswith(READ_BACK)


@cache
def load_prices() -> Prices:
    groups = read_yaml(FILE).mapping()
    by_name = {}
    for group, entries in groups.items():
        for name, price in entries.mapping().items():
            by_name[f"{group}.{name}"] = float(price.text())
    return Prices(by_name)
