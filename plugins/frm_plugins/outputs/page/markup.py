"""Builds HTML in which every string is text, unless it is marked as `Html`."""

from html import escape

from frm_plugins.outputs.labels import legible

_VOID = frozenset({"img", "input", "link", "meta", "track"})
_ENDS_LINE = frozenset({"div", "h1", "h2", "h3", "li", "link", "meta", "p", "script", "section", "style", "title"})


class Html(str):
    """Markup, which is not escaped again."""


def join(*children: str | None) -> Html:
    return Html("".join(c if isinstance(c, Html) else escape(legible(c), quote=False) for c in children if c))


def tag(element: str, /, *children: str | None, **attributes: str | int | None) -> Html:
    """`class_` stands for `class`, `aria_label` for `aria-label`. An attribute that is None or False is left out."""
    written = "".join(
        f" {name.rstrip('_').replace('_', '-')}" + ("" if value is True else f'="{escape(legible(str(value)))}"')
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    rest = "" if element in _VOID else f"{join(*children)}</{element}>"
    return Html(f"<{element}{written}>{rest}" + "\n" * (element in _ENDS_LINE))
