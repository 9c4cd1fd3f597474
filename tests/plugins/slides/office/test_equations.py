import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules.latex.parser import parse, unknown_commands
from tests.plugins.slides.office.files import equation, formulas, math, presentation, read, shape

UPRIGHT = '<m:sty m:val="p"/>'


def node(kind, settings=None, **parts):
    """A structure. A list gives a part several times."""
    properties = "".join(f'<m:{name} m:val="{value}"/>' for name, value in (settings or {}).items())
    inner = "".join(
        f"<m:{name}>{content if content.startswith('<m:') else math(content)}</m:{name}>"
        for name, given in parts.items()
        for content in ([given] if isinstance(given, str) else given)
    )
    return f"<m:{kind}><m:{kind}Pr>{properties}</m:{kind}Pr>{inner}</m:{kind}>"


def found(content):
    return formulas(read(presentation(shape(equation(content)))))[0]


MATRIX = f"<m:m>{node('mr', e=['a', 'b'])}{node('mr', e=['c', 'd'])}</m:m>"
CASES = [
    (math("𝑦=𝛼𝑥−ℎ≤∞"), r"y=\alpha x-h\leq\infty"),
    (math("𝐱∈ℝ∖𝒜"), r"\mathbf{x}\in\mathbb{R}\setminus\mathcal{A}"),
    (math("R", '<m:scr m:val="double-struck"/>') + math("v", '<m:sty m:val="b"/>'), r"\mathbb{R}\mathbf{v}"),
    (math("l", UPRIGHT) + math("ogit", UPRIGHT) + node("d", e="p"), r"\operatorname{logit}(p)"),
    (math("𝑃(𝑟𝑎𝑖𝑛)=𝑎𝑏𝑐𝑑𝑥+𝑠𝑖𝑛𝑥+𝑐𝑜𝑠𝑡"), r"P(\mathit{rain})=abcdx+\sin x+\mathit{cost}"),
    (math("x") + math(" for all ", "<m:nor/>") + math("y"), r"x\text{ for all }y"),
    (math("p=0,25=25%"), r"p=0{,}25=25\%"),
    (math("{0,1}"), r"\{0,1\}"),
    (node("f", num="1", den="x+1"), r"\frac{1}{x+1}"),
    (node("f", {"type": "lin"}, num="a+b", den="2c"), r"\frac{a+b}{2c}"),
    (math("u^2+v^-1-w_ij+a_(n+1)^{2k}"), "u^2+v^{-1}-w_{ij}+a_{n+1}^{2k}"),
    (math("e^") + node("d", e="-t") + math("+p ^ q"), r"e^{-t}+p\wedge q"),
    (math("n_all"), r"n\_all"),
    (math("r") + '<m:r><a:rPr baseline="30000"/><m:t>3</m:t></m:r>', "r^3"),
    (math("r") + '<m:r><w:rPr><w:vertAlign w:val="subscript"/></w:rPr><m:t>0</m:t></m:r>', "r_0"),
    ('<m:r><m:t>b</m:t><w:noBreakHyphen/><w:sym w:font="Symbol" w:char="F061"/></m:r>', r"b-\alpha"),
    (math("b") + "<m:r><w:rPr><w:vanish/></w:rPr><m:t>9</m:t></m:r>", "b"),
    (f"<m:rad><m:radPr><m:ctrlPr><w:del/></m:ctrlPr></m:radPr><m:deg/><m:e>{math('s')}</m:e></m:rad>", "s"),
    (math("b") + "<m:r><w:ins><w:del><m:t>9</m:t></w:del></w:ins></m:r>", "b"),
    (node("sSub", e="T", sub="sink") + math("=tanx"), r"T_{\mathit{sink}}=\tan x"),
    (math("1,5t-2,25") + node("f", num="0,3", den="n"), r"1{,}5t-2{,}25\frac{0{,}3}{n}"),
    (node("d", e="1+0,5") + node("d", e="1,05"), "(1+0{,}5)(1{,}05)"),
    (node("d", e="n-1,2") + node("sSub", e="x", sub="1,2") + math("[-1,1]"), "(n-1,2)x_{1,2}[-1,1]"),
    (math("i=1,2,…,n"), r"i=1,2,\dots,n"),
    (node("d", e=node("f", {"type": "noBar"}, num="n", den="k")), r"\binom{n}{k}"),
    (node("sSubSup", e="x", sub="i", sup="2"), "x_i^2"),
    (node("sSup", e=node("sSup", e="x", sup="a"), sup="b"), "{x^a}^b"),
    (node("sSup", e="f", sup="′′") + node("d", e="x"), "f''(x)"),
    (node("sSup", e=node("d", e="a+b"), sup="2"), "(a+b)^2"),
    (node("sPre", sub="n", sup="", e="C"), "{}_n C"),
    (node("rad", {"degHide": "1"}, deg="", e="x") + node("rad", deg="3", e="y"), r"\sqrt{x}\sqrt[3]{y}"),
    (node("nary", sub="0", sup="1", e="xⅆx"), r"\int_0^1 x dx"),
    (node("nary", {"chr": "∑", "supHide": "on"}, sub="i", sup="n", e="a"), r"\sum_i a"),
    (node("func", fName=node("limLow", e=math("lim", UPRIGHT), lim="n→∞"), e="a"), r"\lim_{n\rightarrow\infty} a"),
    (node("acc", e="y") + node("acc", {"chr": "\u20d7"}, e="v"), r"\hat{y}\vec{v}"),
    (node("bar", {"pos": "top"}, e="z") + node("bar", e="w"), r"\overline{z}\underline{w}"),
    (node("d", {"begChr": "[", "endChr": ")", "sepChr": ","}, e=["0", "1"]), "[0,1)"),
    (math("P") + node("d", e=["A", "B"]), r"P(A\mid B)"),
    (node("d", {"begChr": "‖", "endChr": "‖"}, e="x") + math("=∥y∥"), r"\|x\|=\|y\|"),
    (node("d", {"begChr": "[", "endChr": "]"}, e=MATRIX), r"\begin{bmatrix}a&b\\c&d\end{bmatrix}"),
    (
        node("d", {"begChr": "{", "endChr": ""}, e=node("eqArr", e=["1,  &x>0", "0,  &x≤0"])),
        r"\begin{cases}1,&x>0\\0,&x\leq 0\end{cases}",
    ),
    (node("borderBox", e="a") + node("phant", {"show": "0"}, e="b"), "a"),
    (f"<w:del>{math('a')}</w:del><w:ins>{math('b')}</w:ins><m:r><w:ins><m:t>c</m:t></w:ins></m:r>", "bc"),
    (node("eqArr", e=math("x=1#") + node("d", e="2")), "x=1"),
]


@pytest.mark.parametrize(("content", "latex"), CASES, ids=[latex for _, latex in CASES])
def test_structures(content, latex):
    [formula] = found(content)
    assert parse(formula) == parse(latex)


def test_the_lines_of_a_display():
    lines = "".join(f"<m:oMath>{math(line)}</m:oMath>" for line in ("a=b", "=c", "[x]=1"))
    [display] = formulas(read(presentation(shape(f"<m:oMathPara>{lines}</m:oMathPara>"))))
    array = found(node("eqArr", e=["a&=b", "&=c", "[x]&=1"]))
    assert [*map(parse, display)] == [*map(parse, array)] == [parse("a=b=c"), parse("[x]=1")]


def test_characters_never_become_commands():
    [formula] = found(math(r"\href{a}$_"))
    assert not unknown_commands(parse(formula))


TEXT = st.text(st.characters(min_codepoint=32, codec="utf-8", exclude_categories=["Cn", "Cc"]), max_size=6)
KINDS = st.sampled_from(["acc", "bar", "d", "eqArr", "f", "func", "groupChr", "limLow", "m", "nary", "rad", "sSup"])
SETTINGS = st.dictionaries(st.sampled_from(["chr", "begChr", "type"]), st.sampled_from(["", "{", "noBar", "ab", "∑"]))
PARTS = st.sampled_from(["e", "sup", "num", "mr", "lim", "fName"])


@given(
    st.recursive(
        TEXT.map(math),
        lambda inner: st.builds(lambda k, s, p: node(k, s, **p), KINDS, SETTINGS, st.dictionaries(PARTS, inner)),
    )
)
def test_any_equation_is_read(content):
    assert all(formula.strip() and "\0" not in formula for formula in found(content))
