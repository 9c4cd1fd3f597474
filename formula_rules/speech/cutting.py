"""Cuts a text into tokens. Punctuation other than a dash is no token, only a pause between two."""

import re

from formula_rules.packs.spelling import TOKEN
from formula_rules.settings import tuning
from formula_rules.speech.letter_words import settled_letters
from formula_rules.speech.lexicon import Lexicon
from formula_rules.speech.tokens import BREAK, HYPHEN, Kind, Token

_PAUSES = {
    ",": tuning.COMMA,
    ":": tuning.COLON,
    ";": tuning.SEMICOLON,
    **dict.fromkeys(".?!。", tuning.FULL_STOP),
    **dict.fromkeys("\"'’‘“”„«»‚()[]{}", 0.0),
}
_MARKS_OF_A_SYMBOL = "!'’"  # as in n! and f'
_LONGEST_ASIDE = 3  # tokens
_DASHES = ("-", "–", "—", "―")
_WORD_AFTER_DASH = re.compile(r"\s*(\w{3,})")


class TokenizedText:
    """The lists run in parallel. Boundary `i` lies before token `i`."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.text = text
        self.lexicon = lexicon
        self.tokens: list[Token] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.pauses: list[float] = []
        """What it costs a passage to run across each boundary."""
        self.unbreakable: set[int] = set()
        """The boundaries at which no passage begins or ends: inside x², "thirty seven" or "square root"."""
        self._cut()
        self._keys = tuple(token.key for token in self.tokens)
        for at, settled in list(settled_letters(self)):
            self.tokens[at] = settled

    def spelling(self, first: int, after: int) -> str:
        """The text of a run of tokens."""
        return self.text[self.starts[first] : self.ends[after - 1]]

    def span(self, first: int, after: int) -> tuple[int, int]:
        """The offsets of a run of tokens, with the bracket or quotation mark at either end whose partner is inside."""
        text, start, end = self.text, self.starts[first], self.ends[after - 1]
        while text.startswith(")", end) and text.count("(", start, end) > text.count(")", start, end):
            end += 1
        while text.endswith("(", 0, start) and text.count("(", start, end) < text.count(")", start, end):
            start -= 1
        if text.count('"', start, end) % 2:
            if text.endswith('"', 0, start):
                start -= 1
            elif text.startswith('"', end):
                end += 1
        return start, end

    def has_keys(self, at: int, keys: tuple[str, ...]) -> bool:
        return keys == self._keys[at : at + len(keys)]

    def begins_sentence(self, at: int) -> bool:
        return at == 0 or self.pauses[at] >= tuning.FULL_STOP

    def has_bracket_at(self, boundary: int) -> bool:
        """Whether the transcript has one between two tokens. It shows where a part of a formula ends."""
        between = self.text[self.ends[boundary - 1] : self.starts[boundary]]
        return "(" in between or ")" in between

    def is_in_aside(self, at: int) -> bool:
        """As the "over" of "over here" is."""
        return any(
            len(keys) > at - start and self.has_keys(start, keys)
            for start in range(max(at - _LONGEST_ASIDE, 0), at + 1)
            for keys in self.lexicon.lists.asides.get(self.tokens[start].key, ())
        )

    def _cut(self) -> None:
        text, lexicon = self.text, self.lexicon
        pause = 0.0
        for found in TOKEN.finditer(text):
            spelling = found[0]
            start, end = found.span()
            if spelling.isalpha() and text[start - 1 : start] == " ":  # Most are such plain words.
                self._add(lexicon.token(spelling), start, end, pause)
                pause = 0.0
                continue
            if spelling in _PAUSES and not (spelling in _MARKS_OF_A_SYMBOL and self._follows_symbol(start)):
                pause = max(pause, _PAUSES[spelling])
                continue
            if spelling in _DASHES and self._is_punctuation_dash(start):
                self._add(BREAK, start, end, pause)
                pause = 0.0
                continue
            if "'" in spelling or "’" in spelling:
                elided = lexicon.language.speller.elision(spelling)
                if elided:  # The l' of "l'intégrale" is a token of its own.
                    self._add(lexicon.token(spelling[:elided]), start, start + elided, pause)
                    spelling, start, pause = spelling[elided:], start + elided, 0.0
            is_hyphen = spelling == "-" and text[start - 1 : start].isalnum() and text[end : end + 1].isalnum()
            touches_previous = bool(self.ends) and self.ends[-1] == start
            if touches_previous and (is_hyphen or (spelling[0].isalnum() and _may_go_on(self.tokens[-1]))):
                self.unbreakable.add(len(self.tokens))  # As in x2, x² and x-axis.
            self._add(HYPHEN if is_hyphen else lexicon.token(spelling), start, end, pause)
            pause = 0.0

    def _add(self, token: Token, start: int, end: int, pause: float) -> None:
        if pause == tuning.COMMA and token.key in self.lexicon.lists.after_commas:
            pause = 0.0
        self.tokens.append(token)
        self.starts.append(start)
        self.ends.append(end)
        self.pauses.append(pause)

    def _is_punctuation_dash(self, offset: int) -> bool:
        """Whether it opens a speaker's turn or sets off a clause, and so is neither a minus nor a hyphen."""
        text = self.text
        before, after = text[max(offset - 1, 0) : offset], text[offset + 1 : offset + 2]
        if before in _DASHES or after in _DASHES:  # "--"
            return True
        if before.isalnum() and after.isalnum():
            return text[offset] in "—―"
        gap = text[self.ends[-1] : offset] if self.tokens else "."
        follows_pause = bool(gap.strip(" \n\t()[]{}"))
        if not follows_pause and "\n" not in gap and self.tokens[-1].is_maths:  # "4 - Null"
            return False
        word = _WORD_AFTER_DASH.match(text, offset + 1)
        if word and word[1].istitle() and not self._may_have_capital(word[1]):  # "-Two"
            return True
        if not after.isspace():  # "-2x"
            return False
        # A dash that stands free is a minus only if a formula is under way.
        if follows_pause:
            return True
        return self.tokens[-1].kind in (Kind.PROSE, Kind.DESCRIPTOR, Kind.FILLER) and not self.tokens[-1].is_telling

    def _may_have_capital(self, word: str) -> bool:
        """Within a sentence, as "Omega" and "Sinus" may."""
        token = self.lexicon.token(word)
        return token.is_maths and not token.is_number

    def _follows_symbol(self, offset: int) -> bool:
        """Whether one character stands right before this offset, and is not in quotes as 'x' is."""
        if not self.ends or self.ends[-1] != offset:
            return False
        start = self.starts[-1]
        return offset - start == 1 and self.text[start - 1 : start] not in ("'", "‘")


def _may_go_on(token: Token) -> bool:
    return token is HYPHEN or token.key[-1].isalnum()
