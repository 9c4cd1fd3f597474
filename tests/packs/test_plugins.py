"""A broken plugin costs one warning, and `frm plugins` and `frm lang list` show what is there."""

import json

import pytest

from tests.packs.helpers import stranger

ANNOTATE = "annotate", "-", "--lang", "en", "--formula", "x + y", "--format", "json"
HOOK = "@hookimpl\ndef {}({}):\n    {}\n"
RULES = "pronunciation_rules"


def pack(content, hook=RULES):
    return HOOK.format(hook, "", f"return {content!r}")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import a_module_that_is_not_there", "ModuleNotFoundError"),
        ("raise SystemExit('giving up')", "giving up"),
        ("def broken(:", "SyntaxError"),
        ("".join(HOOK.format(hook, "", "1 / 0") for hook in (RULES, "base_rule_words", "matchers")), "ZeroDivision"),
        (HOOK.format(RULES, "language", "return {}"), "language"),
        (pack(["en"]), "not a mapping"),
        (pack({"en": 3}), "gave int"),
        (pack({"en": "no/such/folder"}), "no/such/folder"),
        (pack({"en": {"format": 2}}) + pack({"en": {"format": 2}}, "base_rule_words"), "upgrade frm"),
        ("FRM_FORMAT = 2\n" + pack({"en": {"symbols": {"+": {"say": "and", "replace": True}}}}), "upgrade frm"),
    ],
)
def test_one_warning_names_it_and_all_else_works(frm, tmp_path, code, cause):
    done = frm(*ANNOTATE, stdin="We get x plus y.", env=stranger(tmp_path / "site", "wobbly", code))
    assert done.returncode == 0
    assert [each["spoken"] for each in json.loads(done.stdout)["annotations"]] == ["x plus y"]
    (warning,) = done.stderr.splitlines()
    assert warning.startswith("warning: plugin 'wobbly' ")
    assert cause in warning


def test_asking_for_the_language_of_a_broken_plugin_names_the_cause(frm, tmp_path):
    done = frm("translate", "x", "--lang", "it", env=stranger(tmp_path, "italian", "import missing"))
    assert done.returncode == 1
    assert "unknown language 'it'" in done.stderr
    assert "plugin 'italian' cannot be loaded" in done.stderr


def test_two_plugins_of_one_name_both_count(frm, tmp_path):
    stranger(tmp_path, "first", pack({"en": {"symbols": {"+": "alongside"}}}), point="en")
    env = stranger(tmp_path, "second", pack({"en": {"symbols": {"+": "beside"}}}), point="en")
    done = frm("translate", "a+b", "--lang", "en", "--all", env=env)
    assert (done.stdout.splitlines()[:3], done.stderr) == (["a beside b", "a alongside b", "a plus b"], "")


def test_listings(frm, tmp_path):
    stranger(tmp_path, "broken", "import missing")
    stranger(tmp_path, "newer", pack({"qab": {"format": 9}}))
    env = stranger(tmp_path, "toy", pack({"qaa": {"language": {"name": "Toy"}, "symbols": {"+": "kasu"}}}))
    done = frm("plugins", env=env)
    assert f"toy (toy 1.0, {tmp_path})\n  pronunciation_rules: qaa\n" in done.stdout
    assert "lattice-matcher (built in)\n  matchers: lattice\n" in done.stdout
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 2)
    listed = json.loads(frm("plugins", "-f", "json", env=env).stdout)["plugins"]
    assert [each["name"] for each in listed if each["fault"]] == ["broken", "newer"]

    done = frm("lang", "list", env=env)
    rows = {line.split()[0]: line.split()[1:] for line in done.stdout.splitlines()}
    assert rows["qaa"] == ["Toy", "1", "-", "toy", "1.0"]
    assert (rows["de"][0], rows["de"][-2:], rows["qab"][0]) == ("Deutsch", ["built", "in"], "-")
    assert len(done.stderr.splitlines()) == 2
