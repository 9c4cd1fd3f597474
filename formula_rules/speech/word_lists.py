"""A pack's lists of words, as keys."""

from collections.abc import Iterable

from formula_rules.packs.language import Language

_MATHS_BASE_RULES = ("greek", "summation", "functions", "negations", "accents", "operators")
_SHORTEST_INFLECTED_NOUN = 5

ByFirstKey = dict[str, list[tuple[str, ...]]]
"""Entries of several words, by the first."""


class WordLists:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.articles = self._listed("articles")
        self.elisions = self._listed("elisions")
        self.fillers = self._listed("fillers")
        self.qualifiers = self._by_first_key("qualifiers")
        self.descriptors = self._listed("descriptors")
        self.everyday = self._listed("everyday")
        self.binding = self._listed("binding")
        self.after_commas = self._listed("after_commas")
        self.closers = self._listed("closers")
        self.denials = self._listed("denials")
        self.conjunctions = self._listed("conjunctions")
        self.pronouns = self._by_first_key("pronouns")
        self.links = self._listed("links")
        self.subtracting = self._single_words([language.sign_word("-") or "-"]) | {"-", "−"}
        self.adding = self._single_words([language.sign_word("+") or "+"]) | {"+", "±"} | self.subtracting
        self.multiplying = self._listed("multiplying") | {"*", "·", "×", "/"}
        self.relating = self._listed("relating") | {"=", "<", ">", "≤", "≥"}
        self.signs = self.adding | self.multiplying | self.relating
        self.raising = self._by_first_key("raising")
        self.powers = self._by_first_key("binding")
        after_symbols = language.words.get("after_symbols", ())
        self.after_symbols = self._single_words(after_symbols)
        self.endings_after_symbols = tuple(entry[1:] for entry in after_symbols if entry.startswith("-"))
        self.points = self._listed("point")
        self.zero_digits = self._listed("zero_digits")
        self.whole = self._listed("whole")
        self.zero_before_places = self._listed("zero_before_places")
        self.ordinal_endings = self._listed("ordinal_endings")
        self.greek = self._single_words(language.base_rules["greek"])
        self.functions = self._single_words(language.base_rules["functions"])
        by_base_rules = self._single_words(word for name in _MATHS_BASE_RULES for word in language.base_rules[name])
        self.maths = by_base_rules | self._listed("maths") | self.binding
        self.endings = ("", *map(language.speller.key, language.words.get("endings", ())))
        self.letter_plurals = tuple(sorted(self._listed("letter_plurals"))) or self.endings
        nouns = [noun for noun in self.descriptors if len(noun) >= _SHORTEST_INFLECTED_NOUN]
        self.inflected_descriptors = tuple(noun + ending for noun in nouns for ending in self.endings)
        self.asides = self._several_words("fillers", "descriptors")
        self.long_fillers = self._several_words("fillers")
        self.compounds = self._several_words("maths")

    def _listed(self, name: str) -> frozenset[str]:
        return self._single_words(self._language.words.get(name, ()))

    def _single_words(self, entries: Iterable[str]) -> frozenset[str]:
        return frozenset(keys[0] for keys in map(self._language.speller.keys, entries) if len(keys) == 1)

    def _by_first_key(self, name: str) -> ByFirstKey:
        found: ByFirstKey = {}
        for keys in filter(None, map(self._language.speller.keys, self._language.words.get(name, ()))):
            found.setdefault(keys[0], []).append(keys)
        return found

    def _several_words(self, *names: str) -> ByFirstKey:
        found: ByFirstKey = {}
        for name in names:
            for keys in map(self._language.speller.keys, self._language.words.get(name, ())):
                if len(keys) > 1:
                    found.setdefault(keys[0], []).append(keys)
        return found
