"""The `frm` command. Only the module of the command that is run gets imported."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from frm_cli import console
from frm_cli.formula_arguments import FormulaCommand

# Each names a module here, which holds a function of that name or, for a group of commands, a Typer called `app`.
COMMANDS = (
    "annotate",
    "live",
    "slides",
    "translate",
    "dictate",
    "explain",
    "render",
    "batch",
    "review",
    "classify",
    "train",
    "evaluate",
    "lang",
    "plugins",
)
# A formula may start with a minus, and is then no option.
TAKE_A_FORMULA = ("translate", "dictate", "explain")
INTERRUPTED = 130


def main() -> None:
    # A run builds many small objects and drops few, so that collecting often is wasted time.
    gc.set_threshold(2_000_000, 2, 10)
    console.set_up_streams()
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except MemoryError as error:
        error.__traceback__ = None  # It holds all that filled the memory, and saying so takes a little.
        gc.collect()
        status = console.report(error)
    except Exception as error:
        status = console.report(error)
        _drop_unwritable_output()
    gc.freeze()
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    names = [arguments[0]] if arguments and arguments[0] in COMMANDS else COMMANDS
    command = typer.main.get_command(_app(names))
    status = command.main(arguments or ["--help"], prog_name="frm", standalone_mode=False)
    return status if isinstance(status, int) else 0


def _app(names: Sequence[str]) -> typer.Typer:
    settings = {"help_option_names": ["-h", "--help"], "max_content_width": 110}
    app = typer.Typer(add_completion=False, rich_markup_mode=None, context_settings=settings)
    app.callback()(_frm)
    for name in names:
        module = import_module(f"frm_cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        elif name in TAKE_A_FORMULA:
            without_short_help = {"help_option_names": ["--help"]}
            app.command(name, cls=FormulaCommand, context_settings=without_short_help)(getattr(module, name))
        else:
            app.command(name)(getattr(module, name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        console.say(f"frm {version('formula-rules')}")
        raise typer.Exit


def _frm(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Find the formulae spoken in a lecture transcript and attach their LaTeX, from the slides or by dictation.

    \b
    Example:
      frm annotate transcript.srt --slides slides.tex

    `frm COMMAND --help` shows a command's options, with an example.
    """


def _drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and would complain of a closed pipe or a full disk again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
