"""Checks a pack: its form, its examples and readings, and what it still lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from formula_rules.errors import FrmError, LatexError, Notice
from formula_rules.model.deck import Deck
from formula_rules.packs.language import Language, languages, load_answer, load_language, packs_offered
from formula_rules.packs.loading import load_pack, pack_files
from formula_rules.packs.schema import Pack, Rule, structures
from formula_rules.registry import Registry, installed
from formula_rules.settings.yaml_file import Entry
from formula_rules.translation.coverage import can_say, core_symbols
from formula_rules.translation.rulebook import Rulebook
from frm_workflows.packs.first_readings import FirstReadings, Tally, formulae_of, sample_formulae
from frm_workflows.packs.label_checks import label_gaps
from frm_workflows.packs.leaks import EnglishWords
from frm_workflows.packs.mark_checks import idle_marks
from frm_workflows.packs.name_patterns import pattern_faults
from frm_workflows.packs.needs import Needs, coverage, needs_of
from frm_workflows.packs.roundtrip import RoundTrip
from frm_workflows.packs.sound_checks import sound_faults, sound_gaps


@dataclass
class Report:
    """`faults` make rules fail, `gaps` are work left to do. The counts are of what was checked."""

    code: str = ""
    faults: list[Notice] = field(default_factory=list)
    gaps: list[Notice] = field(default_factory=list)
    symbols: int = 0
    examples: int = 0
    readings: int = 0
    core_said: int = 0
    core: int = 0
    covered: float = 0
    """The share of the decks' needs that it has words for."""
    most_needed: list[str] = field(default_factory=list)
    """The entries that the decks need and it lacks, the most needed first."""
    round_trips: dict[str, Tally] = field(default_factory=dict)
    """How many first readings are dictated back: of the "samples", and of the "slides"."""


def check(
    target: str,
    code: str | None = None,
    registry: Registry | None = None,
    needs: Needs | None = None,
    decks: Sequence[Deck] = (),
) -> Report:
    """`target` is an installed language or a path. `code` is the language of rules that name none."""
    registry, report = registry or installed(), Report()
    path = Path(target)
    is_installed = bool(packs_offered(target, registry))
    if not is_installed and not path.exists():
        raise FrmError(f"'{target}' is no file or folder, and no installed language ({', '.join(languages(registry))})")
    offered = packs_offered(target, registry) or [("", file) for file in pack_files(yaml_of(path))]
    own = _loaded(offered, report)
    if report.faults:
        return report
    if not is_installed:
        own = [load_pack(yaml_of(path))]
    language = load_language(target, registry) if is_installed else _language_of(own[0], code, target, registry)
    report.code = language.code
    _check_rules(own, language, registry, report)
    report.gaps += [_at(entry, f"'{key}' is not translated") for pack in own for key, entry in pack.untranslated]
    _check_coverage(own, language, report)
    report.covered, report.most_needed = coverage(needs or needs_of([], []), language)
    report.gaps += label_gaps(own, language)
    if decks or any(pack.structures for pack in own):  # A course's few words say nothing about the samples.
        first_readings = FirstReadings(language, registry)
        report.round_trips["samples"] = first_readings.tally(sample_formulae())
        if decks:
            report.round_trips["slides"] = first_readings.tally(formulae_of(decks))
    report.faults += sound_faults(own, language)
    report.gaps += sound_gaps(own, language)
    report.faults += pattern_faults(own, language)
    for _, rule in _rules(own):
        for mark in idle_marks(rule, language):
            report.gaps.append(_at(rule.place, f"{mark} is no form of `inflections`, and none of the `articles`"))
    if language.locale.partition("-")[0].lower() != "en":
        english = EnglishWords(language, load_language("en", registry))
        for key, rule in _rules(own):
            for word in english.of(key, rule):
                report.gaps.append(_at(rule.place, f"'{word}' is English; translate it, or list it under `loanwords`"))
    for notices in (report.faults, report.gaps):
        notices.sort(key=lambda notice: (notice.file is None, notice.file, notice.line or 0))
    return report


def yaml_of(path: Path) -> Path:
    """The folder of YAML files inside a pack's distribution, or else the path itself."""
    inner = sorted((*path.glob("*/pack.yaml"), *path.glob("src/*/pack.yaml"))) if path.is_dir() else []
    return inner[0].parent if len(inner) == 1 and not (path / "pack.yaml").exists() else path


def _loaded(offered: Sequence[tuple[str, object]], report: Report) -> list[Pack]:
    packs = []
    for plugin, value in offered:
        try:
            packs.append(load_answer(value, plugin))
        except FrmError as error:
            report.faults.append(error.notice)
    return packs


def _language_of(pack: Pack, code: str | None, target: str, registry: Registry) -> Language:
    """A pack that gives its language's name must stand without an installed copy of itself; any other adds to one."""
    if "code" in pack.about:
        code = pack.about["code"].text()
    if code is None:
        raise FrmError("names no language; give one with --lang, or in the file as 'language: {code: de}'", target)
    if "extends" in pack.about:
        return Language(code, [*load_language(pack.about["extends"].text(), registry).packs, pack])
    if "name" in pack.about or not packs_offered(code, registry):
        return Language(code, [pack])
    return Language(code, [*load_language(code, registry).packs, pack])


def _check_rules(own: Sequence[Pack], language: Language, registry: Registry, report: Report) -> None:
    trip = RoundTrip(language, registry)
    for _, rule in _rules(own):
        for latex, words in rule.examples.items():
            report.examples += 1
            try:
                if not trip.example_fits(latex, words.text()):
                    report.faults.append(_at(words, f"the example '{words.value}' is not matched to {latex}"))
            except LatexError as error:
                report.faults.append(_at(words, f"cannot read the example '{latex}': {error.notice.message}"))
    for pack in own:
        report.symbols += len(pack.symbols)
        lost = [(rule, key, words) for key, _, rule in pack.symbols for words in trip.lost_of_symbol(key, rule)]
        lost += [(rule, *each) for name, rule in pack.structures for each in trip.lost_of_structure(name, rule)]
        report.faults += [_at(rule.place, f"'{words}' is not matched back to {latex}") for rule, latex, words in lost]
    report.readings = trip.count


def _check_coverage(own: Sequence[Pack], language: Language, report: Report) -> None:
    """An entry that was left empty has been reported with its line."""
    rules, empty = Rulebook(language, {}), {key for pack in own for key, _ in pack.untranslated}
    core = core_symbols()
    lacking = [key for key in core if not can_say(rules, key)]
    report.core, report.core_said = len(core), len(core) - len(lacking)
    ruled = {name for pack in language.packs for name, _ in pack.structures}
    missing = {"symbols": lacking, "structures": [name for name in structures() if name not in ruled]}
    for what, keys in missing.items():
        if keys := [key for key in keys if key not in empty]:
            report.gaps.append(Notice(f"no words for these {what}: {' '.join(keys)}"))
    if not language.numbers.spell("3"):
        report.gaps.append(Notice("the libraries lack this language's numbers; list them under `numbers: cardinals`"))
    if not language.frequencies.top(1):
        report.gaps.append(Notice("wordfreq lacks this language; list its commonest words under `words: frequent`"))


def _rules(packs: Sequence[Pack]) -> Iterator[tuple[str, Rule]]:
    for pack in packs:
        yield from ((key, rule) for key, _, rule in pack.symbols)
        yield from pack.structures


def _at(entry: Entry, message: str) -> Notice:
    return Notice(message, entry.file, entry.line)
