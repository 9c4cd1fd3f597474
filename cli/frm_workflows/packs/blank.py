"""The YAML files of a new pack: every entry that English says, empty, with the English beside it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from formula_rules.packs import schema, sounds
from formula_rules.packs.frequencies import word_list_of
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Pack, Rule
from formula_rules.settings.yaml_file import Entry

_LONGEST_HINT = 110
_NUMBERS = (*range(21), *range(30, 101, 10), 1000)
_OPTIONAL_WORDS = ("endings", "letter_plurals", "elisions", "contractions", "loanwords")
_SYMBOLS_HELP = """\
# Type between the quotes. a | b is a choice, the most natural first; [a] is optional; {1} says the part #1.
# What is understood but never printed goes under `hear`:  '\\pi': {say: "pi", hear: "pie"}
"""
_LETTERS_HELP = """\
  # A Latin letter is read as itself. Add its name, or what a recogniser makes of it:
  # y: {hear: "why"}
"""
_STRUCTURES_HELP = """\
# How the parts of a formula are put together, in the order of your language. All rules that fit apply.
# Add or delete rules as you need. An example is a formula with one way to say it; `frm lang check` runs it.
"""
_WORDS_HELP = "# Lists of words, with commas between them. Delete a line that your language has no use for.\n"
_SOUNDS_HELP = """\
# Optional: with these, words that sound like those of a formula are understood. Name the sounds as you like, with
# spaces between them. A letter without a rule is a sound of its own.
"""
_SOUND_EXAMPLES = {
    "letters": "{V: aeiou}",
    "spellings": '{ph: f, "(c)[ei]": s, "V(s)V": z, "e$": ""}',
    "words": "{x: e k s, 2: t uu}",
    "vowels": "a e i o u uu",
    "alike": "p b, t d, k g, m n",
    "faint": "h",
}
_NAMES_HELP = """\
# Optional: how slides give a symbol a name. Take the # off the lines that you fill in.
# A pattern has {symbol}, and {name} or {noun}; {article} is any article, and {edge} punctuation or the end of a line.
"""
_DIFFERENCES = {
    "symbols.yaml": "symbols:\n  # '\\leq': \"one more\"\n  # '\\geq': {say: \"the only one\", replace: true}\n",
    "structures.yaml": 'structures:\n  # fraction: "{numerator} your word {denominator}"\n',
    "words.yaml": 'words:\n  # fillers: "one, another"\nnumbers:\n  # cardinals: {70: "your word"}\n',
}


def differences(parent: str) -> dict[str, str]:
    """The files of a pack that extends another."""
    about = f"# Only what differs from '{parent}'. These readings come before its own.\nformat: {schema.FORMAT}\n"
    return {name: about + text for name, text in _DIFFERENCES.items()}


def blank_files(code: str, english: Language) -> dict[str, str]:
    pack, version = english.packs[0], f"format: {schema.FORMAT}\n"
    files = {}
    for file, entries in groupby(pack.symbols, lambda entry: Path(entry[2].place.file)):
        lines = _symbols(file, [(key, rule) for key, _, rule in entries if rule.say])
        letters = _LETTERS_HELP if file.stem == "letters" else ""
        files[file.name] = f"{_SYMBOLS_HELP}{version}symbols:\n{letters}{''.join(lines)}"
    files["structures.yaml"] = f"{_STRUCTURES_HELP}{version}structures:\n{''.join(_structures(pack.structures))}"
    lists = "".join(_lists(schema.BASE_RULES, english.base_rules))
    files["base_rules.yaml"] = f"{_WORDS_HELP}{version}base_rules:\n{lists}"
    files["words.yaml"] = f"{_WORDS_HELP}{version}{''.join(_words(code, english))}"
    files["sounds.yaml"] = f"{_SOUNDS_HELP}{version}sounds:\n{''.join(_sounds())}"
    files["names.yaml"] = f"{_NAMES_HELP}{version}names:\n{''.join(_names(pack))}"
    return files


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _symbols(file: Path, entries: Sequence[tuple[str, Rule]]) -> Iterator[str]:
    source, previous = file.read_text(encoding="utf-8").splitlines(), 0
    for key, rule in entries:
        line = rule.place.line or 0
        yield from (f"{heading}\n" for heading in source[previous:line] if heading.startswith("  # "))
        yield f'  {quoted(key)}: ""  # {_hint(_part(rule, "say"))}\n'
        previous = line


def _structures(rules: Sequence[tuple[str, Rule]]) -> Iterator[str]:
    for name, structure in schema.structures().items():
        slots = "".join(f" {{{slot}}}" for slot in structure.slots)
        yield f"  {name}:  # {structure.about}{'. Slots:' if slots else ''}{slots}\n"
        own = [rule for each, rule in rules if each == name]
        for rule in [rule for rule in own if rule.say] or own[:1]:
            key, lines = "say" if rule.say else "hear", []
            if rule.when:
                tests = _part(rule, "when").mapping().items()
                lines.append(f"when: {{{', '.join(f'{slot}: {_flow(wanted)}' for slot, wanted in tests)}}}")
            lines.append(f'{key}: ""  # {_hint(_part(rule, key))}')
            for latex, words in list(rule.examples.items())[:1]:
                lines.append(f'example: {{{quoted(latex)}: ""}}  # {words.text()}')
            yield "    - " + "\n      ".join(lines) + "\n"


def _words(code: str, english: Language) -> Iterator[str]:
    left_out = (*_OPTIONAL_WORDS, *(["frequent"] if word_list_of(code) else []))
    yield "words:\n"
    yield from _lists({name: about for name, about in schema.WORD_LISTS.items() if name not in left_out}, english.words)
    yield from (f'  # {name}: ""  # {schema.WORD_LISTS[name]}\n' for name in _OPTIONAL_WORDS)
    yield "numbers:\n"
    yield from _lists(schema.NUMBER_WORDS, english.words)
    yield f'  fractions: {{2: "", 4: ""}}  # {schema.NUMBER_TABLES["fractions"]}: half | halves\n'
    numbers = Language(code, []).numbers
    for table, form, values in (("cardinals", "", _NUMBERS), ("ordinals", "ordinal", range(1, 11))):
        if not numbers.spell("3", form):
            yield f"  {table}:  # {schema.NUMBER_TABLES[table]}\n"
            yield from (f'    {value}: ""  # {english.numbers.spell(str(value), form)[0]}\n' for value in values)


def _sounds() -> Iterator[str]:
    for name, about in (sounds.TABLES | sounds.GROUPS).items():
        yield f"  # {about}\n  # {name}: {_SOUND_EXAMPLES[name]}\n"


def _names(english: Pack) -> Iterator[str]:
    yield f'  # patterns:  # {schema.NAME_SETTINGS["patterns"]}\n  #   - ""\n'
    yield f"  # head: last  # {schema.NAME_SETTINGS['head']}\n"
    examples = dict(english.name_words)
    lists = {name: about for name, about in schema.NAME_LISTS.items() if name in examples}
    yield from (f"  # {line.lstrip()}" for line in _lists(lists, examples))


def _lists(descriptions: Mapping[str, str], english: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for name, about in descriptions.items():
        words = english.get(name, ("the", "to", "and", "of", "a", "in"))
        yield f'  {name}: ""  # {about}: {", ".join(words[:12])}{", …" * (len(words) > 12)}\n'


def _part(rule: Rule, key: str) -> Entry:
    return rule.place.value[key] if isinstance(rule.place.value, dict) else rule.place


def _flow(entry: Entry) -> str:
    texts = [quoted(each.text()) for each in entry.items()]
    return texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"


def _hint(entry: Entry) -> str:
    text = " | ".join(" ".join(each.text().split()) for each in entry.items())
    return text if len(text) <= _LONGEST_HINT else text[:_LONGEST_HINT].rpartition(" | ")[0] + " | …"
