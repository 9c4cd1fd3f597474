"""Real Chromium for tests: `from tests.browser import browser  # noqa: F401`. Open pages from files only."""

import pytest

from tests.programs import program


@pytest.fixture(scope="module")
def browser():
    """A Playwright browser on the Chromium found on PATH.

    It lasts for one module, because a thread can run only one Playwright at a time.
    """
    path = program("chromium", "chromium-browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()
