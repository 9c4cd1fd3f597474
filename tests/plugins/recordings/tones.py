"""A language of tones and a recogniser for it, with which recordings are tested without a model."""

import os
import subprocess
import wave
from itertools import groupby
from pathlib import Path

import numpy as np

from formula_rules import SpeechRecogniser, hookimpl
from tests.programs import program

RATE = 16_000
STEP = RATE // 20
WORDS = ["take", "x", "squared", "plus", "one", "y", "terve"]
PITCHES = [300 + 200 * index for index in range(len(WORDS))]
SENTENCE = "take x squared plus one"


def record(path, sentences, seconds=5):
    """`sentences` are by the second at which they begin. A word and its pause take half a second."""
    samples = np.zeros(seconds * RATE, np.int16)
    moments = np.arange(RATE * 3 // 10) / RATE
    for start, sentence in sentences.items():
        for index, word in enumerate(sentence.split()):
            first = round((start + index / 2) * RATE)
            samples[first : first + len(moments)] = 15_000 * np.sin(2 * np.pi * PITCHES[WORDS.index(word)] * moments)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return path


def ffmpeg(*arguments):
    subprocess.run([program("ffmpeg"), "-v", "error", "-y", *map(str, arguments)], check=True)
    return arguments[-1]


class Tones:
    """A plugin, and its own model. It notes what it is asked, and dies at its call number `TONES_DIE_AT`."""

    def __init__(self):
        self.loaded, self.hints, self.lengths = [], [], []

    @hookimpl
    def speech_recognisers(self):
        return {"tones": SpeechRecogniser(self.load, identity="tones 1")}

    def load(self, model, tell):
        self.loaded.append(model)
        if log := os.environ.get("TONES_LOG"):
            with Path(log).open("a") as file:
                print(os.getpid(), file=file)
        return self

    def language(self, sound):
        words = [word for word, _, _ in _words(sound)]
        if not words:
            return None
        return "fi" if "terve" in words else "en"

    def transcribe(self, sound, language, hints):
        self.hints.append(list(hints))
        self.lengths.append(len(sound) / RATE)
        if str(len(self.lengths)) == os.environ.get("TONES_DIE_AT"):
            os._exit(9)
        yield list(_words(sound))


def _words(sound):
    steps = sound[: len(sound) // STEP * STEP].reshape(-1, STEP)
    for is_loud, run in groupby(range(len(steps)), key=lambda index: steps[index].std() > 0.1):
        run = list(run)
        if is_loud and len(run) > 2:
            pitch = np.abs(np.fft.rfft(steps[run[1]])).argmax() * RATE / STEP
            word = WORDS[np.abs(np.array(PITCHES) - pitch).argmin()]
            yield word, run[0] * STEP / RATE, (run[-1] + 1) * STEP / RATE


PLUGIN = Tones()
