import pytest

from formula_rules import read_deck
from tests.plugins.slides.decks import by_slide, canonical, formulas, read, warnings, write


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("$a$, $$b$$, \\(c\\), \\[d^2\\], \\\\(e\\\\), $`f`$, {math}`g`", ["a", "b", "c", "d^2", "e", "f", "g"]),
        ("$$\na\n=\nb\n- c\n$$ {#eq-one}", ["a=b-c"]),
        ("$$\n\na + b\n\n$$", ["a+b"]),
        ("```math\na+b\n```", ["a+b"]),
        ("\\begin{align*}\na &= 1 \\\\\nb &= 2\n\\end{align*}", ["a=1", "b=2"]),
        ("$$\\begin{equation}a=1\\end{equation}$$", ["a=1"]),
        ("> $$\n> a +\n> b\n> $$", ["a+b"]),
        ("the $n$th and $ x + 1 $ and $a +\nb$", ["n", "x+1", "a+b"]),
        ("$2x$ and $5$ and $3 + 4$ and $x$-axis", ["2x", "5", "3+4", "x"]),
        ("$a \\text{ if $b$}$ and $c &lt; d$", ["a \\text{ if } b", "c<d"]),
        ("It costs $5 or $6, $5-$10, US$7, 5$ or 6$ and \\$8. So $x$ is cheap.", ["x"]),
        ("Pay $20 for $n$ items", ["n"]),
        ("$HOME/$USER and df$x or df$y", []),
        ("`echo $a$` ``$b$ ` `` <code>$c$</code> <!-- $d$\n\n---\n --> [link](http://x.org/$e$) $f$", ["f"]),
        ("```sh\n$a$\n---\n```\n~~~\n$b$\n~~~\n- item\n  ```\n  $c$\n  ```\n\n$d$", ["d"]),
        ("Code:\n\n    $a$\n\n1. item\n\n    $b$", ["b"]),
        ("As in \\[1\\] and \\[see below\\]", []),
        ("::: {.notes}\n$a$\n:::\n$b$", ["b"]),
        ("\\newcommand{\\R}{\\mathbb{R}}\n\\def\\sq#1{\n#1^2}\n$\\sq x \\in \\R$", ["x^2\\in\\mathbb{R}"]),
        ("::: {.hidden}\n$$\n\\newcommand{\\v}{a}\n\n\\def\\w{b}\n$$\n:::\n$\\v+\\w$", ["a+b"]),
        ('<script>MathJax={tex:{macros:{RR:"\\\\mathbb{R}",b:["#1^2",1]}}}</script>$\\b x\\RR$', ["x^2\\mathbb{R}"]),
        ("$\\color{red}{a}+\\class{fragment}{b}$", ["a+b"]),
        ("| $a$ | $|b|$ |\n|---|---|", ["a", "|b|"]),
        # Names, and what only looks like them
        ("$MSA/MSE$, $SST - SSE$, $ MSE = 3 $, $rate * time$", ["MSA/MSE", "SST-SSE", "MSE=3", "rate*time"]),
        ("From $HOME/bin/$(name), and $one thing or another$", []),
        # A line of a formula may look like a block
        ("So $a^2\n- b = c$ and $d\n+ e$", ["a^2-b=c", "d+e"]),
        ("- So $$a\n- b\n\n+ c$$ and $d$\n- $e$", ["a-b+c", "d", "e"]),
        ("$$\na\n\n    + b\n> c\n$$", ["a+b>c"]),
        ("- costs $5\n- or 6$\n\n* from $low end\n* to top$", []),
        ("\\begin{equation}\ny=2x (\\#eq:line)\n\\end{equation} $$z (\\#eq:a-b)$$", ["y=2x", "z"]),
        ("\\begin{math}\na\n\\end{math}", ["a"]),
        # Fences that hold prose
        ('```{theorem, label, name="T"}\nIf $a$\n\n# Case\n\n    $z$\n```\n```{proof}\n$b$\n```', ["a", "b"]),
        ("````{note}\n:class: x\n$a$\n```py\n$z$\n```\n````", ["a"]),
        ("```{=latex}\n``one'' $a$\n\n    ``two'' $b$\n```", ["a", "b"]),
        # Code
        ("Code:\n\n    echo $$a$$\n    $$b$$\n\n::: box\n\n    $c$\n\n:::", []),
        ("## Sub\n    $a$\n\n- item\n\n      $b$\n\n> quote\n>\n>     $c$", []),
        ("1. one\n   - two\n\n     ```{r}\n     $a$\n     ```\n\n> ```\n> $b$\n> ```\n\n$c$", ["c"]),
        ("`$$` and `\\(`\n\n- $a$\n\n`$$` and `\\)`, <kbd>$b$</kbd>", ["a"]),
        ("A lone ` tick\n- $a$\n- and another `", ["a"]),
        ("<pre>\n\n$a$\n\n</pre>\n\n<!--\n\n# No\n$b$\n-->\n$c$", ["c"]),
        # Indented, but no code
        ("So:\n\n    $$a$$\n\nMore:\n\n\t\\[b^2\\]\n\n    \\begin{align}c\\end{align}", ["a", "b^2", "c"]),
        ("So:\n\n    $$\na\n\n    + b\n$$\n\n    code $z$\n\n        $$c$$", ["a+b", "c"]),
        ("- item\n\n        $$a$$\n\nText\n\n    <p>$b$</p>", ["a", "b"]),
        ("(a) item\n\n    $a$\n\nTerm\n:   one\n\n    $b$\n\n[^1]: $c$\n\n    $d$", ["a", "b", "c", "d"]),
        ('!!! note "Mind"\n\n    $$a$$\n\n<div>\n    $b$\n</div>', ["a", "b"]),
        ("![With $a$](x.png) [and $b$](y.html) https://x.org/$z$", ["a", "b"]),
    ],
)
def test_what_counts_as_a_formula(text, meant):
    deck = read(f"# Title\n\n{text}\n", "deck.md")
    assert (by_slide(deck), warnings(deck)) == ([canonical(*meant)], [])


@pytest.mark.parametrize(
    "broken", ["$\\alpha + and $b$", "$$a+\n\nThen we have\n\n$$b$$", "$\\frac{a$ $b$", "\\begin{align}a\n\n$b$"]
)
def test_a_broken_formula_costs_only_itself(broken):
    deck = read(f"# One\n\n{broken}\n\n# Two\n\n$$x$$", "deck.md")
    assert by_slide(deck) == [["b"], ["x"]]
    assert [warning.partition(" ")[0] for warning in warnings(deck)] == ["deck.md:3:"]


@pytest.mark.parametrize(
    ("text", "slides"),
    [
        ("# A\n$a$\n\n---\n\n# B\n## C\n$b$\n\n***\n\n$c$\n\n---\n", [("A", "a"), ("B", "b"), ("", "c")]),
        ("- $a$\n---\n$b$\n---\n$c$", [("", "a"), ("", "b"), ("", "c")]),
        ("# Notes\nIntro $a$\n## A\n$b$\n### More\n$c$\n## B\n$d$", [("A", "abc"), ("B", "d")]),
        ("#\xa0A\n$a$\n#\xa0B", [("A", "a"), ("B", "")]),
        ("A\n===\n$a$\n\nB\n===\n$b$", [("A", "a"), ("B", "b")]),
        ("**A**\n--\n$a$\n\nOn $b$\n---\n\n(C)\n---\n$c$", [("A", "a"), ("On b", "b"), ("(C)", "c")]),
        ("$a$ and\nso on.\n=====\n```\n```\nB\n=\n$b$", [("a and so on.", "a"), ("B", "b")]),
        ("<!-- class: x -->\nA\n---\n$a$\n\n<!--\n\n-->\nB\n---", [("A", "a"), ("B", "")]),
        ("It is $a$.\n---\n$b$", [("", "a"), ("", "b")]),
        ("# A\n\n------ ---\n$a$    $b$\n------ ---\n\n> # Quoted\n> ***\n\n# B", [("A", "ab"), ("B", "")]),
        ("---\nmarp: true\ntitle: T\n---\n# A\n$a$\n# B\n\n---\n\n---\n$b$", [("A", "a"), ("", ""), ("", "b")]),
        ("---\nmarp: true\nheadingDivider: 2\n---\n# A\n## B\n$a$\n### C", [("A", ""), ("B", "a")]),
        (
            "---\ntitle: 'T'\nformat: revealjs\n---\n# Part\n## A {.smaller}\n$a$\n\n. . .\n\n### Block\n$b$\n"
            '::: {.callout-note}\n## Note\n:::\n\n---\n\n$c$\n\n## Gone {visibility="hidden"}\n$d$\n\n---\n\n## B',
            [("T", ""), ("Part", ""), ("A", "ab"), ("", "c"), ("B", "")],
        ),
        ("---\noutput: beamer_presentation\n---\n# A\n$a$\n\n## Block\n# B", [("A", "a"), ("B", "")]),
        (
            "---\ntitle: T\noutput: xaringan::moon_reader\n---\n# A\n`\\(a\\)`\n--\n$b$\n???\n$c$\n---\nclass: x\n# B",
            [("T", ""), ("A", "ab"), ("B", "")],
        ),
        ("# A\n$a$\n\n---\nlayout: center\n---\n\n# B\n$b$", [("A", "a"), ("B", "b")]),
    ],
)
def test_slide_breaks(text, slides):
    deck = read(text, "deck.qmd")
    assert [(slide.title, "".join(found)) for slide, found in zip(deck.slides, by_slide(deck), strict=True)] == slides


def test_words_are_without_markup():
    text = "# The **square** $x^2$ {#id}\n\n[A link](x.html) &amp; <b>bold</b> ![](a.png){width=3}\n```\ncode\n```"
    (slide,) = read(text, "deck.md").slides
    assert (slide.title, slide.text) == ("The square x²", "A link & bold")


def test_formulae_know_their_lines():
    text = "---\ntitle: T\n---\n`x\ny` $a$\n\n> - so\n>   $$b\n>   $$ $c$\n![\n$d$](x)\n\n```{lemma}\n\n$e$\n```"
    (slide,) = read(text, "deck.md").slides
    assert [formula.line for formula in slide.formulas] == [5, 8, 9, 11, 15]


def test_an_unclosed_fence_costs_a_warning():
    deck = read("# A\n$a$\n\n```\n$b$", "deck.md")
    assert formulas(deck) == ["a"]
    assert warnings(deck) == ["deck.md:4: the code block that starts with ``` is not closed; all after it is code"]


def test_includes_and_header_files(tmp_path):
    front = "---\ninclude-in-header:\n  - file: defs.tex\nheader-includes:\n  - \\newcommand{\\w}{b}\n---\n"
    files = {
        "deck.qmd": front
        + "# A\n$\\v$\n\n{{< include parts/_b.qmd >}}\n```{r, child='c.Rmd'}\n```\n{{< include x.md >}}",
        "defs.tex": r"\def\v{a}",
        "parts/_b.qmd": "# B\n$\\w$\n{{< include parts/_b.qmd >}}",
        "c.Rmd": "---\ntitle: Child\n---\n# C\n$c$",
    }
    deck = read_deck(write(tmp_path, files))
    assert (by_slide(deck), len(deck.files), set(deck.macros)) == ([["a"], ["b"], ["c"]], 3, {r"\v", r"\w"})
    assert ["itself" in warnings(deck)[0], "deck.qmd:13: the included file 'x.md'" in warnings(deck)[1]] == [True] * 2


def test_content_decides_before_the_name():
    text = "# A\n$a$\n```tex\n\\begin{frame}$b$\\end{frame}\n```\n"
    assert formulas(read(text, "deck.tex")) == formulas(read(text, "deck")) == ["a"]


def test_latex_quoted_under_an_underlined_heading():
    assert formulas(read("Title\n=====\n$a$\n\n    \\begin{frame}$b$\\end{frame}\n", "deck")) == ["a"]
