"""Office's native equations (OMML) as LaTeX. Defaults are those of ISO/IEC 29500-1, 22.1."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from frm_plugins.slides.language import LanguageWords
from frm_plugins.slides.office.elements import children, find, is_on, value
from frm_plugins.slides.office.runs import ALIGNMENT, Glyph, glyphs, glyphs_latex
from frm_plugins.slides.typed.notation import ACCENTS, character_latex, joined

_MATRICES = {"()": "pmatrix", "[]": "bmatrix", "{}": "Bmatrix", "||": "vmatrix", "‖‖": "Vmatrix"}
_DELIMITERS = "()[]{}|‖⟨⟩⌊⌋⌈⌉〈〉〈〉"
_BARS = str.maketrans("∣∥", "|‖")
# People take the sign for "parallel" for the bars of a norm; it shows where no relation can stand.
_NORM = re.compile(r"(?:^|[=<>+(-]|\\[lg]eq)\s*\\parallel|\\parallel\s*(?:$|[=_^]|\\parallel)")
_BRACES = {"⏟": r"\underbrace", "⏞": r"\overbrace"}
_LIMITS = re.compile(r"\\(?:lim|max|min|sup|inf|arg|operatorname|underbrace|overbrace)")
_EQUATION_NUMBER = re.compile(r"\\#\s*(?:\\left)?\(.{0,30}\)\s*$")


def equation_latex(equation: Element, words: LanguageWords) -> str:
    """Of an `m:oMath`. Its structures nest no deeper than the XML may."""
    return _Converter(words).row(equation).replace(ALIGNMENT, "").strip()


class _Converter:
    def __init__(self, words: LanguageWords) -> None:
        self._words = words

    def row(self, element: Element | None, applied: bool = False, listing: bool = False) -> str:
        """`applied` says that an argument follows. `listing` that a comma likely parts items, as in brackets."""
        pieces: list[str] = []
        pending: list[Glyph] = []
        for child in _items(element):
            if child.tag in ("m:r", "w:r"):
                pending += glyphs(child)
                continue
            if pending and pending[-1].is_script_mark:  # "e^" before a bracket
                structure = _script(pending.pop().character, self.without_parentheses(child))
            else:
                structure = _STRUCTURES[child.tag](self, child)
            pieces += glyphs_latex(pending, child.tag == "m:d", listing, self._words)
            pieces.append(structure)
            pending = []
        latex = joined([*pieces, *glyphs_latex(pending, applied, listing, self._words)]).strip()
        return latex.replace(r"\parallel", r"\|") if latex.count(r"\parallel") > 1 and _NORM.search(latex) else latex

    def without_parentheses(self, structure: Element) -> str:
        """Plain round brackets only say how far a typed script reaches."""
        cells = [child for child in children(structure) if child.tag == "m:e"]
        is_round = structure.tag == "m:d" and value(structure, "m:dPr", "m:begChr", default="(") == "("
        if is_round and len(cells) == 1:
            return self.row(cells[0], listing=True)
        return _STRUCTURES[structure.tag](self, structure)

    def part(self, element: Element, tag: str) -> str:
        return self.row(find(element, tag), listing=tag in ("m:sub", "m:sup", "m:lim"))

    def scripts(self, element: Element) -> str:
        return _script("_", self.part(element, "m:sub")) + _script("^", self.part(element, "m:sup"))

    def scripted(self, element: Element) -> str:
        base = self.part(element, "m:e")
        items = list(_items(find(element, "m:e")))
        if not base or (items[-1].tag in ("m:sSub", "m:sSup", "m:sSubSup", "m:nary", "m:func") and base[-1] in "}'"):
            base = f"{{{base}}}"
        return base + self.scripts(element)

    def fraction(self, element: Element) -> str:
        top, bottom = self.part(element, "m:num"), self.part(element, "m:den")
        kind = value(element, "m:fPr", "m:type")
        if kind == "noBar":
            return f"\\begin{{matrix}}{top} \\\\ {bottom}\\end{{matrix}}"
        # Also one that is set on a line: a slash would lose where its two parts end.
        return f"\\frac{{{top}}}{{{bottom}}}"

    def root(self, element: Element) -> str:
        degree = "" if is_on(element, "m:radPr", "m:degHide") else self.part(element, "m:deg")
        return f"\\sqrt{f'[{degree}]' if degree else ''}{{{self.part(element, 'm:e')}}}"

    def big_operator(self, element: Element) -> str:
        operator = joined(map(character_latex, value(element, "m:naryPr", "m:chr", default="∫")))
        below = "" if is_on(element, "m:naryPr", "m:subHide") else self.part(element, "m:sub")
        above = "" if is_on(element, "m:naryPr", "m:supHide") else self.part(element, "m:sup")
        return f"{operator}{_script('_', below)}{_script('^', above)} {self.part(element, 'm:e')}"

    def delimited(self, element: Element) -> str:
        left = value(element, "m:dPr", "m:begChr", default="(")[:1].translate(_BARS)
        right = value(element, "m:dPr", "m:endChr", default=")")[:1].translate(_BARS)
        cells = [child for child in children(element) if child.tag == "m:e"]
        items = list(_items(cells[0])) if len(cells) == 1 else []
        if len(items) == 1 and (whole := self.delimited_structure(items[0], left + right)):
            return whole
        rows = [self.row(cell, listing=True) for cell in cells]
        separator = value(element, "m:dPr", "m:sepChr", default="|")[:1]
        body = (r" \mid " if separator in ("|", "│", "∣") else f"{_sign(separator)} ").join(rows)
        if left + right in ("()", "[]", "{}") and not re.search(r"\\(?:frac|sum|int|prod|begin)", body):
            return joined([_sign(left), body, _sign(right)])
        if not all(side in _DELIMITERS for side in left + right):
            return joined([_sign(left), body, _sign(right)])
        return joined([rf"\left{_sign(left) or '.'}", body, rf"\right{_sign(right) or '.'}"])

    def delimited_structure(self, content: Element, brackets: str) -> str | None:
        """What LaTeX writes as one thing: a binomial, a matrix, a distinction of cases."""
        if content.tag == "m:f" and brackets == "()" and value(content, "m:fPr", "m:type") == "noBar":
            return f"\\binom{{{self.part(content, 'm:num')}}}{{{self.part(content, 'm:den')}}}"
        if content.tag in ("m:m", "m:eqArr") and (brackets == "{" or brackets in _MATRICES):
            return self.table(content, _MATRICES.get(brackets, "cases"))
        return None

    def table(self, element: Element, environment: str) -> str:
        if element.tag == "m:m":
            lines = [line for line in children(element) if line.tag == "m:mr"]
            rows = [" & ".join(self.row(cell) for cell in children(line) if cell.tag == "m:e") for line in lines]
        else:
            rows = [_EQUATION_NUMBER.sub("", self.row(line)) for line in children(element) if line.tag == "m:e"]
            if environment == "cases":
                rows = [row.strip(ALIGNMENT).replace(rf"\quad{ALIGNMENT}", ALIGNMENT) for row in rows]
                rows = [row.replace(ALIGNMENT, " & ", 1) for row in rows]
        body = r" \\ ".join(f"{{}}{row}" if row.startswith(("[", "*")) else row for row in rows).replace(ALIGNMENT, "")
        return (
            body
            if environment == "aligned" and len(rows) < 2
            else f"\\begin{{{environment}}}{body}\\end{{{environment}}}"
        )

    def function(self, element: Element) -> str:
        return f"{self.row(find(element, 'm:fName'), applied=True)} {self.part(element, 'm:e')}"

    def limit(self, element: Element) -> str:
        base, limit, below = self.part(element, "m:e"), self.part(element, "m:lim"), element.tag == "m:limLow"
        if _LIMITS.match(base):
            return base + _script("_" if below else "^", limit)
        return (r"\underset" if below else r"\overset") + f"{{{limit}}}{{{base}}}"

    def accent(self, element: Element) -> str:
        mark, body = value(element, "m:accPr", "m:chr", default="\u0302"), self.part(element, "m:e")
        mark = mark.translate(str.maketrans("^ˆ~˜¯‾˙¨→", "\u0302\u0302\u0303\u0303\u0304\u0305\u0307\u0308\u20d7"))
        command = ACCENTS.get(mark) or rf"\overset{{{_sign(mark)}}}"
        return (r"\overline" if command == r"\bar" and len(body) > 1 and body.isalnum() else command) + f"{{{body}}}"

    def bar(self, element: Element) -> str:
        command = r"\overline" if value(element, "m:barPr", "m:pos") == "top" else r"\underline"
        return f"{command}{{{self.part(element, 'm:e')}}}"

    def grouped(self, element: Element) -> str:
        """A brace, or an arrow or relation with a remark on it."""
        mark, body = value(element, "m:groupChrPr", "m:chr", default="⏟"), self.part(element, "m:e")
        if mark in _BRACES:
            return f"{_BRACES[mark]}{{{body}}}"
        on_top = value(element, "m:groupChrPr", "m:pos") == "top"
        if not mark or mark in "⏜⏝⎴⎵⏠⏡":
            return body
        if on_top and mark == "→" and value(element, "m:groupChrPr", "m:vertJc") != "top":
            return f"\\overrightarrow{{{body}}}"
        return (r"\underset" if on_top else r"\overset") + f"{{{body}}}{{{_sign(mark)}}}"

    def phantom(self, element: Element) -> str:
        is_hidden = value(element, "m:phantPr", "m:show") in ("0", "off", "false")
        return "" if is_hidden else self.row(element)

    def prescripts(self, element: Element) -> str:
        return f"{{}}{self.scripts(element)}{self.part(element, 'm:e')}"


def _items(element: Element | None) -> Iterator[Element]:
    """The runs and structures of a row, also from inside tracked insertions and the like."""
    for child in children(element) if element is not None else ():
        if child.tag in ("m:r", "w:r"):
            if not _is_removed(child) and not is_on(child, "w:rPr", "w:vanish"):
                inserted = find(child, "w:ins")
                yield child if inserted is None else _inserted_run(child, inserted)
        elif child.tag in _STRUCTURES and not _is_removed(find(child, f"{child.tag}Pr", "m:ctrlPr")):
            yield child
        elif not child.tag.endswith("Pr"):
            yield from _items(child)  # What is left in a deleted structure takes its place.


def _is_removed(element: Element | None) -> bool:
    """Whether a tracked change removed it, perhaps after another one had inserted it."""
    holders = (element, find(element, "w:ins"))
    return any(find(holder, tag) is not None for holder in holders for tag in ("w:del", "w:moveFrom"))


def _inserted_run(run: Element, insertion: Element) -> Element:
    flat = Element("m:r")
    flat.extend([*insertion, *run])
    return flat


def _script(mark: str, content: str) -> str:
    if mark == "^" and content and not content.strip("'"):
        return content
    if "&" not in content and (
        stack := re.fullmatch(r"\\begin\{(matrix|aligned)\}((?:(?!\\begin).)*)\\end\{\1\}", content)
    ):
        content = f"\\substack{{{stack[2]}}}"
    return f"{mark}{{{content}}}" if content else ""


def _sign(characters: str) -> str:
    return joined(map(character_latex, characters))


_STRUCTURES: dict[str, Callable[[_Converter, Element], str]] = {
    "m:acc": _Converter.accent,
    "m:bar": _Converter.bar,
    "m:d": _Converter.delimited,
    "m:eqArr": lambda converter, element: converter.table(element, "aligned"),
    "m:f": _Converter.fraction,
    "m:func": _Converter.function,
    "m:groupChr": _Converter.grouped,
    "m:limLow": _Converter.limit,
    "m:limUpp": _Converter.limit,
    "m:m": lambda converter, element: converter.table(element, "matrix"),
    "m:nary": _Converter.big_operator,
    "m:phant": _Converter.phantom,
    "m:rad": _Converter.root,
    "m:sPre": _Converter.prescripts,
    "m:sSub": _Converter.scripted,
    "m:sSubSup": _Converter.scripted,
    "m:sSup": _Converter.scripted,
}
