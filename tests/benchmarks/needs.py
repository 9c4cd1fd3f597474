"""Remakes the table by which `frm lang new` orders its blanks.

    python -m tests.benchmarks.needs DECK...

For each entry of a pack, it holds how many of 10,000 formulae need it. No deck counts for more than 100 formulae.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from formula_rules.prepared import gather
from frm_workflows.packs import needs

HEAVIEST_DECK = 100


def table_of(decks):
    entries, weighted, sizes = needs.Entries(), Counter(), []
    for deck in decks:
        formulas = [formula.row for formula in gather([deck]).formulas]
        if formulas:
            sizes.append(len(formulas))
            weight = min(1, HEAVIEST_DECK / len(formulas))
            weighted.update({key: count * weight for key, count in entries.count(formulas).items()})
    print(f"{sum(sizes):,} formulae in {len(sizes)} decks")
    total = sum(min(size, HEAVIEST_DECK) for size in sizes)
    return {key: max(1, round(10_000 * count / total)) for key, count in weighted.most_common()}


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    table = table_of(map(Path, sys.argv[1:]))
    Path(needs.__file__).with_name(needs.TABLE).write_text(json.dumps(table, indent=0) + "\n", encoding="utf-8")
