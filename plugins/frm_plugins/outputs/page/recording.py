"""The player for a lecture's recording."""

import re
from pathlib import PureWindowsPath
from urllib.parse import quote

from formula_rules import FrmError, Result, WriteOptions
from frm_plugins.outputs.captions.syntax import write_vtt
from frm_plugins.outputs.labels import file_name
from frm_plugins.outputs.page.markup import Html, tag
from frm_plugins.outputs.page.shell import data_address
from frm_plugins.outputs.wording import Wording

_SOUND = frozenset({".aac", ".flac", ".m4a", ".m4b", ".mp3", ".oga", ".ogg", ".opus", ".wav", ".weba"})
_HOST = re.compile(r"[^\s/?#\\;,'\"<>]+")


def is_on_web(media: str | None) -> bool:
    return media is not None and media.lower().startswith(("http://", "https://"))


class Recording:
    """`media` is a web address, or a path as seen from the page. `source` is what the page's policy must allow."""

    def __init__(self, media: str) -> None:
        self._remote = is_on_web(media)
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
        self.is_video = PureWindowsPath(self._name).suffix.lower() not in _SOUND
        if self.is_video:
            # From a file, a browser loads no track but an inlined one.
            self.source += " data:"

    def player(self, result: Result, say: Wording, timed: bool) -> Html:
        has_captions = self.is_video and timed
        media = tag(
            "video" if self.is_video else "audio",
            _track(result, say) if has_captions else None,
            id="media",
            src=self.address,
            controls=True,
            playsinline=self.is_video,
            preload="none" if self._remote else "metadata",  # No server hears of the page until the reader plays.
            aria_label=say("recording"),
            aria_keyshortcuts="Alt+Shift+R",
        )
        caption = tag("div", id="caption", lang=result.language, role="group", aria_label=say("captions"), tabindex=0)
        follow = tag("label", tag("input", type="checkbox", id="follow", checked=True), say("follow"), hidden=True)
        return tag(
            "aside",
            media,
            caption if has_captions else None,
            tag("div", follow if timed else None, *(_size_buttons(say) if self.is_video else ()), class_="buttons"),
            None if timed else tag("p", say("untimed"), id="untimed"),
            self._trouble(say),
            id="player",
            aria_label=say("recording"),
        )

    def _trouble(self, say: Wording) -> Html:
        return tag(
            "p",
            id="trouble",
            role="status",
            data_unplayable=say("unplayable", name=self._name),
            data_unseekable=say("unseekable"),
            data_no_picture=say("no_picture", name=self._name),
        )


def _track(result: Result, say: Wording) -> Html:
    captions = data_address("text/vtt", write_vtt(result, WriteOptions(reflow=True)).encode())
    return tag("track", kind="captions", src=captions, srclang=result.language, label=say("captions"), default=True)


def _size_buttons(say: Wording) -> list[Html]:
    labels = {"data_enlarge": say("enlarge"), "data_shrink": say("shrink")}
    return [
        tag("button", say("enlarge"), type="button", id="resize", hidden=True, **labels),
        tag("button", say("full_screen"), type="button", id="full-screen", hidden=True),
    ]


def _file_address(path: str) -> str:
    """Quoted, so that no file name is taken for a scheme, a server or a fragment."""
    if path.lower().startswith("file:///"):
        return path
    if re.match(r"[A-Za-z]:[\\/]", path):
        return "file:///" + quote(path.replace("\\", "/"), safe="/:", errors="replace")
    return quote(re.sub("^/+", "/", path), errors="surrogateescape")
