"""Imports a library that an extra brings, or says how to install it."""

from importlib import import_module
from typing import Any

from formula_rules.errors import FrmError


def require(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        library = module.partition(".")[0]
        raise FrmError(f'{library} is not installed; in your clone of frm, run: pip install ".[{extra}]"') from None
