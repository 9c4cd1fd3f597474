"""`frm render`"""

from pathlib import Path
from typing import Annotated

import typer

from frm_cli import console, options


def render(
    stored: Annotated[Path, typer.Argument(metavar="RESULT", help="A result in JSON; - reads standard input.")],
    format: options.Format = None,
    output: options.Output = None,
    review: options.Review = None,
    media: options.Media = None,
    notation: options.Notation = "unicode",
    replace: options.Replace = False,
    reflow: options.Reflow = False,
    line_length: options.LineLength = 42,
    lines: options.Lines = 2,
    duration: options.Duration = 7.0,
) -> None:
    """Make any output from a stored result.

    \b
    Examples:
      frm render result.json -o page.html
      frm render result.json --review review.csv --replace -o captions.vtt
    """
    from formula_rules.registry import installed
    from frm_cli.destination import Destination, warn_of_idle_review
    from frm_plugins.outputs.restoring import read_result

    wishes = options.for_writers(notation, replace, reflow, line_length, lines, duration, media)
    destination = Destination(output, format, wishes, [stored, review, media])
    result = read_result(options.opened(stored))
    destination.protect_inputs_of(result)
    result = destination.reviewed(result, review)
    if review is None:
        warn_of_idle_review(Path(result.transcript), stored)
    if destination.format == "html":
        from frm_workflows.named_files import find_decks, find_recording

        result = find_decks(result, stored.parent)
        if not media and (recording := find_recording(result, stored.parent)):
            destination.play(recording)
    console.warn(result.warnings)
    destination.write(result)
    # A faulty pack shows when its labels are read.
    console.warn(warning for warning in installed().warnings if warning not in result.warnings)
