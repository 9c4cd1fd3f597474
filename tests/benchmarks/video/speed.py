"""How fast a video of 720p at 25 frames a second is looked through, beside merely decoding it.

python -m tests.benchmarks.video.speed DECK.pdf [--minutes 10] [--videos KEPT]

Three slides and the speaker alone are filmed, and then repeated.
"""

import argparse
import os
import random
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from multiprocessing import get_context
from pathlib import Path

import av
import numpy as np

from formula_rules import Annotator, ReadOptions, Transcript
from frm_workflows.watching.seeing import watch
from tests.benchmarks.video.filming import encode, frames, rendered

RATE = 25
# The style, the grain that a camera adds to the whole frame, and each page with its seconds.
KINDS = {
    "slides with an inset": ("composed", 0, [(2, 35), (3, 35), (None, 15), (4, 35)]),
    "a camera in the hall": ("filmed", 12, [(2, 15), (3, 15), (None, 15), (4, 15)]),
}


def film_clip(path, deck, style, grain, runs):
    noise = np.random.default_rng(0).integers(0, grain + 1, (7, 360, 640, 1), np.uint8).repeat(2, 1).repeat(2, 2)
    noise = noise.repeat(3, 3)
    clean = frames(rendered(deck), runs, style, random.Random(0), RATE)
    pictures = (np.minimum(np.asarray(each), 255 - grain) + noise[at % len(noise)] for at, each in enumerate(clean))
    encode(path, pictures, RATE, 720, {"preset": "veryfast", "crf": "23", "maxrate": "1500k", "bufsize": "3000k"})


def repeat(clip, path, seconds, times):
    with av.open(str(path), "w") as target:
        for count in range(times):
            with av.open(str(clip)) as source:
                if not count:
                    track = target.add_stream_from_template(source.streams.video[0])
                for packet in source.demux():
                    if packet.dts is not None:
                        shift = round(seconds * count / packet.time_base)
                        packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, track
                        target.mux(packet)


def decoding(video):
    began = time.process_time()
    with av.open(str(video)) as container:
        for _ in container.decode(video=0):
            pass
    return time.process_time() - began


def watching(video, deck):
    """The processor's seconds for a first run and for a second, the changes seen, and the peak in MB."""
    slides = Annotator("en").prepare(deck).slides
    seconds = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["FRM_CACHE_DIR"] = cache
        for _ in range(2):
            began = time.process_time()
            seen, _ = watch(video, Transcript.from_words([("so", 0, 1)]), slides, ReadOptions())
            seconds.append(time.process_time() - began)
    return *seconds, len(seen), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def apart(function, *arguments):
    """In a process of its own, so that its memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def measure(deck, minutes, folder):
    for name, (style, grain, runs) in KINDS.items():
        seconds = sum(duration for _, duration in runs)
        times = ceil(60 * minutes / seconds)
        clip, video = folder / f"clip-{style}.mp4", folder / f"lecture-{style}.mp4"
        if not clip.exists():
            apart(film_clip, clip, deck, style, grain, runs)
        repeat(clip, video, seconds, times)
        first, again, changes, peak = apart(watching, video, deck)
        print(
            f"{name}, {clip.stat().st_size * 8 / seconds / 1000:.0f} kbit/s:",
            f"{seconds * times / first:.0f} times real time,",
            f"{first / times / decoding(clip):.2f} of decoding every frame;",
            f"{changes} changes seen; peak {peak:.0f} MB; again {again:.2f} s",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("deck", type=Path)
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument("--videos", type=Path, help="a folder in which to keep the videos")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(options.deck, options.minutes, options.videos or Path(scratch))
