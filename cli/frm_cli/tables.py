"""Tables and a progress bar for the commands that measure."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from frm_cli import console


def say_table(rows: Sequence[Sequence[object]], text_columns: int = 1) -> None:
    """The first row is the heading. Figures, which follow the `text_columns`, are set flush right."""
    cells = [[console.one_line("-" if cell is None else cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (
            cell.ljust(widths[at]) if at < text_columns else cell.rjust(widths[at]) for at, cell in enumerate(row)
        )
        console.say("  ".join(padded).rstrip())


def percent(share: float | None) -> str | None:
    return None if share is None else f"{share:.1%}"


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Gives a function to call with the current step and the share done. A log gets one line a step, and no bar."""
    if not sys.stderr.isatty():
        steps = {""}

        def log(step: str, share: float) -> None:
            if step not in steps:
                steps.add(step)
                console.note(f"{share:4.0%} {step}")

        yield log
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=1)
        yield lambda step, share: bar.update(task, description=escape(console.one_line(step)), completed=share)
