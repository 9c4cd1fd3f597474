"""The words of a transcript or a deck, as far as they tell which lecture it is. They are kept for the next run."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

from formula_rules import Deck, FrmError, Source, read_deck, read_transcript
from frm_plugins.cache import Cache
from frm_plugins.recordings.cache import digest
from frm_workflows.course.workers import Failure, cores, run_all

# The first letters of each longer word. Short words say little in any language, and endings vary.
_STEM = re.compile(r"([^\W\d_]{4,6})[^\W\d_]*")
MOST_WORDS = 100_000
_METHOD = 1  # Entries of another are not used.
_AT_A_TIME = 16


@dataclass(frozen=True)
class Vocabulary:
    """`terms` are stems and pairs of stems, each with its count and its mean place, in thousandths of the whole.

    `included` are the other files that a deck reads.
    """

    terms: dict[str, list[int]]
    included: tuple[Path, ...] = ()


_Job = tuple[str, Path]
_Read = tuple[Vocabulary, bool]


def vocabulary_of(text: str) -> Vocabulary:
    stems = _STEM.findall(unicodedata.normalize("NFKC", text).casefold())[:MOST_WORDS]
    places = defaultdict(list)
    for terms in stems, map(" ".join, pairwise(stems)):
        for place, term in enumerate(terms):
            places[term].append(place)
    return Vocabulary({term: [len(at), 1000 * sum(at) // (len(at) * len(stems))] for term, at in places.items()})


def text_of(deck: Deck) -> str:
    """A line counts once, so that running headers and the steps of one slide do not outweigh the rest."""
    lines = (line for slide in deck.slides for line in (slide.title, *slide.text.splitlines()))
    return "\n".join(dict.fromkeys(lines))


def read_vocabularies(transcripts: Iterable[Path], decks: Iterable[Path]) -> dict[Path, Vocabulary]:
    """A file that cannot be read is left out. If a lecture uses it, annotating will say what is wrong."""
    cache = Cache("courses", f"{version('formula-rules')} {_METHOD}")
    found: dict[Path, Vocabulary] = {}
    unread = {}
    for kind, paths in ("transcripts", transcripts), ("decks", decks):
        for path in paths:
            key = _key(path)
            entry = cache.recall(kind, key)
            if entry and all(_digest(Path(file)) == known for file, known in entry["included"].items()):
                found[path] = Vocabulary(entry["terms"], tuple(map(Path, entry["included"])))
            else:
                unread[kind, path] = key
    for (kind, path), (vocabulary, is_complete) in _read_all(list(unread)).items():
        found[path] = vocabulary
        if is_complete:
            included = {str(file): _digest(file) for file in vocabulary.included}
            cache.keep(kind, unread[kind, path], {"terms": vocabulary.terms, "included": included})
    return dict(sorted(found.items()))


def _read_all(jobs: list[_Job]) -> dict[_Job, _Read]:
    """In other processes, which a bad file may bring down. Then the files of that one are read one by one."""
    read: dict[_Job, _Read] = {}
    batches = [jobs[first : first + _AT_A_TIME] for first in range(0, len(jobs), _AT_A_TIME)]
    with closing(run_all(_read_batch, batches, cores())) as answers:
        for batch, answer in answers:
            if not isinstance(answer, Failure):
                read |= answer
            elif len(batch) > 1:
                for job in batch:
                    read |= _read_all([job])
    return read


def _read_batch(jobs: list[_Job]) -> dict[_Job, _Read]:
    read = {}
    for job in jobs:
        with suppress(FrmError):
            read[job] = _read(*job)
    return read


def _read(kind: str, path: Path) -> _Read:
    """The second value is false for a deck that may include a file which is missing today."""
    source = Source.open(path)
    if kind == "transcripts":
        return vocabulary_of("" if source.is_recording else read_transcript(source).text), True
    deck = read_deck(source)
    included = tuple(sorted({file.resolve() for file in deck.files} - {path.resolve()}))
    return Vocabulary(vocabulary_of(text_of(deck)).terms, included), not (source.is_text and deck.warnings)


def _key(path: Path) -> bytes:
    """The place counts too, for what a deck includes depends on it."""
    return ascii((str(path.absolute()), _digest(path))).encode()


def _digest(path: Path) -> str | None:
    try:
        return digest(Source.open(path))
    except (FrmError, OSError):
        return None
