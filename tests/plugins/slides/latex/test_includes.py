import os

import pytest

from formula_rules import read_deck
from tests.plugins.slides.decks import beamer, by_slide, document, formulas, read, warnings, write


@pytest.mark.parametrize(
    "command",
    [
        r"\input{parts/one}",
        r"\input{parts/one.tex}",
        "\\input parts/one\n",
        r"\include{parts/one}",
        r"\subfile{parts/one}",
        r"\import{parts/}{one}",
        r"\def\folder{parts}\input{\folder/One}",
        r"\InputIfFileExists{parts/one}{}{}\IfFileExists{nothing.tex}{\input{nothing}}{}",
    ],
)
def test_ways_to_include(tmp_path, command):
    files = {"deck.tex": document(command + r"\frame{$z$}"), "parts/one.tex": "\n\\frame{$a$}\\input{two}"}
    deck = read_deck(write(tmp_path, files | {"parts/two.tex": r"\frame{$b$}\endinput \frame{$c$}"}))
    assert (by_slide(deck), warnings(deck)) == ([["a"], ["b"], ["z"]], [])
    assert deck.files == (tmp_path / "parts/one.tex", tmp_path / "parts/two.tex")
    assert (deck.slides[0].formulas[0].file, deck.slides[0].formulas[0].line) == (str(tmp_path / "parts/one.tex"), 2)


def test_local_packages_classes_and_themes_give_their_macros(tmp_path):
    files = {
        "deck.tex": document(r"\frame{$\a\b\c\abs{x}$}", r"\usepackage{physics, style/own}\usetheme{uni}", "{course}"),
        "course.cls": r"\LoadClass{beamer}\def\a{1}",
        "style/own.sty": r"\RequirePackage{style/own}\def\b{2}".encode("utf-16"),
        "beamerthemeuni.sty": r"\mode<presentation> \def\c{3} \mode<all>",
        "physics.sty": r"\def\abs{typesetting}",
    }
    deck = read_deck(write(tmp_path, files))
    assert ([formula.latex for formula in deck.slides[0].formulas], warnings(deck)) == ([r"123\abs{x}"], [])


def test_includeonly_chooses_chapters(tmp_path):
    files = {"deck.tex": document(r"\include{a}\include{b}", r"\includeonly{b}"), "a.tex": "$a$", "b.tex": "$b$"}
    assert formulas(read_deck(write(tmp_path, files))) == ["b"]


def test_a_subfile_reads_alone_and_within_its_main_file(tmp_path):
    main = document(r"\subfile{parts/one}\frame{$z$}", r"\def\v{a}")
    write(tmp_path, {"main.tex": main, "parts/one.tex": document(r"\frame{$\v$}", kind="[../main]{subfiles}")})
    assert by_slide(read_deck(tmp_path / "main.tex")) == [["a"], ["z"]]
    assert by_slide(read_deck(tmp_path / "parts/one.tex")) == [["a"]]


@pytest.mark.parametrize(("first_line", "mention"), [("", "% \\input{week2}"), ("% !TEX root = course.tex\n", "")])
def test_a_chapter_alone_takes_the_preamble_of_its_main_file(tmp_path, first_line, mention):
    files = {
        "week2.tex": first_line + r"\begin{frame}$\v$\end{frame}",
        "another.tex": document(r"\input{week22}", r"\def\v{b}"),
        "course.tex": document(f"\\frame{{$z$}}\n{mention}", r"\def\v{a}"),
    }
    deck = read_deck(write(tmp_path, files))
    assert (by_slide(deck), deck.files) == ([["a"]], (tmp_path / "course.tex",))


@pytest.mark.parametrize("macros", ["notation.sty", "weeks/notation.tex"])
def test_a_chapter_whose_main_file_is_lost_takes_the_macros_nearby(tmp_path, macros):
    files = {
        "weeks/two.tex": "% !TEX root = ../course.tex\n" + r"\begin{frame}$\v + \w$\end{frame}",
        "weeks/three.tex": "\\section{Three}\n" + r"\def\v{c}\def\w{c}",
        "colours.sty": r"\def\other{c}",
        macros: r"\newcommand{\v}{a} \def\w{b}",
    }
    deck = read_deck(write(tmp_path, files))
    assert formulas(deck) == ["a + b"]
    assert [warning.split("'")[1] for warning in warnings(deck)] == ["../course.tex", macros.split("/")[-1]]


@pytest.mark.parametrize("definition", [r"\NewDocumentCommand{\v}{}{\alpha}", r"\let\v\alpha", r"\gdef\v{\alpha}"])
def test_a_chapter_takes_the_macros_nearby_however_they_are_defined(tmp_path, definition):
    files = {"two.tex": r"\begin{frame}$\v$\end{frame}", "notation.sty": definition}
    assert formulas(read_deck(write(tmp_path, files))) == [r"\alpha"]


def test_a_whole_document_takes_no_macros_that_it_does_not_ask_for(tmp_path):
    files = {"deck.tex": document(r"$\own x$"), "notation.sty": r"\def\own{a}"}
    assert formulas(read_deck(write(tmp_path, files))) == [r"\own x"]


def test_only_regular_tex_files_are_read(tmp_path):
    body = r"\input{notes.txt}\input{link}\input{pipe}\input{folder}\input{picture}\input{gone} $x$"
    files = {"deck.tex": beamer(body), "notes.txt": "$s$", "folder.tex/a": "", "picture.tex": b"\x89PNG\r\n\x1a\n\0"}
    path = write(tmp_path, files)
    (tmp_path / "link.tex").symlink_to(tmp_path / "notes.txt")
    os.mkfifo(tmp_path / "pipe.tex")
    deck = read_deck(path)
    assert formulas(deck) == ["x"]
    assert [warning.split("'")[1] for warning in warnings(deck)] == [
        "notes.txt", "link.tex", "pipe", "folder", "picture.tex", "gone"
    ]  # fmt: skip


def test_a_deck_from_memory_reads_no_file(tmp_path):
    deck = read(beamer(rf"\input{{{write(tmp_path, {'other.tex': '$s$'})}}} $x$"))
    assert (formulas(deck), len(deck.warnings)) == (["x"], 1)


def test_files_that_include_each_other_are_read_once(tmp_path):
    deck = read_deck(write(tmp_path, {"a.tex": r"\frame{$a$}\input{b}", "b.tex": r"\frame{$b$}\input{a}\input{b}"}))
    assert by_slide(deck) == [["a"], ["b"]]
    assert all("includes itself" in warning for warning in warnings(deck))
    assert len(deck.warnings) == 2


def test_includes_stop_at_the_limit_of_depth(tmp_path):
    deck = read_deck(write(tmp_path, {f"f{n}.tex": rf"\frame{{}}\input{{f{n + 1}}}" for n in range(30)}))
    assert len(deck.slides) == 21
    assert "deeper than the limit of 20" in warnings(deck)[0]


def test_code_that_is_misread_in_a_package_cannot_harm_the_deck(tmp_path):
    package = r"\def\v{a}\def\loop{\loop}\loop \def\eat#1\stop{}\eat \iffalse"
    deck = read_deck(
        write(tmp_path, {"deck.tex": beamer(r"$\v$ \fi\stop", preamble=r"\usepackage{p}"), "p.sty": package})
    )
    assert (by_slide(deck), warnings(deck)) == ([["a"]], [])


def test_a_package_past_the_limit_on_steps_costs_a_warning(tmp_path):
    files = {"deck.tex": beamer(r"$\v$", preamble=r"\usepackage{p}"), "p.sty": r"\def\v{a}" + r"\iffalse " * 2000}
    deck = read_deck(write(tmp_path, files))
    assert by_slide(deck) == [["a"]]
    assert warnings(deck) == [f"{tmp_path}/deck.tex:2: the package 'p.sty' is too intricate to read to its end"]
