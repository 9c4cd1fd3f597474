"""What the user asks of the reading reaches a deck's reader."""

from pathlib import Path

import pytest

from formula_rules import Annotator, Deck, Reader, ReadOptions, Slide, Source, hookimpl
from tests.cli.lectures import SAID, SLIDES, put

ASKED = ReadOptions(ocr=True, allow_includes=(Path("shared"),))


def asked_for(options):
    """Without the recogniser, which is filled in for the reader."""
    return repr((options.ocr, options.allow_includes))


class Echo:
    """Gives the options as the title of its one slide."""

    @hookimpl
    def slide_readers(self):
        return {"echo": Reader(lambda source: Deck((Slide(asked_for(source.options)),)), suffixes=(".echo",))}


@pytest.mark.parametrize("pages", [None, "1"])
def test_a_reader_sees_the_options_of_the_call_or_else_of_the_source(pages):
    annotator = Annotator("en", plugins=[Echo()])
    plain = Source("deck.echo", b"")
    assert annotator.prepare(plain, pages=pages, options=ASKED).slides[0].title == asked_for(ASKED)
    assert annotator.prepare(plain, pages=pages).slides[0].title == asked_for(ReadOptions())
    assert annotator.prepare(Source("deck.echo", b"", options=ASKED), pages=pages).slides[0].title == asked_for(ASKED)


def test_a_course_is_redone_when_the_options_change(frm, tmp_path):
    put(tmp_path, {"course/talk.srt": SAID, "course/talk.tex": SLIDES, "shared/macros.tex": ""})
    batch = "batch", "course", "-o", "site", "--lang", "en", "-f", "json"
    assert "1 written" in frm(*batch).stderr
    assert "1 written" in frm(*batch, "--allow-includes", "shared").stderr
    assert "1 unchanged" in frm(*batch, "--allow-includes", "shared").stderr


def test_a_folder_for_includes_must_exist(frm, tmp_path):
    put(tmp_path, {"talk.tex": SLIDES})
    done = frm("slides", "talk.tex", "--allow-includes", "nowhere")
    assert done.returncode == 2
    assert "'nowhere' does not exist" in done.stderr
