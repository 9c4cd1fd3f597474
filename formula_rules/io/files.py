"""Writes a file whole or not at all."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from formula_rules.errors import FrmError

# Takes a file, its content, and the inputs that it must not be.
Write = Callable[[Path, bytes, Iterable[Path]], None]


def write_whole(path: Path, content: str | bytes, inputs: Iterable[Path] = ()) -> None:
    """Replace `path` in one step. Refuses to overwrite one of `inputs`."""
    refuse_overwriting(path, inputs)
    data = encoded(content)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe cannot be replaced.
            return
        target = path.resolve()
        draft = target.with_name(f".frm-{os.getpid()}-{os.urandom(4).hex()}.part")
        try:
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FrmError(f"cannot be written: {error.strerror or error}", str(path)) from None


def encoded(content: str | bytes) -> bytes:
    return content.encode("utf-8", "replace") if isinstance(content, str) else content


def refuse_overwriting(path: Path, inputs: Iterable[Path]) -> None:
    if os.path.exists(path) and any(os.path.exists(given) and path.samefile(given) for given in inputs):  # noqa: PTH110
        raise FrmError("is one of the inputs and is not overwritten; choose another name", str(path))
