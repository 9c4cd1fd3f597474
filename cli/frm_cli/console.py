"""Results go to stdout; warnings, errors and progress to stderr. Nothing in a user's text acts on the terminal."""

import io
import os
import re
import sys
from collections.abc import Iterable

import typer

# Control characters but for tab and line feed, and those that turn the direction of text around.
_ACTIVE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


def set_up_streams() -> None:
    """Both write UTF-8. What goes to one that the caller has closed is dropped."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def harmless(text: str) -> str:
    """The text with each control character spelled out, as in `\\x1b`."""
    return re.sub(_ACTIVE, lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(message: object) -> str:
    return harmless(" ".join(str(message).split("\n")))


def counted(count: int, one: str, several: str = "") -> str:
    return f"{count:,} {one if count == 1 else several or one + 's'}"


def say(text: str = "") -> None:
    """Print a line of a result."""
    sys.stdout.write(harmless(text) + "\n")


def say_json(content: object) -> None:
    import json

    text = json.dumps(content, ensure_ascii=False, indent=2)
    sys.stdout.write(re.sub(_ACTIVE, lambda found: f"\\u{ord(found[0]):04x}", text) + "\n")


def note(message: object) -> None:
    """Print a line that is not part of the result."""
    sys.stderr.write(one_line(message) + "\n")


def warn(notices: Iterable[object]) -> None:
    for message in dict.fromkeys(map(str, notices)):
        note(f"warning: {message}")


def error(message: object) -> None:
    note(f"error: {message}")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def report(problem: Exception) -> int:
    """Say in one line what stopped the command, and give the exit status."""
    from formula_rules import FrmError
    from formula_rules.errors import OUT_OF_MEMORY

    if isinstance(problem, BrokenPipeError):
        return 1
    if hasattr(problem, "format_message"):
        return _report_usage(problem.format_message(), getattr(problem, "ctx", None))
    if isinstance(problem, FrmError):
        error(problem)
    elif isinstance(problem, OSError):
        error(f"{problem.filename}: {problem.strerror}" if problem.filename else problem.strerror or problem)
    elif isinstance(problem, MemoryError):
        error(OUT_OF_MEMORY)
    elif isinstance(problem, typer.Abort):
        error("stopped")
    elif os.environ.get("FRM_DEBUG"):
        raise problem
    else:
        error(f"a fault in frm or a plugin: {type(problem).__name__}: {problem} (FRM_DEBUG=1 shows where)")
    return 1


def _report_usage(message: str, context: typer.Context | None) -> int:
    if message.startswith("Usage:"):  # A group of commands was called without one.
        sys.stderr.write(message + "\n")
    else:
        sentence = message if message.endswith((".", "?", "?)")) else f"{message}."
        if "unexpected extra argument" in message and context and context.command.name == "annotate":
            sentence += " It takes one transcript, and each deck after its own --slides."
        error(f"{sentence} See '{context.command_path if context else 'frm'} --help'.")
    return 2
