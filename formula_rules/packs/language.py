"""A language: all packs for one code, combined."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.hookspecs import PackData
from formula_rules.latex import symbols
from formula_rules.packs.articles import Articles
from formula_rules.packs.frequencies import Frequencies
from formula_rules.packs.inflections import Inflections
from formula_rules.packs.loading import load_pack
from formula_rules.packs.numbers import Numbers
from formula_rules.packs.patterns import parse_pattern
from formula_rules.packs.schema import BASE_RULES, Pack, Rule
from formula_rules.packs.sounds import combined
from formula_rules.packs.spelling import Speller
from formula_rules.packs.templates import Choice, Template, elements_of
from formula_rules.registry import Registry, installed
from formula_rules.settings import tuning

Rules = PackData | str


class Language:
    """`packs` are in order: a later one's readings come before an earlier one's."""

    def __init__(self, code: str, packs: Sequence[Pack]) -> None:
        self.code, self.packs = code, tuple(packs)
        self.course_packs: tuple[Pack, ...] = ()
        """The last of `packs`: those that a course added."""
        about = {key: entry.text() for pack in packs for key, entry in pack.about.items()}
        inherited = next((pack.about["extends"].text() for pack in packs if "extends" in pack.about), code)
        self.name, self.locale = about.get("name", code), about.get("locale", inherited)
        self.transliterations = {letter: to for pack in packs for letter, to in pack.transliterations.items()}
        self.words = _merged(entry for pack in packs for entry in pack.words)
        self.base_rules = dict.fromkeys(BASE_RULES, ()) | _merged(entry for pack in packs for entry in pack.base_rules)
        elisions, contractions = frozenset(self.words.get("elisions", ())), self.words.get("contractions", ())
        self.inflections = Inflections([each for pack in packs for each in pack.inflections], self.transliterations)
        articles = [*self.words.get("articles", ()), *elisions]
        self.articles = Articles(articles, self.words.get("fusions", ()), taken=self.inflections.marks)
        inflected = self.inflections.words()
        self.speller = Speller(self.transliterations, elisions, contractions, inflected, self.articles.marks)
        self.numbers = Numbers(self.locale, self.speller, [row for pack in packs for row in pack.numbers], self.words)
        self.sounds = combined(rules for pack in packs for rules in pack.sounds)
        self.frequencies = Frequencies(self.locale, self.words.get("frequent", ()))

    def with_rules(self, rules: Iterable[Rules]) -> "Language":
        """With a course's own rules on top. Those that name another language are passed over."""
        own = [self._with_loose_articles(pack) for pack in map(load_pack, rules) if self._is_meant_by(pack)]
        if not own:
            return self
        extended = Language(self.code, [*self.packs, *own])
        extended.course_packs = (*self.course_packs, *own)
        if extended.locale == self.locale and extended.words.get("frequent") == self.words.get("frequent"):
            extended.frequencies = self.frequencies
        return extended

    def with_learnt(self, pack: Pack) -> "Language":
        """With rules for symbols that bring no words of their own, so that all else is shared."""
        extended = copy(self)
        extended.packs = (*self.packs, pack)
        return extended

    def printed(self, words: Sequence[str]) -> list[str]:
        """The words of templates without their marks, and with the articles and forms that these ask for."""
        return self.inflections.applied(self.articles.applied(words))

    def words_of(self, template: Template) -> list[str]:
        return [word for word in template.words() if not self.speller.is_mark(word)]

    def formula_words(self) -> list[str]:
        """Every word that the rules say."""
        return sorted({word for rule in self._rules() for template in rule.say for word in self.words_of(template)})

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The keys of all words that the rules say or hear."""
        words = {word for rule in self._rules() for template in (*rule.say, *rule.hear) for word in template.words()}
        return frozenset(key for word in words for key in self.speller.keys(word))

    @cached_property
    def letter_names(self) -> dict[str, list[str]]:
        """The words and look-alikes of another script, each with the Latin letters that it may stand for."""
        pairs = (entry.partition("=") for entry in self.words.get("letter_names", ()))
        return {word.strip(): letters.lower().split() for word, _, letters in pairs}

    def name_of_letter(self, letter: str) -> str | None:
        """The first of these that stands above all for this letter."""
        return next((word for word, letters in self.letter_names.items() if letters[0] == letter), None)

    def sign_word(self, sign: str) -> str | None:
        """The longest word of the most natural reading of a sign, such as +."""
        try:
            terms = parse_pattern(symbols.command_for(sign) or sign)
        except FrmError:
            return None
        rules = (rule for pack in reversed(self.packs) for _, key, rule in pack.symbols if key == terms and rule.say)
        rule = next(rules, None)
        if rule is None:
            return None
        elements = elements_of(Choice(rule.say[0].alternatives[:1]))
        words = (element for element in elements if isinstance(element, str) and not self.speller.is_mark(element))
        return max(words, key=len, default=None)

    def _rules(self) -> Iterator[Rule]:
        for pack in self.packs:
            yield from (rule for _, _, rule in pack.symbols)
            yield from (rule for _, rule in pack.structures)

    def _with_loose_articles(self, pack: Pack) -> Pack:
        """A lecturer writes "the reward", and says "our reward" as well."""
        articles = {self.speller.key(word) for word in self.words.get("articles", ())}

        def loosened(rule: Rule) -> Rule:
            readings = (reading for template in rule.say for reading in template.alternatives if len(reading) > 1)
            bare = tuple(
                (*rest, tuning.UNSAID_ARTICLE)
                for first, *rest in readings
                if isinstance(first, str) and len(first) > 1 and self.speller.key(first) in articles
            )
            return rule._replace(hear=(*rule.hear, rule.say[0].reworded(bare))) if bare else rule

        return replace(pack, symbols=[(key, terms, loosened(rule)) for key, terms, rule in pack.symbols])

    def _is_meant_by(self, pack: Pack) -> bool:
        named = pack.about.get("code")
        own = {self.code, *(each.about["code"].text() for each in self.packs if "code" in each.about)}
        return named is None or _plain(named.text()) in map(_plain, own)


def languages(registry: Registry | None = None) -> list[str]:
    """The codes of the installed languages."""
    answers = (registry or installed()).answers("pronunciation_rules")
    return sorted({_plain(answer.name): answer.name for answer in reversed(answers)}.values())


def load_language(code: str, registry: Registry | None = None, rules: Iterable[Rules] = ()) -> Language:
    """`rules` come last. A regional code without a pack of its own, such as en-GB, gets its language's."""
    registry = registry or installed()
    found = installed_code(code, registry)
    if found is None:
        raise registry.unknown("language", code, languages(registry))
    return Language(found, _packs_of(found, registry, ())).with_rules(rules)


def installed_code(code: str, registry: Registry) -> str | None:
    """The installed language that this code stands for."""
    known = {_plain(name): name for name in languages(registry)}
    return known.get(_plain(code)) or known.get(_plain(code).partition("-")[0])


def packs_offered(code: str, registry: Registry, hook: str = "pronunciation_rules") -> list[tuple[str, object]]:
    """Each plugin's name with a pack that it gives for the code. It may give a list of them."""
    answers = [answer for answer in registry.answers(hook) if _plain(answer.name) == _plain(code)]
    return [
        (answer.plugin, each)
        for answer in answers
        for each in (answer.value if isinstance(answer.value, list | tuple) else [answer.value])
    ]


def _packs_of(code: str, registry: Registry, waiting: tuple[str, ...]) -> list[Pack]:
    """Those of the language that it extends, then its own in the order of their plugins.

    The first pack that gives the language's name comes before the rest, which only add to it.
    """
    packs, fault = [], None
    for hook in ("pronunciation_rules", "base_rule_words"):
        for plugin, value in packs_offered(code, registry, hook):
            try:
                packs.append(_part_for(hook, load_answer(value, plugin)))
            except FrmError as error:
                registry.blame(plugin, f"has a faulty pack for '{code}', which is left out", error)
                fault = fault or error
    if fault and not any(pack.symbols or pack.structures or pack.about for pack in packs):
        raise fault
    first = next((pack for pack in packs if "name" in pack.about), None)
    packs.sort(key=lambda pack: pack is not first)
    parent = next((pack.about["extends"] for pack in packs if "extends" in pack.about), None)
    if parent is None:
        return packs
    if _plain(parent.text()) in map(_plain, (*waiting, code)):
        raise parent.error(f"'{code}' cannot extend '{parent.value}', which extends it")
    if not packs_offered(parent.text(), registry):
        raise parent.error(f"'{code}' extends '{parent.value}', which is not installed")
    return [*_packs_of(parent.text(), registry, (*waiting, code)), *packs]


def load_answer(value: object, plugin: str) -> Pack:
    if not isinstance(value, str | Path | Mapping):
        raise FrmError(f"it gave {type(value).__name__}, not a path or a mapping")
    return load_pack(value, f"plugin {plugin}")


def _part_for(hook: str, pack: Pack) -> Pack:
    """One folder may answer both hooks."""
    if hook == "base_rule_words":
        return Pack(base_rules=pack.base_rules)
    return replace(pack, base_rules=[])


def _merged(lists: Iterable[tuple[str, list[str]]]) -> dict[str, tuple[str, ...]]:
    merged: dict[str, tuple[str, ...]] = {}
    for name, words in lists:
        joined = (*merged.get(name, ()), *words)
        # The first is the singular and the last the plural, which may be the same.
        merged[name] = joined if name == "fraction_endings" else tuple(dict.fromkeys(joined))
    return merged


def _plain(code: str) -> str:
    return code.strip().lower().replace("_", "-")
