"""`frm explain`"""

from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options

if TYPE_CHECKING:
    from formula_rules.model.explanation import Passage


def explain(
    words: Annotated[str, typer.Argument(metavar="WORDS", help="What was said.")],
    formula: Annotated[str | None, typer.Argument(metavar="[LATEX]", help="The formula on the slide.")] = None,
    lang: options.Lang = None,
    rules: options.Rules = None,
    settings: options.Settings = None,
    min_words: options.MinWords = None,
    min_score: options.MinScore = None,
) -> None:
    """Show how words align with a formula, and why they pass or fail.

    Without a formula, it shows how the words are dictated.

    \b
    Examples:
      frm explain "eins durch äh x plus eins" "y = \\frac{1}{x+1}" --lang de
      frm explain "one over x plus one" --lang en
    """
    from formula_rules import Annotator, detect_language

    changed = options.settings(settings, min_words, min_score)
    annotator = Annotator(lang or detect_language(words), settings=changed, rules=rules or ())
    explanation = annotator.explain(words, formula)
    console.warn(annotator.warnings)
    for passage in explanation.passages:
        _show(passage)
    console.say(console.one_line(f"{'Passed' if explanation.passed else 'Failed'}: {explanation.reason}."))


def _show(passage: "Passage") -> None:
    from frm_cli.tables import say_table

    console.say(console.one_line(f'"{passage.spoken}" as {passage.latex}') + "\n")
    rows = [(step.words, step.meaning, f"{step.points:+.1f}") for step in passage.steps]
    say_table(
        [("words", "taken as", "points"), *rows, ("", "in all", f"{sum(s.points for s in passage.steps):+.1f}")], 2
    )
    weighed = sorted(passage.evidence.items(), key=lambda item: -item[1])
    shown = ", ".join(f"{name.replace('_', ' ')} {odds:+.1f}" for name, odds in weighed if abs(odds) >= 0.05)
    console.say(f"\nLog-odds: {shown}\nScore: {passage.score:.2f}\n")
