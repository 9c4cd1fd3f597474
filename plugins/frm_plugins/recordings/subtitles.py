"""The subtitle track of a recording, as a transcript."""

from typing import Any

from formula_rules import Source, Transcript
from formula_rules.settings.extras import require
from frm_plugins.recordings.cache import RecordingCache
from frm_plugins.recordings.container import opened, packets, sound_track, start_of
from frm_plugins.transcripts.subtitles import read_srt


def from_subtitle_track(source: Source) -> Transcript | None:
    """None if no track has text in the language that is spoken."""
    with opened(source) as container:
        track = _chosen_track(container, source.options.language)
        if track is None:
            return None
        # A track lies spread over the whole file.
        cache = RecordingCache(source, "subtitle track 1")
        srt = cache.recall("subtitles", track.index)
        if srt is None:
            srt = _as_srt(container, track)
            cache.keep("subtitles", track.index, value=srt)
    if not srt:
        return None
    # That reader knows markup, speakers and rolling captions. Its warnings would name lines that nobody can see.
    return read_srt(Source(source.name, srt.encode()))


def _chosen_track(container: Any, language: str | None) -> Any:
    """A translation is of no use, nor is a forced track, which has only a few lines."""
    av = require("av", "recordings")
    spoken = _language_code(language) or _language_code(getattr(sound_track(container), "language", None))

    def is_usable(track: Any) -> bool:
        is_text = track.codec_context is not None and track.codec_context.codec.text_sub
        is_translation = spoken is not None and _language_code(track.language) not in (spoken, None)
        return is_text and not is_translation and not track.disposition & av.stream.Disposition.forced

    def preference(track: Any) -> tuple[bool, bool]:
        is_named = spoken is not None and _language_code(track.language) == spoken
        return is_named, bool(track.disposition & av.stream.Disposition.default)

    return max(filter(is_usable, container.streams.subtitles), key=preference, default=None)


def _language_code(tag: str | None) -> str | None:
    """`de` for `ger`, `deu` and `de-CH` alike. None for `und`, and for what is no language."""
    if not tag:
        return None
    try:
        code: str | None = require("langcodes", "recordings").Language.get(tag).language
    except ValueError:
        return None
    return code


def _as_srt(container: Any, track: Any) -> str:
    av = require("av", "recordings")
    cues: list[str] = []
    for packet in packets(container, track):
        if packet.pts is None:
            continue
        try:
            lines = [part.dialogue.decode(errors="replace") for part in packet.decode()]
        except av.FFmpegError:
            continue
        text = "\n".join(filter(str.strip, "\n".join(lines).splitlines()))
        start = max(float(packet.pts * packet.time_base) - start_of(container), 0)
        end = start + float((packet.duration or 0) * packet.time_base)
        if text:
            cues.append(f"{len(cues) + 1}\n{_stamp(start)} --> {_stamp(end)}\n{text}\n")
    return "\n".join(cues)


def _stamp(time: float) -> str:
    seconds, milliseconds = divmod(round(time * 1000), 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},{milliseconds:03}"
