"""Articles that a reading prints only where they fit, and words that fuse, as "de el" does to "del"."""

from collections.abc import Collection, Iterable, Sequence

BARE = "<bare>"
"""In a template, it leaves out the article that the next one begins with."""


class Articles:
    """A template asks for one of the `articles` with a mark such as <la>. `fusions` are of the form "de el = del".

    The marks that are `taken` ask for something else, and are left as they are.
    """

    def __init__(self, articles: Iterable[str], fusions: Iterable[str], taken: Collection[str]) -> None:
        self._by_mark = {f"<{article}>": article for article in articles if f"<{article}>" not in taken}
        self.marks = frozenset(self._by_mark)
        self._has_bare = BARE not in taken
        sides = (fusion.partition("=") for fusion in fusions)
        self._fused = {tuple(pair.split()): fused.strip() for pair, _, fused in sides}

    def applied(self, words: Sequence[str]) -> list[str]:
        """A reading with its articles in the place of their marks."""
        printed: list[str] = []
        is_bare = False
        for word in words:
            is_left_out = is_bare and word in self._by_mark
            is_bare = self._has_bare and word == BARE
            if is_bare or is_left_out:
                continue
            printed.append(self._by_mark.get(word, word))
            if fused := self._fused.get(tuple(printed[-2:])):
                printed[-2:] = [fused]
        return printed

    def variants(self) -> dict[str, list[str]]:
        """What may be printed for a word of a template: "la" for <la>, and "del" for "de"."""
        found = {mark: [article] for mark, article in self._by_mark.items()}
        for (first, _), fused in self._fused.items():
            if fused.isalpha():  # "d'un" is still two words.
                found.setdefault(first, []).append(fused)
        return found
