"""The places in a lecture's page that a link can lead to. The search of a course links to them from outside."""

from itertools import groupby

from frm_plugins.outputs.paragraphs import Paragraph, Prose


def parts(prose: Prose) -> list[tuple[int | None, list[Paragraph]]]:
    """Each run of paragraphs about one slide, with that slide."""
    by_slide = groupby(prose.paragraphs(), key=lambda paragraph: paragraph.slide)
    return [(slide, list(paragraphs)) for slide, paragraphs in by_slide]


def of_part(number: int) -> str:
    """Parts and passages count from 1."""
    return f"part-{number}"


def of_passage(number: int) -> str:
    return f"passage-{number}"


def of_paragraph(paragraph: Paragraph) -> str:
    return f"text-{paragraph.start}"
