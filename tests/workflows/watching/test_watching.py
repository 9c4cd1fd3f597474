"""Slide times from a video's picture."""

import json
import sys
import wave
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from formula_rules import ReadOptions, SlideSummary, Source, Transcript
from frm_workflows.lecture import Material, Method, annotate_lecture
from frm_workflows.watching.seeing import watch
from tests.cli.lectures import put
from tests.plugins.slides.pdf.handmade import pdf
from tests.workflows.watching.videos import captions, deck, pictures, scene, slide, speaker, video, wording

CHATTER = "Well, as you can see here, that is how it goes."
DECK = deck(1, 2, 3, 4, 5, 6)
PAGES = dict(enumerate(pictures(DECK), 1))
ORDER = [5, 2, 6, 2, 1]  # No words would give this.


@pytest.fixture(autouse=True)
def _lecture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FRM_CACHE_DIR", str(tmp_path / "cache"))
    put(tmp_path, {"talk.srt": captions(*[CHATTER] * len(ORDER))})
    (tmp_path / "deck.pdf").write_bytes(DECK)


@pytest.fixture
def run(tmp_path):
    """Gives the slide of each cue, and the warnings about the picture."""

    def annotate(film, slides=("deck.pdf",), method=None, **material):
        (tmp_path / "talk.mp4").write_bytes(film or b"")
        media = None if film is None else tmp_path / "talk.mp4"
        decks = [tmp_path / name for name in slides]
        material = Material(transcript=Source.open(tmp_path / "talk.srt"), slides=decks, media=media, **material)
        result = annotate_lecture(material, method or Method(lang="en"), lambda files: None)
        shown = [next(each.slide for each in result.timeline if each.end > cue.start) for cue in result.cues]
        return shown, [warning.message for warning in result.warnings if "are followed by" in warning.message]

    return annotate


def filmed(spoil=scene, order=ORDER, **options):
    return video([spoil(PAGES[number]) for number in order], **options)


def with_inset_and_ink(page):
    frame = scene(page)
    frame.paste(speaker().resize((170, 120)), (470, 240))
    ImageDraw.Draw(frame).line([(100, 150), (200, 90), (260, 170), (400, 110)], "red", 3)
    return frame


def behind_a_busy_inset(page):
    frame = scene(page, (20, 20, 440, 335))
    frame.paste(Image.frombytes("L", (50, 40), Random(0).randbytes(2000)).resize((170, 130)), (270, 205))
    return frame


def projected(page):
    slant = (1, 0.02, 0, -0.02, 1, 0, 1e-4, 0)
    frame = scene(page, (150, 30, 530, 315), "grey").transform((640, 360), Image.Transform.PERSPECTIVE, slant, 2)
    return frame.point(lambda level: 50 + level // 2)


SPOILINGS = {
    "pillar-boxed": scene,
    "stretched": lambda page: scene(page, (0, 0, 640, 360)),
    "small, with no border": lambda page: scene(page, (370, 150, 630, 345), "white"),
    "cut off": lambda page: scene(page, (60, -15, 580, 375)),
    "inset and ink": with_inset_and_ink,
    "behind a busy inset": behind_a_busy_inset,
    "projected": projected,
}


@pytest.mark.parametrize("spoiling", SPOILINGS)
def test_the_picture_tells_the_slide(run, spoiling):
    assert run(filmed(SPOILINGS[spoiling])) == (ORDER, [])


def test_times_count_from_the_start_of_a_stream_at_an_ordinary_frame_rate(run):
    assert run(filmed(rate=25, container_format="mpegts", start=100)) == (ORDER, [])


def test_a_slide_that_comes_and_goes_between_two_keyframes_is_seen(run, tmp_path):
    order = [1, 1, 1, 1, 4, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2]
    put(tmp_path, {"talk.srt": captions(*[CHATTER] * len(order))})
    assert run(filmed(order=order, rate=10, options={"g": "60", "sc_threshold": "0"})) == (order, [])


def test_the_layout_may_change(run):
    boxes = [(80, 0, 560, 360), (0, 90, 320, 330)]
    assert run(video([scene(PAGES[number], boxes[at % 2]) for at, number in enumerate(ORDER)])) == (ORDER, [])


def test_the_words_decide_where_no_slide_is_seen(run, tmp_path):
    said = [CHATTER, CHATTER, *[f"Now {' '.join(wording(4))}."] * 2, CHATTER]
    put(tmp_path, {"talk.srt": captions(*said)})
    scenes = [scene(PAGES[6]), scene(PAGES[3]), speaker(), speaker(), scene(PAGES[1])]
    assert run(video(scenes)) == ([6, 3, 4, 4, 1], [])


def test_overlays_are_told_apart(run, tmp_path):
    built = pdf(slide(1, lines=1), slide(1, lines=2), slide(1), slide(2))
    (tmp_path / "deck.pdf").write_bytes(built)
    pages = pictures(built)
    assert run(video([with_inset_and_ink(pages[at - 1]) for at in (3, 1, 2, 4, 2)])) == ([3, 1, 2, 4, 2], [])


def test_of_two_equal_pages_the_one_in_turn_is_taken(run, tmp_path):
    (tmp_path / "deck.pdf").write_bytes(deck(1, 2, 3, 1, 4))
    assert run(filmed(order=[1, 2, 3, 1, 4])) == ([1, 2, 3, 4, 5], [])


def test_a_slide_is_seen_while_it_is_still_being_built(run):
    assert run(video([scene(page) for page in pictures(pdf(*(slide(at, lines=1) for at in ORDER)))])) == (ORDER, [])


@pytest.mark.parametrize("shown", [[], [7, 8, 9, 10, 11]], ids=["the speaker", "another deck with the same theme"])
def test_without_these_slides_in_the_picture_the_result_is_that_of_the_words(run, shown):
    scenes = [scene(page) for page in pictures(deck(*shown))] if shown else [speaker()] * 5
    by_words, _ = run(None)
    assert run(video(scenes)) == (
        by_words,
        ["none of the slides is seen in it; the slides are followed by the words alone"],
    )


def test_slides_count_through_several_decks_and_picked_pages(run, tmp_path):
    (tmp_path / "first.pdf").write_bytes(deck(7, 8))
    film = filmed(order=[5, 2, 6, 2, 3])
    assert run(film, ["first.pdf", "deck.pdf"]) == ([7, 4, 8, 4, 5], [])
    assert run(film, ["first.pdf", "deck.pdf"], pages="4-8") == ([7, 4, 8, 4, 5], [])


@pytest.mark.parametrize(("columns", "rows", "sheets"), [(2, 2, [2, 1, 2, 1, 1]), (1, 2, [3, 1, 3, 1, 1])])
def test_a_slide_is_found_on_its_sheet_of_a_handout(run, tmp_path, columns, rows, sheets):
    paper = [Image.new("RGB", (760 * columns, 600 * rows), "white") for _ in range(-(-6 // (columns * rows)))]
    for index, page in enumerate(PAGES.values()):
        sheet, cell = divmod(index, columns * rows)
        paper[sheet].paste(ImageOps.expand(page, 2), (58 + 760 * (cell % columns), 58 + 600 * (cell // columns)))
    paper[0].save(tmp_path / "deck.pdf", save_all=True, append_images=paper[1:])
    assert run(filmed()) == (sheets, [])


def beamer(*numbers):
    frames = [f"\\begin{{frame}}{{{title}}}{' '.join(body)}\\end{{frame}}" for title, *body in map(wording, numbers)]
    return f"\\documentclass{{beamer}}\\begin{{document}}{''.join(frames)}\\end{{document}}"


def test_a_source_is_seen_through_the_pdf_beside_it(run, tmp_path):
    put(tmp_path, {"deck.tex": beamer(9, 1, 2, 5, 6)})
    assert run(filmed(), ["deck.tex"]) == ([4, 3, 5, 3, 2], [])


def test_a_source_without_its_pdf_is_followed_by_the_words(run, tmp_path):
    put(tmp_path, {"deck.tex": "\\begin{frame}{Apples}Pears\\end{frame}\\begin{frame}{Plums}Figs\\end{frame}"})
    shown, [warning] = run(filmed(), ["deck.tex"])
    assert shown == run(None, ["deck.tex"])[0]
    assert warning.startswith("has no PDF of the same name and content")


def test_a_folder_of_pictures_is_seen(tmp_path):
    (tmp_path / "slides").mkdir()
    for number, page in PAGES.items():
        page.save(tmp_path / f"slides/{number}.png")
    (tmp_path / "talk.mp4").write_bytes(filmed())
    slides = [SlideSummary(number, "slides", number, "", ()) for number in PAGES]
    seen, _ = watch(tmp_path / "talk.mp4", Transcript.from_words([("so", 0, 1)]), slides, ReadOptions())
    assert seen == [(0, [5]), (2, [2]), (4, [6]), (6, [2]), (8, [1]), (11, [])]


def test_what_the_user_says_wins(run, tmp_path):
    put(tmp_path, {"times.csv": "0:00, 3\n0:04, 4\n"})
    assert run(filmed(), slide=3) == ([3] * 5, [])
    assert run(filmed(), slide_times=tmp_path / "times.csv") == ([3, 3, 4, 4, 4], [])


def test_a_rerun_does_not_look_again_unless_the_deck_has_changed(run, tmp_path):
    steps = []
    method = Method(lang="en", reading=ReadOptions(progress=lambda step, share: steps.append(share)))
    film = filmed()
    run(film, method=method)
    assert steps == sorted(steps) and steps[0] == 0 and steps[-1] == 1 and len(steps) > 2
    steps.clear()
    assert (run(film, method=method, pages="1-6"), steps) == ((ORDER, []), [])
    (tmp_path / "deck.pdf").write_bytes(deck(6, 5, 4, 3, 2, 1))
    assert run(film) == ([7 - number for number in ORDER], [])


@pytest.mark.parametrize("spoil", [lambda film: b"", lambda film: film[:2000], lambda film: b"no video at all"])
def test_a_broken_video_costs_one_warning(run, spoil):
    shown, warnings = run(spoil(filmed()))
    assert (shown, len(warnings)) == (run(None)[0], 1)


def test_without_pyav_the_warning_names_the_extra(run, monkeypatch):
    film = filmed()
    monkeypatch.setitem(sys.modules, "av", None)
    _, [warning] = run(film)
    assert ".[recordings]" in warning


def test_sound_alone_costs_no_warning(run, tmp_path):
    with wave.open(str(tmp_path / "sound.wav"), "w") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    assert run((tmp_path / "sound.wav").read_bytes()) == run(None)


def timeline(stored):
    return [stretch["slide"] for stretch in json.loads(stored)["timeline"]]


def test_the_command_looks_at_the_picture_unless_told_not_to(frm, tmp_path):
    (tmp_path / "talk.mp4").write_bytes(filmed())
    annotate = "annotate", "talk.srt", "--slides", "deck.pdf", "--lang", "en", "--format", "json"
    assert timeline(frm(*annotate, "--media", "talk.mp4").stdout) == ORDER
    assert frm(*annotate, "--media", "talk.mp4", "--ignore-picture").stdout == frm(*annotate).stdout


def test_a_course_is_made_again_when_a_video_changes(frm, tmp_path):
    put(tmp_path, {"course/1.srt": captions(*[CHATTER] * len(ORDER))})
    (tmp_path / "course/1.pdf").write_bytes(DECK)
    for order in ORDER, ORDER[::-1]:
        (tmp_path / "course/1.mp4").write_bytes(filmed(order=order))
        frm("batch", "course", "--lang", "en", "-o", "out", "-f", "json")
        assert timeline((tmp_path / "out/1.json").read_bytes()) == order
