"""The demo lectures, from the command line to the page."""

import re
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[4] / "docs" / "examples"


@pytest.mark.parametrize(
    ("transcript", "title", "said", "latex"),
    [
        (
            "de/transcript.txt",
            "Logistische Regression: Einführung in das maschinelle Lernen",
            "eins durch eins plus E hoch minus X",
            r"\frac{1}{1+e^{-x}}",
        ),
        (
            "en/transcript.srt",
            "Why Averages Settle Down: A first course in probability",
            "sigma over the square root of n",
            r"\frac{\sigma}{\sqrt{n}}",
        ),
    ],
)
def test_the_page_of_a_demo(frm, tmp_path, transcript, title, said, latex):
    spoken = EXAMPLES / transcript
    assert frm("annotate", spoken, "--slides", spoken.with_name("slides.tex"), "-o", "result.json").returncode == 0
    assert frm("render", "result.json", "-o", "page.html").returncode == 0
    page = (tmp_path / "page.html").read_text("utf-8")
    card = re.search(f'data-card="([^"]+)"[^>]*><span class="words">{said}<', page)[1]
    assert f"<title>{title}</title>" in page
    assert re.search(f'id="{card}"[^>]* data-part="([^"]+)"', page)[1].replace(" ", "") == latex
