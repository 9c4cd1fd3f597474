"""Cuts text into the tokens that are compared: words, digits and signs."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from copy import copy

from formula_rules.packs.inflections import FORM_MARK

# `\w` takes raised digits and ½ for letters, and leaves out the combining marks that many scripts spell with.
_MARKS = r"\u0300-\u036f\u0483-\u0489\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0980-\u0dff\xad"
_LETTER = rf"(?:[^\W\d_²³¹¼-¾ʰ-˿ᴬ-ᶿ⁰-₟⅐-⅟]|[{_MARKS}])"
TOKEN = re.compile(rf"{_LETTER}+(?:['’ʼ]{_LETTER}+)*|\d+(?:[.,]\d+| \.\d+)*|(?<![\w.])\.\d+|[⁰¹²³⁴-⁹]+|\.\.+|\S")


class Speller:
    """`contractions` are of the form "du = de". `inflected` has the forms of some words; the first stands for all.

    `article_marks` are those such as <l'>, which only the pack's articles tell from text.
    """

    def __init__(
        self,
        transliterations: Mapping[str, str],
        elisions: frozenset[str],
        contractions: Iterable[str] = (),
        inflected: Iterable[Sequence[str]] = (),
        article_marks: frozenset[str] = frozenset(),
    ) -> None:
        self._article_marks = article_marks
        self._table = str.maketrans({"’": "'", "ʼ": "'", "\xad": "", **transliterations})
        self._changes_ascii = any(letter.isascii() for letter in transliterations)
        self._elisions = tuple(sorted(self._plain(word).rstrip("'") + "'" for word in elisions))
        pairs = (self._plain(each).partition("=") for each in contractions)
        self._full_forms = {short.strip(): full.strip() for short, _, full in pairs}
        self._first_forms: dict[str, str] = {}
        for forms in inflected:
            plain = self._plain(" ".join(forms)).split()
            for form in plain:
                self._first_forms.setdefault(form, plain[0])

    def key(self, token: str) -> str:
        """The token as it is compared: without case, in plain letters, in its full form and uninflected."""
        plain = self._plain(token)
        full = self._full_forms.get(plain, plain)
        return self._first_forms.get(full, full)

    def has_listed_forms(self, key: str) -> bool:
        return key in self._first_forms

    def is_mark(self, word: str) -> bool:
        """Whether a word of a template asks for a form or an article, and so is not said itself."""
        return word in self._article_marks or FORM_MARK.fullmatch(word) is not None

    def keeping_inflections(self) -> "Speller":
        """One that tells the forms of a word apart."""
        speller = copy(self)
        speller._first_forms = {}
        return speller

    def keys(self, text: str) -> tuple[str, ...]:
        """The keys of a pack's words. A hyphen between them is not said."""
        if text.isalpha() and text.isascii():
            return (self.key(text),)
        if self.is_mark(text):
            return ()
        keys: list[str] = []
        for token in TOKEN.findall(text):
            if cut := self.elision(token):
                keys.append(self.key(token[:cut]))
            if token == "'" and keys and keys[-1] + token in self._elisions:
                keys[-1] = self.key(keys[-1] + token)
            elif token != "-" or text == "-":
                keys.append(self.key(token[cut:]))
        return tuple(keys)

    def elision(self, token: str) -> int:
        """The length of a short word that an apostrophe joins to the rest of the token, or 0."""
        if not self._elisions or not self._plain(token).startswith(self._elisions):
            return 0
        return re.sub("[’ʼ]", "'", token).index("'") + 1

    def _plain(self, token: str) -> str:
        if token.isascii():
            return token.lower().translate(self._table) if self._changes_ascii else token.lower()
        return unicodedata.normalize("NFC", token).lower().translate(self._table).casefold()
