"""Portals save captions and slide times alike as `.xml`, so only a look inside tells what such a file is."""

from collections.abc import Iterable
from pathlib import Path

from formula_rules import FrmError, Source
from frm_plugins.transcripts.foreign import xml_root


def is_ttml(path: Path) -> bool:
    return xml_root(_xml_text(path)) == "tt"


def catalogues_among(paths: Iterable[Path]) -> list[Path]:
    """Opencast's MPEG-7 catalogues with the text of the slides. Those that have only times cannot name a slide."""
    return [path for path in paths if xml_root(text := _xml_text(path)) == "Mpeg7" and "VideoText" in text]


def _xml_text(path: Path) -> str:
    try:
        return Source.open(path).text if path.suffix.lower() == ".xml" else ""
    except FrmError:
        return ""
