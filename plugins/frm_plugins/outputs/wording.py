"""An output's own labels: those of the lecture's language pack, and English for any that it lacks."""

from functools import cached_property
from typing import NamedTuple

from formula_rules.model.result import Labels
from formula_rules.packs.excerpts import excerpts
from formula_rules.packs.labels import PLACEHOLDER, plural_form
from formula_rules.packs.loading import load_pack
from formula_rules.registry import installed

_FALLBACK = "en"
# From 100 on, a count's plural form goes by its last two digits.
_DISTINCT_COUNTS = 200


class _Label(NamedTuple):
    """`code` is that of its pack, and `locale` the language whose plural rules it follows."""

    forms: dict[str, str]
    code: str
    locale: str

    def form_for(self, count: int) -> str:
        if len(self.forms) == 1:
            return self.forms["other"]
        return self.forms.get(plural_form(self.locale, count), self.forms["other"])


class Wording:
    """`language` is that of the labels. They are plain text, which each output escapes."""

    def __init__(self, lecture_language: str, added: Labels) -> None:
        """`added` are a result's own labels, which outrank the pack's."""
        self._own = _labels_of(lecture_language, added)
        self.language = next((label.code for label in self._own.values()), _FALLBACK)

    def __call__(self, name: str, /, count: int = 0, **values: object) -> str:
        values["count"] = count
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), self._label(name).form_for(count))

    def for_any_count(self, name: str) -> dict[str, object]:
        """For a script that fills in {count} itself: the `forms`, and for each count the digit that `picks` one."""
        by_count = [self._label(name).form_for(count) for count in range(_DISTINCT_COUNTS)]
        forms = list(dict.fromkeys(by_count))
        return {"forms": forms, "picks": "".join(str(forms.index(form)) for form in by_count)}

    def _label(self, name: str) -> _Label:
        return self._own.get(name) or self._fallback[name]

    @cached_property
    def _fallback(self) -> dict[str, _Label]:
        return _labels_of(_FALLBACK, {})


def _labels_of(language: str, added: Labels) -> dict[str, _Label]:
    labels: dict[str, _Label] = {}
    locale = ""
    for code, pack in excerpts(language, "labels", installed()):
        locale = pack.about["locale"].text() if "locale" in pack.about else locale or code
        labels |= {name: _Label(label.forms, code, locale) for name, label in pack.labels.items()}
    for name, label in load_pack({"labels": added}, "the result").labels.items():
        labels[name] = _Label(label.forms, language, locale or language)
    return labels
