"""What goes wrong, as data: errors that stop a call and notices that do not."""

from dataclasses import dataclass

OUT_OF_MEMORY = "out of memory; close other programs, or give a smaller deck or transcript"


@dataclass(frozen=True)
class Notice:
    """A message about an input, with its place where that is known."""

    message: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        if self.file is None:
            return self.message
        return f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}"


class FrmError(Exception):
    """Bad input or a bad setting. As a string it is one line that names the file, the place and the cause."""

    def __init__(self, message: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message, file, line)
        self.notice = Notice(message, file, line)

    def __str__(self) -> str:
        return str(self.notice)


class LatexError(FrmError):
    """A formula that cannot be read."""
