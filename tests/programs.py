"""Other people's programs that tests need."""

import os
import shutil

import pytest


def program(*names):
    """The path of the first that is on PATH. Without one the test is skipped, but fails under CI."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {names[0]}, and there is none on PATH")
    return found


def only_in(target):
    """Marks the tests of a real model. The Makefile's target names itself in FRM_TEST_TARGET."""
    reason = f"needs PyTorch and downloads a model: run `make {target}`"
    return pytest.mark.skipif(os.environ.get("FRM_TEST_TARGET") != target, reason=reason)
