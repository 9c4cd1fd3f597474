"""An Office file: a ZIP archive of XML parts, read within limits."""

import io
import posixpath
import zlib
from urllib.parse import unquote
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from formula_rules import FrmError, Source
from formula_rules.io.signatures import kind_of
from formula_rules.io.source import MEGABYTE
from frm_plugins.slides.office.elements import XmlError, parse_xml

MAX_PARTS = 50_000
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_TAGS = 3_000_000
MAX_CHARACTERS = 3_000_000
MAX_SMALL_PICTURE_BYTES = 2 * MEGABYTE
MAX_SMALL_PICTURES_BYTES = 100 * MEGABYTE

_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)


class Package:
    """Only the parts that are asked for are unpacked, so photographs and videos cost nothing."""

    def __init__(self, source: Source, program: str) -> None:
        self._source, self._program = source, program
        self._bytes = self._tags = self._characters = self._picture_bytes = 0
        if not source.data.startswith(b"PK"):
            raise self._other_kind()
        if source.data.count(b"PK\x01\x02") > MAX_PARTS:
            raise source.error(f"has more parts than the limit of {MAX_PARTS:,}")
        try:
            self._archive = ZipFile(io.BytesIO(source.data))
        except _ZIP_FAULTS:
            raise self.damaged("it is cut off, or its list of contents is broken") from None
        self._parts = {entry.filename.replace("\\", "/").lower(): entry for entry in self._archive.infolist()}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def main_part(self, root: str) -> tuple[str, Element]:
        """The name and content of the presentation or document, whose outermost element must be `root`."""
        name = self.related("", "officeDocument")
        if name is None:
            raise self._other_kind()
        element = self.xml(name)
        if element.tag != root:
            raise self._source.error(f"is an Office file, but not one of {self._program}")
        return name, element

    def xml(self, name: str) -> Element:
        data = self._unpack(name)
        self._tags += data.count(b"<")
        if self._tags > MAX_TAGS:
            raise self._source.error(f"has more XML tags than the limit of {MAX_TAGS:,}")
        try:
            root = parse_xml(data)
        except XmlError as error:
            raise self._source.error(f"its part {name!r} {error}") from None
        self._characters += sum(len(text) for text in root.itertext() if not text.isspace())
        if self._characters > MAX_CHARACTERS:
            raise self._source.error(f"has more text than the limit of {MAX_CHARACTERS:,} characters")
        return root

    def small_picture(self, name: str) -> bytes:
        """Empty if the picture is too large to be a formula, or damaged: the slides can be read without it."""
        entry = self._parts.get(name.lower())
        if entry is None or entry.file_size > MAX_SMALL_PICTURE_BYTES:
            return b""
        self._picture_bytes += entry.file_size
        if self._picture_bytes > MAX_SMALL_PICTURES_BYTES:
            return b""
        try:
            return self._content(name)
        except FrmError:
            return b""

    def targets(self, name: str) -> dict[str, str]:
        """The parts that a part refers to, by relationship id."""
        return {link.get("Id", ""): target for link, target in self._links(name)}

    def related(self, name: str, kind: str) -> str | None:
        return next((target for link, target in self._links(name) if link.get("Type", "").endswith(f"/{kind}")), None)

    def damaged(self, cause: str) -> FrmError:
        return self._source.error(f"is a damaged {self._program} file: {cause}")

    def _links(self, name: str) -> list[tuple[Element, str]]:
        folder, base = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{base}.rels")
        if listing not in self:
            return []
        return [
            (link, posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lstrip("/"))
            for link in self.xml(listing)
            if link.get("TargetMode") != "External"
        ]

    def _unpack(self, name: str) -> bytes:
        if name not in self:
            raise self.damaged(f"its part {name!r} is missing")
        self._bytes += self._parts[name.lower()].file_size
        if self._bytes > MAX_UNPACKED_BYTES:
            raise self._source.error(f"unpacks to more XML than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB")
        return self._content(name)

    def _content(self, name: str) -> bytes:
        entry = self._parts[name.lower()]
        if entry.flag_bits & 1:
            raise self._source.error("is encrypted; save a copy without the password")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise self.damaged(f"its part {name!r} is packed in a way that Office does not use")
        try:
            with self._archive.open(entry) as part:
                return part.read(entry.file_size + 1)  # no more, whatever the data would unpack to
        except _ZIP_FAULTS:
            raise self.damaged(f"its part {name!r} cannot be unpacked") from None

    def _other_kind(self) -> FrmError:
        if not self._source.data:
            return self._source.error("is empty")
        if posixpath.basename(self._source.name).startswith("~$"):
            return self._source.error(f"is the lock file that {self._program} keeps beside an open file")
        kind = kind_of(self._source.data)
        if kind is None:
            return self._source.error(f"is not a {self._program} file")
        if kind.holds_slides:
            return self.damaged("its main part cannot be found")
        return self._source.error(f"is {kind.name}, which frm cannot read as slides; {kind.advice}")
