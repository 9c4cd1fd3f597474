"""Times --ocr on pages of a deck, against the bare model on the same crops.

python -m tests.benchmarks.pictures DECK [--pages 3-6]
"""

import argparse
import os
import resource
import tempfile
import time
from functools import partial
from itertools import pairwise

from formula_rules import FormulaRecogniser, ReadOptions
from formula_rules.prepared import gather
from frm_plugins.recognisers.code_formula import MOST_TOKENS, PROMPT, CodeFormula
from frm_plugins.recognisers.weights import load_model


def seconds(work, clock):
    began = clock()
    work()
    return clock() - began


def read_bare(model, tokenizer, reader, crop):
    """As the model's documentation has it: one crop, one call of `generate`."""
    import torch

    prompt = torch.tensor([tokenizer.encode(PROMPT, add_special_tokens=False).ids])
    pixels = reader.pixels(crop)[None, None]
    model.generate(input_ids=prompt, pixel_values=pixels, max_new_tokens=MOST_TOKENS, do_sample=False, use_cache=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck")
    parser.add_argument("--pages")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine; set OMP_NUM_THREADS=1 too")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu_time else time.perf_counter
    timed = partial(seconds, clock=clock)
    began = clock()
    model, tokenizer = load_model(None, print)
    print(f"loading the model      {clock() - began:6.1f} s")
    reader, crops, starts = CodeFormula(model, tokenizer), [], []

    def recognise(pictures):
        crops.extend(pictures)
        return reader.read(pictures)

    options = ReadOptions(
        ocr=True,
        recogniser=FormulaRecogniser(lambda folder, tell: recognise, "benchmark"),
        progress=lambda step, share: starts.append(clock()),
    )
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FRM_CACHE_DIR"] = folder
        first = timed(lambda: gather([arguments.deck], pages=arguments.pages, options=options))
        pages = [end - start for start, end in pairwise(starts)]
        second = timed(lambda: gather([arguments.deck], pages=arguments.pages, options=options))
    if not crops:
        raise SystemExit("These pages have no pictured formulae.")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    plain = timed(lambda: gather([arguments.deck], pages=arguments.pages))
    print(f"first run              {first:6.1f} s for {len(crops)} crops on {len(pages)} pages; {peak:.1f} GB at most")
    print(f"slowest page           {max(pages):6.1f} s")
    bare = sum(timed(partial(read_bare, model, tokenizer, reader, crop)) for crop in crops)
    print(f"bare model, same crops {bare:6.1f} s; the first run takes {first / bare:.2f} of that")
    print(f"second run             {second:6.2f} s; without --ocr {plain:.2f} s")


if __name__ == "__main__":
    main()
