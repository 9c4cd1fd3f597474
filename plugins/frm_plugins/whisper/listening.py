"""Runs a Whisper model on a piece of sound."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from formula_rules import FrmError
from formula_rules.io.recognisers import SAMPLE_RATE, TimedWords
from formula_rules.settings.extras import require
from frm_plugins.recognisers.weights import first_line
from frm_plugins.whisper.captions import as_captions

_HINT_TOKENS = 150
_SLIVER = 0.7  # seconds
# A lecture may open with a few words in another language. While Whisper is unsure, it hears another 30 seconds.
_SURE_OF_THE_LANGUAGE = 0.8
_TRIES_AT_THE_LANGUAGE = 4


class Whisper:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        # Whisper draws lots where its first reading of a passage fails, and a run must be repeatable.
        require("ctranslate2", "recordings").set_random_seed(1)
        self._model = _on_a_graphics_card(folder, tell) or _on_the_processor(folder)

    def language(self, sound: NDArray[np.float32]) -> str | None:
        stretches = _speech_in(sound)
        if not stretches:
            return None
        if not self._model.model.is_multilingual:
            return "en"
        language, _, _ = self._model.detect_language(
            np.concatenate([sound[stretch["start"] : stretch["end"]] for stretch in stretches]),
            language_detection_segments=_TRIES_AT_THE_LANGUAGE,
            language_detection_threshold=_SURE_OF_THE_LANGUAGE,
        )
        return str(language)

    def transcribe(self, sound: NDArray[np.float32], language: str, hints: Sequence[str]) -> Iterator[TimedWords]:
        if language not in self._model.supported_languages:
            raise FrmError(f"this Whisper model does not know the language '{language}'; name another as --whisper")
        stretches = _speech_in(sound)
        if not stretches:
            return
        segments, _ = self._model.transcribe(
            sound,
            language=language,
            hotwords=self._prompt(hints),
            word_timestamps=True,
            vad_filter=True,
            # A doubtful passage gets two more tries. The usual 25 can take minutes.
            temperature=(0.0, 0.4, 0.8),
            best_of=1,
            # Given its own last words, Whisper may repeat one mistake for minutes. They would crowd the hints, too.
            condition_on_previous_text=False,
        )
        for segment in segments:
            if not _only_repeats(segment.text, hints):
                yield from as_captions([(word.word, word.start, word.end) for word in segment.words])
            # Whisper would go on with the sliver after the last word, and fill it with the hints over and over.
            if stretches[-1]["end"] / SAMPLE_RATE - segment.end < _SLIVER:
                break

    def _prompt(self, hints: Sequence[str]) -> str | None:
        """As many hints as fit. Whisper takes them for what was just said."""
        taken: list[str] = []
        for hint in hints:
            if len(self._model.hf_tokenizer.encode(", ".join([*taken, hint])).ids) <= _HINT_TOKENS:
                taken.append(hint)
        return f"{', '.join(taken)}." if taken else None


def _only_repeats(text: str, hints: Sequence[str]) -> bool:
    """Where Whisper hears next to nothing, it copies the hints."""
    return bool(hints) and {word.strip(",.") for word in text.split()} <= set(hints)


def _speech_in(sound: NDArray[np.float32]) -> Any:
    """Stretches with `start` and `end` in samples, and a margin of 0.4 s."""
    return require("faster_whisper.vad", "recordings").get_speech_timestamps(sound)


def _on_a_graphics_card(folder: Path, tell: Callable[[str], None]) -> Any:
    """None if there is none that works."""
    if not require("ctranslate2", "recordings").get_cuda_device_count():
        return None
    try:
        model = require("faster_whisper", "recordings").WhisperModel(str(folder), device="cuda", compute_type="auto")
        # NVIDIA's libraries are found to be missing only at the first use.
        model.encode(model.feature_extractor(np.zeros(SAMPLE_RATE, np.float32)))
    except (RuntimeError, ValueError) as error:
        tell(f"the graphics card cannot be used ({first_line(error)}), so the processor does the work")
        return None
    return model


def _on_the_processor(folder: Path) -> Any:
    faster_whisper = require("faster_whisper", "recordings")
    try:
        return faster_whisper.WhisperModel(str(folder), device="cpu", compute_type="int8")
    except MemoryError:
        raise
    except Exception as error:  # The model and its tokenizer have errors of their own.
        raise FrmError(f"the model cannot be loaded: {first_line(error)}; download it again", str(folder)) from None
