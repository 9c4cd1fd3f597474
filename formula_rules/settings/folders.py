"""Where the user's own packs and cached models are kept. Every run asks, so this imports no library."""

import os
import sys
from pathlib import Path


def data_folder() -> Path:
    return _folder("FRM_DATA_DIR", "XDG_DATA_HOME", ".local/share", "Library/Application Support", "frm")


def cache_folder() -> Path:
    return _folder("FRM_CACHE_DIR", "XDG_CACHE_HOME", ".cache", "Library/Caches", "frm/Cache")


def _folder(own_variable: str, xdg_variable: str, on_linux: str, on_macos: str, on_windows: str) -> Path:
    if chosen := os.environ.get(own_variable):
        return Path(chosen)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises for a user who has none)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local") / on_windows
    usual = home / (on_macos if sys.platform == "darwin" else on_linux)
    return Path(os.environ.get(xdg_variable) or usual) / "frm"
