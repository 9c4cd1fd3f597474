"""The real model."""

from tests.plugins.ocr.boards import board, saved
from tests.programs import only_in

pytestmark = only_in("test-ocr")


def test_a_formula_is_read_from_a_dark_picture(frm, tmp_path):
    (tmp_path / "slide.png").write_bytes(saved(board("y = 2x + 1", ink="white", ground="black")))
    done = frm("slides", "slide.png", "--ocr")
    assert "† y = 2x + 1\n" in done.stdout, done.stderr
    assert [line for line in done.stderr.splitlines() if "Warning" in line or "[transformers]" in line] == []


def test_a_folder_without_the_model_is_refused(frm, tmp_path):
    (tmp_path / "slide.png").write_bytes(saved(board("a = 3b + 4")))
    done = frm("slides", "slide.png", "--ocr", "--ocr-model", ".")
    assert done.returncode == 1
    assert "has no config.json" in done.stderr
