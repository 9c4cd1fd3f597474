"""Writes a new pack: a Python distribution around a folder of YAML, with its test."""

import json
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.packs import schema
from formula_rules.packs.language import Language, load_language
from formula_rules.packs.loading import CODE
from frm_workflows.packs.blank import blank_files, differences
from frm_workflows.packs.json_schema import json_schema
from frm_workflows.packs.needs import Needs, needs_of, relevant

_PYPROJECT = """\
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "{distribution}"
version = "0.1.0"
description = {description}
readme = "README.md"
requires-python = ">=3.11"
dependencies = ["formula-rules"]

[project.entry-points.formula_rules]
{code} = "{module}"

[tool.hatch.build.targets.wheel]
packages = ["{module}"]
"""
_MODULE = '''\
"""The language '{code}' for frm. The pack is the YAML files in this folder."""

from pathlib import Path

from formula_rules import hookimpl


@hookimpl
def pronunciation_rules() -> dict[str, Path]:
    return {{"{code}": Path(__file__).parent}}


@hookimpl
def base_rule_words() -> dict[str, Path]:
    return {{"{code}": Path(__file__).parent}}
'''
_TEST = """\
import subprocess
import sysconfig
from pathlib import Path


def test_the_pack_is_complete_and_every_reading_is_matched():
    frm = Path(sysconfig.get_path("scripts"), "frm")
    pack = Path(__file__).parents[1] / "{module}"
    done = subprocess.run([frm, "lang", "check", "--strict", pack], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
"""
_README = """\
# {distribution}

{name} for `frm`, which finds the formulae spoken in a lecture. The pack is the YAML files in `{module}/`.

| To | Run in this folder |
|---|---|
| see what is faulty or still to do | `frm lang check .` |
| try it | `frm lang install {module}`, then `frm translate 'x^2' --lang {code}` |
| install it as a Python package | `frm lang install .` |
| test it | `pytest` |
"""


def new_pack(
    code: str,
    folder: Path | None = None,
    name: str | None = None,
    extends: str | None = None,
    needs: Needs | None = None,
) -> Path:
    """Returns the folder of the YAML files."""
    if not CODE.fullmatch(code) or len(code) > 35:
        raise FrmError(f"'{code}' is not a language code, such as fr or de-CH")
    code, name = code.replace("_", "-"), " ".join((name or code).split())
    distribution = f"frm-lang-{code.lower()}"
    folder, module = folder or Path(distribution), distribution.replace("-", "_")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FrmError("is there already and is not overwritten; choose another folder with --output", str(folder))
    about = f"format: {schema.FORMAT}\nlanguage:\n  code: {_text(code)}\n  name: {_text(name)}\n"
    if extends is None:
        rules = blank_files(code, load_language("en"), _in_order(needs or {}, code))
        about += "# Letters that transcripts also spell in another way:\n# transliterations: {ä: ae, é: e}\n"
    else:
        parent = load_language(extends).code
        if parent.lower() == code.lower():
            raise FrmError(f"'{code}' cannot extend itself; give the new pack a code such as {code}-XY")
        rules, about = differences(parent), f"{about}  extends: {_text(parent)}\n"
    names = {"code": code, "name": name, "distribution": distribution, "module": module}
    files = {
        "pyproject.toml": _PYPROJECT.format(**names, description=_text(f"{name} for frm.")),
        "README.md": _README.format(**names),
        "pack.schema.json": json_schema() + "\n",
        "tests/test_pack.py": _TEST.format(**names),
        f"{module}/__init__.py": _MODULE.format(**names),
    }
    for file, text in (rules | {"pack.yaml": about}).items():
        files[f"{module}/{file}"] = f"# yaml-language-server: $schema=../pack.schema.json\n{text}"
    write_folder(folder, {file: text.encode("utf-8", "replace") for file, text in files.items()})
    return folder / module


def _in_order(own: Needs, code: str) -> Needs:
    """What the author's decks need, then what other decks do."""
    others = {key: 0.0 for key in needs_of([], []) if key not in own}
    return relevant(own | others, Language(code, []))


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Whole or not at all. A folder that is there is replaced; an empty one, in which the user may stand, is filled."""
    target = folder.resolve()
    draft, old = (target.with_name(f".{target.name}-{os.getpid()}.{end}") for end in ("part", "old"))
    try:
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        if target.is_dir() and not any(target.iterdir()):
            for each in draft.iterdir():
                each.rename(target / each.name)
        else:
            if target.exists():
                target.rename(old)
            draft.rename(target)
    except OSError as error:
        if old.exists():
            old.rename(target)
        raise FrmError(f"cannot be written: {error.strerror or error}", str(folder)) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    shutil.rmtree(old, ignore_errors=True)


def _text(text: str) -> str:
    """Quoted for both YAML and TOML."""
    return json.dumps(text, ensure_ascii=False)
