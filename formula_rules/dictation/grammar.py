"""All constructions of a language, indexed by how they begin."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from formula_rules.dictation.arcs import Vocabulary
from formula_rules.dictation.constructions import constructions
from formula_rules.dictation.edges import Construction
from formula_rules.latex.terms import is_leaf, is_letter
from formula_rules.packs.language import Language
from formula_rules.packs.templates import Slot
from formula_rules.settings import tuning
from formula_rules.translation.automata import NEVER, Compiler, State
from formula_rules.translation.rulebook import Rulebook

_REMEMBERED = 8192  # pairs of words


class Beginning(NamedTuple):
    """A construction just after its first word, or after its `leading` slot and the next word."""

    construction: Construction
    state: State
    cost: float
    leading: str | None = None
    counted: str | None = None  # the slot that this word fills, if it is an ordinal or a fraction word


class Grammar:
    def __init__(self, language: Language, macros: Mapping[str, str]) -> None:
        self._opened_by_word: dict[str, list[Beginning]] = defaultdict(list)
        self._opened_by_slot_and_word: dict[str, list[Beginning]] = defaultdict(list)
        self._wordless: dict[object, tuple[Beginning, str]] = {}
        compiler = Compiler(language.speller.keys, lambda rank, cost: cost, language.articles.variants())
        rulebook = Rulebook(language, macros)
        for construction in constructions(language, rulebook, compiler):
            self._index(construction)
        self.opened_by_two_slots = list(self._wordless.values())
        """Each with its second slot."""
        keys = language.vocabulary | {*self._opened_by_word, *self._opened_by_slot_and_word}
        letter_names = {key for key, opened in self._opened_by_word.items() if any(map(_names_letter, opened))}
        self.vocabulary = Vocabulary(keys, self._opened_by_word.keys(), letter_names, _links(language, rulebook))
        self.after_word = lru_cache(_REMEMBERED)(self._after_word)
        self.after_slot_and_word = lru_cache(_REMEMBERED)(self._after_slot_and_word)

    def follows_slot(self, key: str) -> bool:
        return key in self._opened_by_slot_and_word

    def _after_word(self, key: str, next_keys: frozenset[str]) -> list[Beginning]:
        return _able_to_go_on(self._opened_by_word.get(key, ()), next_keys)

    def _after_slot_and_word(self, key: str, next_keys: frozenset[str]) -> list[Beginning]:
        return _able_to_go_on(self._opened_by_slot_and_word.get(key, ()), next_keys)

    def _index(self, construction: Construction) -> None:
        at_start = Beginning(construction, construction.start, 0)
        _index_by_next_word(self._opened_by_word, at_start)
        for slot, target, cost in construction.start.open().calls:
            assert isinstance(slot, Slot)
            if slot.form or slot.name not in construction.slots:
                continue
            after_slot = Beginning(construction, target, cost, leading=slot.name)
            _index_by_next_word(self._opened_by_slot_and_word, after_slot)
            if construction.may_be_wordless:
                self._index_by_second_slot(after_slot)

    def _index_by_second_slot(self, before: Beginning) -> None:
        for slot, target, cost in before.state.open().calls:
            assert isinstance(slot, Slot)
            beginning = before._replace(state=target, cost=before.cost + cost)
            if slot.form or beginning.cost + _least_to_end(target) > tuning.DEAREST_WORDLESS_COST:
                continue
            # A pack often states the wordless reading that every language has anyway.
            rule = before.construction.rule
            same = before.construction.build, before.leading, target, id(rule) if rule and rule.when else None
            if same not in self._wordless or beginning.cost < self._wordless[same][0].cost:
                self._wordless[same] = beginning, slot.name


def form_key(slot: Slot) -> str:
    """That of the arcs which can fill a slot such as {exponent:ordinal}."""
    return "#ordinal" if slot.form == "ordinal" else "#fraction"


def _links(language: Language, rulebook: Rulebook) -> set[str]:
    """Words such as "of": the first of the pack for "f of x", and those that it hears after a sum at no cost."""
    general = (rule for rule in rulebook.structures.get("application", ()) if not rule.when)
    said = (template for rule in general for template in rule.say)
    words = list(islice((word for template in said for word in language.words_of(template)), 1))
    for rule in rulebook.structures.get("operation", ()):
        for sequence in (sequence for template in rule.hear for sequence in template.alternatives):
            if len(sequence) == 2 and isinstance(sequence[0], str) and sequence[1] == 0:
                words.append(sequence[0])
    return {key for word in words for key in language.speller.keys(word)}


def _names_letter(beginning: Beginning) -> bool:
    construction = beginning.construction
    if not is_leaf(construction.writes) or not is_letter(construction.writes[0]) or construction.rarity != "everyday":
        return False
    return beginning.cost + beginning.state.open().final <= tuning.LATER_WORDING


def _least_to_end(state: State) -> float:
    """What a template that stops here charges for that, as "{base} {exponent} ~4" does."""
    arcs = state.open()
    return 0 if arcs.words or arcs.calls else arcs.final


def _able_to_go_on(beginnings: Iterable[Beginning], next_keys: frozenset[str]) -> list[Beginning]:
    """A look at the next word, since "is" alone begins a hundred templates."""
    able = []
    for beginning in beginnings:
        arcs = beginning.state.open()
        if arcs.final < NEVER or (arcs.calls and next_keys) or not next_keys.isdisjoint(arcs.words):
            able.append(beginning)
    return able


def _index_by_next_word(index: dict[str, list[Beginning]], before: Beginning) -> None:
    arcs = before.state.open()
    for key, (target, cost) in arcs.words.items():
        if before.cost + cost <= tuning.DEAREST_PACK_COST:
            index[key].append(Beginning(before.construction, target, before.cost + cost, before.leading))
    for slot, target, cost in arcs.calls:
        if isinstance(slot, Slot) and slot.form:
            index[form_key(slot)].append(before._replace(state=target, cost=before.cost + cost, counted=slot.name))
