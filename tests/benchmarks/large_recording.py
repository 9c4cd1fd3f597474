"""The memory that ten hours of sound in 4 GB take, and the time of a rerun. The recogniser does no work.

python -m tests.benchmarks.large_recording
"""

import os
import resource
import struct
import tempfile
import time
from pathlib import Path

from formula_rules import ReadOptions, SpeechRecogniser, read_transcript

RATE = 56_000
BYTES = 10 * 3600 * RATE * 2


class Idle:
    def transcribe(self, sound, language, hints):
        yield [("word", 0, 1)]


def write_silence(path: Path) -> None:
    """The file system stores only the header."""
    form = struct.pack("<IHHIIHH", 16, 1, 1, RATE, RATE * 2, 2, 16)
    with path.open("wb") as file:
        file.write(b"RIFF" + struct.pack("<I", BYTES + 36) + b"WAVEfmt " + form + b"data" + struct.pack("<I", BYTES))
        file.truncate(BYTES + 44)


def main() -> None:
    options = ReadOptions(language="en", speech_recogniser=SpeechRecogniser(lambda model, tell: Idle(), "idle"))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FRM_CACHE_DIR"] = folder
        path = Path(folder, "lecture.wav")
        write_silence(path)
        for run in ("first run", "rerun"):
            began = time.process_time()
            transcript = read_transcript(path, options=options)
            seconds = time.process_time() - began
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
            print(f"{run}: {len(transcript.cues)} pieces, {seconds:.2f} CPU seconds, at most {peak:.0f} MB")


if __name__ == "__main__":
    main()
