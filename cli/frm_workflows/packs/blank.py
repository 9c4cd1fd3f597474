"""The YAML files of a new pack: every entry that English says, empty, with the English beside it.

The entries that decks need come first, in two files of their own. The rest stand by topic.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from formula_rules.packs import schema, sounds
from formula_rules.packs.file_words import FILE_WORDS
from formula_rules.packs.frequencies import word_list_of
from formula_rules.packs.labels import LABELS, forms_in
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Pack, Rule
from formula_rules.settings.yaml_file import Entry
from frm_workflows.packs.needs import Needs, first_entries, is_latin_letter

FIRST_FILE = "1-first.yaml"
_VERSION = f"format: {schema.FORMAT}\n"
# For lists that the English pack does without.
_LIST_EXAMPLES = {
    "frequent": ("the", "to", "and", "of", "a", "in"),
    "raised_endings": ("the French e", "er", "re"),
}
_FIRST_WORDS = ("articles", "fillers")
_LONGEST_HINT = 110
_NUMBERS = (*range(21), *range(30, 101, 10), 1000)
_OPTIONAL_WORDS = ("endings", "letter_plurals", "elisions", "contractions", "fusions", "loanwords")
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
_SHORT_STRUCTURES_HELP = """\
# Keep the {slots}, in the order of your language. () is silence, and ~1 marks a rare wording. All rules that fit apply.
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
_LABELS_HELP = """\
# What the lecture page says. Keep each {placeholder}. A label that you leave empty is English.
"""
_FILE_WORDS_HELP = """\
# Words in the names of files, in tables and on slides, with commas between them. English ones hold anyway.
# word[s] has an optional ending, and word* any. Delete a line that your language has no use for.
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


def blank_files(code: str, english: Language, needs: Needs) -> dict[str, str]:
    pack, first = english.packs[0], first_entries(needs)
    first_words = list(_lists({name: schema.WORD_LISTS[name] for name in _FIRST_WORDS}, english.words))
    if latin := " ".join(filter(is_latin_letter, needs)):
        first_words.append(f'  letter_names: ""  # {schema.WORD_LISTS["letter_names"]}. Needed for {latin}\n')
    files = {
        FIRST_FILE: f"{_needed('Begin here.', first, pack)}words:\n{''.join(first_words)}",
        "2-next.yaml": _needed("Go on here.", [key for key in needs if key not in first], pack),
    }
    for file, entries in groupby(pack.symbols, lambda entry: Path(entry[2].place.file)):
        lines = _symbols(file, [(key, rule) for key, _, rule in entries if rule.say and key not in needs])
        letters = _LETTERS_HELP if file.stem == "letters" else ""
        files[file.name] = f"{_SYMBOLS_HELP}{_VERSION}symbols:\n{letters}{''.join(lines)}"
    structures = _structures([name for name in schema.structures() if name not in needs], pack)
    files["structures.yaml"] = f"{_STRUCTURES_HELP}{_VERSION}structures:\n{''.join(structures)}"
    lists = "".join(_lists(schema.BASE_RULES, english.base_rules))
    files["base_rules.yaml"] = f"{_WORDS_HELP}{_VERSION}base_rules:\n{lists}"
    files["words.yaml"] = f"{_WORDS_HELP}{_VERSION}{''.join(_words(code, english))}"
    files["sounds.yaml"] = f"{_SOUNDS_HELP}{_VERSION}sounds:\n{''.join(_sounds())}"
    files["names.yaml"] = f"{_NAMES_HELP}{_VERSION}names:\n{''.join(_names(pack))}"
    files["labels.yaml"] = f"{_LABELS_HELP}{_VERSION}labels:\n{''.join(_labels(code, pack))}"
    file_words = {name: [word.stem for word in words] for name, words in pack.file_words}
    files["file_words.yaml"] = f"{_FILE_WORDS_HELP}{_VERSION}file_words:\n{''.join(_lists(FILE_WORDS, file_words))}"
    return files


def _needed(advice: str, keys: Sequence[str], english: Pack) -> str:
    rules = {key: rule for key, _, rule in english.symbols if rule.say}
    lines = [
        f"# {advice} In each section, what slides need most stands first.\n",
        _SYMBOLS_HELP,
        _VERSION,
        "symbols:\n",
    ]
    lines += [_symbol(key, rules[key]) for key in keys if key in rules]
    lines.append(f"{_SHORT_STRUCTURES_HELP}structures:\n")
    for name in filter(schema.structures().__contains__, keys):
        lines += _short_structure(name, [rule for each, rule in english.structures if each == name and rule.say])
    return "".join(lines)


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _symbols(file: Path, entries: Sequence[tuple[str, Rule]]) -> Iterator[str]:
    source, previous = file.read_text(encoding="utf-8").splitlines(), 0
    for key, rule in entries:
        line = rule.place.line or 0
        yield from (f"{heading}\n" for heading in source[previous:line] if heading.startswith("  # "))
        yield _symbol(key, rule)
        previous = line


def _symbol(key: str, rule: Rule) -> str:
    return f'  {quoted(key)}: ""  # {_hint(_part(rule, "say"))}\n'


def _short_structure(name: str, rules: Sequence[Rule]) -> Iterator[str]:
    """A line for each rule, and no example to fill in."""
    structure = schema.structures()[name]
    yield f"  {name}:  # {structure.about}, as in {structure.example}\n"
    for rule in rules:
        blank = f'{{{_when(rule)}, say: ""}}' if rule.when else '""'
        yield f"    - {blank}  # {_hint(_part(rule, 'say'))}\n"


def _when(rule: Rule) -> str:
    tests = _part(rule, "when").mapping().items()
    return f"when: {{{', '.join(f'{slot}: {_flow(wanted)}' for slot, wanted in tests)}}}"


def _structures(names: Collection[str], english: Pack) -> Iterator[str]:
    for name in names:
        structure = schema.structures()[name]
        slots = "".join(f" {{{slot}}}" for slot in structure.slots)
        yield f"  {name}:  # {structure.about}{'. Slots:' if slots else ''}{slots}\n"
        own = [rule for each, rule in english.structures if each == name]
        for rule in [rule for rule in own if rule.say] or own[:1]:
            key, lines = "say" if rule.say else "hear", []
            if rule.when:
                lines.append(_when(rule))
            lines.append(f'{key}: ""  # {_hint(_part(rule, key))}')
            for latex, words in list(rule.examples.items())[:1]:
                lines.append(f'example: {{{quoted(latex)}: ""}}  # {words.text()}')
            yield "    - " + "\n      ".join(lines) + "\n"


def _words(code: str, english: Language) -> Iterator[str]:
    left_out = (*_FIRST_WORDS, "letter_names", *_OPTIONAL_WORDS, *(["frequent"] if word_list_of(code) else []))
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


def _labels(code: str, english: Pack) -> Iterator[str]:
    forms = ", ".join(f'{form}: ""' for form in forms_in(code))
    examples = ", ".join(f"{form} for {counts[0]}" for form, counts in forms_in(code).items() if counts)
    yield f"  # A label with {{count}} has plural forms, such as {examples}. It always needs `other`.\n"
    for name, about in LABELS.items():
        blank = f"{{{forms}}}" if "{count}" in about else '""'
        yield f'  {name}: {blank}  # "{english.labels[name].forms["other"]}". {about}\n'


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
        words = english.get(name) or _LIST_EXAMPLES.get(name, ())
        examples = ", ".join(words[:12]) + ", …" * (len(words) > 12)
        yield f'  {name}: ""  # {about}{": " if examples else ""}{examples}\n'


def _part(rule: Rule, key: str) -> Entry:
    return rule.place.value[key] if isinstance(rule.place.value, dict) else rule.place


def _flow(entry: Entry) -> str:
    texts = [quoted(each.text()) for each in entry.items()]
    return texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"


def _hint(entry: Entry) -> str:
    text = " | ".join(" ".join(each.text().split()) for each in entry.items())
    return text if len(text) <= _LONGEST_HINT else text[:_LONGEST_HINT].rpartition(" | ")[0] + " | …"
