"""How the timeline's time and memory grow with the transcript and with the deck, on a generated lecture.

python -m tests.benchmarks.timeline
"""

import random
import time
import tracemalloc
from itertools import accumulate
from math import log10
from string import ascii_lowercase

from formula_rules.model.deck import Slide
from formula_rules.timeline.estimate import estimate_timeline

WORDS, SLIDES, WORDS_A_SLIDE, WORDS_A_SENTENCE = 13_500, 100, 45, 15

chance = random.Random(0)
vocabulary = ["".join(chance.choices(ascii_lowercase, k=2 + int(2 * log10(rank)))) for rank in range(1, 8001)]
zipf_law = list(accumulate(1 / rank for rank in range(1, len(vocabulary) + 1)))
frequencies = {word: 7.9 - log10(rank) for rank, word in reversed(list(enumerate(vocabulary, 1)))}


def words(count):
    return chance.choices(vocabulary, cum_weights=zipf_law, k=count)


def lecture(slides, length):
    count = length // WORDS_A_SENTENCE
    shown = (slides[sentence * len(slides) // count].text.split() for sentence in range(count))
    return " ".join(" ".join(words(WORDS_A_SENTENCE - 2) + chance.sample(own, 2)).capitalize() + "." for own in shown)


def measure(text, slides):
    def once():
        began = time.process_time()
        estimate_timeline(text, slides, [], lambda word: frequencies.get(word, 2.0))
        return time.process_time() - began

    seconds = min(once() for _ in range(5))
    tracemalloc.start()
    once()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


if __name__ == "__main__":
    course = [Slide(" ".join(words(3)), " ".join(words(WORDS_A_SLIDE))) for _ in range(10 * SLIDES)]
    deck = course[5 * SLIDES : 6 * SLIDES]
    text = lecture(deck, WORDS)
    seconds, peak = measure(text, deck)
    print(f"{WORDS:,} words, {SLIDES} slides: {seconds * 1000:.0f} ms, {peak / 1e6:.1f} MB")
    for name, case in {"transcript": (lecture(deck, 10 * WORDS), deck), "deck": (text, course)}.items():
        more_seconds, higher_peak = measure(*case)
        print(f"ten times the {name}: {more_seconds / seconds:.1f} times the time, {higher_peak / peak:.1f} the memory")
