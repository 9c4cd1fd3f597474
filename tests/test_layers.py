import ast
from pathlib import Path

ENGINE = Path(__file__).parents[1] / "formula_rules"
OUTER = ("frm_", "typer", "rich", "pypdfium2", "pdfminer")


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def test_the_engine_imports_no_pack_plugin_or_terminal_code():
    imports = {(file.name, name) for file in ENGINE.rglob("*.py") for name in imports_of(file)}
    assert ("registry.py", "pluggy") in imports
    assert [(file, name) for file, name in imports if name.startswith(OUTER)] == []
