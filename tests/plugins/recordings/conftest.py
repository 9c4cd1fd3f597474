import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FRM_CACHE_DIR", str(tmp_path / ".cache"))


@pytest.fixture
def tones_installed(tmp_path, monkeypatch):
    """As a stranger's distribution, for the command."""
    about = tmp_path / ".site" / "tones-1.0.dist-info"
    about.mkdir(parents=True)
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: tones\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text("[formula_rules]\ntones = tests.plugins.recordings.tones:PLUGIN\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(about.parent), str(ROOT)]))
