"""Where the user's own packs and cached models are kept."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from formula_rules.errors import FrmError


def data_folder() -> Path:
    return _folder("FRM_DATA_DIR", platformdirs.user_data_path)


def cache_folder() -> Path:
    return _folder("FRM_CACHE_DIR", platformdirs.user_cache_path)


def _folder(variable: str, usual_folder: Callable[..., Path]) -> Path:
    """Raises `FrmError` for a user who has no home, as some services have none."""
    if chosen := os.environ.get(variable):
        return Path(chosen)
    try:
        return usual_folder("frm", appauthor=False)  # With an author, Windows would get frm\frm.
    except RuntimeError:
        raise FrmError(f"this user has no home folder; name a folder in {variable}") from None
