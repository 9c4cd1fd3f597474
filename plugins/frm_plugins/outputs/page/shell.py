"""What surrounds a page's content: its styles, scripts and font, all inlined, and the policy that allows no more."""

import re
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files

from frm_plugins.outputs.page.markup import Html, tag

_FOLDER = files("frm_plugins.outputs.page")
_TEXT_FONTS = ("text.woff2", "Lecture Text", "normal"), ("heading.woff2", "Lecture Text", "bold")
_MATHS_FONTS = (("maths.woff2", "Lecture Maths", "normal"),)
_CYRILLIC_FONTS = ("text-cyrillic.woff2", "Lecture Text", "normal"), ("heading-cyrillic.woff2", "Lecture Text", "bold")
_CYRILLIC = re.compile("[\u0400-\u04ff]")


def document(
    title: str,
    language: str,
    body: Html,
    assets: Sequence[str] = (),
    maths: bool = False,
    media_source: str = "",
    packed: str = "",
) -> str:
    """`body` is the whole element. `assets` names the files in assets/ that follow base.css.

    `packed` has the characters of text that the body holds in another form, and its script will show.
    """
    style = _assets(["base.css", *assets], ".css") + _fonts(maths, title + body + packed)
    script = _assets(assets, ".js")
    allowed = {
        "default-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'none'",
        "img-src": "data:",
        "font-src": "data:",
        "style-src": _fingerprint(style),
        "script-src": script and _fingerprint(script),
        "media-src": media_source,
    }
    policy = "; ".join(f"{kind} {source}" for kind, source in allowed.items() if source)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="referrer", content="no-referrer"),
        tag("title", title),
        tag("link", rel="icon", href="data:,"),  # Or the browser asks the server for one.
        tag("style", Html(style)),
        tag("script", Html(script), type="module") if script else None,
    )
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang=language)}\n"


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def _assets(names: Sequence[str], suffix: str) -> str:
    return "\n".join((_FOLDER / "assets" / name).read_text("utf-8") for name in names if name.endswith(suffix))


def _fonts(maths: bool, text: str) -> str:
    credit = (_FOLDER / "font" / "OFL.txt").read_text("utf-8-sig").splitlines()[0]
    rules = [f"/* Subsets of STIX Two, under the SIL Open Font License 1.1. {credit} */"]
    # Of two faces with one name, a browser takes each character from the last that has it.
    fonts = [*_CYRILLIC_FONTS] if _CYRILLIC.search(text) else []
    fonts += _TEXT_FONTS
    if maths:
        fonts += _MATHS_FONTS
    for name, family, weight in fonts:
        address = data_address("font/woff2", (_FOLDER / "font" / name).read_bytes())
        rules.append(f'@font-face {{ font-family: "{family}"; font-weight: {weight}; src: url({address}); }}')
    return "\n".join(rules)


def _fingerprint(content: str) -> str:
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
