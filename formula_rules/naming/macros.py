"""What the names of the author's macros tell: `\\learningRate` says how its η is called, and `\\xv` says nothing."""

import re
from collections.abc import Iterator, Mapping

from formula_rules.latex import symbols
from formula_rules.naming.definitions import Definition, definition
from formula_rules.naming.symbols import general_form, parsed
from formula_rules.naming.wording import NAME, Wording
from formula_rules.packs.language import Language
from formula_rules.settings import tuning

_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PARAMETER = re.compile(r"#[1-9]")
_SHORTEST_WORD = 4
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


def _words_of(name: str, language: Language) -> str:
    """Those that it is made of, as in `learningRate` or `learningrate`. Nothing if it is an abbreviation."""

    def is_word(letters: str) -> bool:
        return len(letters) >= _SHORTEST_WORD and language.frequencies.zipf(letters) >= tuning.WORD_IN_MACRO_ABOVE

    humps = [hump.lower() for hump in _HUMP.findall(name)]
    if humps and all(map(is_word, humps)):
        return " ".join(humps)
    for cut in range(_SHORTEST_WORD, len(name)):
        if is_word(name[:cut]) and is_word(name[cut:]):
            return f"{name[:cut]} {name[cut:]}".lower()
    return ""
