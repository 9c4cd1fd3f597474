"""frm as a user gets it: built, installed outside the checkout, and given French. This needs a package index."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.workflows.desk.running import Running

ROOT = Path(__file__).parents[1]
DEMO = ROOT / "docs" / "examples" / "de"
SOURCES = ("pyproject.toml", "README.md", "LICENSE", "formula_rules", "cli", "plugins", "languages")
TOOLS = Path(sysconfig.get_path("scripts"))
UV = TOOLS / "uv"
NO_COMPILER = ("--only-binary", ":all:")

pytestmark = pytest.mark.xdist_group("install")


def run(*command, cwd=None, stdin=None, env=None, fails=False):
    inherited = {key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "VIRTUAL_ENV", "UV")}
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        input=stdin,
        env=inherited | (env or {}),
        capture_output=True,
        encoding="utf-8",
    )
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    return done.stderr if fails else done.stdout


def on_path(*programs, folder):
    """An environment with these programs and the system's, but none of the developer's."""
    (folder / "path").mkdir()
    for program in programs:
        (folder / "path" / program.name).symlink_to(program)
    return {"PATH": f"{folder / 'path'}{os.pathsep}{os.defpath}"}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("source")
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        else:
            shutil.copy(ROOT / name, folder)
    author = "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
        run("git", *arguments, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheels(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for project in (source, source / "languages" / "frm-lang-fr"):
        run(UV, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, project)
    return next(folder.glob("formula_rules-*.whl")), next(folder.glob("frm_lang_fr-*.whl"))


def fresh_venv(folder, *packages):
    run(UV, "venv", "--python", sys.executable, folder / "venv")
    run(UV, "pip", "install", "--python", folder / "venv/bin/python", *packages)
    return folder / "venv/bin/frm"


def annotates_the_demo(frm, folder):
    demo = shutil.copytree(DEMO, folder / "demo")
    arguments = "annotate", "transcript.txt", "--slides", "slides.tex"
    annotations = json.loads(run(frm, *arguments, "--format", "json", cwd=demo))["annotations"]
    assert len(annotations) >= 5
    assert all(each["mathml"].startswith("<math") for each in annotations)
    assert "@font-face" in run(frm, *arguments, "--format", "html", cwd=demo)


def opens_the_desk(frm, demo):
    desk = Running(demo, ["transcript.txt", "--slides", "slides.tex", "--no-browser"], {"PYTHONPATH": ""}, frm)
    statuses = {desk.ask(path).status for path in ("", "assets/main.js", "assets/maths.woff2", "lectures/0/review")}
    desk.kill()
    assert statuses == {200}


def takes_and_drops_french(frm, french, env):
    annotate = frm, "annotate", "-", "--lang", "fr", "--formula", r"y = \frac{1}{x+1}", "--format", "json"
    assert "unknown language 'fr'" in run(*annotate, stdin="", fails=True)
    assert "Installed frm-lang-fr" in run(frm, "lang", "install", french, env=env)
    result = json.loads(run(*annotate, stdin="Prenons un sur x plus un."))
    assert [each["latex"] for each in result["annotations"]] == [r"\frac{1}{x+1}"]
    assert "Removed frm-lang-fr" in run(frm, "lang", "remove", "fr", env=env)
    assert "Français" not in run(frm, "lang", "list")


def tiny_wheel(folder, module, version, entry_points):
    about, path = f"{module}-{version}.dist-info", folder / f"{module}-{version}-py3-none-any.whl"
    files = {
        f"{module}.py": "",
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {module.replace('_', '-')}\nVersion: {version}\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/entry_points.txt": entry_points,
    }
    files[f"{about}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{about}/RECORD"])
    with zipfile.ZipFile(path, "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return path


def upgrades_by_name(frm, folder, env):
    index = folder / "index"
    index.mkdir()
    (folder / "uv.toml").write_text(f"no-index = true\nfind-links = [{json.dumps(str(index))}]\n")
    env = env | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(index), "UV_CONFIG_FILE": str(folder / "uv.toml")}
    for version in ("1.0", "2.0"):
        tiny_wheel(index, "frm_lang_qaa", version, "[formula_rules]\nqaa = frm_lang_qaa\n")
        assert f"Installed frm-lang-qaa {version}" in run(frm, "lang", "install", "frm-lang-qaa", env=env)


def test_the_wheel_in_a_venv_without_pip_or_uv(wheels, tmp_path):
    frm = fresh_venv(tmp_path, *NO_COMPILER, wheels[0])
    annotates_the_demo(frm, tmp_path)
    opens_the_desk(frm, tmp_path / "demo")
    takes_and_drops_french(frm, wheels[1], on_path(folder=tmp_path))


def test_from_git_with_a_new_pack_from_its_folder(source, tmp_path):
    frm, env = fresh_venv(tmp_path, f"git+{source.as_uri()}"), on_path(UV, Path(shutil.which("git")), folder=tmp_path)
    annotates_the_demo(frm, tmp_path)
    takes_and_drops_french(frm, f"git+{source.as_uri()}#subdirectory=languages/frm-lang-fr", env)
    run(frm, "lang", "new", "de-CH", "--extends", "de", cwd=tmp_path)
    for _ in range(2):
        assert "Installed frm-lang-de-ch" in run(frm, "lang", "install", "frm-lang-de-ch", cwd=tmp_path, env=env)
    assert "de-CH: " in run(frm, "translate", "x^2")
    (tmp_path / "frm-lang-de-ch" / "pyproject.toml").write_text("[project")
    assert "cannot install" in run(frm, "lang", "install", "frm-lang-de-ch", cwd=tmp_path, env=env, fails=True)


def test_the_plugin_of_the_tutorial(wheels, tmp_path):
    frm, env = fresh_venv(tmp_path, wheels[0]), on_path(UV, folder=tmp_path)
    tutorial = (ROOT / "docs/reference/plugins.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"<!-- file: (\S+) -->\n```\w*\n(.*?)```", tutorial, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert "Installed frm-glossary" in run(frm, "lang", "install", ".", cwd=tmp_path, env=env)
    glossary = run(frm, "annotate", "-", "-l", "en", "--formula", "x+y", "-f", "glossary", stdin="Take x plus y.")
    assert glossary == "x + y: x plus y\n"
    assert "Removed frm-glossary" in run(frm, "lang", "remove", "glossary", env=env)


def test_by_name_in_a_venv_with_pip(wheels, tmp_path):
    frm = fresh_venv(tmp_path, wheels[0], "pip")
    takes_and_drops_french(frm, "frm-lang-fr", {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(wheels[1].parent)})


def test_under_uv_tool(wheels, tmp_path):
    folders = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    run(UV, "tool", "install", "--python", sys.executable, wheels[0], env=folders)
    env = on_path(UV, folder=tmp_path)
    takes_and_drops_french(tmp_path / "bin/frm", wheels[1], env)
    upgrades_by_name(tmp_path / "bin/frm", tmp_path, env)


def test_under_pipx(wheels, tmp_path):
    pipx = fresh_venv(tmp_path, "pipx").with_name("pipx")
    env = on_path(UV, pipx, folder=tmp_path)
    folders = {f"PIPX_{name}": str(tmp_path / name.lower()) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(pipx, "install", "--backend", "uv", wheels[0], env=env | folders)
    takes_and_drops_french(tmp_path / "bin_dir/frm", wheels[1], env)
    upgrades_by_name(tmp_path / "bin_dir/frm", tmp_path, env)


def test_under_the_pipx_of_debian_12(wheels, tmp_path):
    pipx = fresh_venv(tmp_path, "pipx==1.1.0", "pip").with_name("pipx")
    env = on_path(pipx, folder=tmp_path) | {"PIPX_SHARED_LIBS": str(tmp_path / "venv")}  # Or it fetches its own pip.
    folders = {f"PIPX_{name}": str(tmp_path / name.lower()) for name in ("HOME", "BIN_DIR")}
    # pipx makes the environment for an empty program, and uv puts frm into it, far quicker than pip would.
    tiny_wheel(tmp_path, "host", "1.0", "[console_scripts]\nhost = host:main\n")
    run(pipx, "install", "host", env=env | folders | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)})
    frm = tmp_path / "home/venvs/host/bin/frm"
    run(UV, "pip", "install", "--python", frm.with_name("python"), wheels[0])
    upgrades_by_name(frm, tmp_path, env)
    assert "Removed frm-lang-qaa" in run(frm, "lang", "remove", "qaa", env=env)
    assert "qaa" not in run(frm, "plugins")
    assert "qaa" not in run(pipx, "list", "--include-injected", env=env | folders)
