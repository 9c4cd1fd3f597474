"""Folders of YAML in the user's data folder."""

import shutil

import pytest

from tests.packs.helpers import put, stranger

SWISS = "language: {code: de-CH, extends: de}\nsymbols: {'-': wäg}\n"


@pytest.fixture
def run(frm, tmp_path):
    return lambda *arguments, env=None: frm(*arguments, env={"FRM_DATA_DIR": str(tmp_path / "data")} | (env or {}))


def readings(run, code, env=None):
    return run("translate", "a-b", "--lang", code, "--all", env=env).stdout.splitlines()


def test_install_use_update_and_remove(run, tmp_path):
    put(tmp_path, {"swiss/pack.yaml": SWISS, "swiss/old.yml": "", "swiss/__init__.py": "raise SystemExit(9)"})
    assert run("lang", "install", "swiss").returncode == 0
    stored = tmp_path / "data/packs/de-CH/swiss"
    assert sorted(file.name for file in stored.iterdir()) == ["old.yml", "pack.yaml"]
    shutil.rmtree(tmp_path / "swiss")
    assert readings(run, "de-CH")[:2] == ["a wäg b", "a minus b"]
    assert str(stored) in run("lang", "list").stdout

    put(tmp_path, {"swiss/pack.yaml": SWISS.replace("wäg", "ab")})
    run("lang", "install", "swiss")
    assert [file.name for file in stored.parent.rglob("*")] == ["swiss", "pack.yaml"]
    assert readings(run, "de-CH")[0] == "a ab b"
    assert run("lang", "remove", "de-ch").returncode == 0
    assert "de-CH" not in run("lang", "list").stdout


def test_several_for_one_language_outrank_installed_packages(run, tmp_path):
    code = "@hookimpl\ndef pronunciation_rules():\n    return {'de': {'symbols': {'-': 'fremd'}}}"
    env = stranger(tmp_path / "site", "zzz", code)
    for name in ("zwei", "eins"):
        put(tmp_path, {f"{name}.yaml": f"language: de\nsymbols: {{'-': {name}}}"})
        run("lang", "install", f"{name}.yaml")
    assert readings(run, "de", env)[:4] == ["a zwei b", "a eins b", "a fremd b", "a minus b"]
    assert "name one of de/eins, de/zwei" in run("lang", "remove", "de").stderr
    assert run("lang", "remove", "de/zwei").returncode == run("lang", "remove", "de").returncode == 0
    assert "built in" in run("lang", "remove", "de").stderr
    assert readings(run, "de")[0] == "a minus b"


def test_a_pack_of_a_newer_format_costs_a_warning_and_can_be_removed(run, tmp_path):
    put(tmp_path, {"data/packs/de/future/pack.yaml": "format: 2"})
    done = run("translate", "a-b", "--lang", "de")
    (warning,) = done.stderr.splitlines()
    assert ("a minus b" in done.stdout, "future" in warning, "upgrade frm" in warning) == (True, True, True)
    assert run("lang", "remove", "future").returncode == 0
    assert run("translate", "a-b", "--lang", "de").stderr == ""


@pytest.mark.parametrize(
    ("source", "content", "cause"),
    [
        ("pack.yaml", "symbols: {x: ics}", "names no language"),
        ("pack.yaml", "language: ../../it", "not a language code"),
        ("pack.yaml", "language: {code: it, extends: zz}", "is not installed"),
        ("pack.yaml", "language: {code: de, extends: de}", "cannot extend itself"),
        ("pack.yaml", "format: 2", "upgrade frm"),
        ("no/such/folder", "", "no such file"),
        ("missing.whl", "", "no such file"),
        ("it", "", "is a language code"),
    ],
)
def test_install_refuses_and_stores_nothing(run, tmp_path, source, content, cause):
    put(tmp_path, {"pack.yaml": content})
    done = run("lang", "install", source)
    assert (done.returncode, cause in done.stderr) == (1, True)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("name", ["zz", "pyyaml", "..", ""])
def test_remove_takes_nothing_but_packs_and_plugins(run, name):
    assert "no pack or plugin" in run("lang", "remove", name).stderr
