"""Audio and video in place of a transcript: the file's subtitle track, or what a speech recogniser hears."""

from formula_rules import Reader, Source, Transcript, hookimpl

# Of files that differ only in their suffix, a course uses the earlier kind: video before sound, and what browsers play.
SUFFIXES = (
    *(".mp4", ".webm", ".m4v", ".mov", ".m4a", ".mp3", ".ogg", ".opus", ".wav", ".flac", ".aac", ".oga", ".ogv"),
    *(".mkv", ".avi", ".wmv", ".flv", ".mpg", ".mpeg", ".mts", ".m2ts", ".3gp", ".mka", ".wma", ".aiff", ".aif"),
)


def _is_recording(source: Source) -> bool:
    """A file that is empty or damaged at its start has only its name to go by."""
    if source.is_recording:
        return True
    return source.suffix in SUFFIXES and not (source.size and (source.is_text or source.kind))


def _read(source: Source) -> Transcript:
    from frm_plugins.recordings.reading import read

    return read(source)


@hookimpl
def transcript_readers() -> dict[str, Reader[Transcript]]:
    return {"recording": Reader(_read, _is_recording)}
