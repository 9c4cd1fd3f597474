"""The page in Chromium, with a recording."""

import pytest
from playwright.sync_api import expect

from tests.browser import browser  # noqa: F401
from tests.plugins.outputs.by_hand import lecture, sentence

NOW = ".sentence[aria-current]"


def play_from(page, seconds):
    page.evaluate("at => { media.muted = true; media.currentTime = at; return media.play(); }", seconds)


@pytest.mark.parametrize("kind", ["sound", "video"])
def test_a_click_on_a_passage_seeks(visit, request, kind):
    page = visit(lecture(), media=request.getfixturevalue(kind))
    page.click("#passage-2 .words")
    expect(page.locator(NOW)).to_contain_text("the whole series")
    assert page.evaluate("[media.currentTime, media.paused]") == [pytest.approx(30.1), True]
    page.get_by_role("button", name="Play from here").click()
    expect(page.locator(NOW)).to_contain_text("Then we think")


def test_a_time_in_the_margin_plays(visit, sound):
    page = visit(lecture(), media=sound)
    page.locator(".paragraph").get_by_role("link", name="0:20").click()
    expect(page.locator(f"#part-3 {NOW}")).to_be_visible()
    assert not page.evaluate("media.paused")


def test_the_text_follows_playback(visit, sound):
    page = visit(lecture(), media=sound, width=360, height=600)
    play_from(page, 39.5)
    expect(page.locator(f"#part-5 {NOW}")).to_be_in_viewport()


def test_following_can_be_switched_off(visit, sound):
    page = visit(lecture(), media=sound, height=400)
    page.get_by_label("Text follows playback").uncheck()
    play_from(page, 41)
    expect(page.locator(f"#part-5 {NOW}")).to_be_attached()
    assert page.evaluate("scrollY") == 0
    page.get_by_label("Text follows playback").check()
    expect(page.locator(NOW)).to_be_in_viewport()


def test_a_reader_who_scrolls_away_is_not_pulled_back(visit, sound):
    page = visit(lecture(), media=sound, height=400)
    play_from(page, 38.5)
    expect(page.locator(NOW)).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(f"#part-5 {NOW}")).to_be_attached()
    assert page.evaluate("scrollY") == 0


def test_a_missing_recording_is_named(visit):
    expect(visit(lecture(), media="gone.mp4").locator("#player")).to_contain_text("gone.mp4 cannot be played")


def test_a_transcript_without_times_gets_a_plain_player(visit, sound):
    page = visit(sentence("Take x squared here.", "x squared", "x^2"), media=sound)
    page.click("#passage-1 .words")
    expect(page.locator("#card")).to_be_visible()
    expect(page.locator("audio")).to_be_visible()
    assert page.locator("#play, #follow").count() == 0
