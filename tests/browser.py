"""Real Chromium for tests: `from tests.browser import browser  # noqa: F401`. Open pages from files only."""

import os
import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    """A Playwright browser on the Chromium found on PATH. Without one the test is skipped, but fails under CI.

    It lasts for one module, because a thread can run only one Playwright at a time.
    """
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium, and there is none on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()
