"""A TTML document's paragraphs as cues."""

import html
from dataclasses import replace
from itertools import pairwise
from math import inf

from formula_rules import Source, Transcript
from frm_plugins.transcripts.captions import Caption, TimedWord, assemble, check_count, words_of
from frm_plugins.transcripts.foreign import refuse_foreign
from frm_plugins.transcripts.open_ends import close_ends, from_time_of_day
from frm_plugins.transcripts.rolling import unrolled
from frm_plugins.transcripts.speakers import name_speakers
from frm_plugins.transcripts.ttml.times import Clock
from frm_plugins.transcripts.ttml.timing import Paragraph, Schedule, Scope
from frm_plugins.transcripts.xml_tree import Node, parse_xml

Piece = tuple[str, Scope]


def read(source: Source) -> Transcript:
    if not source.text.strip():
        return Transcript("")
    refuse_foreign(source)
    root = parse_xml(source)
    if root.name != "tt":
        raise source.error(f"is XML (<{root.name[:40]}>), but no TTML")
    clock = Clock(root, source)
    paragraphs = _in_one_language(_paragraphs(root, clock, source), source)
    check_count(source, len(paragraphs))
    captions = _captions(paragraphs, _names(root), _start_of_programme(root, clock))
    if not any(scope.is_timed for paragraph in paragraphs for _, scope in paragraph.pieces):
        return Transcript("\n".join(caption.text for caption in captions))
    # A document may hold one part for each speaker or region.
    captions.sort(key=lambda caption: caption.time[0])
    if clock.base == "clock":
        from_time_of_day(captions, source)
    close_ends(captions)
    if not any(caption.words for caption in captions):
        marked_up = [replace(caption, text=html.escape(caption.text)) for caption in captions]
        if fresh := unrolled(marked_up):
            return assemble(fresh, rolling=True)
    name_speakers(captions)
    return assemble(captions)


def _paragraphs(root: Node, clock: Clock, source: Source) -> list[Paragraph]:
    schedule = Schedule(root, clock, absolute=False)
    if schedule.misplaced:
        absolute = Schedule(root, clock, absolute=True)
        if len(absolute.misplaced) < len(schedule.misplaced):
            schedule = absolute
    if schedule.misplaced:
        message = "this element lies outside the time of the one around it; its words are kept"
        source.warn(message, schedule.misplaced[0].line)
    return [paragraph for paragraph in schedule.paragraphs if any(text.strip() for text, _ in paragraph.pieces)]


def _in_one_language(paragraphs: list[Paragraph], source: Source) -> list[Paragraph]:
    """A file may hold translations, which run beside the first language. A quotation in another one does not."""
    if not paragraphs:
        return []
    first = paragraphs[0].scope.language
    own = [paragraph.scope for paragraph in paragraphs if paragraph.scope.language == first]
    translations = set()
    for paragraph, following in pairwise(paragraphs):
        scope = following.scope
        starts_again = scope.is_timed and scope.begin <= paragraph.scope.begin and scope.begin <= own[-1].begin
        if scope.language not in (first, paragraph.scope.language) and starts_again:
            translations.add(scope.language)
    if translations:
        source.warn(f"holds several languages; only the first, {first[:20]!r}, is read")
    return [paragraph for paragraph in paragraphs if paragraph.scope.language not in translations]


def _captions(paragraphs: list[Paragraph], names: dict[str, str], zero: float) -> list[Caption]:
    captions: list[Caption] = []
    for paragraph in paragraphs:
        identifier = paragraph.node.attributes.get("id")
        for agents, pieces in _turns(paragraph):
            timed = [(text, max(scope.begin - zero, 0), max(scope.end - zero, 0)) for text, scope in pieces]
            caption = _caption(timed)
            if captions and not paragraph.scope.is_timed and caption.time == (0, inf):  # It follows the one before.
                start, end = captions[-1].time
                caption.time = (start if end == inf else end, inf)
            caption.speaker = ", ".join(names.get(agent.lstrip("#"), agent) for agent in agents.split()) or None
            caption.identifier, identifier = identifier, None
            captions.append(caption)
    return captions


def _turns(paragraph: Paragraph) -> list[tuple[str, list[Piece]]]:
    """What each agent says. Space and punctuation between two spans stay with the words before them."""
    turns: list[tuple[str, list[Piece]]] = []
    leading: list[Piece] = []
    for text, scope in _single_spaced(paragraph.pieces):
        is_spoken = any(map(str.isalnum, text)) or (scope.agents != paragraph.scope.agents and text.strip())
        if is_spoken and (not turns or turns[-1][0] != scope.agents):
            turns.append((scope.agents, leading))
            leading = []
        (turns[-1][1] if turns else leading).append((text, scope))
    return turns or [(paragraph.scope.agents, leading)]


def _single_spaced(pieces: list[Piece]) -> list[Piece]:
    """Spaces on both sides of a tag are one space."""
    kept: list[Piece] = []
    for text, scope in pieces:
        if kept and kept[-1][0].endswith(" ") and not scope.keeps_space:
            text = text.removeprefix(" ")
        if text:
            kept.append((text, scope))
    return kept


def _caption(pieces: list[TimedWord]) -> Caption:
    lines = "".join(text for text, _, _ in pieces).split("\n")
    text = "\n".join(filter(None, map(str.strip, lines)))
    times = [(round(begin, 3), round(end, 3)) for text, begin, end in pieces if text.strip()]
    caption = Caption(text, (min(begin for begin, _ in times), max(end for _, end in times)))
    if len({begin for begin, _ in times}) > 1:
        caption.words = words_of(pieces)
    return caption


def _names(root: Node) -> dict[str, str]:
    """The agents' names by their identifiers."""
    names = {}
    for agent in root.descendants("agent"):
        parts = {name.attributes.get("type", "full"): name.text for name in agent.children("name")}
        if name := parts.get("full") or " ".join(parts.values()) or agent.text:
            names[agent.attributes.get("id", "")] = name
    return names


def _start_of_programme(root: Node, clock: Clock) -> float:
    """Broadcasters' timecodes begin at 10:00:00:00 or the like, and EBU-TT says where."""
    stated = next(root.descendants("documentStartOfProgramme"), None)
    if stated is None or clock.base != "smpte":
        return 0
    return clock.seconds(stated.text) or 0
