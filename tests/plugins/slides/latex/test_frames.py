import pytest

from formula_rules import FrmError
from tests.plugins.slides.decks import beamer, by_slide, document, read, warnings


def titles(deck):
    return [slide.title for slide in deck.slides]


@pytest.mark.parametrize(
    ("preamble", "frame"),
    [
        ("", r"\begin{frame}{Sums}$a$\end{frame}"),
        ("", "\\begin {frame}<1-3>[<+->][t]\n  {Sums}{More}$a$\\end{frame}"),
        ("", r"\begin{frame}[fragile]\frametitle<1>[S]{\textbf{Sums}}$a$\end{frame}"),
        ("", r"\frame[plain]{\frametitle{Sums}$a$}"),
        ("", r"\begin{vbframe}{Sums}$a$\end{vbframe}"),
        (r"\newenvironment{page}{\begin{frame}[t]}{\end{frame}}", r"\begin{page}{Sums}$a$\end{page}"),
        (r"\NewEnviron{page}[1]{\begin{frame}{#1}\BODY\end{frame}}", r"\begin{page}{Sums}$a$\end{page}"),
        (r"\newcommand{\page}[2]{\frame{\frametitle{#1}#2}}", r"\page{Sums}{$a$}"),
        (r"\def\bf#1{\begin{frame}{#1}}\def\ef{\end{frame}}", r"\bf{Sums}$a$\ef"),
        (r"\let\old\frametitle\renewcommand{\frametitle}[1]{\old{#1}}", r"\frame{\frametitle{Sums}$a$}"),
    ],
)
def test_ways_to_make_a_frame(preamble, frame):
    deck = read(document(rf"\frame{{First}}{frame}\frame{{$z$}}", preamble))
    assert (by_slide(deck), titles(deck)[1], warnings(deck)) == ([[], ["a"], ["z"]], "Sums", [])


def test_frames_are_numbered_as_beamer_numbers_them():
    preamble = r"\title[S]{Series}\author{A. Uthor}\AtBeginSection[]{\frame{\sectionpage}}"
    body = r"""\maketitle \section{Limits} \begin{frame}[label=f]{One}\frame{box}\pause\framebreak\end{frame}
        \begin{frame}<0>{Hidden}\end{frame} \mode<handout>{\frame{Printed}} \section*{Unlisted}
        \begin{frame}<handout:0>{Two}\end{frame} \againframe<2>{f} \end{document} \frame{After}"""
    assert titles(read(document(body, preamble))) == ["Series", "Limits", "One", "Two", "One"]


def test_a_handout_takes_its_own_mode():
    deck = read(beamer(r" \mode<handout>{$a$}\mode<beamer>{$b$}", options="handout"))
    assert by_slide(deck) == [["a"]]


def test_words_are_those_that_are_shown():
    body = r"""{Gr\"o\ss e von $x^2$}\begin{block}{Satz}Die L"osung\\[2pt]ist~\alert<2>{\textcolor{red}{klein}}
        \end{block}\includegraphics[width=3cm]{bild}\vspace{1em}\begin{columns}[T]\begin{column}{.4\textwidth}Gar\c{c}on
        \end{column}\end{columns}\begin{tikzpicture}\draw[red] (0,0) node[above] {oben};\end{tikzpicture}"""
    (slide,) = read(beamer(body, preamble=r"\usepackage[ngerman]{babel}")).slides
    assert (slide.title, slide.text) == ("Größe von x²", "Satz Die Lösung ist klein Garçon oben")


def test_a_formula_between_frames_goes_with_the_frame_before():
    body = r"\frame{$a$} $b$ \frame{$c$}"
    assert by_slide(read(document(body))) == [["a", "b"], ["c"]]
    assert by_slide(read(document(body, kind="[ignorenonframetext]{beamer}"))) == [["a"], ["c"]]


def test_notes_count_by_section():
    body = r"""\maketitle $a$ \chapter{Analysis} \section{Limits} $b$ \frame{$c$} \subsection{More} $d$
        \chapter{Algebra} $e$ \section*{Groups} $f$"""
    deck = read(document(body, r"\title{Notes}\renewcommand{\section}{\@startsection{section}}", "{report}"))
    assert (titles(deck), by_slide(deck)) == (["Limits", "Groups"], [["a", "b", "c", "d"], ["e", "f"]])


def test_notes_without_sections_are_one_slide():
    assert by_slide(read(r"Let $a$ and \[b\]")) == [["a", "b"]]


def test_a_forgotten_end_or_beginning_costs_a_warning():
    deck = read("\\documentclass{beamer}\n\\begin{frame}$a$\n\\begin{frame}$b$\\end{frame}")
    assert by_slide(deck) == [["a"], ["b"]]
    assert warnings(deck) == [
        "deck.tex: has no \\begin{document}; all of it is read",
        "deck.tex:2: \\begin{frame} has no \\end{frame}",
    ]


def test_the_authors_code_environments_and_knitr_chunks_hold_no_formulae():
    preamble = r"\lstnewenvironment{sh}[1][]{}{}\newenvironment{raw}{\verbatim}{\endverbatim}"
    body = "\\begin{sh}$a\\end{sh}\\begin{raw}$b\\end{raw}\n<<plot>>=\nd$x\n@\n$c$"
    deck = read(beamer(body, preamble=preamble))
    assert (by_slide(deck), warnings(deck)) == ([["c"]], [])


def test_content_decides_before_the_name():
    assert by_slide(read(beamer("$a$", "$b$"), "deck.md")) == [["a"], ["b"]]


def test_a_source_past_the_limit_is_refused():
    with pytest.raises(FrmError, match=r"deck\.tex: has more than the limit of 3,000,000 characters"):
        read(beamer("x " * 1_500_000))
