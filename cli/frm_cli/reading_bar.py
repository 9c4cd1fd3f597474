"""Shows how far the reading of pictures has got. It keeps no state and no thread, so a worker process may use it."""

import shutil
import sys

from frm_cli import console

_BAR_WIDTH = 20
_CLEAR_LINE = "\r\x1b[K"


def show(step: str, share: float | None) -> None:
    """A step without a share stays in view. A log gets one line a step, and no bar."""
    if not sys.stderr.isatty():
        if step:
            console.note(step)
        return
    sys.stderr.write(_CLEAR_LINE)
    if share is None:
        console.note(step)
    elif share < 1:
        bar = ("━" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "·")
        # A line that wraps could not be cleared. The end of a step says the most.
        room = max(shutil.get_terminal_size().columns - _BAR_WIDTH - 7, 1)
        sys.stderr.write(f"{bar} {share:4.0%} {console.one_line(step)[-room:]}")
    sys.stderr.flush()
