"""A deck reads only the files of its project."""

import pytest

from formula_rules import ReadOptions, read_deck
from tests.plugins.slides.decks import beamer, document, formulas, warnings, write

OTHER = r"\def\v{s}\begin{document}"
DECKS = {
    "input": ("deck.tex", beamer(r"\input{PLACE/other}$\v$")),
    "import": ("deck.tex", beamer(r"\import{PLACE/}{other}$\v$")),
    "if it exists": ("deck.tex", beamer(r"\InputIfFileExists{PLACE/other}{}{}$\v$")),
    "package": ("deck.tex", beamer(r"$\v$", preamble=r"\usepackage{PLACE/other}")),
    "root": ("deck.tex", "% !TeX root = PLACE/other.tex\n\\begin{frame}$\\v$\\end{frame}"),
    "subfiles": ("deck.tex", document(r"\frame{$\v$}", kind="[PLACE/other]{subfiles}")),
    "quarto": ("deck.qmd", "# One\n\n{{< include PLACE/other.qmd >}}\n\n$\\v$"),
    "child": ("deck.Rmd", "# One\n\n```{r, child='PLACE/other.qmd'}\n```\n\n$\\v$"),
    "header": ("deck.qmd", "---\ninclude-in-header: PLACE/other.tex\n---\n\n$\\v$"),
    "input in Markdown": ("deck.md", "# One\n\n\\input{PLACE/other}\n\n$\\v$"),
}


def write_others(folder):
    write(folder, {f"other.{suffix}": OTHER for suffix in ("tex", "sty", "qmd")})
    return folder


def including(folder, name):
    return read_deck(write(folder, {"deck.tex": beamer(rf"\input{{{name}}}$\v$")}))


@pytest.mark.parametrize("way", DECKS)
@pytest.mark.parametrize("place", ["absolute", "../../private", "link"])
def test_a_file_outside_the_repository_needs_the_option(tmp_path, way, place):
    private = write_others(tmp_path / "private")
    name, text = DECKS[way]
    text = text.replace("PLACE", str(private) if place == "absolute" else place)
    path = write(tmp_path, {f"course/week/{name}": text, "course/.git/HEAD": ""})
    (path.parent / "link").symlink_to(private)

    deck = read_deck(path)
    assert (formulas(deck), deck.files) == ([r"\v"], ())
    [warning] = warnings(deck)
    assert "/other" in warning
    assert warning.endswith(f"outside the deck's project; to read it, add --allow-includes {private}")

    allowed = read_deck(path, options=ReadOptions(allow_includes=[private]))
    assert (formulas(allowed), warnings(allowed)) == (["s"], [])


def test_all_of_the_repository_is_read(tmp_path):
    write(write_others(tmp_path), {".git": "gitdir: elsewhere"})
    for name in ("../../../../../other", tmp_path / "other"):
        assert formulas(including(tmp_path / "a/b/c/d/e", name)) == ["s"]


def test_without_a_repository_the_project_ends_three_folders_up(tmp_path):
    write_others(tmp_path)
    assert formulas(including(tmp_path / "a/b/c", "../../../other")) == ["s"]
    assert formulas(including(tmp_path / "a/b/c/d", "../../../../other")) == [r"\v"]


def test_a_whole_path_reaches_only_the_decks_own_folder(tmp_path):
    assert formulas(including(tmp_path / "talk", write_others(tmp_path / "talk/parts") / "other")) == ["s"]
    assert formulas(including(tmp_path / "talk", write_others(tmp_path / "private") / "other")) == [r"\v"]


def test_the_home_folder_is_no_project_even_as_a_repository(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    write(write_others(tmp_path / "letters").parent, {".git/HEAD": ""})
    assert formulas(including(tmp_path / "Downloads", "../letters/other")) == [r"\v"]


def test_quartos_slash_starts_inside_the_project(tmp_path):
    path = write(write_others(tmp_path), {"a/b/c/d/deck.qmd": "# One\n\n{{< include /other.qmd >}}\n\n$\\v$"})
    deck = read_deck(path)
    assert formulas(deck) == [r"\v"]
    assert warnings(deck)[0].endswith(f"--allow-includes {tmp_path}")
    write(tmp_path, {"_quarto.yml": ""})
    assert formulas(read_deck(path)) == ["s"]
