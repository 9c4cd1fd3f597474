from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

from formula_rules import hookimpl

ROOT = Path(__file__).parents[2]


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text), encoding="utf-8")
    return folder


def plugin(packs):
    """A plugin that answers both hooks with these packs, by code."""
    return SimpleNamespace(pronunciation_rules=hookimpl(lambda: packs), base_rule_words=hookimpl(lambda: packs))


def stranger(site, name, code, point=None):
    """Lays out a distribution as an installer would, and gives the environment in which `frm` finds it."""
    files = {
        f"{name}-1.0.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n",
        f"{name}-1.0.dist-info/entry_points.txt": f"[formula_rules]\n{point or name} = {name}\n",
        f"{name}.py": "from formula_rules import hookimpl\n" + dedent(code),
    }
    return {"PYTHONPATH": str(put(site, files))}


def found(annotator, sentence, deck):
    return [(each.spoken, each.latex) for each in annotator.match(sentence, [deck] if isinstance(deck, str) else deck)]
