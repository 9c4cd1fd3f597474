"""The cues to be written, which are the same in every caption format."""

from collections.abc import Iterator
from dataclasses import replace

from formula_rules import Result, WriteOptions
from frm_plugins.outputs.captions.kept import keep_cues
from frm_plugins.outputs.captions.model import Caption, UntimedError, insertions
from frm_plugins.outputs.captions.reflow import SHORTEST_SHOWING, check_limits, reflow
from frm_plugins.outputs.captions.units import units
from frm_plugins.outputs.labels import legible

_READING_PACE = 15  # characters a second


def cues_of(result: Result, options: WriteOptions, names_speakers: bool) -> list[list[Caption]]:
    """For each cue, what each of its speakers says. Readers give those as cues with the same times."""
    cues: list[list[Caption]] = []
    for caption in _captions(result, options, names_speakers):
        last = cues[-1][-1] if cues else None
        same_cue = last and (last.time, last.settings, None) == (caption.time, caption.settings, caption.identifier)
        if last and same_cue and last.speaker != caption.speaker:
            cues[-1].append(caption)
        else:
            cues.append([caption])
    next_starts = [voices[0].time[0] for voices in cues[1:]]
    return [_visible(voices, start, options) for voices, start in zip(cues, [*next_starts, 0], strict=False)]


def _visible(voices: list[Caption], next_start: float, options: WriteOptions) -> list[Caption]:
    """No player shows a cue of no length. It gets the time to be read, up to the next cue if that leaves any."""
    start, end = voices[0].time
    if round(end * 1000) > round(start * 1000):
        return voices
    reading_time = sum(len(voice.text) for voice in voices) / _READING_PACE
    end = start + min(max(reading_time, SHORTEST_SHOWING), options.duration)
    if next_start >= start + 0.1:
        end = min(end, next_start)
    return [replace(voice, time=(start, end)) for voice in voices]


def _captions(result: Result, options: WriteOptions, names_speakers: bool) -> Iterator[Caption]:
    check_limits(options)
    if not result.text.strip():
        return
    if not any(cue.start < cue.end for cue in (*result.cues, *result.words)):
        raise UntimedError("has no times, so there can be no captions; use a timed transcript", result.transcript)
    formulas = insertions(result, options)
    rebuild = options.reflow or result.fragmented or result.words
    for caption in reflow(units(result, formulas), options, names_speakers) if rebuild else keep_cues(result, formulas):
        lines = (legible(line).strip() for line in caption.text.split("\n"))
        if text := "\n".join(filter(None, lines)):
            yield replace(caption, text=text, speaker=legible(caption.speaker or "").strip() or None)


def clock(seconds: float, decimal_mark: str) -> str:
    whole, milliseconds = divmod(max(round(seconds * 1000), 0), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{decimal_mark}{milliseconds:03}"
