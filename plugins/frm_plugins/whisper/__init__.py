"""The built-in speech recogniser: Whisper, run on the user's own computer by faster-whisper."""

from collections.abc import Callable

from formula_rules import SpeechRecogniser, hookimpl
from formula_rules.io.recognisers import SpeechModel


def _load(model: str | None, tell: Callable[[str], None]) -> SpeechModel:
    from frm_plugins.whisper.listening import Whisper
    from frm_plugins.whisper.weights import model_folder

    return Whisper(model_folder(model, tell), tell)


@hookimpl
def speech_recognisers() -> dict[str, SpeechRecogniser]:
    return {"whisper": SpeechRecogniser(_load, identity="faster-whisper 1")}
