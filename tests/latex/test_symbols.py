from formula_rules.latex import symbols
from formula_rules.latex.parser import parse, unknown_commands
from formula_rules.latex.plain import to_ascii

KINDS = "letter ordinary prefix postfix operator relation punctuation dots function big accent open close"


def test_look_ups():
    assert [symbols.canonical(name) for name in (r"\le", r"\not\le", r"\foo")] == [r"\leq", r"\nleq", r"\foo"]
    assert [symbols.kind(name) for name in ("x", r"\not\ll", r"\notx")] == ["letter", "relation", None]
    assert [symbols.character(name) for name in (r"\to", r"\not=", r"\foo")] == ["→", "≠", None]
    assert [symbols.command_for(sign) for sign in "≤−µ☃"] == [r"\leq", "-", r"\mu", None]


def test_the_table_is_large_and_consistent():
    table = symbols.table()
    assert len(table) >= 650
    assert {entry.kind for entry in table.values()} == set(KINDS.split())
    for entry in table.values():
        if entry.alias_of:
            assert (table[entry.alias_of].alias_of, table[entry.alias_of].kind) == ("", entry.kind)


def test_every_entry_is_read_by_name_and_by_character():
    for entry in symbols.table().values():
        for written in {entry.name, entry.name if entry.character.isascii() else entry.character}:
            row = parse(f"a {written} {{b}}")
            assert not unknown_commands(row)
            assert "?" not in to_ascii(row) or entry.name in ("?", r"\questeq")
