"""A pack's section `file_words`: the words that people put into the names of files, their tables and their slides."""

import re
import unicodedata
from typing import NamedTuple

from formula_rules.settings.yaml_file import Entry

FILE_WORDS = {
    "lecture": "Words beside a lecture's number, in a title or a file's name",
    "lecture_short": "Further words and abbreviations for it, in a file's name only",
    "week": "Other units that number a lecture, in a title or a file's name",
    "part": "Further words before a number in a file's name",
    "kinds": "Words that say what a file is, not which lecture it belongs to",
    "nondescript": "Further names of files that make no title",
    "side_matter": "Words for a file that goes with a lecture, and is neither its slides nor its recording",
    "slide": "In slide times, what stands before a slide's number or heads its column",
    "number": "Parts of a heading that say 'number'",
    "title": "Parts of a heading that say 'title'",
    "time": "Parts of the heading of a column of times",
    "start": "Parts of the heading of the times at which slides appear",
    "end": "Parts of the heading of other times, such as ends and durations",
    "minutes": "Words in a heading which say that its times are minutes",
    "accept": "Decisions in a review file that accept a row, with a spreadsheet's word for TRUE",
    "reject": "Decisions that reject a row, with the word for FALSE",
    "speaker": "The word in a transcript's label '[Speaker 2]'",
    "short_words": "Words of one or two Latin letters, which in a slide's typed text are no variables",
}
_WORD = re.compile(r"(?P<stem>[^\[\]*]+)(?:\[(?P<ending>[^\[\]*]+)\]|(?P<open>\*))?")


class FileWord(NamedTuple):
    """`slide[s]` has an optional `ending`, and `slide*` takes any."""

    stem: str
    ending: str
    takes_any_ending: bool


def read_file_word(text: str, place: Entry) -> FileWord:
    found = _WORD.fullmatch(unicodedata.normalize("NFC", text).lower())
    if not found:
        raise place.error(f"'{text}' is not of the form word, word[s] or word*")
    return FileWord(found["stem"], found["ending"] or "", bool(found["open"]))
