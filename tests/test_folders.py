"""The user's folders stay where earlier versions have put packs and models."""

import platformdirs
import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix
from platformdirs.windows import Windows

from formula_rules.settings.folders import cache_folder, data_folder
from tests.packs.helpers import put

UNSET = dict.fromkeys(["FRM_DATA_DIR", "FRM_CACHE_DIR", "XDG_DATA_HOME", "XDG_CACHE_HOME"], "")
XDG = {"XDG_DATA_HOME": "data", "XDG_CACHE_HOME": "cache"}
OWN = {"FRM_DATA_DIR": "packs", "FRM_CACHE_DIR": "models"}
PACK = {"swiss.yaml": "language: {code: de-CH, extends: de}"}

pytestmark = pytest.mark.skipif(platformdirs.PlatformDirs is Windows, reason="Windows takes no home from HOME")


@pytest.mark.parametrize(
    ("system", "variables", "data", "cache"),
    [
        (Unix, {}, ".local/share/frm", ".cache/frm"),
        (Unix, XDG, "data/frm", "cache/frm"),
        (Unix, XDG | OWN, "packs", "models"),
        (MacOS, {}, "Library/Application Support/frm", "Library/Caches/frm"),
        (MacOS, XDG, "data/frm", "cache/frm"),
        (Windows, {}, "CSIDL_LOCAL_APPDATA/frm", "CSIDL_LOCAL_APPDATA/frm/Cache"),
        (Windows, OWN, "packs", "models"),
    ],
)
def test_the_folders_on_each_system(monkeypatch, tmp_path, system, variables, data, cache):
    monkeypatch.setattr(platformdirs, "PlatformDirs", system)
    monkeypatch.setattr("platformdirs.windows.get_win_folder", lambda name: str(tmp_path / name))
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in UNSET:
        monkeypatch.delenv(name, raising=False)
    for name, folder in variables.items():
        monkeypatch.setenv(name, str(tmp_path / folder))
    assert (data_folder(), cache_folder()) == (tmp_path / data, tmp_path / cache)


def test_a_user_without_a_home_lacks_only_a_place_for_packs(frm, tmp_path):
    no_account = "import os, pwd\ndel os.environ['HOME']\npwd.getpwuid = {}.__getitem__\n"
    put(tmp_path, PACK | {"site/sitecustomize.py": no_account})
    put(tmp_path, {"course/one.txt": "So x squared plus one.", "course/one.md": "# A\n$x^2+1$"})
    homeless = UNSET | {"HOME": str(tmp_path), "PYTHONPATH": str(tmp_path / "site")}

    assert frm("batch", "course", "--lang", "en", "-f", "json", "-o", "out", env=homeless).returncode == 0
    assert "x^2" in (tmp_path / "out/one.json").read_text()
    refusal = frm("lang", "install", "swiss.yaml", env=homeless).stderr
    assert refusal == "error: this user has no home folder; name a folder in FRM_DATA_DIR\n"
