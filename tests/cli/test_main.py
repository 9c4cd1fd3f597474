import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from frm_cli.main import COMMANDS

MANUAL = (Path(__file__).parents[2] / "docs/reference/cli.md").read_text("utf-8")


def test_version(frm):
    assert frm("--version").stdout == f"frm {version('formula-rules')}\n"


def test_without_arguments_every_command_is_listed(frm):
    listed = frm().stdout
    assert [name for name in COMMANDS if f"\n  {name} " not in listed or f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(frm, command):
    assert re.search(rf"Examples?:\n +frm {command}", frm(command, "--help").stdout)


@pytest.mark.parametrize("command", ["annotate", "slides", "translate", "render", "batch", "review"])
def test_the_manual_has_every_option(frm, command):
    options = set(re.findall(r"(?m)^  (?:-\w, )?(--[a-z-]+)", frm(command, "--help").stdout)) - {"--help"}
    assert options
    assert [option for option in options if not re.search(f"`{option}[ `]", MANUAL)] == []


@pytest.mark.parametrize(
    "arguments", [["anotate"], ["annotate"], ["annotate", "a", "--bogus"], ["render", "a", "--lines=0"]]
)
def test_a_wrong_command_line_gets_one_line(frm, arguments):
    done = frm(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(r"error: .* --help'\.\n", done.stderr)


@pytest.mark.parametrize("arguments", [["--help"], ["translate", "x^2+1"]])
def test_quick_commands_import_nothing_heavy(frm, arguments):
    done = frm(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +(\w+)", done.stderr))
    assert done.returncode == 0
    assert "typer" in imported
    assert not imported & {"numpy", "wordfreq", "sklearn", "rich", "starlette", "uvicorn"}


def test_a_reader_that_stops_early_ends_the_stream_quietly():
    command = [Path(sys.executable).with_name("frm"), "translate", "+".join(["x^2"] * 30), "--lang", "en", "--all"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"x squared plus x squared")
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a limit on a process's memory")
def test_running_out_of_memory_gets_one_line(tmp_path):
    (tmp_path / "talk.txt").write_text("x plus y and so on " * 1_000_000)
    limited = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (150_000_000, -1))"
    program = [sys.executable, "-c", f"{limited}; from frm_cli.main import main; main()"]
    arguments = ["annotate", "talk.txt", "--formula", "x+y", "--lang", "en"]
    done = subprocess.run([*program, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(r"error: out of memory; .*\n", done.stderr)
