"""Runs whichever installer looks after the environment that frm is in: pipx, pip or uv."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from formula_rules.errors import FrmError
from formula_rules.io.files import write_whole

Action = Literal["install", "uninstall"]

_LINES_OF_CAUSE = 6


def is_uv_tool() -> bool:
    return Path(sys.prefix, "uv-receipt.toml").is_file()


def run_installer(action: Action, package: str, plugins: Iterable[str] = ()) -> None:
    """`plugins` are the installed packages of which `package` may be a newer version."""
    through_pipx = _pipx_command(action, package)
    environment = os.environ | {"NO_COLOR": "1"}
    if through_pipx:  # Make pipx find this very environment, wherever its home is set.
        environment["PIPX_HOME"] = str(Path(sys.prefix).parents[1])
    command = through_pipx or _command(action, package, plugins)
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        lines = [line for line in (done.stderr or done.stdout).splitlines() if line.strip()]
        raise FrmError(f"cannot {action} '{package}': {' '.join(' '.join(lines[-_LINES_OF_CAUSE:]).split())}")
    if action == "uninstall" and not through_pipx:
        _forget_injected(package)


def _pipx_command(action: Action, package: str) -> list[str] | None:
    """What is injected, pipx installs again when it rebuilds the environment."""
    pipx, name = shutil.which("pipx"), Path(sys.prefix).name
    if pipx is None or not _pipx_record().is_file():
        return None
    # Before 1.2, as in Debian 12, it has no `uninject`, and its `--force` leaves an older version in place.
    is_old = subprocess.run([pipx, "uninject", "--help"], capture_output=True).returncode != 0
    if action == "install":
        return [pipx, "inject", "--pip-args=--upgrade" if is_old else "--force", name, package]
    return None if is_old else [pipx, "uninject", "--leave-deps", name, package]


def _pipx_record() -> Path:
    return Path(sys.prefix, "pipx_metadata.json")


def _forget_injected(package: str) -> None:
    """Or `pipx reinstall` would bring it back."""
    if not _pipx_record().is_file():
        return
    record = json.loads(_pipx_record().read_text("utf-8"))
    # pipx knows a package by its normalised name.
    if record.get("injected_packages", {}).pop(re.sub(r"[-_.]+", "-", package).lower(), None):
        write_whole(_pipx_record(), json.dumps(record, indent=4).encode())


def _command(action: Action, package: str, plugins: Iterable[str]) -> list[str]:
    for_pip = [action, "--upgrade" if action == "install" else "--yes", package]
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", *for_pip]
    if uv := shutil.which(os.environ.get("UV") or "uv") or shutil.which("uv", path=sysconfig.get_path("scripts")):
        # Unlike pip's, uv's `--upgrade` would also replace frm and all that it depends on.
        upgrades = [f"--upgrade-package={plugin}" for plugin in plugins]
        return [uv, "pip", action, "--python", sys.executable, *upgrades, package]
    if pip := _bundled_pip():
        return [sys.executable, str(pip / "pip"), *for_pip]
    raise FrmError(f"cannot {action} '{package}': found neither pip nor uv; a folder of YAML installs without them")


def _bundled_pip() -> Path | None:
    """Python comes with a wheel of pip, which runs without being installed."""
    folders = [sysconfig.get_config_var("WHEEL_PKG_DIR"), Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")]
    return next((wheel for folder in folders if folder for wheel in Path(folder).glob("pip-*.whl")), None)
