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
    "hours": "What follows a number of hours, beside h",
    "minutes": "What follows a number of minutes, or says in a heading that its times are minutes",
    "seconds": "What follows a number of seconds, beside s",
    "accept": "Decisions in a review file that accept a row, with a spreadsheet's word for TRUE",
    "reject": "Decisions that reject a row, with the word for FALSE",
    "speaker": "The word in a transcript's label '[Speaker 2]'",
    "particles": "Words in small letters inside a speaker's name, such as 'van'",
    "short_words": "Words of one or two Latin letters, which in a slide's typed text are no variables",
    "letter_words": "Words of one Latin letter, which among italic words or with an accent are no variables",
    "leading_letters": "Those of them that lead a phrase, as an article or a subject does, and never end one",
    "equation_words": "Words that join the parts of an Office equation, and are no products between spaces",
    "whole_words": "Words that only look like a function with its argument, as 'cost' looks like cos t",
    "functions": "Names of functions that slides in this language have besides the English ones, such as 'tg'",
    "ordinal_endings": "What makes an ordinal of a number or a letter on a slide, raised or not, as in '2nd'",
    "raised_endings": "Further such endings, which count only where they are raised",
    "apostrophe_endings": "What an apostrophe joins to the word before it, so that the apostrophe is no prime",
}
CASE_COUNTS = ("letter_words", "leading_letters", "functions")
_WORD = re.compile(r"(?P<stem>[^\[\]*]+)(?:\[(?P<ending>[^\[\]*]+)\]|(?P<open>\*))?")


class FileWord(NamedTuple):
    """`slide[s]` has an optional `ending`, and `slide*` takes any."""

    stem: str
    ending: str
    takes_any_ending: bool


def read_file_word(text: str, list_name: str, place: Entry) -> FileWord:
    word = unicodedata.normalize("NFC", text)
    found = _WORD.fullmatch(word if list_name in CASE_COUNTS else word.lower())
    if not found:
        raise place.error(f"'{text}' is not of the form word, word[s] or word*")
    if list_name == "functions" and not (word.isascii() and word.isalpha()):
        raise place.error(f"'{text}' is no name of a function, which has Latin letters only")
    return FileWord(found["stem"], found["ending"] or "", bool(found["open"]))
