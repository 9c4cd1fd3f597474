"""The language 'ru' for frm. The pack is the YAML files in this folder."""

from pathlib import Path

from formula_rules import hookimpl


@hookimpl
def pronunciation_rules() -> dict[str, Path]:
    return {"ru": Path(__file__).parent}


@hookimpl
def base_rule_words() -> dict[str, Path]:
    return {"ru": Path(__file__).parent}
