"""Finds the slips in a pack's section `sounds` that reading one entry at a time cannot."""

from collections.abc import Iterator, Sequence

from formula_rules.errors import Notice
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Pack


def sound_faults(own: Sequence[Pack], language: Language) -> Iterator[Notice]:
    """A spelling with a capital that stands for no letters would never apply."""
    spellings = [each for pack in own for rules in pack.sounds for each in rules.spellings.items()]
    for typed, spelling in spellings:
        for capital in filter(str.isupper, dict.fromkeys(typed)):
            if capital not in language.sounds.letters:
                message = f"the spelling '{typed}' has the capital {capital}, which `sounds: letters` does not list"
                yield Notice(message, spelling.place.file, spelling.place.line)


def sound_gaps(own: Sequence[Pack], language: Language) -> Iterator[Notice]:
    """A pack may do without the section, but half of one hears little."""
    if not any(rules.spellings or rules.words for pack in own for rules in pack.sounds):
        return
    if not language.sounds.vowels:
        yield Notice("`sounds` lists no `vowels`")
    if not any(len(word) == 1 and word.isalpha() for word in language.sounds.words):
        yield Notice("`sounds` lacks the names of the letters; list them under its `words`")
