"""Imports point inward and downward. docs/architecture.md says what each part holds."""

import ast
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ENGINE = ROOT / "formula_rules"
# A part may import only those before it.
ENGINE_PARTS = [
    *("errors", "latex", "model", "hookspecs", "registry", "io", "settings"),
    *("packs", "translation", "naming", "classification", "speech", "matching", "dictation", "timeline"),
    *("prepared", "overruling", "pipeline", "live", "advice", "annotator", "evaluation", "__init__"),
]
# For each package, how the names of the modules begin that it must not import.
FORBIDDEN = {
    "formula_rules": ("frm_", "typer", "rich", "pypdf", "markdown_it"),
    "plugins": ("frm_cli", "frm_workflows", "frm_lang", "typer"),
    "languages": ("frm_cli", "frm_workflows", "frm_plugins"),
    "cli/frm_workflows": ("frm_cli", "typer", "rich"),
}


def nodes_of(file):
    return ast.walk(ast.parse(file.read_text(encoding="utf-8")))


def imports_of(file):
    for node in nodes_of(file):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def part_of(file):
    return file.relative_to(ENGINE).parts[0].removesuffix(".py")


@pytest.mark.parametrize("package", FORBIDDEN)
def test_no_package_imports_one_further_out(package):
    imports = {(file.name, name) for file in (ROOT / package).rglob("*.py") for name in imports_of(file)}
    assert imports
    assert [(file, name) for file, name in imports if name.startswith(FORBIDDEN[package])] == []


def test_every_part_of_the_engine_has_its_place():
    assert {part_of(file) for file in ENGINE.rglob("*.py")} == set(ENGINE_PARTS)


def test_the_parts_of_the_engine_import_only_downward():
    upward = []
    for file in ENGINE.rglob("*.py"):
        if part_of(file) == "hookspecs":  # It names the type of every hook, for the type checker alone.
            continue
        allowed = ENGINE_PARTS[: ENGINE_PARTS.index(part_of(file)) + 1]
        own_imports = [name for name in imports_of(file) if name.startswith("formula_rules.")]
        upward += [(file.name, name) for name in own_imports if name.split(".")[1] not in allowed]
    assert upward == []


def test_no_two_classes_of_the_engine_share_a_name():
    classes = [node for file in ENGINE.rglob("*.py") for node in nodes_of(file) if isinstance(node, ast.ClassDef)]
    names = Counter(node.name.lstrip("_") for node in classes)
    assert [name for name, count in names.items() if count > 1] == []
