"""What the names of the author's macros tell: `\\learningRate` says how its η is called, and `\\xv` says nothing."""

import re
from collections.abc import Iterator, Mapping

from formula_rules.latex import symbols
from formula_rules.latex.terms import Terms, is_letter
from formula_rules.model.slide_set import SlideSet
from formula_rules.naming.definitions import Definition, definition
from formula_rules.naming.symbols import general_form, letter_of, parsed
from formula_rules.naming.wording import NAME, Wording
from formula_rules.packs.language import Language
from formula_rules.packs.patterns import bind, parse_pattern
from formula_rules.settings import tuning
from formula_rules.translation.rulebook import Rulebook, expanded

_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PARAMETER = re.compile(r"#[1-9]")
_SHORTEST_WORD = 4
_LETTERS_OF_A_SPELLING = 3
_FEWEST_INITIALS = 3
_LONGEST_BODY = 120


def definitions_by_macros(macros: Mapping[str, str], language: Language, wording: Wording) -> Iterator[Definition]:
    for command, body in macros.items():
        if len(body) > _LONGEST_BODY or symbols.kind(command) is not None:
            continue
        words = _words_of(command.removeprefix("\\"), language)
        if not words or any(wording.code(key) != NAME for key in wording.keys(words)):
            continue
        row = parsed(_PARAMETER.sub("{x}", body))
        found = definition(words, row, wording)
        if found is None or found.row != row:
            continue
        if "#" not in body:
            yield found
        elif len(row) == 2 and general_form(found.symbol) and not body.lstrip("{ ").startswith("#"):
            without_argument = parsed(_PARAMETER.sub("{y}", body))[:1]
            if without_argument == row[:1]:  # \entropy{X} for H(X)
                yield found._replace(row=row[:1], symbol=found.symbol[:1])


def with_wordless_macros(keys: list[str], slide_set: SlideSet, language: Language) -> list[str]:
    """Adds to the keys that have no words the macros in use that have none. One takes the place of its expansion."""
    rules, wording = Rulebook(language, {}), Wording(language)
    of_course = [(key, terms) for pack in language.course_packs for key, terms, _ in pack.symbols]
    named = {key.partition("{")[0] for key, _ in of_course}
    named_notation = {expanded(key, terms, slide_set.macros).terms for key, terms in of_course}
    found: dict[str, Terms] = {}
    for command, body in slide_set.used_macros.items():
        name = command.removeprefix("\\")
        is_learnt = not name.isupper() and any(definitions_by_macros({command: body}, language, wording))
        if is_learnt or command in named or symbols.kind(command) is not None:
            continue
        terms = expanded(command, (), slide_set.macros).terms
        if terms and terms not in named_notation and _wants_words(name, terms, rules):
            found[command] = terms
    covered = set(found.values())
    return [*(key for key in keys if parse_pattern(key) not in covered), *found]


def _wants_words(name: str, terms: Terms, rules: Rulebook) -> bool:
    """A macro for one symbol or function does, unless the language has words for that, or it only spells a letter."""
    has_argument = len(terms) == 2 and terms[1].kind == "fence"
    if len(terms) > 1 and not has_argument:
        return False
    inner = letter_of(terms)
    if not is_letter(inner):
        return inner.kind in ("name", "text") and not any(rule.say for rule in rules.rules_of(inner))
    # The rules for a bare letter say the letter, not what the author means by it.
    patterns = [*rules.patterns_at(terms[0], several_items=False), *rules.patterns_at(terms[0], several_items=True)]
    for pattern in patterns:
        is_about_letter = letter_of(pattern.terms).text == inner.text and any(rule.say for rule in pattern.rules)
        if is_about_letter and bind(pattern.terms, terms[: len(pattern.terms)]) is not None:
            return False
    return not _spells(name.lower(), inner.text.removeprefix("\\").removeprefix("var").lower())


def _spells(name: str, letter: str) -> bool:
    """As `xv`, `bfx` and `eps` do."""
    if name.startswith(letter[:_LETTERS_OF_A_SPELLING]) or name.endswith(letter):
        return True
    return letter in name and len(name) <= _LETTERS_OF_A_SPELLING


def _words_of(name: str, language: Language) -> str:
    """Those that it is made of, as in `learningRate` or `learningrate`. Initials are heard as they stand."""
    if name.isupper():
        return name if len(set(name)) >= _FEWEST_INITIALS else ""

    def is_word(letters: str) -> bool:
        return len(letters) >= _SHORTEST_WORD and language.frequencies.zipf(letters) >= tuning.WORD_IN_MACRO_ABOVE

    humps = [hump.lower() for hump in _HUMP.findall(name)]
    if humps and all(map(is_word, humps)):
        return " ".join(humps)
    for cut in range(_SHORTEST_WORD, len(name)):
        if is_word(name[:cut]) and is_word(name[cut:]):
            return f"{name[:cut]} {name[cut:]}".lower()
    return ""
