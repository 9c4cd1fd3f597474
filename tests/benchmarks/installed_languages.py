"""Times a lecture with the built-in languages alone and with all installed packs, side by side.

    python -m tests.benchmarks.installed_languages [--lecture FOLDER] [--rounds N]

FOLDER has a lecture.json; without one, the English demo is taken, where start-up weighs most.
"""

import argparse
import statistics
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from tests.benchmarks.speed import lecture_in, run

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


def ratios(command, measure, rounds):
    """Each is of two runs back to back, since a shared machine's speed changes by more than what is measured."""
    return [run(command).busy_seconds / run(measure).busy_seconds for _ in range(rounds)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lecture", type=Path)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    lecture = lecture_in(options.lecture)
    slides = [word for deck in lecture["slides"] for word in ("--slides", deck)]
    annotate = ["annotate", lecture["transcript"], *slides, "--format", "json"]
    with tempfile.TemporaryDirectory() as name:
        few = frm_in(Path(name, "built-in"), with_packs=False)
        many = frm_in(Path(name, "all"), with_packs=True)
        for frm in (few, many):
            subprocess.run([*frm, "lang", "list"], check=True)
        print("\n| All packs against the built-in ones | Median ratio of CPU time | Quartiles |\n|---|---|---|")
        for title, language in {"with --lang": ["--lang", lecture["lang"]], "detected": []}.items():
            found = ratios([*many, *annotate, *language], [*few, *annotate, *language], options.rounds)
            low, median, high = statistics.quantiles(found)
            print(f"| {title} | {median:.2f} | {low:.2f} to {high:.2f} |", flush=True)


if __name__ == "__main__":
    main()
