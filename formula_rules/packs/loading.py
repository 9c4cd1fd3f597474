"""Reads a pack, and refuses a faulty one with file, line and cause."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path

from formula_rules.errors import FrmError, LatexError, Notice
from formula_rules.hookspecs import PackData
from formula_rules.latex.terms import Terms
from formula_rules.packs import schema
from formula_rules.packs.compound_words import fault_in
from formula_rules.packs.file_words import FILE_WORDS, read_file_word
from formula_rules.packs.inflections import read_inflections
from formula_rules.packs.labels import LABELS, read_label
from formula_rules.packs.passages import read_passages
from formula_rules.packs.patterns import parse_pattern
from formula_rules.packs.schema import Pack, Rule
from formula_rules.packs.sounds import read_sounds
from formula_rules.packs.templates import Template
from formula_rules.settings.yaml_file import Entry, check_format, from_data, read_yaml, unknown

_SECTIONS = (
    "format",
    "language",
    "symbols",
    "structures",
    "words",
    "numbers",
    "transliterations",
    "inflections",
    "base_rules",
    "names",
    "sounds",
    "passages",
    "labels",
    "file_words",
)
_SYMBOL_KEYS = ("say", "hear", "example", "replace")
_DOLLARS = re.compile(r"^\$(.+)\$$")
_PUNCTUATION = re.compile(r"[,;.](?!\d)")
_PAIRS = {
    "contractions": (r"[^\s=]+ ?= ?[^\s=]+", "du = de"),
    "fusions": (r"[^\s=]+ [^\s=]+ ?= ?[^\s=]+", "de el = del"),
    "letter_names": (r"[^\s=]+ ?= ?[A-Za-z](?: [A-Za-z])*", "икс = x"),
    "letter_ordinals": (r"[^\s=]+ ?= ?[a-z]", "энное = n"),
}
"""The lists whose entries have two sides, each with its shape and an example."""
CODE = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*")


def load_pack(data: PackData | str, name: str = "rules") -> Pack:
    """`name` stands for the file in messages about a mapping."""
    if isinstance(data, Mapping):
        bare_lists = bool(data) and all(key in schema.BASE_RULES for key in data)
        return _pack([from_data({"base_rules": data} if bare_lists else data, name)])
    return load_files(pack_files(Path(data)))


def load_files(files: list[Path]) -> Pack:
    try:
        stamps = tuple((file.stat().st_mtime_ns, file.stat().st_size, file.resolve()) for file in files)
    except OSError:
        return _read_files(tuple(files), None)  # Reading says what is wrong with the file.
    return _read_files(tuple(files), stamps)


def pack_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [file for file in path.iterdir() if file.suffix.lower() in (".yaml", ".yml") and file.name[0] != "."]
    if not files:
        raise FrmError("holds no .yaml file", str(path))
    return sorted(files)


@lru_cache(maxsize=32)
def _read_files(files: tuple[Path, ...], _stamps: object) -> Pack:
    warnings: list[Notice] = []
    pack = _pack([read_yaml(file, warnings) for file in files])
    pack.warnings = warnings
    return pack


def _pack(roots: list[Entry]) -> Pack:
    pack = Pack()
    for root in roots:
        check_format(root, schema.FORMAT)
        sections, nothing = _sections(root), Entry("", root.file)
        about = sections.get("language", nothing)
        for key, entry in ({"code": about} if isinstance(about.value, str) else about.mapping(schema.ABOUT)).items():
            if entry.text() and key != "name" and not CODE.fullmatch(entry.text()):
                raise entry.error(f"'{entry.value}' is not a language code, such as fr or de-CH")
            if entry.value:
                pack.about[key] = entry
        _read_rules(pack, sections.get("symbols", nothing), sections.get("structures", nothing))
        for name, entry in sections.get("words", nothing).mapping(schema.WORD_LISTS, "word list").items():
            pack.words.append((name, _words(pack, name, entry)))
        for name, entry in sections.get("base_rules", nothing).mapping(schema.BASE_RULES, "word list").items():
            pack.base_rules.append((name, _words(pack, name, entry)))
        for letter, entry in sections.get("transliterations", nothing).mapping().items():
            if len(letter) != 1:
                raise entry.error(f"'{letter}' is not one letter")
            pack.transliterations[letter] = entry.text()
        _read_numbers(pack, sections.get("numbers", nothing))
        pack.inflections += read_inflections(sections.get("inflections", nothing))
        pack.sounds.append(read_sounds(sections.get("sounds", nothing)))
        _read_names(pack, sections.get("names", nothing))
        pack.passages += read_passages(sections.get("passages", nothing))
        _read_labels(pack, sections.get("labels", nothing))
        _read_file_words(pack, sections.get("file_words", nothing))
    return pack


def _sections(root: Entry) -> dict[str, Entry]:
    for key, entry in root.mapping().items():
        if len(key) == 1 or not key[:1].isalpha():
            raise entry.error(f"'{key}' is no section; a symbol stands indented below a line 'symbols:'")
    return root.mapping(_SECTIONS, "section")


def _read_rules(pack: Pack, symbols: Entry, structures: Entry) -> None:
    for typed, entry in symbols.mapping().items():
        key = typed if len(typed) < 3 else _DOLLARS.sub(r"\1", _unquoted(typed))
        slots = re.findall(r"#([1-9])", key) if "#" in key else ()
        if slots and entry.value and isinstance(entry.value, str) and "{" not in entry.value:
            _refuse_slot_taken_for_comment(entry)
        if rule := _rule(entry, _SYMBOL_KEYS, slots, ()):
            pack.symbols.append((key, _formula(key, entry), rule))
        else:
            pack.untranslated.append((key, entry))
    for name, entry in structures.mapping(schema.structures(), "structure").items():
        structure = schema.structures()[name]
        for each in entry.items() or [entry]:
            if rule := _rule(each, ("when", *_SYMBOL_KEYS), structure.slots, structure.tests):
                pack.structures.append((name, rule))
            else:
                pack.untranslated.append((name, each))


def _unquoted(text: str) -> str:
    """A word processor's quotation marks are none to YAML."""
    return text[1:-1] if text[:1] in "‘“„‚«" and text[-1:] in "’”“‘»" else text


def _refuse_slot_taken_for_comment(entry: Entry) -> None:
    import linecache

    linecache.checkcache(entry.file)
    if re.search(rf"{re.escape(entry.text())}\s+#[1-9]", linecache.getline(entry.file, entry.line or 0)):
        raise entry.error("YAML takes ' #' for a comment; a reading says the part #1 as {1}, in \"quotes\"")


def _rule(entry: Entry, keys: Collection[str], slots: Collection[str], tests: Collection[str]) -> Rule | None:
    if not isinstance(entry.value, dict):
        say = _templates(entry, slots)
        return Rule(say, (), {}, {}, False, entry) if say else None
    parts = entry.mapping(keys)
    say, hear = (_templates(parts[key], slots) if key in parts else () for key in ("say", "hear"))
    tested = parts["when"].mapping((*slots, *tests), "slot") if "when" in parts else {}
    when = {slot: [_condition(slot, each) for each in wanted.items()] for slot, wanted in tested.items()}
    examples = parts["example"].mapping() if "example" in parts else {}
    replace = "replace" in parts and parts["replace"].flag()
    examples = {latex: words for latex, words in examples.items() if words.text()}
    return Rule(say, hear, when, examples, replace, entry) if say or hear else None


def _condition(slot: str, wanted: Entry) -> str | Terms:
    text = wanted.text()
    if text in schema.CLASSES or slot == "font":
        return text
    if len(text) > 3 and text.isalpha():
        raise wanted.error(unknown("class", text, schema.CLASSES))
    return _formula(text, wanted)


def _formula(latex: str, place: Entry) -> Terms:
    try:
        return parse_pattern(latex)
    except LatexError as error:
        raise place.error(f"cannot read the formula '{latex}': {error.notice.message}") from None


def _templates(entry: Entry, slots: Collection[str]) -> tuple[Template, ...]:
    return tuple(_template(each, slots) for each in entry.items())


def _template(entry: Entry, slots: Collection[str]) -> Template:
    text = _unquoted(entry.text())
    if "#" in text:
        text = re.sub(r"\{?#([1-9])\}?", r"{\1}", text)
    if mark := _PUNCTUATION.search(text):
        raise entry.error(f"a reading has no '{mark[0]}'; put | between several, as in: the reward | the payoff")
    try:
        template = Template(text)
    except ValueError as error:
        raise entry.error(f"cannot read '{' '.join(text.split())[:60]}': {error}") from None
    for name in template.slots() if "{" in text else ():
        if name not in slots:
            if name.isdecimal():
                raise entry.error(f"{{{name}}} needs #{name} in the key, as in '\\name{{#1}}'")
            raise entry.error(unknown("slot", name, slots))
    return template


def _read_numbers(pack: Pack, section: Entry) -> None:
    for name, entry in section.mapping((*schema.NUMBER_TABLES, *schema.NUMBER_WORDS)).items():
        if name in schema.NUMBER_WORDS:
            listed = _words(pack, name, entry)
            for each in listed:
                if fault := fault_in(name, each):
                    raise entry.error(fault)
            pack.words.append((name, listed))
            continue
        for value, words in entry.mapping().items():
            if not re.fullmatch(r"[0-9]{1,18}", value):
                raise words.error(f"'{value}' is not a whole number")
            pack.numbers.append((name, int(value), _words(pack, f"{name} {value}", words)))


def _read_names(pack: Pack, section: Entry) -> None:
    for key, entry in section.mapping((*schema.NAME_SETTINGS, *schema.NAME_LISTS)).items():
        if key in schema.NAME_LISTS:
            pack.name_words.append((key, _words(pack, f"names: {key}", entry)))
        elif not entry.value:
            pack.untranslated.append((f"names: {key}", entry))
        elif key == "patterns":
            pack.name_patterns += [(_name_pattern(each), each) for each in entry.items()]
        elif key == "learn":
            pack.learns_names = entry.flag()
        elif entry.text() in schema.NAME_HEADS:
            pack.name_head = entry.text()
        else:
            raise entry.error(unknown("head", entry.text(), schema.NAME_HEADS))


def _read_labels(pack: Pack, section: Entry) -> None:
    for name, entry in section.mapping(LABELS, "label").items():
        if label := read_label(name, entry):
            pack.labels[name] = label
        else:
            pack.untranslated.append((f"labels: {name}", entry))


def _read_file_words(pack: Pack, section: Entry) -> None:
    for name, entry in section.mapping(FILE_WORDS, "word list").items():
        words = _words(pack, f"file_words: {name}", entry)
        pack.file_words.append((name, [read_file_word(word, name, entry) for word in words]))
        if words and pack.file_words_place is None:
            pack.file_words_place = entry


def _name_pattern(entry: Entry) -> Template:
    template = _template(entry, schema.NAME_SLOTS)
    slots = template.slots()
    if slots.count("symbol") != 1 or slots.count("name") + slots.count("noun") != 1:
        raise entry.error(
            "a pattern has {symbol} once, and once {name} or {noun}, as in 'where {symbol} is the {name}'"
        )
    return template


def _words(pack: Pack, name: str, entry: Entry) -> list[str]:
    """A YAML list, or text with commas or bars between the entries."""
    words = [" ".join(word.split()) for each in entry.items() for word in re.split(r"[|,]", each.text())]
    if name in _PAIRS:
        shape, example = _PAIRS[name]
        for word in words:
            if word and not re.fullmatch(shape, word):
                raise entry.error(f"'{word}' is not of the form '{example}'")
    if not any(words):
        pack.untranslated.append((name, entry))
    return [word for word in words if word]
