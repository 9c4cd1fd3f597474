"""What a lecture's video tells about its slides. Whatever goes wrong here, the words can still decide."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from formula_rules import FrmError, Notice, ReadOptions, SlideSummary, Source, Transcript
from formula_rules.io.signatures import AUDIO, kind_of
from frm_plugins.cache import Cache
from frm_plugins.recordings.cache import digest
from frm_plugins.recordings.container import opened
from frm_workflows.watching.sources import Pictured, pictured_decks
from frm_workflows.watching.watched import Watched

FORMAT = 1
"""Of what is cached. It also goes up when the method would see something else."""

_BY_WORDS = "the slides are followed by the words alone"


def watch(media: Path, transcript: Transcript, slides: Sequence[SlideSummary], options: ReadOptions) -> Watched:
    if len(slides) < 2 or not (transcript.cues or transcript.words):
        return Watched()
    try:
        return _watched(Source.open(media), slides, options)
    except FrmError as error:
        notice = error.notice
        return Watched(warnings=[Notice(f"{notice.message}; {_BY_WORDS}", notice.file or str(media))])
    except Exception as error:  # Codecs raise all kinds on a strange file.
        cause = getattr(error, "strerror", None) or error
        return Watched(warnings=[Notice(f"its picture cannot be read ({cause}); {_BY_WORDS}", str(media))])


def _watched(video: Source, slides: Sequence[SlideSummary], options: ReadOptions) -> Watched:
    if not _has_picture(video):
        return Watched()
    decks = pictured_decks(slides, options)
    if not decks:
        raise FrmError("has no PDF of the same name and content, to compare the video with", slides[0].deck)
    cache = Cache("recordings", f"slides seen, format {FORMAT}")
    key = ascii([digest(video), *map(_contents, decks)]).encode()
    seen = cache.recall("slides", key)
    if seen is None:
        seen = _looked_through(video, decks, options)
        cache.keep("slides", key, seen)
    if not seen:
        raise video.error("none of the slides is seen in it")
    if cache.fault:
        return Watched(seen, [Notice(f"what it shows cannot be kept for the next run: {cache.fault}", video.name)])
    return Watched(seen)


def _has_picture(video: Source) -> bool:
    # A sound file must not ask for PyAV. Ogg begins the same with a picture.
    if kind_of(video.head) == AUDIO and video.suffix != ".ogv":
        return False
    with opened(video) as container:
        from frm_workflows.watching.frames import picture_track

        return picture_track(container) is not None


def _looked_through(video: Source, decks: Sequence[Pictured], options: ReadOptions) -> list[tuple[float, list[int]]]:
    from frm_workflows.watching.looking import look_through

    try:
        with opened(video) as container:
            changes = look_through(container, decks, partial(options.progress, f"{video.name}: looking for the slides"))
    finally:
        options.progress("", 1.0)
    return [(seconds, sorted(numbers)) for seconds, numbers in changes]


def _contents(deck: Pictured) -> object:
    return [digest(Source.open(file)) for file in deck.files], deck.first, deck.shown
