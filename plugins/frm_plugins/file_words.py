"""The packs' words for files and tables, as patterns. A file may be named in another language than its lecture's."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from formula_rules.packs.excerpts import excerpts
from formula_rules.packs.file_words import FileWord
from formula_rules.packs.language import languages
from formula_rules.packs.loading import load_pack
from formula_rules.registry import installed

_COMMON = Path(__file__).with_name("common_words.yaml")
_NOTHING = "(?!)"


class FileWords:
    """The common words, and the lists of English and of these languages: in small letters, unless case counts."""

    def __init__(self, codes: Iterable[str]) -> None:
        packs = [pack for code in ("en", *codes) for _, pack in excerpts(code, "file_words", installed())]
        packs.append(load_pack(_COMMON))
        self._lists: dict[str, list[FileWord]] = {}
        self._patterns: dict[tuple[str, ...], str] = {}
        for pack in packs:
            for name, words in pack.file_words:
                self._lists.setdefault(name, []).extend(words)

    def pattern(self, *lists: str) -> str:
        """A regular expression for any word of these lists, which tries the longest first."""
        if lists not in self._patterns:
            words = {word for name in lists for word in self._lists.get(name, ())}
            ordered = sorted(words, key=lambda word: (-len(word.stem), word))
            self._patterns[lists] = f"(?:{'|'.join(map(_pattern, ordered)) or _NOTHING})"
        return self._patterns[lists]

    def has(self, word: str, *lists: str) -> bool:
        return re.fullmatch(self.pattern(*lists), word) is not None

    def forms(self, name: str) -> frozenset[str]:
        """Each word of the list, with and without its optional ending."""
        return frozenset(form for word in self._lists.get(name, ()) for form in (word.stem, word.stem + word.ending))

    def stem(self, word: str, name: str) -> str:
        """What the forms of a word in that list share: `exercise` for `exercises`."""
        stems = [each.stem for each in self._lists.get(name, ()) if re.fullmatch(_pattern(each), word)]
        return min(stems, key=len, default=word)


@cache
def words_of(*codes: str) -> FileWords:
    """With no code, those that hold whatever is installed."""
    return FileWords(codes)


@cache
def words_of_all() -> FileWords:
    return FileWords(languages())


def words_for(found: Iterable[str], *lists: str) -> FileWords:
    """Other languages' lists are read only if one of the words `found` in a file needs them."""
    if all(words_of().has(word.lower(), *lists) for word in found):
        return words_of()
    return words_of_all()


def _pattern(word: FileWord) -> str:
    if word.takes_any_ending:
        return rf"{re.escape(word.stem)}[^\W\d_]*+"
    if word.ending:
        return f"{re.escape(word.stem)}(?:{re.escape(word.ending)})?"
    return re.escape(word.stem)
