"""What a video gave, or a portal's catalogue of one."""

from collections.abc import Sequence
from typing import NamedTuple

from formula_rules import Notice


class Watched(NamedTuple):
    """`seen` are the `seen_slides` of `Annotator.annotate`."""

    seen: Sequence[tuple[float, Sequence[int]]] = ()
    warnings: Sequence[Notice] = ()
