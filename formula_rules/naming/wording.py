"""How a language words names: its patterns, its lists of words, and its inflections."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from formula_rules.packs.language import Language
from formula_rules.packs.templates import Choice, Element, Slot, parse_template

Stems = tuple[str, ...]
"""A name as it is compared: its words without their endings."""
JOINER = "#of"
"""The stem of each word that ties a second noun to a name."""

# A line is matched as a string with one character for each of its chunks. A pattern's words get theirs as needed.
SYMBOL, NAME, OTHER_WORD, OTHER_SIGN, EDGE, COLON, EQUALS = "SNwx.:="
_FIRST_WORD_CODE = 0x100

_IN_EVERY_LANGUAGE = (
    "{edge} {symbol} : [{article}] {name} ({edge} | :)",
    ": {symbol} : [{article}] {name} ({edge} | :)",
    "{edge} {symbol} = [{article}] {noun} {edge}",
    "{edge} [{article}] {name} : {symbol} ({edge} | : | =)",
)
_STOPPING_BASE_RULES = ("greek", "negations", "conjunctions", "accents")
_SHORTEST_STEM = 4
_LONGEST_WORD = 60
_REMEMBERED = 20_000


class Wording:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.keys = lru_cache(_REMEMBERED)(language.speller.keys)
        self.elision = language.speller.elision
        self.stem = lru_cache(_REMEMBERED)(self._stem)
        self.head = next((pack.name_head for pack in reversed(language.packs) if pack.name_head), "last")
        endings = {language.speller.key(each) for each in (*language.words.get("endings", ()), *self._list("endings"))}
        self._endings = sorted(endings, key=lambda ending: (-len(ending), ending))
        self.participles = tuple(self._single_words(self._list("participles")))
        self.articles = self._single_words(language.words.get("articles", ()))
        self.joiners = self._single_words(self._list("joiners"))
        self.measures = self._stems_of(self._list("measures"))
        self.kinds = self._stems_of(self._list("kinds"))
        self.qualities = self._stems_of(self._list("qualities"))
        self.headings = self._stems_of(self._list("headings"))
        self.noun_endings = tuple(self.stem(ending) for ending in self._single_words(self._list("noun_endings")))
        self.nouns = {self.head_of(stems) for stems in map(self.stems, language.words.get("descriptors", ())) if stems}
        self.everyday = frozenset(language.words.get("everyday", ()))
        self.ignored = {self.stems(name) for name in self._list("ignore")}

        self._codes: dict[str, str] = {}
        self.article_codes = "".join(map(self._new_code, sorted(self.articles)))
        own = [pattern for pack in language.packs for pattern, _ in pack.name_patterns]
        templates = [*map(parse_template, _IN_EVERY_LANGUAGE), *own]
        self.patterns = [re.compile(f"(?={self._regex(template)})") for template in templates]
        """Each has the groups `symbol`, and `name` or `noun`."""
        by_base_rules = [word for name in _STOPPING_BASE_RULES for word in language.base_rules[name]]
        listed = [*self._list("stops"), *language.words.get("elisions", ()), *self._list("joiners"), *by_base_rules]
        for key in self._single_words(listed):
            self._codes.setdefault(key, OTHER_WORD)

    def code(self, key: str) -> str:
        """That of the chunk which a word belongs to."""
        return self._codes.get(key, NAME)

    def stems(self, name: str) -> Stems:
        stems: Stems = ()
        for key in self.keys(name):
            stems = self.with_word(stems, key)
        return stems

    def with_word(self, stems: Stems, key: str) -> Stems:
        """Articles are left out, unless they join two nouns, as in "die Masse der Sonne"."""
        may_join = bool(stems) and stems[-1] != JOINER
        if key in self.joiners:
            return (*stems, JOINER) if may_join else stems
        return stems if key in self.articles else (*stems, self.stem(key))

    def from_head(self, stems: Stems) -> Stems:
        """The noun, and then the words that describe it. What follows a joiner is left out."""
        if JOINER in stems:
            stems = stems[: stems.index(JOINER)]
        return stems if self.head == "first" else stems[::-1]

    def head_of(self, stems: Stems) -> str:
        return self.from_head(stems)[0]

    def telling(self, stems: Stems) -> set[str]:
        """The words that tell this symbol from others: none of "a positive number"."""
        head = self.head_of(stems)
        found = set(stems) - self.qualities - {JOINER}
        return found - {head} if head in self.kinds else found

    def is_notation(self, stems: Stems) -> bool:
        """Whether the language's rules say this very word, as they do "derivative"."""
        return len(stems) == 1 and stems[0] in self._stems_of_rules

    @cached_property
    def _stems_of_rules(self) -> set[str]:
        return self._stems_of(self._language.formula_words())

    def _stem(self, key: str) -> str:
        """Endings go one after the other, so that "losses" and "loss" agree."""
        if len(key) > _LONGEST_WORD:
            return key
        for ending in self._endings:
            if ending and key.endswith(ending) and len(key) - len(ending) >= _SHORTEST_STEM:
                return self._stem(key.removesuffix(ending))
        return key

    def _list(self, name: str) -> list[str]:
        return [
            word for pack in self._language.packs for each, words in pack.name_words if each == name for word in words
        ]

    def _stems_of(self, entries: Iterable[str]) -> set[str]:
        return set(map(self.stem, self._single_words(entries)))

    def _single_words(self, entries: Iterable[str]) -> set[str]:
        return {keys[0] for keys in map(self.keys, entries) if len(keys) == 1}

    def _new_code(self, key: str) -> str:
        return self._codes.setdefault(key, chr(_FIRST_WORD_CODE + len(self._codes)))

    def _regex(self, element: Element) -> str:
        match element:
            case Choice():
                alternatives = ("".join(map(self._regex, sequence)) for sequence in element.alternatives)
                return f"(?:{'|'.join(alternatives)})"
            case Slot("symbol"):
                return f"(?P<symbol>{SYMBOL})"
            case Slot("name" | "noun" as slot):
                return f"(?P<{slot}>{NAME})"
            case Slot("article"):
                return f"[{self.article_codes}]" if self.article_codes else "(?!)"
            case Slot("edge"):
                return re.escape(EDGE)
            case ":" | "=":
                return element
            case str():
                return "".join(map(self._new_code, self.keys(element)))
        return ""  # A cost means nothing here.
