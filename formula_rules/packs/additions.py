"""The labels and words for files of packs that are not installed: a course's rules, and plugins that were passed in.

Writers and readers look these two sections up in the installed packs, and so would never see them.
"""

from contextlib import suppress

from formula_rules.errors import FrmError, Notice
from formula_rules.model.result import Labels
from formula_rules.packs.language import Language, load_answer, packs_offered
from formula_rules.packs.schema import Pack
from formula_rules.registry import Registry

_IDLE_WORDS = "`file_words` are not used here; they count once the pack is installed with `frm lang install`"


def added_labels(language: Language, registry: Registry) -> Labels:
    """For a result to carry along."""
    forms = {name: label.forms for pack in _added(language, registry) for name, label in pack.labels.items()}
    return {name: given["other"] if len(given) == 1 else given for name, given in forms.items()}


def idle_file_words(language: Language, registry: Registry) -> list[Notice]:
    """Files are paired and read before it is known which of these packs apply."""
    places = (pack.file_words_place for pack in _added(language, registry))
    return [Notice(_IDLE_WORDS, place.file, place.line) for place in places if place]


def _added(language: Language, registry: Registry) -> list[Pack]:
    passed_in = {plugin.name for plugin in registry.plugins if plugin.point is None}
    parents = [pack.about["extends"].text() for pack in language.packs if "extends" in pack.about]
    packs = []
    for code in (*parents, language.code):
        for plugin, value in packs_offered(code, registry):
            if plugin in passed_in:
                with suppress(FrmError):  # Loading the language has warned of it.
                    packs.append(load_answer(value, plugin))
    return [*packs, *language.course_packs]
