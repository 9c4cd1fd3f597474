import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", max_examples=100, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

# A shell's background job ignores Ctrl-C and passes that on, so the commands that tests interrupt would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _own_user_folders(tmp_path_factory):
    """Packs that the developer has installed must not reach the tests."""
    home = tmp_path_factory.mktemp("user")
    os.environ["FRM_DATA_DIR"] = str(home / "data")
    os.environ["FRM_CACHE_DIR"] = str(home / "cache")


@pytest.fixture
def frm(tmp_path):
    """Runs the installed command in the test's own folder."""

    def run(*arguments, stdin=None, env=None, cwd="."):
        command = [Path(sys.executable).with_name("frm"), *map(str, arguments)]
        done = subprocess.run(
            command,
            cwd=tmp_path / cwd,
            input=stdin,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stderr
        return done

    return run
