"""Plain text."""

from formula_rules import Source, Transcript


def read(source: Source) -> Transcript:
    return Transcript(source.text)
