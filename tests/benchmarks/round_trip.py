"""How often dictating a formula's first reading gives the formula back, over the decks of a folder of lectures.

    python -m tests.benchmarks.round_trip FOLDER LANGUAGE [NAME ...] [--misses] [--unaided]

Each folder in FOLDER has a lecture.json that lists its `slides`; or FOLDER has passages of the synthetic speech.
docs/accuracy.md says how it is counted.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from formula_rules import read_deck
from formula_rules.dictation.prices import Prices, load_prices, needs_reading_back
from formula_rules.packs.language import load_language
from formula_rules.registry import installed
from frm_workflows.packs.first_readings import FirstReadings, formulae_of
from tests.benchmarks.speech.passage import read_passage


def unaided_prices():
    prices = load_prices().forbidding(needs_reading_back)
    rewards = [name for name in prices.by_name if name.endswith(("first_reading", "word_of_one_formula"))]
    return Prices(prices.by_name | dict.fromkeys(rewards, 0.0))


def lectures_in(folder):
    for about in sorted(folder.glob("*/lecture.json")):
        yield about.parent.name, [read_deck(about.parent / name) for name in json.loads(about.read_text())["slides"]]
    for path in sorted(folder.glob("*.txt")):
        with TemporaryDirectory() as scratch:
            deck = Path(scratch, "slides.tex")
            deck.write_text(read_passage(path).beamer(), encoding="utf-8")
            yield path.stem, [read_deck(deck)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("language")
    parser.add_argument("names", nargs="*", help="only these lectures")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--unaided", action="store_true", help="dictation does not favour what is read as the text")
    given = parser.parse_args()

    trip = FirstReadings(load_language(given.language), installed(), unaided_prices() if given.unaided else None)
    seen, came_back, silent = set(), 0, 0
    for name, decks in lectures_in(given.folder):
        if given.names and name not in given.names:
            continue
        formulae = [latex for latex in formulae_of(decks) if latex not in seen]
        if not formulae:
            continue
        seen.update(formulae)
        tally = trip.tally(formulae)
        came_back += tally.came_back
        silent += sum(not miss.dictated for miss in tally.misses)
        print(f"{name:18} {tally.came_back:4} of {tally.formulae:4}")
        for miss in tally.misses if given.misses else ():
            print(f"    {miss.latex}  |  {miss.reading}  |  {'  ;  '.join(miss.dictated)}")
    print(f"{'all':18} {came_back:4} of {len(seen):4}  {came_back / max(len(seen), 1):.1%}; {silent} gave nothing")


if __name__ == "__main__":
    main()
