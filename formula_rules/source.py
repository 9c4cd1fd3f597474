"""An input as bytes with a name: what every reader is given."""

from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path, PurePath

from formula_rules.errors import FrmError, Notice


@dataclass
class Source:
    """A file's content. `path` is set where it lies on disk, so that a reader can find files that it includes."""

    name: str
    data: bytes = field(repr=False)
    path: Path | None = None
    warnings: list[Notice] = field(default_factory=list, repr=False)

    @classmethod
    def open(cls, path: str | PathLike[str]) -> "Source":
        try:
            return cls(str(path), Path(path).read_bytes(), Path(path))
        except OSError as error:
            raise FrmError(error.strerror or "cannot be read", str(path)) from None

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @cached_property
    def is_text(self) -> bool:
        return b"\0" not in self.data[:4096]

    @cached_property
    def text(self) -> str:
        """The content decoded, with `\\n` line ends. Raises FrmError if it is not text."""
        if not self.is_text:
            raise self.error("is not a text file")
        return self.data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")

    def warn(self, message: str, line: int | None = None) -> None:
        self.warnings.append(Notice(message, self.name, line))

    def error(self, message: str, line: int | None = None) -> FrmError:
        return FrmError(message, self.name, line)
