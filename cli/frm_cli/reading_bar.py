"""Shows how far the reading of pictures or of a recording has got. It has no thread, so a worker process may use it."""

import shutil
import sys
from functools import lru_cache

from frm_cli import console

_BAR_WIDTH = 20
_CLEAR_LINE = "\r\x1b[K"


def show(step: str, share: float | None) -> None:
    """A step without a share stays in view. A log gets one line a step, and no bar."""
    if not sys.stderr.isatty():
        if step:
            _log(step)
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


@lru_cache(maxsize=1)  # A step is told again whenever its share grows.
def _log(step: str) -> None:
    console.note(step)
