"""The lecturer's own notation: which letters are capitals, bold, functions or indexed, and what the deck has had."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from formula_rules.dictation.edges import Construction
from formula_rules.dictation.meaning import meaning
from formula_rules.latex import tree
from formula_rules.latex.conventions import FUNCTION_LETTERS, NUMBER_SETS
from formula_rules.latex.terms import Term, Terms, core, is_letter, is_sum, symbol, terms_of
from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from formula_rules.speech.speech import Speech
from formula_rules.translation.letters import capital_form, small_form

_PARTIAL = symbol("\\partial")
_DELTA = symbol("\\delta")


class DeckNotation:
    def __init__(self, formulas: Iterable[tree.Row]) -> None:
        self.items: set[Term] = set()
        """Every item of the deck, at any depth."""
        self.signs: set[str] = set()
        """The text of each of them."""
        self.forms_of_letter: dict[str, Counter[Term]] = defaultdict(Counter)
        """By the letter's small form."""
        self.heads_of_function: dict[str, Counter[Term]] = defaultdict(Counter)
        """How a letter is written before an argument, as h may be h_θ."""
        self.indexed: set[str] = set()
        self.exponents: set[Terms] = set()
        self.bases: set[str] = set()
        self.spellings: dict[Term, tree.Node] = {}
        """The author's way to write a symbol, such as \\varepsilon."""
        self._spelled: set[tree.Node] = set()
        meanings = []
        for row in formulas:
            terms = terms_of(row)
            meanings.append(meaning(terms))
            self._learn(terms)
            self._learn_spellings(row)
        self.meanings = "\n".join(meanings)

    def _learn(self, terms: Terms) -> None:
        for term, following in zip(terms, (*terms[1:], None), strict=False):
            self.items.add(term)
            self.signs.add(term.text)
            if term.kind == "symbol" and is_letter(term):
                self.forms_of_letter[_name(term)][term] += 1
            if term.kind == "index":
                self.indexed.add(_name(term))
            if term.kind == "power":
                self.exponents.add(term.rows[1])
                self.bases.add(core(term).text)
            if is_letter(term) and following and following.text == "( )" and not is_sum(following.rows[0]):
                self.heads_of_function[_name(term)][term] += 1
            for row in term.rows:
                self._learn(row)

    def _learn_spellings(self, row: tree.Row) -> None:
        for _, inner in tree.rows_of(row):
            for node in inner:
                base = node.base if isinstance(node, tree.Scripts) else node
                if isinstance(base, (tree.Symbol, tree.Name)) and base not in self._spelled:
                    self._spelled.add(base)
                    (term,) = terms_of((base,))
                    is_only_styled = isinstance(base, tree.Symbol) and base.font and not term.font
                    if not is_only_styled:
                        self.spellings.setdefault(term, base)


@dataclass(frozen=True)
class LetterUse:
    """How some speech uses letters. That of several pieces adds up."""

    before_links: Counter[str] = field(default_factory=Counter)  # as T in "T of n"
    letters: int = 0
    small_letters: int = 0

    @classmethod
    def of(cls, speech: Speech, places: range, links: Collection[str]) -> "LetterUse":
        tokens = speech.tokens
        letters = [at for at in places if tokens[at].is_letter]
        linked = [at for at in letters if at + 2 < len(tokens) and tokens[at + 1].key in links]
        before_links = Counter(tokens[at].key for at in linked if tokens[at + 2].is_maths)
        written = [speech.text[speech.starts[at]] for at in letters if len(tokens[at].key) == 1]
        return cls(before_links, len(written), sum(letter.islower() for letter in written))

    def __add__(self, other: "LetterUse") -> "LetterUse":
        before_links = self.before_links + other.before_links
        return LetterUse(before_links, self.letters + other.letters, self.small_letters + other.small_letters)

    @property
    def functions(self) -> set[str]:
        return {key for key, count in self.before_links.items() if count >= tuning.LEAST_TIMES_FOR_A_HABIT}

    @property
    def case_is_meant(self) -> bool:
        """Some recognisers write all letters as capitals. Where many are small, or there are few, case is meant."""
        if self.letters < tuning.FEW_LETTERS:
            return True
        return self.small_letters >= tuning.SMALL_LETTERS_IF_CASE_IS_MEANT * self.letters


class Habits:
    """Those of the deck, together with what one transcript shows."""

    def __init__(self, deck: DeckNotation, use: LetterUse, language: Language) -> None:
        self.deck = deck
        self._said_as_function = use.functions
        self._case_is_meant = use.case_is_meant
        nouns = language.words.get("descriptors", ())
        nouns_are_capitalised = 2 * sum(noun.istitle() for noun in nouns) > len(nouns)  # so "Pi" is no Π
        self._greek_case_is_meant = self._case_is_meant and not nouns_are_capitalised
        self._rarities: dict[Construction, str] = {}

    def letter(self, letter: Term, is_capital_in_transcript: bool) -> Term:
        """The form that a spoken letter has here."""
        if letter != small_form(letter) or letter.font:
            return letter  # The pack's word says which one it is.
        case_is_meant = self._case_is_meant if len(letter.text) == 1 else self._greek_case_is_meant
        is_meant_as_capital = is_capital_in_transcript and case_is_meant
        forms = self.deck.forms_of_letter.get(letter.text)
        if not forms:
            return capital_form(letter) if is_meant_as_capital else letter
        in_that_case = [form for form, _ in forms.most_common() if (form.text != letter.text) == is_meant_as_capital]
        if in_that_case:
            return in_that_case[0]
        if case_is_meant and not is_meant_as_capital:
            return letter
        return forms.most_common(1)[0][0]

    def in_its_font(self, letter: Term) -> Term:
        forms = self.deck.forms_of_letter.get(_name(letter), Counter())
        return next((form for form, _ in forms.most_common() if form.text == letter.text), letter)

    def mark(self, mark: Term) -> Term:
        """The d of a differential, whatever case it was heard in."""
        if mark.kind == "power":
            return mark._replace(rows=((self.mark(mark.rows[0][0]),), mark.rows[1]))
        if mark.text.lower() != "d":
            return mark._replace(font="")
        is_always_round = _PARTIAL in self.deck.items and symbol("d") not in self.deck.items
        return _PARTIAL if is_always_round else symbol("d")

    def with_mark(self, raised: Term) -> Term:
        """ "v star" is v_* where the deck writes only that."""
        lowered = raised._replace(kind="index")
        return lowered if lowered in self.deck.items and raised not in self.deck.items else raised

    def increment(self) -> Term:
        """The delta of "delta x"."""
        forms = self.deck.forms_of_letter.get(_DELTA.text, Counter())
        capital = capital_form(_DELTA)
        return _DELTA if _DELTA in forms and capital not in forms else capital

    def prefers_exp(self) -> bool:
        return "exp" in self.deck.signs and "e" not in self.deck.bases

    def is_function(self, letter: Term) -> bool:
        name = _name(letter)
        return name in self.deck.heads_of_function or name.lstrip("\\") in self._said_as_function

    def may_be_function(self, letter: Term) -> bool:
        return core(letter).text in FUNCTION_LETTERS or self.is_function(letter)

    def as_function(self, letter: Term) -> Term:
        """With the index that the deck never writes it without: "h of x" for h_θ(x)."""
        heads = self.deck.heads_of_function.get(_name(letter), Counter())
        if letter.kind == "symbol" and len(heads) == 1 and heads.total() >= tuning.LEAST_TIMES_FOR_A_HABIT:
            (head,) = heads
            if head.kind == "index" and head.rows[1][0].kind != "number":
                return head
        return letter

    def as_set(self, terms: Terms) -> Terms:
        """After "in", R is ℝ and "R n" is ℝⁿ, unless the deck knows the letter only as something else."""
        name = _name(terms[0])
        if len(terms) > 1 or name not in NUMBER_SETS or terms[0].kind not in ("symbol", "index", "power"):
            return terms
        numbers = symbol(name.upper(), "\\mathbb")
        forms = self.deck.forms_of_letter.get(name, Counter())
        if numbers not in forms and (symbol(name.upper()) in forms or name == "c"):  # After A and B comes C.
            return terms
        if terms[0].rows:
            return (Term("power", "", "", ((numbers,), terms[0].rows[1])),)
        return (numbers,)

    def is_indexed(self, letter: Term) -> bool:
        return _name(letter) in self.deck.indexed

    def rarity(self, construction: Construction) -> str:
        """No notation is rare in a lecture whose deck has it: its symbol, or all signs of its pattern."""
        rarity = self._rarities.get(construction)
        if rarity is None:
            rarity, notation = construction.rarity, construction.writes
            if (
                rarity not in ("everyday", "of_course")
                and self.deck.items
                and notation
                and all(map(self._has_signs_of, notation))
            ):
                rarity = "in_deck"
            self._rarities[construction] = rarity
        return rarity

    def charges(self, terms: Terms) -> tuple[str, ...]:
        """What is due for an expression that was just built."""
        last = terms[-1]
        if last not in self.deck.items:
            return ()
        if not last.rows:
            return ("habit.name_in_deck",) if len(terms) == 1 and last.kind == "name" else ()
        is_wide = any(len(row) > 1 for row in last.rows)
        if len(terms) == 1:
            return ("habit.wide_item_in_deck" if is_wide else "habit.item_in_deck",)
        return ("habit.brackets_in_deck",) if is_wide and last.kind == "fence" else ()

    def _has_signs_of(self, term: Term) -> bool:
        if term.kind == "slot":
            return True
        if not term.rows:
            return term in self.deck.items
        if term.kind == "power" and term.rows[1][0].kind != "slot":
            return term.rows[1] in self.deck.exponents
        return term.text in self.deck.signs and all(self._has_signs_of(each) for row in term.rows for each in row)


@lru_cache(maxsize=4096)
def _name(letter: Term) -> str:
    while letter.rows and letter.rows[0]:
        letter = letter.rows[0][0]
    return small_form(letter).text
