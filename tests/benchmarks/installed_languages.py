"""Times a lecture with the built-in languages alone and with all installed packs, side by side.

    python -m tests.benchmarks.installed_languages [--lecture FOLDER] [--rounds N]

FOLDER has a lecture.json; without one, the English demo is taken, where start-up weighs most.
"""

import argparse
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from tests.benchmarks.speed import compare, lecture_in

# Runs `frm` with the packages of one folder, and no others.
FRM_FROM_FOLDER = """
import site, sys
site.addsitedir(sys.argv.pop(1))
from importlib.metadata import entry_points
entry_points(group="console_scripts")["frm"].load()()
"""


def frm_in(folder, with_packs):
    """The command for a copy of this environment, which is made of links."""
    folder.mkdir()
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        is_pack = entry.name.startswith("frm_lang_") and entry.suffix == ".dist-info"
        if with_packs or not is_pack:
            (folder / entry.name).symlink_to(entry)
    return [sys.executable, "-S", "-c", FRM_FROM_FOLDER, folder]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lecture", type=Path)
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    lecture = lecture_in(options.lecture)
    slides = [word for deck in lecture["slides"] for word in ("--slides", deck)]
    annotate = ["annotate", lecture["transcript"], *slides, "--format", "json"]
    with tempfile.TemporaryDirectory() as name:
        programs = {
            "built in": frm_in(Path(name, "built-in"), with_packs=False),
            "all": frm_in(Path(name, "all"), with_packs=True),
        }
        commands = {}
        for kind, frm in programs.items():
            print(f"\nLanguages, {kind}:", flush=True)
            subprocess.run([*frm, "lang", "list"], check=True)
            commands[f"{kind}, with --lang"] = [*frm, *annotate, "--lang", lecture["lang"]]
            commands[f"{kind}, detected"] = [*frm, *annotate]
        compare("Installed languages", commands, options.rounds)


if __name__ == "__main__":
    main()
