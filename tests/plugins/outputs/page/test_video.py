"""The video in Chromium: its captions, its enlarged view, and what the page says when it cannot play or seek."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.by_hand import ACTIVE, everywhere, lecture, sentence, written
from tests.plugins.outputs.page.audit import violations

CUES = "() => [...media.textTracks[0].cues].map(cue => cue.getCueAsHTML().textContent).join(' ').replace(/\\s+/g, ' ')"


def test_the_track_has_words_and_formulae(visit, video):
    page = visit(lecture(), media=video)
    page.wait_for_function("() => media.textTracks[0].cues?.length")
    assert f"e to the minus x [{lecture().annotations[0].unicode}]" in page.evaluate(CUES)
    assert page.evaluate("media.textTracks[0].mode") == "showing"


@pytest.mark.parametrize(("width", "height", "scheme"), [(1280, 720, "light"), (360, 640, "dark"), (640, 360, "light")])
def test_enlarged_it_has_words_and_typeset_formulae_below_it(visit, video, width, height, scheme):
    page = visit(lecture(), media=video, width=width, height=height, color_scheme=scheme)
    page.get_by_role("button", name="Enlarge").click()
    page.evaluate("media.currentTime = 10.2")
    expect(page.locator("#caption .spoken")).to_contain_text("The curve is one over")
    expect(page.locator("#caption mfrac")).to_be_in_viewport(ratio=1)
    picture, caption = page.locator("video").bounding_box(), page.locator("#caption").bounding_box()
    assert picture["width"] == width
    assert 0.4 * height < picture["height"] <= caption["y"]
    assert violations(page) == []
    page.evaluate("media.currentTime = 40.3")
    expect(page.locator("#caption .spoken")).to_contain_text("Ada: Yes, and sigma")
    page.keyboard.press("Escape")
    expect(page.locator("#caption")).to_be_hidden()
    expect(page.locator("#part-5 [aria-current]")).to_be_in_viewport()
    assert page.evaluate("media.textTracks[0].mode") == "showing"


def test_full_screen_keeps_the_typeset_caption(visit, video):
    page = visit(lecture(), media=video)
    page.click("#passage-1 .words")
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator(":fullscreen #caption mfrac")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("button", name="Back to the text").click()
    expect(page.locator(":fullscreen")).to_have_count(0)


def test_captions_stay_text(visit, video):
    page = visit(everywhere(ACTIVE[1]), media=video)
    page.get_by_role("button", name="Enlarge").click()
    page.evaluate("media.currentTime = 0.1")
    expect(page.locator("#caption")).to_contain_text(ACTIVE[1])
    page.wait_for_function("() => media.textTracks[0].cues?.length")
    assert ACTIVE[1] in page.evaluate(CUES)


def test_a_transcript_without_times_is_said(visit, video):
    page = visit(sentence("Take x squared here.", "x squared", "x^2"), media=video)
    expect(page.locator("#player")).to_contain_text("The transcript has no times")
    assert page.locator("track").count() == 0
    assert violations(page) == []


def test_a_recording_that_cannot_be_played_is_said(visit, tmp_path, sound):
    (tmp_path / "broken.mp4").write_text("no video")
    page = visit(lecture(), media="broken.mp4")
    expect(page.locator("#trouble")).to_contain_text("broken.mp4 cannot be played")
    assert violations(page) == []
    (tmp_path / sound).rename(tmp_path / "sound.mp4")
    expect(visit(lecture(), media="sound.mp4").locator("#trouble")).to_contain_text("no picture")


@pytest.fixture
def plain_server(tmp_path):
    """Python's own, which ignores requests for ranges."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_server_that_cannot_seek_is_said(browser, visit, plain_server, tmp_path, sound):  # noqa: F811
    (tmp_path / "served.html").write_text(written(lecture(), "html", media=sound), "utf-8")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{plain_server}/served.html")
        expect(page.locator("#trouble")).to_contain_text("plays only from its start")
        page.locator(".paragraph").get_by_role("link", name="0:20").click()
        assert page.evaluate("media.paused")  # It would have played other words than those asked for.
        assert violations(page) == []
    page = visit(lecture(), media=sound)
    page.wait_for_function("() => media.readyState > 2")
    expect(page.locator("#trouble")).to_be_empty()
