import pytest

from formula_rules import Source, read_deck


@pytest.mark.parametrize("title", ["word " * 500 + "last", "w" * 500 + "last"])
def test_a_long_title_is_cut(title):
    [slide] = read_deck(Source("deck.md", f"# {title}\n\nBody $x$".encode())).slides
    assert 190 < len(slide.title) <= 200
    assert slide.title.endswith("…")
    assert slide.text.endswith("last Body")
