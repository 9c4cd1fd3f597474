"""Cuts a slide's line into the chunks that patterns are matched with: symbols, possible names, other words, signs."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from formula_rules.latex.tree import Row, Symbol, Text
from formula_rules.model.deck import Line
from formula_rules.naming.symbols import rows_in
from formula_rules.naming.wording import COLON, EDGE, EQUALS, NAME, OTHER_SIGN, OTHER_WORD, SYMBOL, Wording

_TYPED_SYMBOL = r"[A-Za-zΑ-ω](?:[_^](?:\{[^{}]{1,12}\}|\w)|[₀-ₜᵢⱼ²′*])*(?:\([^()]{1,15}\))?(?![\w'’-]|\.\w|\. \w\.)"
_PIECE = re.compile(
    rf"(?P<symbol>{_TYPED_SYMBOL})|(?P<word>[^\W\d_]+(?:[-'’][^\W\d_]+)*['’]?)|(?P<sign>\d+(?:[.,]\d+)*|\t|-\w+|\.\.+|\S)"
)
_MATHS_ALPHABETS = re.compile("[\U0001d400-\U0001d7ffﬀ-ﬆ]")
_HAS_WORDS = re.compile(r"\\(?:text[a-z]*|mbox)\s*\{[^{}]*[^\W\d_]{3}")
_SIGNS = {
    **dict.fromkeys((":", "\t", "-", "–", "—", "…", "...", "≙"), COLON),
    **dict.fromkeys(".,;!?()[]•·▶►▸◦■□▪●○➢✓⇒→", EDGE),
    **dict.fromkeys("=≈∈≔", EQUALS),
}
_QUOTES = frozenset("\"'’‘“”„«»‚`")
_LONGEST_NAME = 4  # words
_LONGEST_SEARCHED = 300  # characters of LaTeX, for the words inside


class Chunk(NamedTuple):
    """`content` is a symbol's LaTeX or tree, or the words of a name."""

    code: str
    content: str | Row = ""


_EDGE = Chunk(EDGE)


def chunks_of(line: Line, wording: Wording) -> list[Chunk]:
    """They begin and end with an edge."""
    pieces = [_EDGE]
    for part in line:
        if isinstance(part, str):
            pieces += _of_text(part, wording)
        else:
            pieces += _of_formula(part.latex, wording)
    return _with_names_joined(_without_brackets([*pieces, _EDGE]), wording)


def _of_text(text: str, wording: Wording) -> Iterator[Chunk]:
    if not text.isascii():
        text = _MATHS_ALPHABETS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    for found in _PIECE.finditer(text):
        piece = found[0]
        if found.lastgroup == "sign":
            if piece not in _QUOTES:
                yield Chunk(_SIGNS.get(piece, OTHER_SIGN), piece)
        elif found.lastgroup == "symbol" and not _is_word(found, wording):
            yield Chunk(SYMBOL, piece)
        else:
            yield from _of_word(piece, wording)


def _is_word(letter: re.Match[str], wording: Wording) -> bool:
    """As "a" is, and "A" where a sentence begins."""
    if letter[0] in wording.everyday and not letter[0].islower():  # "I"
        return True
    if len(letter[0]) > 1 or wording.code(letter[0].lower()) == NAME:
        return False
    before = letter.string[max(letter.start() - 2, 0) : letter.start()].strip()
    return letter[0].islower() or not before.isalpha()


def _of_word(word: str, wording: Wording) -> Iterator[Chunk]:
    if cut := wording.elision(word):
        yield Chunk(wording.code(wording.keys(word[:cut])[0]), word[:cut])
        word = word[cut:]
    if word := word.rstrip("'’"):
        keys = wording.keys(word)
        yield Chunk(wording.code(keys[0]) if len(keys) == 1 else _code_of_compound(keys, wording), word)


def _code_of_compound(keys: tuple[str, ...], wording: Wording) -> str:
    return NAME if wording.stems(" ".join(keys)) else OTHER_WORD


def _of_formula(latex: str, wording: Wording) -> Iterator[Chunk]:
    """It is parsed only if it has words of its own, as `\\text{where } F \\text{ is the force}` has."""
    if len(latex) > _LONGEST_SEARCHED or not _HAS_WORDS.search(latex):
        yield Chunk(SYMBOL, latex)
        last = latex.rstrip()[-1:]
        if last in (":", ",", ".", ";") and not latex.rstrip().endswith(f"\\{last}"):
            yield Chunk(_SIGNS[last])
        return
    for at, row in enumerate(rows_in(latex)):
        if at:
            yield _EDGE
        yield from _of_row(row, wording)


def _of_row(row: Row, wording: Wording) -> Iterator[Chunk]:
    start = 0
    for at, node in enumerate(row):
        if isinstance(node, Text):
            yield from _between_words(row[start:at])
            yield from _of_text(node.text, wording)
            start = at + 1
    yield from _between_words(row[start:])


def _between_words(row: Row) -> Iterator[Chunk]:
    """A sign at either end belongs to the sentence."""
    codes = [_SIGNS.get(node.name) if isinstance(node, Symbol) else None for node in row]
    start, end = 0, len(row)
    if codes and (first := codes[0]):
        yield Chunk(first)
        start = 1
    last = codes[-1] if start < end else None
    if last:
        end -= 1
    if start < end:
        yield Chunk(SYMBOL, row[start:end])
    if last:
        yield Chunk(last)


def _without_brackets(pieces: list[Chunk]) -> list[Chunk]:
    """The marks in "the rate (η)" and "the rate, η," go, and so does a bullet. "η (rate)" is taken as "η: rate"."""
    found: list[Chunk] = []
    for piece in pieces:
        if piece.content == ")" and _ends_with(found, NAME, EDGE, SYMBOL) and found[-2].content == "(":
            del found[-2]
        elif piece.content == "," and _ends_with(found, NAME, EDGE, SYMBOL) and found[-2].content == ",":
            found[-2:] = [found[-1], piece]
        elif piece.content == "(" and _ends_with(found, EDGE, SYMBOL):
            found.append(Chunk(COLON))
        elif piece.code == COLON and found[-1].code in (EDGE, COLON):
            continue
        else:
            found.append(piece)
    return found


def _ends_with(chunks: list[Chunk], *codes: str) -> bool:
    return tuple(chunk.code for chunk in chunks[-len(codes) :]) == codes


def _with_names_joined(pieces: list[Chunk], wording: Wording) -> list[Chunk]:
    """Each run of words that may belong to a name becomes one chunk."""
    found: list[Chunk] = []
    at = 0
    while at < len(pieces):
        end = _end_of_noun(pieces, at, wording)
        if end == at:
            found.append(pieces[at])
            at += 1
        elif not _may_be_noun(pieces[at:end], wording):
            found.append(Chunk(OTHER_WORD))
            at = end
        else:
            end = _end_with_second_noun(pieces, at, end, wording)
            found.append(Chunk(NAME, _spelled(pieces[at:end])))
            at = end
    return found


def _spelled(words: list[Chunk]) -> str:
    return re.sub("(?<=['’]) ", "", " ".join(str(word.content) for word in words))


def _end_of_noun(pieces: list[Chunk], start: int, wording: Wording) -> int:
    """With the words that describe it."""
    end = start
    while pieces[end].code == NAME:
        word = str(pieces[end].content)
        if end > start and _begins_clause(word, pieces[end + 1], wording):
            break
        end += 1
        if wording.head == "capitalised" and word[0].isupper() and not _is_capitalised_adjective(pieces, end - 1):
            break
    return end


def _may_be_noun(words: list[Chunk], wording: Wording) -> bool:
    if not 0 < len(words) <= _LONGEST_NAME:
        return False
    return wording.head != "capitalised" or str(words[-1].content)[0].isupper()


def _end_with_second_noun(pieces: list[Chunk], start: int, end: int, wording: Wording) -> int:
    """There is one name in "the mass of the sun" and "the number of samples N", but two in "the mass of body b"."""
    if not _is_joiner(pieces[end], wording):
        return end
    second = end + 1
    is_elided = pieces[second].code != SYMBOL and str(pieces[second].content).endswith(("'", "’"))
    has_article = is_elided or pieces[second].code in wording.article_codes
    if has_article:
        second += 1
    second_end = _end_of_noun(pieces, second, wording)
    if not _may_be_noun(pieces[second:second_end], wording):
        return end
    is_measure = wording.head_of(wording.stems(_spelled(pieces[start:end]))) in wording.measures and not has_article
    return second_end if is_measure or pieces[second_end].code != SYMBOL else end


def _is_joiner(piece: Chunk, wording: Wording) -> bool:
    if piece.code == SYMBOL:
        return False
    return not wording.joiners.isdisjoint(wording.keys(str(piece.content)))


def _begins_clause(word: str, following: Chunk, wording: Wording) -> bool:
    """As "acting" does in "the force acting on it"."""
    leads_on = following.code not in (NAME, SYMBOL, EDGE, COLON, EQUALS)
    return leads_on and word.endswith(wording.participles)


def _is_capitalised_adjective(pieces: list[Chunk], at: int) -> bool:
    """The first word of "Neutrales Element"."""
    following = pieces[at + 1]
    return following.code == NAME and str(following.content)[0].isupper()
