from formula_rules import Source, read_transcript


def read(text, name="talk.srt"):
    return read_transcript(Source(name, text.encode()))


def said(transcript):
    return [(transcript.text[cue.start : cue.end], *cue.time) for cue in transcript.cues]


def timed_words(transcript):
    return [(transcript.text[word.start : word.end], *word.time) for word in transcript.words]


def speakers(transcript):
    return [cue.speaker for cue in transcript.cues]
