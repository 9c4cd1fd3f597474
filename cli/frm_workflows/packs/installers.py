"""Runs whichever installer looks after the environment that frm is in: pipx, pip or uv."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from formula_rules.errors import FrmError

Action = Literal["install", "uninstall"]

_LINES_OF_CAUSE = 6


def is_uv_tool() -> bool:
    return Path(sys.prefix, "uv-receipt.toml").is_file()


def run_installer(action: Action, package: str) -> None:
    command, environment = _command(action, package), os.environ | {"NO_COLOR": "1"}
    if command[1].endswith("inject"):  # Make pipx find this very environment, wherever its home is set.
        environment["PIPX_HOME"] = str(Path(sys.prefix).parents[1])
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        lines = [line for line in (done.stderr or done.stdout).splitlines() if line.strip()]
        raise FrmError(f"cannot {action} '{package}': {' '.join(' '.join(lines[-_LINES_OF_CAUSE:]).split())}")


def _command(action: Action, package: str) -> list[str]:
    prefix = Path(sys.prefix)
    if (prefix / "pipx_metadata.json").is_file() and (pipx := shutil.which("pipx")):
        # What is injected, pipx installs again when it rebuilds the environment.
        verb = ["inject", "--force"] if action == "install" else ["uninject", "--leave-deps"]
        return [pipx, *verb, prefix.name, package]
    for_pip = [action, "--upgrade" if action == "install" else "--yes", package]
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", *for_pip]
    if uv := shutil.which(os.environ.get("UV") or "uv") or shutil.which("uv", path=sysconfig.get_path("scripts")):
        return [uv, "pip", action, "--python", sys.executable, package]
    if pip := _bundled_pip():
        return [sys.executable, str(pip / "pip"), *for_pip]
    raise FrmError(f"cannot {action} '{package}': found neither pip nor uv; a folder of YAML installs without them")


def _bundled_pip() -> Path | None:
    """Python comes with a wheel of pip, which runs without being installed."""
    folders = [sysconfig.get_config_var("WHEEL_PKG_DIR"), Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")]
    return next((wheel for folder in folders if folder for wheel in Path(folder).glob("pip-*.whl")), None)
