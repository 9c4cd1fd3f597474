import pytest

from tests.plugins.slides.decks import beamer, by_slide, canonical, formulas, read, warnings


@pytest.mark.parametrize(
    ("body", "meant"),
    [
        (r"$a$ $$b$$ \(c\) \[d\] $e$$f$", ["a", "b", "c", "d", "e", "f"]),
        (r"\begin{equation*}a=1\label{e:a}\end{equation*}\begin{math}b\end{math}", ["a=1", "b"]),
        (r"\begin{alignat*}{2}a&=1\\[2pt]b&=2\nonumber\end{alignat*}", ["a=1", "b=2"]),
        (r"\begin{IEEEeqnarray}{rCl}a&=&1\end{IEEEeqnarray}", ["a=1"]),
        (r"\begin{empheq}[box=\fbox]{align}a&=1\end{empheq}", ["a=1"]),
        (r"\begin{align}a&=1\\\intertext{so for $n>0$}b&=2\end{align}", ["a=1", "b=2", "n>0"]),
        ("5\\% of $q=7$ % once $p=1$\n\\\\% $r$", ["q=7"]),
        ("$a+% $\n b$", ["a+b"]),
        ("\\verb|a$b| \\url{x.org/$%20} \\$5 \\lstinline{$x} \\mintinline{sh}{$y} \\href{a%b}{$n$}", ["n"]),
        ("\\begin{lstlisting}\n$ make % \\end{frame}\n\\end{lstlisting} $n$", ["n"]),
        (r"\iffalse $a$ \ifx\a\b $b$ \else $c$ \fi $d \iff e$ \else $f$ \fi", ["f"]),
        (r"\newif\ifkey \ifkey $a$\else $b$\fi \keytrue \ifkey $c$\else $d$\fi \unless\ifkey $e$\fi", ["b", "c"]),
        (r"\newtoggle{t}\iftoggle{t}{$a$}{$b$} \ifunknown $c$\else $d$\fi", ["b", "c"]),
        (r"\note{$a$} \begin{comment}$b$\end{comment} \only<0>{$c$} \only<handout>{$d$} $e$", ["e"]),
        (r"$a \only<2->{+ b} < \alert<3>{c} \pause$", ["a+b<c"]),
        (r"$y=\only<1>{?}\only<2->{2x}$", ["y=?", "y=2x"]),
        (r"$y=\only<+>{a}\only<+>{b}$ $\alt<2>{c}{d}+1$", ["y=a", "y=b", "d+1", "c+1"]),
        (r"$\temporal<2>{a}{b}{c}$", ["a", "b", "c"]),
        (r"\begin{align*}a\uncover<2->{&=b\\c&=}\onslide<3->d\end{align*}", ["a=b", "c=d"]),
        (r"${\color{red}a}+\textcolor[rgb]{1,0,0}{b}+\colorbox{red}{$c^2$}\hspace{1cm}\kern-2pt$", ["a+b+c^2"]),
        (r"$a \text{ if $x>0$ and \(y\)}$", [r"a \text{ if } x>0 \text{ and } y"]),
        (r"$a_{\mbox{\tiny f\"ur}}$", [r"a_{\text{für}}"]),
        (r"$\scalebox{2}{$\frac{a}{b}$}$", [r"\frac{a}{b}"]),
        (r"\begin{tabular}{r@{$\;$}l}$a$&$b$\end{tabular}", ["a", "b"]),
        (r"\tikz\draw ($(a)+(0,1)$) node {$x$} node {($f(y)$)};", ["x", "f(y)"]),
        (r"\begin{tikzpicture}\foreach \i/\y in {1/a,2/b} \node {$\y_\i$};\end{tikzpicture}", ["a_1", "b_2"]),
        (r"\foreach \n in {1,3,...,7}{$x_{\n}$}", ["x_1", "x_3", "x_5", "x_7"]),
        (r"\begin{itemize}[<+->]\item<2->[$a$] $b$\end{itemize} \footnote{$c$}", ["a", "b", "c"]),
        (r"\SI{9.81}{m/s^2}", [r"9.81\,\mathrm{m/s^2}"]),
        (r"$$a_\text{if $b$}=c \eqno(1)$$", [r"a_{\text{if }b}=c"]),
        (r"$x$ and $x$ again", ["x"]),
    ],
)
def test_what_counts_as_a_formula(body, meant):
    deck = read(beamer(f"{{}}{body}"))
    assert (formulas(deck), warnings(deck)) == (canonical(*meant), [])


@pytest.mark.parametrize(
    ("body", "kept"),
    [
        ("$a+", []),
        ("$a+\n\nthen $b$", ["b"]),
        ("$a+ and then $b$ or $c$.", ["b", "c"]),
        ("a+1$ and then $b$ or $c$.", ["b", "c"]),
        (r"\begin{itemize}\item $a+ \item $b$\end{itemize}", ["b"]),
        (r"\textbf{$a+} $b$", ["b"]),
        (r"$\frac{a}{c$ and $b$", ["b"]),
        (r"$a}$ and $b$", ["b"]),
        (r"\[a+ and \[b\]", ["b"]),
        (r"\[a+ and $b$", ["b"]),
        (r"$$a$ and $b$", ["b"]),
        (r"a\] $b$", ["b"]),
        (r"\begin{align}a&=1", []),
        (r"\begin{align}a&=1\end{equation} $b$", ["b"]),
        (r"\[\begin{pmatrix}a\] $b$", ["b"]),
        (r"\[\text{a\] $b$", ["b"]),
        (r"$\textcolor{red}{a$ $b$", ["b"]),
        (r"\iffalse $b$", ["b"]),
    ],
)
def test_a_broken_formula_costs_only_itself(body, kept):
    deck = read(beamer("$w$", f"\n{body}", "$x^2$"))
    assert by_slide(deck) == [["w"], kept, canonical("x^2")]
    assert [warning.partition(" ")[0] for warning in warnings(deck)] == ["deck.tex:7:"]


def test_a_formula_knows_its_line_inside_an_argument_and_from_a_macro():
    deck = read(beamer("\\two{\n$a$ % note\n\n$b$}{\n\\e}", preamble=r"\def\two#1#2{#2#1}\def\e{$c$}"))
    assert [(formula.latex, formula.line) for formula in deck.slides[0].formulas] == [("c", 8), ("a", 5), ("b", 7)]
