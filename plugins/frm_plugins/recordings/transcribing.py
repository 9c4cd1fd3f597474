"""Has a speech recogniser transcribe a recording, piece by piece. A run goes on after the last piece in the cache."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any

from formula_rules import FrmError, Source, Transcript
from formula_rules.io.recognisers import SpeechModel, TimedWords
from formula_rules.model.transcript import join_words
from frm_plugins.outputs.labels import clock
from frm_plugins.recordings.cache import RecordingCache, model_state, note_heard
from frm_plugins.recordings.sound import Piece, SoundTrack
from frm_plugins.transcripts.captions import Caption, assemble

_NO_SPEECH = "has sound, but no speech was heard in it"


class Transcription:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._options = options = source.options
        if options.speech_recogniser is None:
            raise source.error("is a recording, and no plugin offers a speech recogniser")
        self._recogniser = options.speech_recogniser
        self._model_name = os.fspath(options.speech_model) if options.speech_model else None
        self._sound = SoundTrack(source)
        self._cache = RecordingCache(source, ascii((self._recogniser.identity, model_state(self._model_name))))

    def run(self) -> Transcript:
        if self._options.retranscribe:
            self._cache.start_anew()
        language = _without_region(self._options.language or self._detected_language())
        whole = self._cache.recall("transcripts", language)
        if whole is None:
            hints = self._options.hints(language)
            try:
                whole = self._transcribed(language, hints)
            finally:
                self._options.progress("", 1)
            self._cache.keep("transcripts", language, value=whole)
        elif not whole["primed"] and self._options.hints(language):
            self._tell("its transcript in the cache was made without priming; --retranscribe makes it anew")
        if not whole["sentences"]:
            raise self._source.error(", and ".join([*whole["faults"], _NO_SPEECH]))
        for fault in whole["faults"]:
            self._source.warn(fault)
        transcript = assemble([_caption(words) for words in whole["sentences"]])
        note_heard(self._source, transcript.text)
        return replace(transcript, language=language)

    def _detected_language(self) -> str:
        language: str | None = self._cache.recall("languages")
        if language is not None:
            return language
        for piece in self._sound.pieces():
            with self._blaming_the_recogniser():
                language = self._model.language(piece.samples)
            if language is not None:
                self._cache.keep("languages", value=language)
                return language
        raise self._source.error(", and ".join([*self._sound.faults, _NO_SPEECH]))

    def _transcribed(self, language: str, hints: Sequence[str]) -> dict[str, Any]:
        sentences: list[TimedWords] = []
        resuming = False
        for piece in self._sound.pieces():
            key = language, piece.start, piece.end
            heard = self._cache.recall("pieces", *key)
            if heard is None:
                if resuming:
                    self._tell(f"going on at {clock(piece.start)}, where an earlier run stopped")
                heard = list(self._heard_in(piece, language, hints))
                self._cache.keep("pieces", *key, value=heard)
                resuming = False
            else:
                resuming = True
            sentences += heard
        return {"sentences": sentences, "faults": self._sound.faults, "primed": bool(hints)}

    def _heard_in(self, piece: Piece, language: str, hints: Sequence[str]) -> Iterator[TimedWords]:
        model = self._model
        self._show(piece, piece.start)
        with self._blaming_the_recogniser():
            for sentence in model.transcribe(piece.samples, language, hints):
                words = [(word, _moment(piece, start), _moment(piece, end)) for word, start, end in sentence]
                if any(word.strip() for word, _, _ in words):
                    yield words
                    self._show(piece, words[-1][2])

    def _show(self, piece: Piece, reached: float) -> None:
        length = max(self._sound.seconds, piece.end)
        step = f"transcribing {self._source.name}, {clock(piece.start)} to {clock(piece.end)} of {clock(length)}"
        self._options.progress(step, min(reached / length, 0.99))

    def _tell(self, line: str) -> None:
        self._options.progress(f"{self._source.name}: {line}", None)

    @cached_property
    def _model(self) -> SpeechModel:
        with self._blaming_the_recogniser():
            return self._recogniser.load(self._model_name, lambda line: self._options.progress(line, None))

    @contextmanager
    def _blaming_the_recogniser(self) -> Iterator[None]:
        try:
            yield
        except (FrmError, MemoryError):
            raise
        except Exception as error:
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            raise self._source.error(f"the speech recogniser '{self._recogniser.identity}' failed: {cause}") from error


def _without_region(language: str) -> str:
    return language.strip().lower().replace("_", "-").partition("-")[0]


def _moment(piece: Piece, seconds: float) -> float:
    return round(min(piece.start + max(float(seconds), 0), piece.end), 3)


def _caption(words: TimedWords) -> Caption:
    text, _ = join_words([word for word, _, _ in words])
    return Caption(text, (words[0][1], words[-1][2]), words=words)
