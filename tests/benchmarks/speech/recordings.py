"""From synthetic recordings to formulae: with and without priming, and the time beside faster-whisper's own.

Needs the extra `recordings`, espeak-ng, and requirements.txt:

    python -m tests.benchmarks.speech.recordings priming 'held-out/en-*' --whisper openai/whisper-base --folder DIR
    python -m tests.benchmarks.speech.recordings time 'held-out/en-*' --whisper FOLDER --folder DIR
    python -m tests.benchmarks.speech.recordings invention 'held-out/en-*' --whisper FOLDER --folder DIR
    python -m tests.benchmarks.speech.recordings terms held-out/en-fields --whisper FOLDER --folder DIR

DIR keeps the sound and the transcripts, so that a run that is stopped goes on.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
import wave
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from formula_rules import Annotator, FrmError, ReadOptions, Source, read_transcript
from formula_rules.evaluation.metrics import Counts, PlacedFormula, compare
from tests.benchmarks.speech.alignment import carry_labels
from tests.benchmarks.speech.passage import Passage, read_passage
from tests.benchmarks.speech.record import HERE, script, speak

# What a user of faster-whisper would write for the same job: word times, silence skipped, the language detected.
ALONE = """
import sys
from faster_whisper import WhisperModel
model = WhisperModel(sys.argv[2], device="cpu", compute_type="int8")
list(model.transcribe(sys.argv[1], word_timestamps=True, vad_filter=True)[0])
"""
PROSE = """Before we begin, a few things about the course. The exam is on the first Monday after the break, in the
large hall. Please sign up by Friday, or the office will not have a seat for you. I was asked whether the tutorials
are a must. They are not, but one or two of you will be glad that you went. Is the microphone on? Can you hear me at
the back? Good. Last time we ran over by a few minutes, and I am sorry about that. Let me find my slides."""
NAMES = """Cholesky Chebyshev Lyapunov Frobenius Hadamard Toeplitz Krylov Lanczos Sobolev Kolmogorov Lipschitz
Vandermonde""".split()  # noqa: SIM905


def recorded(passage: Passage, folder: Path) -> Path:
    path = folder / f"{passage.name}.wav"
    if not path.exists():
        path.write_bytes(speak(script(passage), passage).read())
    return path


def slides_of(passage: Passage) -> Source:
    return Source("slides.tex", passage.beamer().encode())


def heard(sound: Path, language: str, hints: list[str], options: argparse.Namespace):
    # The cache does not tell one set of hints from another.
    os.environ["FRM_CACHE_DIR"] = str(options.folder / ("primed" if hints else "unprimed"))
    reading = ReadOptions(language=language, speech_model=options.whisper, hints=lambda language: hints)
    return read_transcript(sound, options=reading)


def scored(passage: Passage, result) -> Counts:
    """Every formula that was spoken is wanted, however garbled: to mend those is what priming is for."""
    labels = [
        PlacedFormula(label.start, label.end, label.latex, label.kind)
        for label in carry_labels(passage, result.text, legible=0)
    ]
    given = [PlacedFormula(found.start, found.end, found.latex) for found in result.annotations]
    counts, _ = compare(result.text, labels, given, one_sentence=False)
    written = [PlacedFormula(label.start, label.end, label.latex, label.kind) for label in passage.labels]
    return replace(counts, wanted=compare(passage.text, written, [], one_sentence=False)[0].wanted)


def priming(passages: list[Passage], options: argparse.Namespace) -> None:
    totals = defaultdict(Counts)
    for passage in passages:
        annotator = Annotator(passage.language)
        deck = annotator.prepare(slides_of(passage))
        for name, hints in {"unprimed": [], "primed": annotator.hints(deck)}.items():
            transcript = heard(recorded(passage, options.folder), passage.language, hints, options)
            counts = scored(passage, annotator.annotate(transcript, deck))
            totals[passage.language, name] += counts
            print(passage.name, name, f"{counts.found} of {counts.wanted}, {counts.wrong} wrong", file=sys.stderr)
    for (language, name), counts in totals.items():
        recall = f"recall {counts.recall:.1%} ({counts.found} of {counts.wanted})"
        print(language, f"{name:9}", recall, f"precision {counts.precision:.1%} ({counts.wrong} wrong)")


def invention(passages: list[Passage], options: argparse.Namespace) -> None:
    """Each passage's deck primes the recogniser for silence, for noise, and for prose with noisy pauses."""
    with wave.open(speak(PROSE, passages[0])) as file:
        rate, prose = file.getframerate(), np.frombuffer(file.readframes(file.getnframes()), np.int16)
    noise = np.random.default_rng(1).normal(0, 500, 20 * rate).astype(np.int16)
    first, second = np.array_split(prose, 2)
    sounds = {"silence": 0 * noise, "noise": noise, "prose": np.concatenate([noise, first, noise, second, noise])}
    for name, samples in sounds.items():
        path = options.folder / f"{name}.wav"
        write_sound(path, rate, samples.tobytes())
        for passage in passages:
            annotator = Annotator(passage.language)
            deck = annotator.prepare(slides_of(passage))
            hints = annotator.hints(deck)
            reading = ReadOptions(speech_model=options.whisper, retranscribe=True, hints=lambda _, hints=hints: hints)
            try:
                result = annotator.annotate(path, deck, dictate=True, options=reading)
            except FrmError as error:
                print(name, passage.name, error.notice.message)
                continue
            primed_words = bare_words(" ".join(annotator.hints(deck))) - bare_words(PROSE)
            invented = sorted(bare_words(result.text) & primed_words)
            print(name, passage.name, f"{len(result.annotations)} formulae; words from the hints: {invented}")


def terms(passages: list[Passage], options: argparse.Namespace) -> None:
    """How many mathematicians' names are spelt right, where the slides' titles have them."""
    titled = replace(passages[0], slides=[*passages[0].slides, *((f"The {name} method", []) for name in NAMES)])
    sound = options.folder / "names.wav"
    if not sound.exists():
        sound.write_bytes(speak(" ".join(f"Next is the {name} method." for name in NAMES), titled).read())
    annotator = Annotator("en")
    for name, hints in {"unprimed": [], "primed": annotator.hints(annotator.prepare(slides_of(titled)))}.items():
        text = heard(sound, "en", hints, options).text
        print(f"{name:9} {sum(term in text for term in NAMES)} of {len(NAMES)}")


def bare_words(text: str) -> set[str]:
    return {word.strip(".,?!") for word in text.lower().split()}


def timing(passages: list[Passage], options: argparse.Namespace) -> None:
    """The passages as one lecture, from the start of each process to its end."""
    frames = b""
    for passage in passages:
        with wave.open(str(recorded(passage, options.folder))) as file:
            rate, frames = file.getframerate(), frames + file.readframes(file.getnframes())
    with tempfile.TemporaryDirectory() as scratch:
        sound, deck = Path(scratch, "lecture.wav"), Path(scratch, "slides.tex")
        write_sound(sound, rate, frames)
        deck.write_text(replace(passages[0], slides=[slide for one in passages for slide in one.slides]).beamer())
        os.environ["FRM_CACHE_DIR"] = scratch
        frm = [Path(sys.executable).with_name("frm"), "annotate", sound, "--slides", deck, "--whisper", options.whisper]
        frm += ["-o", Path(scratch, "lecture.html")]
        alone = seconds([sys.executable, "-c", ALONE, sound, options.whisper])
        whole, again = seconds(frm), seconds([*frm, "--dictate"])
    print(f"{len(frames) / 2 / rate:.0f} s of sound")
    for unit in alone:
        ratio = whole[unit] / alone[unit]
        print(f"{unit}: alone {alone[unit]:.1f} s, frm {whole[unit]:.1f} s ({ratio:.2f} x), rerun {again[unit]:.1f} s")


def seconds(command: list) -> dict[str, float]:
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    cpu, began = used(), time.perf_counter()
    subprocess.run(command, check=True)
    return {"CPU": used() - cpu, "wall": time.perf_counter() - began}


def write_sound(path: Path, rate: int, frames: bytes) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(frames)


def main() -> None:
    measures = {"priming": priming, "terms": terms, "invention": invention, "time": timing}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("only", help="a pattern such as held-out/en-*")
    parser.add_argument("--whisper", required=True, help="as for frm; `time` needs a folder with a converted model")
    parser.add_argument("--folder", type=Path, required=True)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    os.environ["FRM_CACHE_DIR"] = str(options.folder / "cache")
    passages = [read_passage(path) for path in sorted((HERE / "passages").glob(f"{options.only}.txt"))]
    measures[options.measure](passages, options)


if __name__ == "__main__":
    main()
