"""Results for the tests of captions, reviews and stored results, from a real transcript and named passages."""

from formula_rules import Annotation, Result, Source, Transcript, read_transcript
from formula_rules.latex.mathml import to_mathml
from formula_rules.latex.parser import parse
from formula_rules.latex.plain import to_unicode


def srt(*texts, seconds=3):
    """One cue for each text, one after the other."""

    def clock(time):
        return f"{time // 3600:02}:{time // 60 % 60:02}:{time % 60:02},000"

    return "".join(
        f"{n + 1}\n{clock(n * seconds)} --> {clock((n + 1) * seconds)}\n{t}\n\n" for n, t in enumerate(texts)
    )


def marked(transcript, *passages, near=(), verbatim=True):
    """Each passage is (words, LaTeX), and is looked for after the one before it."""
    if not isinstance(transcript, Transcript):
        transcript = read_transcript(Source("talk", transcript.encode()))
    return Result(
        language="en",
        text=transcript.text,
        annotations=_found(transcript, passages, 0.9, verbatim),
        near_misses=_found(transcript, near, 0.3, False),
        cues=transcript.cues,
        words=transcript.words,
        fragmented=transcript.fragmented,
        transcript=transcript.name,
    )


def _found(transcript, passages, score, verbatim):
    found, end, text = [], 0, transcript.text.replace("\n", " ")
    for words, latex in passages:
        start = text.index(words, end)
        end, tree = start + len(words), parse(latex)
        place = start, end, transcript.text[start:end], transcript.time_of(start, end)
        found.append(
            Annotation(*place, latex, to_unicode(tree), to_mathml(tree), latex, (0, len(latex)), 1, score, verbatim)
        )
    return tuple(found)
