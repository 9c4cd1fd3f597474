"""An editor at the desk, in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


class Editor:
    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def wait(self):
        expect(self.page.locator("body:not([data-busy])")).to_be_attached()

    def go_to(self, words):
        self.press("f")
        self.page.keyboard.type(words)
        self.press("Enter")
        assert self.words == words

    def type_latex(self, latex):
        self.press("e", "Control+a")
        self.page.keyboard.type(latex)

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_be_visible()
        expect(self.page.locator(selector)).to_contain_text(text)

    @property
    def words(self):
        return " ".join("".join(self.page.locator("#around mark").all_text_contents()).split())

    @property
    def left(self):
        return int(self.page.inner_text("#left").split()[0])

    def export(self):
        self.press("x")
        with self.page.expect_download() as download:
            self.press("Enter")
        return download.value.path().read_text("utf-8")

    def violations(self):
        found = Axe().run(self.page).response["violations"]
        return [(violation["id"], node["target"]) for violation in found for node in violation["nodes"]]


@pytest.fixture
def sit_down(browser):
    """Opens an address in a new tab. The test fails if the page logs an error or asks another server for anything."""
    contexts, faults = [], []

    def open_page(desk, width=1366, height=768, ready="#sheet:focus", **settings):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(30_000)
        own = desk.address, "data:", "blob:"
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(desk.address)
        page.wait_for_selector(ready)
        return Editor(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
