"""The player for a lecture's recording."""

import re
from pathlib import PureWindowsPath
from urllib.parse import quote

from formula_rules import FrmError
from frm_plugins.outputs.labels import file_name
from frm_plugins.outputs.page.markup import Html, tag
from frm_plugins.outputs.wording import Wording

_SOUND = frozenset({".aac", ".flac", ".m4a", ".m4b", ".mp3", ".oga", ".ogg", ".opus", ".wav", ".weba"})
_HOST = re.compile(r"[^\s/?#\\;,'\"<>]+")


class Recording:
    """`media` is a web address, or a path as seen from the page. `source` is what the page's policy must allow."""

    def __init__(self, media: str) -> None:
        self._remote = media.lower().startswith(("http://", "https://"))
        path = media
        if self._remote:
            if not _HOST.match(media.partition("//")[2]):
                raise FrmError("names no server to play the recording from", media)
            path = re.split("[?#]", media)[0]
            # Video servers commonly redirect to another host.
            self.address, self.source = media.partition("#")[0], "https:" if media[4] in "sS" else "http: https:"
        else:
            self.address, self.source = _file_address(media), "'self' file:"
        self._name = file_name(path)

    def player(self, say: Wording, timed: bool) -> Html:
        element = "audio" if PureWindowsPath(self._name).suffix.lower() in _SOUND else "video"
        media = tag(
            element,
            id="media",
            src=self.address,
            controls=True,
            playsinline=element == "video",
            preload="none" if self._remote else "metadata",  # No server hears of the page until the reader plays.
            aria_label=say("recording"),
        )
        follow = tag("label", tag("input", type="checkbox", id="follow", checked=True), say("follow"), hidden=True)
        trouble = tag("p", id="unplayable", role="status", data_message=say("unplayable", name=self._name))
        return tag("aside", media, follow if timed else None, trouble, id="player", aria_label=say("recording"))


def _file_address(path: str) -> str:
    """Quoted, so that no file name is taken for a scheme, a server or a fragment."""
    if path.lower().startswith("file:///"):
        return path
    if re.match(r"[A-Za-z]:[\\/]", path):
        return "file:///" + quote(path.replace("\\", "/"), safe="/:", errors="replace")
    return quote(re.sub("^/+", "/", path), errors="surrogateescape")
