import subprocess
import wave

import pytest
from PIL import Image

from tests.plugins.outputs.by_hand import written
from tests.programs import program


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a result's page from a file. The test fails if the page logs an error or asks for anything unexpected."""
    contexts, faults = [], []

    def open_page(result, media=None, width=1280, height=800, **settings):
        path = tmp_path / "page.html"
        path.write_text(written(result, "html", media=media), "utf-8")
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, offline=True, **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        expected = ("data:", path.as_uri(), *([tmp_path.as_uri()] if media else []))
        page.on("request", lambda request: request.url.startswith(expected) or faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def sound(tmp_path):
    """Fifty seconds of silence, under a name that needs quoting."""
    name = "week #1 50% ä.wav"
    with wave.open(str(tmp_path / name), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 8000 * 50)
    return name


@pytest.fixture
def video(tmp_path):
    source = ["-f", "lavfi", "-i", "color=gray:s=64x36:r=2:d=50"]
    subprocess.run([program("ffmpeg"), "-v", "error", *source, "-c:v", "libvpx", tmp_path / "lecture.webm"], check=True)
    return "lecture.webm"


@pytest.fixture
def pdf(tmp_path):
    """A deck of four plain pages: red, green, blue and white."""
    first, *others = (Image.new("RGB", (160, 90), colour) for colour in ("red", "lime", "blue", "white"))
    first.save(tmp_path / "slides.pdf", save_all=True, append_images=others)
    return str(tmp_path / "slides.pdf")
