"""Braces over and under a part of a formula. They are left out, and their labels are read as lines of their own."""

from typing import NamedTuple

from frm_plugins.slides.pdf.boxes import Box, span, structure, without
from frm_plugins.slides.pdf.encodings import BRACE_TIP
from frm_plugins.slides.pdf.signs import RELATIONS

WHOLE_BRACES = frozenset("⏞⏟⎴⎵⏜⏝︷︸")


class Labelled(NamedTuple):
    braced: list[Box]
    label: list[Box]


def take_braces(glyphs: list[Box], rules: list[Box]) -> tuple[list[Box], list[Box], list[Box]]:
    """The other glyphs, the other rules, and the braces. TeX builds one from four tips and two rules."""
    parts = [box for box in glyphs if box.text == BRACE_TIP or box.text in WHOLE_BRACES]
    if not parts:
        return glyphs, rules, []
    rules = [rule for rule in rules if not any(_joins(rule, part) for part in parts)]
    tips = [box for box in parts if box.text == BRACE_TIP]
    built = [structure("", tips[at : at + 4], tips[at].axis, tips[at].size) for at in range(0, len(tips), 4)]
    return without(glyphs, parts), rules, built + without(parts, tips)


def _joins(rule: Box, tip: Box) -> bool:
    touches = min(abs(rule.left - tip.right), abs(rule.right - tip.left)) < 0.15 * tip.size
    return touches and tip.bottom - 0.1 * tip.size < rule.axis < tip.top + 0.1 * tip.size


def take_brackets(rules: list[Box], uprights: list[Box], size: float) -> tuple[list[Box], list[Box]]:
    """The other rules, and those with a short stroke at each end: `\\underbracket`, which would pass for a fraction."""
    brackets = [rule for rule in rules if _has_end(rule, rule.left, uprights) and _has_end(rule, rule.right, uprights)]
    for bracket in brackets:
        bracket.size = size
        bracket.cover([stroke for stroke in uprights if _stands_on(stroke, bracket)])
    return without(rules, brackets), brackets


def _has_end(rule: Box, end: float, uprights: list[Box]) -> bool:
    return any(_stands_on(stroke, rule) and abs(stroke.middle - end) <= stroke.width for stroke in uprights)


def _stands_on(stroke: Box, rule: Box) -> bool:
    slack = stroke.width + rule.height
    at_an_end = min(abs(stroke.bottom - rule.axis), abs(stroke.top - rule.axis)) <= slack
    return at_an_end and stroke.width < 0.2 * rule.width and rule.left - slack < stroke.middle < rule.right + slack


def close_gaps(lines: list[list[Box]], braces: list[Box]) -> list[Labelled]:
    """A label that is wider than its brace pushes the formula apart; the braced part grows to fill that room."""
    found = []
    for brace in braces:
        near = [line for line in lines if line[0].left < brace.middle < line[-1].right and _distance(line, brace) < 0.8]
        if len(near) < 2:
            continue
        label = min(near, key=lambda line: abs(sum(span(line)) / 2 - brace.middle) + max(box.size for box in line))
        formula = max(near, key=lambda line: line[-1].right - line[0].left if line is not label else 0)
        braced = [box for box in formula if brace.left < box.middle < brace.right]
        if braced:
            left, right = span(label)
            braced[0].left, braced[-1].right = min(braced[0].left, left), max(braced[-1].right, right)
            if len(label) > 1 and label[0].text in RELATIONS:
                del label[0]  # A label such as "= C" would pass for the formula's next row.
            found.append(Labelled(braced, label))
    return found


def _distance(line: list[Box], brace: Box) -> float:
    return min(max(box.bottom - brace.top, brace.bottom - box.top) for box in line) / brace.size
