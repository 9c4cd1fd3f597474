import pytest

from tests.plugins.slides.decks import beamer, by_slide, canonical, formulas, read, warnings

CASES = [
    (r"\newcommand{\R}{\mathbb{R}}", r"$x\in\R^n$", r"x\in\mathbb{R}^n"),
    (r"\newcommand*\half{\frac12}", r"$\half x$", r"\frac{1}{2}x"),
    (r"\newcommand{\pw}[2][2]{#2^{#1}}", r"$\pw{x}+\pw[n]y$", "x^2+y^n"),
    (r"\newcommand{\f}[2]{#1/#2}", r"$\f abc$", "a/bc"),
    (r"\newcommand{\g}[1]{\alpha#1}", r"$\g{b}$", r"\alpha b"),
    (r"\newcommand{\v}{a}\renewcommand{\v}{b}\providecommand{\v}{c}", r"$\v$", "b"),
    (r"\renewcommand{\vec}[1]{\mathbf{#1}}", r"$\vec x$", r"\mathbf{x}"),
    (r"\newcommand<>{\hl}[1]{{\color#2{red}#1}}", r"$a+\hl<2>{b}$", "a+b"),
    (r"\def\pair(#1,#2){\langle #1;#2\rangle}", r"$\pair(a,{b,c})$", r"\langle a;b,c\rangle"),
    (r"\def\make#1{\def#1##1{##1^2}}\make\sq", r"$\sq y$", "y^2"),
    (r"\def\a{x}\edef\b{\a+1}\def\a{y}", r"$\b$", "x+1"),
    (r"\def\a{x}\let\b=\a\def\a{y}", r"$\a\b$", "yx"),
    (r"\let\old\phi\let\phi\varphi\let\varphi\old", r"$\phi+\varphi$", r"\varphi+\phi"),
    (r"\let\oldsum\sum\renewcommand{\sum}{\oldsum\limits}", r"$\sum_i i$", r"\sum_i i"),
    (r"\let\Pr\relax\DeclareMathOperator*{\Pr}{Prob}", r"$\Pr(A)$", r"\operatorname{Prob}(A)"),
    (r"\DeclarePairedDelimiter\len{\lVert}{\rVert}", r"$\len*{x}+\len[\big]{y}$", r"\lVert x\rVert+\lVert y\rVert"),
    (r"\DeclarePairedDelimiterX\inner[2]{\langle}{\rangle}{#1,#2}", r"$\inner{a}{b}$", r"\langle a,b\rangle"),
    (r"\DeclarePairedDelimiterXPP\pr[1]{P}(){}{#1}", r"$\pr{A}$", "P(A)"),
    (
        r"\NewDocumentCommand\ex{s o m}{\IfBooleanTF{#1}{M}{E}\IfValueT{#2}{_{#2}}(#3)}",
        r"$\ex[p]{X}\ex*{Y}$",
        "E_p(X)M(Y)",
    ),
    (r"\NewDocumentCommand{\s}{O{n} d()}{S_{#1}\IfNoValueF{#2}{(#2)}}", r"$\s+\s[k](x)$", "S_n+S_k(x)"),
    (r"\NewDocumentCommand{\w}{e{_^}}{W\IfValueT{#1}{_{#1}}\IfValueT{#2}{^{(#2)}}}", r"$\w^2_i$", "W_i^{(2)}"),
    (r"\newcommand{\n}[1][]{x\ifthenelse{\equal{#1}{}}{}{_{#1}}}", r"$\n+\n[1]$", "x+x_1"),
    (r"\newcommand{\n}[1]{x\ifx&#1&\else_{#1}\fi}", r"$\n{}+\n{1}$", "x+x_1"),
    (r"\newcommand{\n}[1]{x\if\relax\detokenize{#1}\relax\else_{#1}\fi}", r"$\n{}+\n{1}$", "x+x_1"),
    (r"\newcommand{\n}[1]{x\ifnum#1>1 ^{#1}\fi}", r"$\n{1}+\n{3}$", "x+x^3"),
    (r"\newcommand{\n}[1]{\ifcase#1 a\or b\else c\fi}", r"$\n0\n1\n7$", "abc"),
    (r"\makeatletter\def\q{\@ifstar\q@a\q@b}\def\q@a{A}\def\q@b{B}\makeatother", r"$\q*\q$", "AB"),
    (r"\def\bold#1{\expandafter\def\csname b#1\endcsname{\mathbf{#1}}}\bold x", r"$\bx$", r"\mathbf{x}"),
    (
        r"\def\each#1{\ifx\each#1\else\mk{#1}\expandafter\each\fi}"
        r"\def\mk#1{\expandafter\def\csname c#1\endcsname{\mathcal{#1}}}\each ABC\each",
        r"$\cA\cC$",
        r"\mathcal{A}\mathcal{C}",
    ),
    (r"\foreach\x in {A,...,Z}{\expandafter\xdef\csname b\x\endcsname{\noexpand\mathbb{\x}}}", r"$\bK$", r"\mathbb{K}"),
    (r"\ifdefined\N\renewcommand{\N}{a}\else\newcommand{\N}{b}\fi", r"$\N$", "b"),
    (r"\newcommand{\e}{\ensuremath{\epsilon>0}\xspace}", r"Let \e be", r"\epsilon>0"),
    (r"\newcommand{\e}{\ifmmode\epsilon\else$\epsilon$\fi}", r"$2\e$", r"2\epsilon"),
    (r"\def\open{\begin{gather}}\def\shut{\end{gather}}", r"\open s=vt \shut", "s=vt"),
    (r"\newenvironment{eq}[1]{\[#1=}{\]}", r"\begin{eq}{y}2x\end{eq}", "y=2x"),
    (r"\newenvironment{eq}{\equation}{\endequation}", r"\begin{eq}y=2x\end{eq}", "y=2x"),
    (r"\NewDocumentEnvironment{eq}{m}{\[}{=#1\]}", r"\begin{eq}{y}2x\end{eq}", "2x=y"),
    (r"\NewEnviron{eq}{\begin{align}\BODY\end{align}}", r"\begin{eq}y&=2x\end{eq}", "y=2x"),
    (
        r"\newenvironment{col}{\left(\begin{matrix}}{\end{matrix}\right)}",
        r"$\begin{col}a\\b\end{col}$",
        r"\left(\begin{matrix}a\\b\end{matrix}\right)",
    ),
    (r"\DeclareMathAlphabet{\mathpzc}{OT1}{pzc}{m}{it}", r"$\mathpzc{F}$", r"\mathcal{F}"),
    (r"\AtBeginDocument{\renewcommand{\Re}{r}}", r"$\Re$", "r"),
    (r"\newcommand{\apart}{\protect\mathpalette{\protect\draw}{\perp}}", r"$X\apart Y$", r"X\apart Y"),
    (r"\newcommand{\hl}[1]{\tikz[baseline]{\node[fill=red]{$#1$};}}", r"$a+\hl{b^2}$", "a+b^2"),
    (r"\newcommand{\n}[1]{x\ifx\relax#1\relax\else_{#1}\fi}", r"$\n{}+\n{\alpha}$", r"x+x_\alpha"),
    (r"\ifx\v\undefined\def\v{a}\fi\ifx\v\undefined\def\v{b}\fi", r"$\v$", "a"),
    (r"\expandafter\ifx\csname v\endcsname\relax\def\v{a}\fi", r"$\v$", "a"),
    (r"\def\widebar#1{\m@th\wide@bar{#1}}", r"$\widebar{x}$", r"\widebar{x}"),
    (r"\def\({\left(}\def\){\right)}\def\part{\partial}", r"$\part\(a\)$", r"\partial(a)"),
    (r"\def\[{\begin{equation}}\def\]{\end{equation}}", r"\[a\]", "a"),
    (r"\renewenvironment{matrix}{\env@matrix}{}", r"$\begin{matrix}a\end{matrix}$", r"\begin{matrix}a\end{matrix}"),
    (r"\newcommand{\abs}[1]{A(#1)}", r"$\abs{x}$", "A(x)"),
]


@pytest.mark.parametrize(("preamble", "body", "meant"), CASES)
def test_the_authors_macros_are_expanded(preamble, body, meant):
    deck = read(beamer(f" {body}", preamble=preamble))
    assert (formulas(deck), warnings(deck)) == (canonical(meant), [])


def test_a_definition_ends_with_its_frame_or_group_unless_it_is_global():
    deck = read(beamer(r"\def\v{b}\gdef\w{d}$\v$", r" {\def\v{c}}$\v\w$", preamble=r"\def\v{a}"))
    assert by_slide(deck) == [["b"], canonical("ad")]


def test_the_deck_lists_the_authors_notation_expanded():
    preamble = (
        r"\newcommand{\D}{\mathrm{D}}\newcommand{\KL}[2]{\D(#1\|\textcolor{red}{#2})}\newenvironment{x}{}{}"
        r"\DeclarePairedDelimiter{\card}{|}{|}\newif\ifdraft"
    )
    macros = read(beamer("", preamble=preamble)).macros
    assert macros == {r"\D": r"\mathrm{D}", r"\KL": r"\mathrm{D}(#1\|{#2})", r"\card": r"\left|#1\right|"}


LAUGHS = r"\def\la{x}" + "".join(rf"\def\l{chr(98 + n)}{{" + rf"\l{chr(97 + n)} " * 10 + "}" for n in range(3))
LAUGHS += "".join(rf"\def\m{chr(98 + n)}{{" + rf"\m{chr(97 + n)} " * 10 + "}" for n in range(12)) + r"\def\ma{\ld}"


@pytest.mark.parametrize(
    "preamble",
    [
        r"\def\loopy{\loopy}",
        r"\def\loopy{\loopy\loopy}",
        r"\def\loopy{x\other}\def\other{{\loopy}}",
        r"\def\loopy{\grow{x}}\def\grow#1{\grow{#1#1}}",
        r"\def\loopy{\twice\twice}\def\twice#1{#1#1}",
        r"\def\loopy{\csname\loopy\loopy\endcsname}",
        r"\def\loopy{\edef\x{\loopy\loopy}\x}",
        r"\def\loopy{\begin{e}}\newenvironment{e}{\begin{e}}{}",
        r"\def\loopy{\textcolor{red}{\loopy}}",
        r"\def\loopy{\only<1>{\loopy}}",
        r"\def\loopy{\mm}" + LAUGHS,
    ],
)
def test_an_endless_macro_costs_only_its_formula(preamble):
    deck = read(beamer(r" $a+\loopy$ $b$ \loopy{} $c$", "$x^2$", preamble=preamble))
    assert by_slide(deck) == [["b", "c"], canonical("x^2")]
    assert warnings(deck)
    assert all(warning.startswith("deck.tex:4: \\") and "calls itself" in warning for warning in warnings(deck))


def test_an_endless_macro_inside_a_frame_making_macro_spares_the_frame():
    preamble = r"\def\loopy{\loopy x}\newcommand{\slide}[1]{\frame{#1}}"
    deck = read(rf"\documentclass{{beamer}}{preamble}\begin{{document}}\slide{{$\loopy$ $b$}}\end{{document}}")
    assert by_slide(deck) == [["b"]]
