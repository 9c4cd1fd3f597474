"""Runs the README and the manual.

Each page runs in its own copy of docs/examples. Blocks marked `sh` or `python` are run, one after `<!-- file: NAME -->`
is saved under that name, and one after `<!-- output -->` must be in what the block before it printed.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
NAMES = [page.relative_to(ROOT).as_posix() for page in PAGES]
BLOCK = re.compile(r"^(?:<!-- (output|file: \S+) -->\n+)?(`{3,})(\w*)\n(.*?)^\2$", re.MULTILINE | re.DOTALL)
RUNNERS = {"sh": ["bash", "-euo", "pipefail", "-c"], "python": [sys.executable, "-c"]}


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("page", PAGES, ids=NAMES)
def test_the_commands_run_and_print_what_the_page_shows(page, tmp_path):
    folder = shutil.copytree(ROOT / "docs/examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment, printed = os.environ | {"PATH": path, "FRM_DATA_DIR": str(tmp_path / "data")}, ""
    for mark, _, language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if mark == "output":
            for part in re.split(r"^\s*…\s*$", code, flags=re.MULTILINE):
                assert squeezed(part) in squeezed(printed)
        elif mark:
            file = folder / mark.removeprefix("file: ")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(code, encoding="utf-8")
        elif language in RUNNERS:
            command = [*RUNNERS[language], code]
            done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8")
            assert done.returncode == 0, f"{code}\n{done.stderr}"
            printed = done.stdout


@pytest.mark.parametrize("page", PAGES, ids=NAMES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose)):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [name for name in NAMES[1:] if f"]({name})" not in readme] == []


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_the_demo_runs_as_the_makefile_has_it(tmp_path):
    shutil.copytree(ROOT / "docs/examples", tmp_path / "docs/examples")
    command = ["make", "-f", ROOT / "Makefile", "demo", "-o", ".venv/installed", f"BIN={Path(sys.executable).parent}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert "e⁻ˣ" in done.stdout
    assert "*[x² + y² = z²]" in done.stdout
    assert "<math" in (tmp_path / "build/demo.html").read_text(encoding="utf-8")
