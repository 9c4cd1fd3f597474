"""`frm train`"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frm_cli import console, options
from frm_cli.tables import percent, progress_bar, say_table

if TYPE_CHECKING:
    from formula_rules.classification.quality import Quality
    from formula_rules.classification.training import Trained, Trainer

_RATES = ("ROC AUC", "PR AUC", "precision", "sensitivity", "specificity", "balanced accuracy")
_PARTS = {"training": "training part", "test": "test part", "unseen": "unseen test words"}


def train(
    words: Annotated[
        list[Path] | None, typer.Argument(metavar="[WORDS]...", help="Text with its formula words in [brackets].")
    ] = None,
    lang: options.Lang = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The model to write.")] = None,
    embedding: Annotated[
        str, typer.Option(metavar="NAME", help="ngrams, word2vec, fasttext or a plugin's.")
    ] = "ngrams",
    vectors: Annotated[Path | None, typer.Option(metavar="FILE", help="Ready-made vectors for the embedding.")] = None,
    transcripts: Annotated[
        list[Path] | None, typer.Option("--transcript", metavar="FILE", help="Train the embedding on it. Repeatable.")
    ] = None,
    classifier: Annotated[
        str, typer.Option(metavar="NAME", help="svc, decision-tree, random-forest, xgboost or a plugin's.")
    ] = "random-forest",
    tune: Annotated[bool, typer.Option(help="Balance the classes, and tune by grid search on ROC AUC.")] = True,
    prose: Annotated[bool, typer.Option(help="Add ordinary prose as non-formula words.")] = True,
    compare: Annotated[bool, typer.Option("--compare", help="Measure all classifiers, default and tuned.")] = False,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=2**31, help="Decides all that is left to chance.")] = 0,
    rules: options.Rules = None,
    format: options.TextOrJson = "text",
) -> None:
    """Train a word classifier, and report how good it is.

    It learns from the labelled words, the language's own formula words and ordinary prose.

    \b
    Examples:
      frm train words.txt --lang de -o model.npz
      frm train words.txt --embedding word2vec --vectors german.model --compare
    """
    from formula_rules import read_transcript
    from formula_rules.classification.labelled_words import read_labelled_words
    from formula_rules.classification.model_file import save_model
    from formula_rules.classification.training import Material, Trainer
    from formula_rules.packs.language import load_language
    from formula_rules.registry import installed
    from frm_cli.destination import check_output, write_output

    inputs = [*(words or ()), *(transcripts or ()), *(rules or ()), *([vectors] if vectors else ())]
    if bool(output) == compare:
        raise typer.BadParameter("either name the model to write, or ask for --compare", param_hint="'-o'")
    if transcripts and (vectors or embedding == "ngrams"):
        raise typer.BadParameter(
            "needs --embedding word2vec or fasttext, and no --vectors", param_hint="'--transcript'"
        )
    if output:
        check_output(output, inputs)
    installed().pick("classifiers", classifier, "classifier")
    labelled = [read_labelled_words(path) for path in words or ()]
    if not (code := lang or next((file.language for file in labelled if file.language), None)):
        raise typer.BadParameter("name the language of the words", param_hint="'--lang'")
    read = [read_transcript(path) for path in transcripts or ()]
    material = Material(labelled, prose, embedding, vectors, [transcript.text for transcript in read], seed)
    with progress_bar() as progress:
        progress(f"embedding with {embedding}", 0)
        trainer = Trainer(load_language(code, rules=rules or ()), installed(), material)
        results = trainer.compare(progress) if compare else [trainer.train(classifier, tune, progress)]
    console.warn(notice for file in labelled for notice in file.source.warnings)
    console.warn([*(notice for one in read for notice in one.warnings), *installed().warnings, *trainer.warnings])
    if output:
        save_model(results[0].model, output, inputs, write_output)
        console.note(f"wrote {output}")
    if format == "json":
        _say_json(trainer, results)
    else:
        (_say_comparison if compare else _say_report)(results)
        console.say(f"\nThe {embedding} embedding knows {trainer.known_share:.1%} of the different words.")


def _say_json(trainer: "Trainer", results: "Sequence[Trained]") -> None:
    measured = [
        {"classifier": one.model.classifier_name, "tuned": one.tuned}
        | {part: vars(quality) for part, quality in one.quality.items()}
        for one in results
    ]
    about = {"language": results[0].model.language, "embedding": trainer.embedding.name}
    console.say_json({"format": 1, **about, "known_words": trainer.known_share, "classifiers": measured})


def _say_report(results: "Sequence[Trained]") -> None:
    counts = ("true positives", "false positives", "false negatives", "true negatives")
    columns = [
        (_PARTS[part], *_rates(quality), *(getattr(quality, count.replace(" ", "_")) for count in counts))
        for part, quality in results[0].quality.items()
    ]
    say_table(list(zip((results[0].name, *_RATES, *counts), *columns, strict=True)))


def _say_comparison(results: "Sequence[Trained]") -> None:
    for at, (part, title) in enumerate(_PARTS.items()):
        if at:
            console.say()
        say_table([(title, *_RATES), *((one.name, *_rates(one.quality[part])) for one in results)])


def _rates(quality: "Quality") -> list[str | None]:
    areas = [None if area is None else f"{area:.3f}" for area in (quality.roc_auc, quality.pr_auc)]
    shares = quality.precision, quality.sensitivity, quality.specificity, quality.balanced_accuracy
    return [*areas, *map(percent, shares)]
