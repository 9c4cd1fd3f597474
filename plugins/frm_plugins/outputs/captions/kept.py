"""The transcript's own cues, with the formulae put in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from formula_rules import Cue, Result
from formula_rules.model.transcript import touched
from frm_plugins.outputs.captions.model import Caption, Insertion

Edit = tuple[int, int, str]
"""A span of the text, and what stands there instead."""


def keep_cues(result: Result, formulas: Sequence[Insertion]) -> Iterator[Caption]:
    """A cue that a formula would leave without words shows that formula; several such cues become one."""
    cues = result.cues
    edits: defaultdict[int, list[Edit]] = defaultdict(list)
    crossing = []
    for formula in formulas:
        indices = touched(cues, formula.start, formula.end)
        if formula.replaces and len(indices) > 1:
            crossing.append((formula, indices))
            for index in indices:
                edits[index].append((formula.start, formula.end, ""))
        elif formula.replaces:
            edits[indices[0]].append((formula.start, formula.end, formula.written))
        elif indices:
            end = min(formula.end, cues[indices[-1]].end)
            edits[indices[-1]].append((end, end, f" {formula.written}"))

    joined: set[int] = set()
    for formula, indices in crossing:
        bare = [index for index in indices if _is_bare(result.text, cues[index], edits[index])]
        host = edits[(bare or indices)[0]]
        host[host.index((formula.start, formula.end, ""))] = (formula.start, formula.end, formula.written)
        joined.update(bare[1:])

    groups: list[list[int]] = []
    for index, cue in enumerate(cues):
        if index in joined:
            groups[-1].append(index)
        elif cue.start < cue.end:
            groups.append([index])
    for group in groups:
        first = cues[group[0]]
        text = "".join(_edited(result.text, cues[index], edits[index]) for index in group)
        time = min(cues[index].time[0] for index in group), max(cues[index].time[1] for index in group)
        yield Caption(text, time, first.speaker, first.settings, first.identifier)


def _is_bare(text: str, cue: Cue, edits: list[Edit]) -> bool:
    return not any(new for _, _, new in edits) and not any(map(str.isalnum, _edited(text, cue, edits)))


def _edited(text: str, cue: Cue, edits: list[Edit]) -> str:
    pieces, at = [], cue.start
    for start, end, new in sorted(edits):
        pieces += [text[at:start], new]
        at = end
    return "".join([*pieces, text[at : cue.end]])
