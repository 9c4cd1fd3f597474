"""`frm classify`"""

from typing import Annotated

import typer

from frm_cli import console, options
from frm_cli.tables import say_table


def classify(
    sentence: Annotated[str, typer.Argument(metavar="SENTENCE", help="The words to classify.")],
    lang: options.Lang = None,
    model: options.Model = None,
    profile: options.Profile = "thesis",
    settings: options.Settings = None,
    rules: options.Rules = None,
    format: options.TextOrJson = "text",
) -> None:
    """Show which words are formula words, and why.

    \b
    Example:
      frm classify "Wir haben eins durch x plus eins" --lang de
    """
    from dataclasses import asdict

    from formula_rules import detect_language
    from formula_rules.classification.words import WordClassifier
    from formula_rules.packs.language import load_language
    from formula_rules.registry import installed
    from formula_rules.settings.profile import load_profile

    language = load_language(lang or detect_language(sentence), rules=rules or ())
    classifier = WordClassifier(language, installed(), load_profile(profile, options.settings(settings)), model)
    words = classifier.cleaner.split(sentence)
    if not words:
        raise typer.BadParameter("has no words", param_hint="'SENTENCE'")
    verdicts = classifier.classify([word.text for word in words])
    console.warn(installed().warnings)
    if format == "json":
        listed = [asdict(one) | {"start": at.start, "end": at.end} for at, one in zip(words, verdicts, strict=True)]
        console.say_json({"format": 1, "language": language.code, "words": listed})
        return
    rows = [
        (
            verdict.word,
            "formula" if verdict.is_formula else "non-formula",
            verdict.reason + ("" if verdict.probability is None else f" (probability {verdict.probability:.2f})"),
        )
        for verdict in verdicts
    ]
    say_table([("word", "class", "decided by"), *rows], text_columns=3)
