"""Answers the hooks for the folders of YAML that the user has installed."""

from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.hookspecs import hookimpl
from formula_rules.settings.folders import data_folder

PLUGIN = "user-packs"


def packs_folder() -> Path:
    """It holds each pack as CODE/NAME/, so that no file is read before its language is asked for."""
    return data_folder() / "packs"


def user_packs() -> dict[str, list[Path]]:
    try:
        folder = packs_folder()
    except FrmError:  # A user without a home has installed none.
        return {}
    return {code.name: packs for code in _folders_in(folder) if (packs := _folders_in(code))}


# To pluggy, the last plugin is the first to be asked: the user's own packs outrank the installed ones.
@hookimpl(tryfirst=True)
def pronunciation_rules() -> dict[str, list[Path]]:
    return user_packs()


@hookimpl(tryfirst=True)
def base_rule_words() -> dict[str, list[Path]]:
    return user_packs()


def _folders_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    return sorted(inner for inner in folder.iterdir() if inner.is_dir() and not inner.name.startswith("."))
