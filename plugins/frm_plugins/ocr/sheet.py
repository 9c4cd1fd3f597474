"""What a slide reader hands over to have its pictures read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom, in pixels."""

LONG_SIDE = 2000
"""How many pixels a whole page is drawn with."""


@dataclass(frozen=True)
class Sheet:
    """A page or a pasted picture on slide `number`.

    `draw` gives it, or None if it is damaged, and is not called where `key` is in the cache.
    So `key` is a digest of all that it shows. `known` are the places of what has been read in another way.
    `expected` are those where a formula is known to be, so that to read none there is worth a warning.
    """

    number: int
    key: str
    draw: Callable[[], "Image | None"]
    known: tuple[Bounds, ...] = ()
    expected: tuple[Bounds, ...] = ()
