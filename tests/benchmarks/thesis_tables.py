"""Measures a table of docs/research/thesis.md or docs/research/training.md, and writes it into its page.

python tests/benchmarks/thesis_tables.py classifiers
python tests/benchmarks/thesis_tables.py profiles DATA...
python tests/benchmarks/thesis_tables.py ablation DATA...
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"

# The thesis's CMC, CLC and IMC, of 43 formulae: its §7.4, §7.6 and appendix A.1.
PUBLISHED = {
    "base-rules": ["3/1/3", "0/0/3", "34/30/27"],
    "similarity": ["20/15/37", "13/10/44", "35/32/40", "34/30/27"],
    "lcmwc": ["34/30/27", "37/33/25"],
    "variable-penalty": [
        "37/33/25",
        "38/34/17",
        "39/35/11",
        "37/34/13",
        "38/34/11",
        "36/32/12",
        "32/29/12",
        "31/28/13",
    ],
    "gap-penalty": [
        *("39/35/11", "38/34/13", "38/34/12", "37/35/12", "37/34/14", "39/35/11", "38/34/12", "37/35/11"),
        *("37/34/12", "38/34/12", "38/34/12", "38/34/11", "38/34/13", "38/34/10", "39/35/12"),
    ],
    "threshold": ["41/36/33", "38/34/22", "38/34/18", "39/35/11", "37/33/13", "35/32/10"],
}


def frm(*arguments):
    command = [Path(sys.executable).with_name("frm"), *arguments, "--format", "json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def table(heading, rows):
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in (heading, ["---"] * len(heading), *rows))


def percent(share):
    return "-" if share is None else f"{share:.0%}"


def figures(counts):
    return "{cmc}/{clc}/{imc}".format(**counts), percent(counts["recall"]), percent(counts["precision"])


def classifiers(data):
    parts = ("training", "test", "unseen")
    rows = [
        [
            row["classifier"] + (", tuned and balanced" if row["tuned"] else ""),
            *(
                " / ".join(f"{row[part][key]:.2f}" for part in parts)
                for key in ("roc_auc", "sensitivity", "specificity")
            ),
        ]
        for row in frm("train", DOCS / "examples/labelled/words-de.txt", "--compare")["classifiers"]
    ]
    return table(["Training / test / unseen words", "ROC AUC", "Sensitivity", "Specificity"], rows)


def profiles(data):
    thesis, default = (frm("evaluate", *data, "--profile", name)["data"] for name in ("thesis", "default"))
    rows = [
        [one["name"], one["wanted"], *figures(one), *figures(other)] for one, other in zip(thesis, default, strict=True)
    ]
    columns = [column for name in ("Thesis", "Default") for column in (f"{name}: CMC/CLC/IMC", "Recall", "Precision")]
    return table(["Data", "Formulae", *columns], rows)


def ablation(data):
    tables = []
    for experiment in frm("evaluate", *data, "--ablation")["ablation"]:
        ours, published = experiment["rows"], PUBLISHED[experiment["name"]]
        rows = [[row["name"], theirs, *figures(row)] for row, theirs in zip(ours, published, strict=False)]
        heading = [experiment["title"], "Published, of 43", f"Ours, of {ours[0]['wanted']}", "Recall", "Precision"]
        tables.append(table(heading, rows))
    return "\n\n".join(tables)


def main():
    measurements = {measure.__name__: measure for measure in (classifiers, profiles, ablation)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", choices=measurements)
    parser.add_argument("data", nargs="*", help="labelled data, as for frm evaluate")
    options = parser.parse_args()
    print(measured := measurements[options.table](options.data))
    page = DOCS / "research" / ("training.md" if options.table == "classifiers" else "thesis.md")
    place = re.compile(rf"(?<=<!-- table: {options.table} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    page.write_text(place.sub(lambda _: f"\n{measured}\n\n", page.read_text("utf-8"), count=1), "utf-8")


if __name__ == "__main__":
    main()
