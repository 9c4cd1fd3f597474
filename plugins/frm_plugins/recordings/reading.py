"""Chooses between a recording's subtitle track and transcribing it."""

from formula_rules import Source, Transcript
from frm_plugins.recordings.subtitles import from_subtitle_track
from frm_plugins.recordings.transcribing import Transcription


def read(source: Source) -> Transcript:
    options = source.options
    if options.subtitles and not options.retranscribe:
        subtitles = from_subtitle_track(source)
        if subtitles is not None:
            options.progress(f"{source.name}: using its subtitle track; --no-subtitles transcribes the sound", None)
            return subtitles
    return Transcription(source).run()
