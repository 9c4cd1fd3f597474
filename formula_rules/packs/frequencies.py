"""How common words are. wordfreq's data is read directly, since importing it takes longer than a lecture does."""

import gzip
import math
from collections.abc import Sequence
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

RARE = 2.5
"""The Zipf frequency given to any word that the list lacks."""


class Frequencies:
    def __init__(self, locale: str, own_words: Sequence[str] = ()) -> None:
        self._locale, self._own_words = locale, own_words

    def zipf(self, word: str) -> float:
        """The logarithm of a word's occurrences in a billion: 7 for the commonest, 3 for one in a million."""
        return self._zipfs.get(word.casefold().replace("’", "'"), RARE)

    def top(self, count: int) -> list[str]:
        return [word for word, _ in zip(self._zipfs, range(count), strict=False)]

    @cached_property
    def _zipfs(self) -> dict[str, float]:
        if self._own_words:  # Zipf's law gives the frequencies from the ranks.
            ranked = dict.fromkeys(word.casefold() for word in self._own_words)
            return {word: 7.7 - math.log10(rank) for rank, word in enumerate(ranked, 1)}
        file = word_list_of(self._locale)
        if file is None:
            return {}
        import msgpack

        _header, *bands = msgpack.unpackb(gzip.decompress(file.read_bytes()))
        return {word: 9 - centibels / 100 for centibels, words in enumerate(bands) for word in words}


def word_list_of(locale: str) -> Path | None:
    package = find_spec("wordfreq")
    if package is None or package.origin is None:
        return None
    code = locale.replace("_", "-").partition("-")[0].lower()
    code = {"no": "nb", "hr": "sh", "sr": "sh", "bs": "sh"}.get(code, code)
    file = Path(package.origin).with_name("data") / f"small_{code}.msgpack.gz"
    return file if file.is_file() else None
