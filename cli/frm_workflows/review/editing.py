"""Sets single decisions in a review file, or takes them back, while others may be saving it too."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from formula_rules import FrmError, Result, Source
from formula_rules.io.files import write_whole
from frm_plugins.outputs.review.model import Reviewed
from frm_plugins.outputs.review.sheet import write_review
from frm_workflows.review.draft import Draft
from frm_workflows.review.verdicts import Change, ConflictError, Verdict
from frm_workflows.review.wording import Wording

__all__ = ["Change", "ConflictError", "ReviewFile", "State", "Verdict"]

_PATIENCE_SECONDS = 30
_ATTEMPTS = 3


@dataclass(frozen=True)
class State:
    """`result` has the file applied. `revision` changes whenever the file does, and is empty while there is none."""

    verdicts: tuple[Verdict, ...]
    result: Result
    revision: str


class ReviewFile:
    """The review file at `path`, for a result to which no review was applied. The first change begins it."""

    def __init__(self, path: Path, result: Result) -> None:
        self.path = path
        self._wording = Wording(result)
        self._last: State | None = None
        self._unchanged: dict[str, Draft] = {}  # The last one read, by its revision: the next change may use it up.

    def read(self) -> State:
        data, state = self._saved(), self._last
        if state is None or state.revision != _revision(data):
            state = self._last = self._state(data)
        return state

    def change(self, *changes: Change) -> State:
        """Makes all of the changes or none. Raises ConflictError if someone else decided one of their places."""
        with self._locked():
            for _ in range(_ATTEMPTS):
                saved = self._saved()
                draft = self._unchanged.pop(_revision(saved), None) or self._draft(saved)
                if not draft.change(changes):
                    return self.read()
                data = draft.table.text().encode("utf-8", "replace")
                state = self._state(data)
                self._check_effect(changes, state)
                if self._saved() == saved:  # A spreadsheet does not ask for the lock.
                    write_whole(self.path, data)
                    self._last = state
                    return state
        raise ConflictError("another program keeps changing it; try again", str(self.path))

    def _check_effect(self, changes: tuple[Change, ...], state: State) -> None:
        wanted = {change.after for change in changes} - {change.before for change in changes}
        if wanted - {None, *state.verdicts}:
            raise FrmError("cannot hold this decision; choose other ends for it", str(self.path))

    def _saved(self) -> bytes | None:
        return Source.open(self.path).data if os.path.lexists(self.path) else None

    def _draft(self, data: bytes | None) -> Draft:
        if data is None:
            data = write_review(self._wording.result).encode("utf-8", "replace")
        return Draft(Source(str(self.path), data), self._wording)

    def _state(self, data: bytes | None) -> State:
        result = self._wording.result
        # A stored result may hold decisions, with which the file will begin.
        if data is None and not any(isinstance(one, Reviewed) for one in (*result.annotations, *result.near_misses)):
            return State((), result, "")
        draft = self._draft(data)
        self._unchanged = {_revision(data): draft}
        return State(draft.verdicts, draft.review.result, _revision(data))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        target = self.path.resolve()
        try:
            with FileLock(target.with_name(f".{target.name}.lock"), timeout=_PATIENCE_SECONDS):
                yield
        except Timeout:
            raise FrmError("is being saved by another frm, which does not finish", str(self.path)) from None
        except OSError as error:
            raise FrmError(f"cannot be written: {error.strerror or error}", str(self.path)) from None


def _revision(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
