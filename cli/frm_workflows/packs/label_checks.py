"""What a pack's labels still lack."""

from collections.abc import Iterator, Sequence

from formula_rules.errors import Notice
from formula_rules.packs.labels import LABELS, forms_in
from formula_rules.packs.language import Language
from formula_rules.packs.schema import Pack


def label_gaps(own: Sequence[Pack], language: Language) -> Iterator[Notice]:
    """The section is optional: a pack without it has no gap."""
    labels = {name: label for pack in own for name, label in pack.labels.items()}
    given = {name for pack in language.packs for name in pack.labels}
    empty = {key for pack in own for key, _ in pack.untranslated}
    missing = [name for name in LABELS if name not in given and f"labels: {name}" not in empty]
    if labels and missing:
        yield Notice(f"these labels stay English: {' '.join(missing)}")
    plural_forms = forms_in(language.locale)
    for name, (forms, place) in labels.items():
        if len(forms) == 1:  # The same for any count.
            continue
        for form, counts in plural_forms.items():
            if form not in forms:
                yield Notice(f"'{name}' lacks the plural form '{form}', as for {counts[0]}", place.file, place.line)
            elif "{count}" not in forms[form] and len(counts) > 1:
                message = f"the form '{form}' of '{name}' needs {{count}}: it is used for {counts[1]} too"
                yield Notice(message, place.file, place.line)
