"""Speak the passages and transcribe them with Whisper, into recognised/. Passages already there are left alone.

Needs espeak-ng, and an environment of its own with requirements.txt:

    python -m tests.benchmarks.speech.record --models DIR
"""

import argparse
import io
import json
import re
import subprocess
import time
import wave
import zlib
from functools import cache
from pathlib import Path

from tests.benchmarks.speech.passage import Passage, read_passage

HERE = Path(__file__).parent
PIPER_VOICES = {"en": ["en/en_US/john/medium/en_US-john-medium", "en/en_US/ljspeech/medium/en_US-ljspeech-medium"]}
ESPEAK_WORDS_PER_MINUTE = 150
# Inside formulae only: spellings, or espeak-ng's [[phonemes]], for words that a synthesiser says unlike any lecturer.
RESPELLINGS = {
    "en": {"a": "eigh", "A": "eigh", "sup": "soup", "eta": "ayta", "mu": "mew", "nth": "enth", "psi": "sigh"},
    "de": {
        "Gradient": "[[gradi:'Ent]]",
        "Kosinus": "[[k'o:si:nUs]]",
        "Quadrat": "[[kwadr'A:t]]",
        "Sigma": "[[s'IgmA:]]",
        "Sinus": "[[s'i:nUs]]",
        "Summe": "[[s'Um@]]",
        "Tangens": "[[t'aNgEns]]",
        "invers": "[[Inv'ERs]]",
        "log": "logg",
    },
}


def script(passage: Passage) -> str:
    text, respellings = passage.text, RESPELLINGS[passage.language]
    for label in reversed(passage.labels):
        words = re.sub(r"\w+", lambda word: respellings.get(word[0], word[0]), text[label.start : label.end])
        text = text[: label.start] + words + text[label.end :]
    return text


def speak(text: str, passage: Passage) -> io.BytesIO:
    sound = io.BytesIO()
    if voices := PIPER_VOICES.get(passage.language):
        with wave.open(sound, "wb") as file:
            piper_voice(voices[zlib.crc32(passage.name.encode()) % len(voices)]).synthesize_wav(text, file)
    else:
        command = ["espeak-ng", "-v", passage.language, "-s", str(ESPEAK_WORDS_PER_MINUTE), "--stdout"]
        sound.write(subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout)
    sound.seek(0)
    return sound


@cache
def piper_voice(name: str):
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice

    model, settings = (hf_hub_download("rhasspy/piper-voices", name + ending) for ending in (".onnx", ".onnx.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(settings).read_text(encoding="utf-8")))
    return PiperVoice(session=onnxruntime.InferenceSession(model, options), config=config)


@cache
def whisper(size: str, models: Path):
    from faster_whisper import WhisperModel

    folder = models / f"whisper-{size}"
    if not folder.exists():
        from ctranslate2.converters import TransformersConverter

        converter = TransformersConverter(f"openai/whisper-{size}", copy_files=["tokenizer.json"])
        converter.convert(str(folder), quantization="int8")
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=1)


def transcribe(passage: Passage, size: str, models: Path) -> str:
    segments, _ = whisper(size, models).transcribe(
        speak(script(passage), passage), language=passage.language, beam_size=1, temperature=(0.0, 0.4), best_of=1
    )
    return "".join(segment.text.strip() + "\n" for segment in segments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("only", nargs="?", default="*/*", help="a pattern such as tune/de-*")
    parser.add_argument("--models", type=Path, required=True, help="where the converted Whisper model is kept")
    parser.add_argument("--whisper", default="small", choices=["tiny", "base", "small"])
    options = parser.parse_args()
    for path in sorted((HERE / "passages").glob(f"{options.only}.txt")):
        target = HERE / "recognised" / path.parent.name / path.name
        if not target.exists():
            began = time.perf_counter()
            text = transcribe(read_passage(path), options.whisper, options.models)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text, encoding="utf-8")
            print(f"{path.parent.name}/{path.stem}: {time.perf_counter() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
