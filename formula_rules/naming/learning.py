"""From a deck's definitions to its glossary: which names count, in which shorter forms, and on which slides."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar

from formula_rules.latex.printing import to_latex
from formula_rules.latex.terms import Terms
from formula_rules.model.slide_set import SlideSet
from formula_rules.naming.definitions import BEFORE_ALL_SLIDES, Definition, definitions_on
from formula_rules.naming.glossary import Glossary, LearntName, Sense, Turns
from formula_rules.naming.macros import definitions_by_macros
from formula_rules.naming.symbols import general_form, letter_of
from formula_rules.naming.wording import Stems, Wording
from formula_rules.packs.keys import name_key
from formula_rules.packs.language import Language
from formula_rules.settings import tuning
from formula_rules.translation.rulebook import expanded

Subject = TypeVar("Subject", bound=Hashable)
Value = TypeVar("Value", bound=Hashable)


def learn(slide_set: SlideSet, language: Language) -> Glossary | None:
    """None if the deck names nothing."""
    is_wanted = next((pack.learns_names for pack in reversed(language.packs) if pack.learns_names is not None), True)
    if not is_wanted or not slide_set.formulas or not _has_words(slide_set):
        return None
    wording = Wording(language)
    found = [
        *definitions_by_macros(slide_set.used_macros, language, wording),
        *definitions_on(slide_set.contents, wording),
    ]
    is_overridden = _overrides(language, slide_set.macros, wording)
    given = _within_limits(_telling([each for each in found if not is_overridden(each)]))
    if not given:
        return None
    general = [*given, *_of_general_forms(given, wording)]
    heard = [each for each in (*general, *_shortened(general, wording)) if not is_overridden(each)]
    slides_of = [formula.slides for formula in slide_set.formulas]
    return Glossary(list(_senses(heard, general, wording)), _listed(given, slide_set), slides_of, wording)


def _has_words(slide_set: SlideSet) -> bool:
    """Formulae that were given one by one have none around them."""
    return bool(slide_set.used_macros) or any(slide.lines or slide.text or slide.title for slide in slide_set.contents)


def _overrides(language: Language, macros: Mapping[str, str], wording: Wording) -> Callable[[Definition], bool]:
    """A course's own words for a symbol replace the learnt ones, and are not learnt for another symbol."""
    names, symbols = set(wording.ignored), set()
    for key, terms, rule in (entry for pack in language.course_packs for entry in pack.symbols):
        if rule.say or rule.replace:
            symbols.add(expanded(key, terms, macros).terms)
        for reading in (reading for template in rule.say for reading in template.alternatives):
            names.add(wording.stems(" ".join(word for word in reading if isinstance(word, str))))

    def is_overridden(definition: Definition) -> bool:
        return definition.stems in names or not symbols.isdisjoint((definition.symbol, general_form(definition.symbol)))

    return is_overridden


def _telling(definitions: list[Definition]) -> list[Definition]:
    """A word that many letters share only says what kind of thing they are."""
    letters = _grouped(definitions, lambda each: each.stems, lambda each: _family(each.symbol))
    return [each for each in definitions if len(letters[each.stems]) <= tuning.MOST_LETTERS_OF_A_NAME]


def _within_limits(definitions: list[Definition]) -> list[Definition]:
    """They keep the time linear, since each form of a letter is tried wherever the letter stands."""
    few_forms = _commonest(
        definitions, lambda each: (letter_of(each.symbol).text, each.symbol), tuning.MOST_NAMED_FORMS_OF_A_LETTER
    )
    return _commonest(few_forms, lambda each: (each.symbol, each.stems), tuning.MOST_NAMES_OF_A_SYMBOL)


def _commonest(
    definitions: list[Definition], pair: Callable[[Definition], tuple[Hashable, Hashable]], most: int
) -> list[Definition]:
    """`pair` gives a subject and a value. Each subject keeps the definitions of its commonest values."""
    values: Counter[Hashable] = Counter()
    kept = set()
    for (subject, value), _ in Counter(map(pair, definitions)).most_common():
        values[subject] += 1
        if values[subject] <= most:
            kept.add((subject, value))
    return [each for each in definitions if pair(each) in kept]


def _of_general_forms(definitions: list[Definition], wording: Wording) -> Iterator[Definition]:
    """If H(Y) is the entropy, H is, unless the deck calls H or another H(…) something else."""

    def general(definition: Definition) -> Terms:
        return general_form(definition.symbol) or definition.symbol

    heads = _grouped(definitions, general, lambda each: wording.head_of(each.stems))
    arguments = _grouped(definitions, general, lambda each: each.symbol)
    for each in definitions:
        form = general(each)
        if form != each.symbol and 1 in (len(heads[form]), len(arguments[form])):
            yield each._replace(symbol=form)


def _shortened(definitions: list[Definition], wording: Wording) -> Iterator[Definition]:
    """The learning rate is also "the rate", if no other symbol's name can be shortened to that."""
    short = [each._replace(stems=stems) for each in definitions for stems in _short_forms(each.stems, wording)]
    symbols = _grouped(
        [*definitions, *short], lambda each: each.stems, lambda each: general_form(each.symbol) or each.symbol
    )
    return (each for each in short if len(symbols[each.stems]) == 1)


def _short_forms(stems: Stems, wording: Wording) -> Iterator[Stems]:
    from_head = wording.from_head(stems)
    forms = [from_head[:length] for length in range(1, len(from_head) + 1)]
    if len(from_head) > 1 and from_head[0] in wording.kinds and from_head[1] in wording.nouns:
        forms.append(from_head[1:])  # "the weights" for the weight vector
    for form in forms:
        short = form if wording.head == "first" else form[::-1]
        if short != stems and wording.telling(short) and form[0] not in wording.qualities:
            yield short


def _senses(heard: list[Definition], general: list[Definition], wording: Wording) -> Iterator[Sense]:
    """Where a symbol or a name is defined anew, the latest definition holds."""
    words_by_symbol = _turns(general, lambda each: each.symbol, lambda each: wording.telling(each.stems))
    letters_by_name = _turns(heard, lambda each: each.stems, lambda each: {_family(each.symbol)})
    symbols_by_name = _grouped(heard, lambda each: each.stems, lambda each: each.symbol)
    functions = {each.symbol[:1] for each in general if len(each.symbol) == 2}
    for number, (stems, symbol) in enumerate(dict.fromkeys((each.stems, each.symbol) for each in heard)):
        words, letters = words_by_symbol[symbol], letters_by_name[stems]
        holds_on = partial(_holds_on, stems, symbol, words, letters)
        is_beyond_doubt = all(map(holds_on, chain(words.slides, letters.slides)))
        # With no formula to choose by, a name must have one simplest symbol, and no other meaning in the language.
        is_simplest = all(symbol in (other, general_form(other)) for other in symbols_by_name[stems])
        yield Sense(
            key=name_key(number),
            stems=stems,
            symbol=symbol,
            holds_on=None if is_beyond_doubt else holds_on,
            may_be_dictated=is_beyond_doubt and is_simplest and not wording.is_notation(stems),
            is_function=symbol in functions,
        )


def _holds_on(stems: Stems, symbol: Terms, words: Turns, letters: Turns, slide: int) -> bool:
    return letters.at(slide) == {_family(symbol)} and not words.at(slide).isdisjoint(stems)


def _family(symbol: Terms) -> str:
    """The state s, the state s′ and the states S do not contradict each other."""
    return letter_of(symbol).text.lower()


def _turns(
    definitions: Iterable[Definition],
    subject: Callable[[Definition], Subject],
    values: Callable[[Definition], Iterable[object]],
) -> dict[Subject, Turns]:
    found: dict[Subject, Turns] = {}
    for each in sorted(definitions, key=lambda each: each.slide):
        turns = found.setdefault(subject(each), Turns([], []))
        if turns.slides[-1:] != [each.slide]:
            turns.slides.append(each.slide)
            turns.values.append(set())
        turns.values[-1].update(values(each))
    return found


def _grouped(
    definitions: Iterable[Definition], subject: Callable[[Definition], Subject], value: Callable[[Definition], Value]
) -> dict[Subject, set[Value]]:
    found: dict[Subject, set[Value]] = {}
    for each in definitions:
        found.setdefault(subject(each), set()).add(value(each))
    return found


def _listed(definitions: Sequence[Definition], slide_set: SlideSet) -> list[LearntName]:
    same: dict[tuple[Stems, Terms], list[Definition]] = {}
    for each in definitions:
        same.setdefault((each.stems, each.symbol), []).append(each)
    listed = []
    for group in same.values():
        numbers = {slide_set.slides[each.slide].slide for each in group if each.slide != BEFORE_ALL_SLIDES}
        listed.append(LearntName(group[0].name, to_latex(group[0].row), tuple(sorted(numbers))))
    return listed
