"""The format of a pack as a JSON Schema, which gives editors completion and help."""

import json
from collections.abc import Mapping
from typing import Any

from formula_rules.packs import inflections, labels, passages, schema, sounds
from formula_rules.packs.file_words import FILE_WORDS
from formula_rules.packs.loading import CODE

Json = dict[str, Any]

# An editor takes `0`, `no` and an empty entry for values of other types; frm reads them all as text.
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_TEXTS = {"$ref": "#/definitions/texts"}
_RULE = {
    "say": "What people say, the most natural first: a | b is a choice, [a] optional, {slot} a part, ~2 a cost",
    "hear": "What is understood too but never printed, such as a recogniser's mistakes",
}


def json_schema() -> str:
    symbol = {"anyOf": [_TEXTS, _rule({})]}
    about = {key: {"type": "string", "pattern": f"^{CODE.pattern}$"} for key in schema.ABOUT} | {"name": _TEXT}
    by_value = {"type": ["object", "null"], "propertyNames": {"pattern": "^[0-9]+$"}, "additionalProperties": _TEXTS}
    by_text = {"type": ["object", "null"], "additionalProperties": _TEXT}
    numbers = _described(schema.NUMBER_TABLES, by_value) | _described(schema.NUMBER_WORDS, _TEXTS)
    sections = {
        "format": {"description": "The version of the format", "const": schema.FORMAT},
        "language": {
            "description": "The language that the rules are for",
            "anyOf": [
                about["code"],
                _closed({key: {"description": text} | about[key] for key, text in schema.ABOUT.items()}),
            ],
        },
        "symbols": _open("Readings by LaTeX: a symbol, a macro, or notation in which #1 is any part", symbol),
        "structures": _closed({name: _structure(each) for name, each in schema.structures().items()}),
        "words": _closed(_described(schema.WORD_LISTS, _TEXTS)),
        "numbers": _closed(numbers),
        "transliterations": _open("Letters that a transcript may spell otherwise, as in ä: ae", _TEXT),
        "inflections": {
            "description": "The forms of words, which are all heard alike",
            "type": ["array", "null"],
            "items": _inflections(),
        },
        "sounds": _closed(_described(sounds.TABLES, by_text) | _described(sounds.GROUPS, _TEXTS)),
        "base_rules": _closed(_described(schema.BASE_RULES, _TEXTS)),
        "names": _closed(_name_settings() | _described(schema.NAME_LISTS, _TEXTS)),
        "passages": {
            "description": "Words that are a formula as a whole, or never are",
            "type": ["array", "null"],
            "items": _closed(_described(passages.KEYS, _TEXT)) | {"required": ["words"]},
        },
        "labels": _closed({name: _label(about) for name, about in labels.LABELS.items()}),
        "file_words": _closed(_described(FILE_WORDS, _TEXTS)),
    }
    root = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of a language pack or of a course's rules for frm",
        **_closed(sections),
        "definitions": {"texts": {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}, "rule": _rule_keys()},
    }
    return json.dumps(root, ensure_ascii=False, indent=1)


def _inflections() -> Json:
    agrees = {"description": inflections.PARTS["agrees"], "type": "boolean"}
    return _closed(_described(inflections.PARTS, _TEXTS) | {"agrees": agrees}) | {"required": ["stems", "endings"]}


def _label(about: str) -> Json:
    if "{count}" not in about:
        return {"description": about} | _TEXT
    return {"description": about, "anyOf": [_TEXT, _closed(dict.fromkeys(labels.PLURAL_FORMS, _TEXT))]}


def _name_settings() -> Json:
    values: Json = {"patterns": _TEXTS, "head": {"enum": [*schema.NAME_HEADS, "", None]}, "learn": {"type": "boolean"}}
    return {key: {"description": text, "allOf": [values[key]]} for key, text in schema.NAME_SETTINGS.items()}


def _rule_keys() -> Json:
    return _described(_RULE, _TEXTS) | {
        "example": _open("Formulae, each with one way to say it; `frm lang check` runs them", _TEXT),
        "replace": {"description": "Drop the readings of earlier packs", "type": "boolean"},
    }


def _rule(further: Json) -> Json:
    return _closed({key: {"$ref": f"#/definitions/rule/{key}"} for key in _rule_keys()} | further)


def _structure(structure: schema.Structure) -> Json:
    when = _closed(dict.fromkeys((*structure.slots, *structure.tests), _TEXTS))
    classes = f"What a part must be: a formula, or one of {', '.join(schema.CLASSES)}"
    one = {"anyOf": [_TEXT, _rule({"when": {"description": classes} | when})]}
    slots = " ".join(f"{{{slot}}}" for slot in structure.slots) or "none"
    description = f"{structure.about}, as in {structure.example}. Slots: {slots}"
    return {"description": description, "anyOf": [one, {"type": "array", "items": one}]}


def _described(descriptions: Mapping[str, str], value: Json) -> Json:
    return {name: {"description": text, "allOf": [value]} for name, text in descriptions.items()}


def _closed(properties: Json) -> Json:
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _open(description: str, value: Json) -> Json:
    return {"description": description, "type": ["object", "null"], "additionalProperties": value}
