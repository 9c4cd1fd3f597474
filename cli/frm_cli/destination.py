"""Where a result goes, and in which format. All is checked before the slow work begins."""

import os
import shutil
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from formula_rules import FrmError, Result, Source, Transcript, WriteOptions, write_result
from formula_rules.io.files import refuse_overwriting, write_whole
from formula_rules.io.writing import choose_format
from frm_cli import console
from frm_workflows.saved_transcript import check_suffix, transcript_text
from frm_workflows.saving import address_from, is_at_stake, refuse_losing_work, save, untimed_player


class Destination:
    def __init__(self, path: Path | None, format: str | None, options: WriteOptions, inputs: Iterable[object]) -> None:
        self._path = None if str(path) == "-" else path
        self._inputs = [Path(given) for given in inputs if isinstance(given, str | Path)]
        if Path("-") in self._inputs and Path("/dev/stdin").is_file():  # as in `- < talk.srt`
            self._inputs.append(Path("/dev/stdin"))
        self._options = options
        self._carried_review: str | None = None
        self._stored: Result | None = None
        if self._path is not None:
            check_output(self._path, self._inputs)
        self.format = choose_format(format, self._path)
        if options.media:
            self.play(options.media)

    def play(self, media: str) -> None:
        """Name the recording for a page's player."""
        address = address_from(self._path.parent if self._path else Path(), media)
        if address is None:
            console.warn([f"{media}: no such file; the page will look for it there all the same"])
        self._options = replace(self._options, media=address or media)

    def protect(self, inputs: Iterable[Path]) -> None:
        """Name further inputs, such as the files that a deck includes."""
        self._inputs += inputs
        if self._path is not None:
            refuse_overwriting(self._path, self._inputs)

    def protect_inputs_of(self, stored: Result) -> None:
        self._stored = stored

    def reviewed(self, result: Result, review: Path | None) -> Result:
        """The result with the review applied. If a review file is to be written, it carries this one on."""
        if review is None:
            return result
        from frm_workflows.review.draft import Draft
        from frm_workflows.review.wording import Wording

        draft = Draft(Source.open(review), Wording(result))
        if self.format == "csv":
            draft.renew()
            self._carried_review = draft.table.text()
        return draft.review.result

    def write(self, result: Result) -> None:
        if self.format == "html" and self._options.media:
            console.warn(map(str, untimed_player(result)))
        if self._path is None:
            self._print(result)
            return
        text = self._text(result, self._options)
        if self._stored and is_at_stake(self._path, text):
            from frm_workflows.origins import is_input_of

            if is_input_of(self._stored, self._path):
                advice = "choose another name, or delete it if it is not"
                raise FrmError(f"is one of the inputs of this result and is not overwritten; {advice}", str(self._path))
        write_output(self._path, text, self._inputs)
        found = console.counted(len(result.annotations), "spoken formula", "spoken formulae")
        console.note(f"wrote {self._path}: {found}")

    def _text(self, result: Result, options: WriteOptions) -> str:
        return self._carried_review or write_result(result, self.format, options)

    def _print(self, result: Result) -> None:
        options = self._options
        if self.format == "terminal" and sys.stdout.isatty():
            options = replace(options, colour=console.wants_colour(), width=shutil.get_terminal_size().columns)
        text = self._text(result, options)
        if self.format != "terminal" and sys.stdout.isatty():
            text = console.harmless(text.replace("\r\n", "\n"))
        sys.stdout.write(text)


class TranscriptFile:
    """Where `--save-transcript` puts the words. A file that is there may hold corrections, and is never replaced."""

    def __init__(self, path: Path | None, output: Path | None, inputs: Iterable[object]) -> None:
        self._path = path
        if path is None:
            return
        check_suffix(path)
        check_output(path, [Path(given) for given in inputs if isinstance(given, str | Path)])
        if output is not None and output.resolve() == path.resolve():
            raise FrmError("is named for both -o and --save-transcript; choose another name", str(path))

    def write(self, transcript: Transcript) -> None:
        if self._path is None:
            return
        text = transcript_text(transcript, self._path.suffix)
        if not self._path.is_file():
            write_whole(self._path, text)  # Not noted as an output, for it is to become an input.
            console.note(f"wrote {self._path}: the transcript")
        elif self._path.read_bytes() != text.encode():
            advice = "to use it, give it in place of the recording; to replace it, delete it"
            console.warn([f"{self._path}: may hold corrections and is not overwritten; {advice}"])


def write_output(path: Path, content: str | bytes, inputs: Iterable[Path]) -> None:
    console.warn(save(path, content, inputs))


def warn_of_idle_review(*lecture: Path) -> None:
    """For a run without --review. The desk keeps its file beside what it was given: a transcript or a stored result."""
    files = [file for file in lecture if os.path.isfile(file) and any(file.parent.glob("*.[cCtT][sS][vV]"))]  # noqa: PTH113
    if not files:
        return
    from frm_workflows.course.reviews import worked_on_beside

    reviews = {review.resolve(): review for review in map(worked_on_beside, files) if review}
    for review in reviews.values():
        console.warn([f"{review}: holds an editor's decisions, which are applied only with --review"])


def check_output(path: Path, inputs: Iterable[Path]) -> None:
    refuse_losing_work(path, inputs)
    if path.is_dir():
        raise FrmError("is a folder; -o takes the name of a file", str(path))
    if not path.parent.is_dir():
        raise FrmError(f"cannot be written: there is no folder {path.parent}", str(path))
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise FrmError("cannot be written: Permission denied", str(path))
