"""`frm dictate`"""

from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options

if TYPE_CHECKING:
    from frm_workflows.dictating import Guess


def dictate(
    words: Annotated[str, typer.Argument(metavar="WORDS", help="What was said, in quotes.")],
    lang: options.Lang = None,
    rules: options.Rules = None,
    settings: options.Settings = None,
    min_words: options.MinWords = None,
    min_score: options.MinScore = None,
    format: options.TextOrJson = "text",
) -> None:
    """Show the formula that words say, and its rivals, with their chances.

    Without --lang, the language is detected.

    \b
    Examples:
      frm dictate "one over x plus one"
      frm dictate "Wurzel aus x Quadrat plus eins" --lang de --format json
    """
    from formula_rules import detect_language
    from formula_rules.settings.profile import load_profile
    from frm_workflows.dictating import guesses
    from frm_workflows.lecture import Method

    method = Method(settings=options.settings(settings, min_words, min_score), rules=tuple(rules or ()))
    annotator = method.annotator(detect_language(words) if lang is None else lang)
    found = guesses(words, annotator, method)
    console.warn(annotator.warnings)
    if format == "json":
        console.say_json({"format": 1, "language": annotator.language, "formulas": list(map(_fields, found))})
        return
    if not found:
        console.note(f"no formula is heard in these words, read as '{annotator.language}'")
    threshold = load_profile(method.profile, method.settings).number("min_score")
    for at, guess in enumerate(found):
        if at:
            console.say()
        _show(guess, threshold)


def _show(guess: "Guess", threshold: float) -> None:
    found = guess.annotation
    console.say(console.one_line(f'"{found.spoken}"'))
    console.say(f"  {found.score:4.0%}  {found.latex}")
    for rival in found.rivals:
        console.say(f"  {rival.score:4.0%}  {rival.latex}")
    if not guess.is_shown:
        cause = f"the chance is below {threshold:.0%}" if found.score < threshold else "these are too few words"
        console.say(f"  `frm annotate` would stay silent on this: {cause}.")


def _fields(guess: "Guess") -> dict[str, object]:
    found = guess.annotation
    fields = {key: getattr(found, key) for key in ("start", "end", "spoken", "latex", "unicode", "score")}
    return fields | {"rivals": [vars(rival) for rival in found.rivals], "shown": guess.is_shown}
