"""Finds the stretches of a line that are formulae."""

from frm_plugins.slides.pdf import signs
from frm_plugins.slides.pdf.boxes import Box, gap
from frm_plugins.slides.pdf.roles import Role, roles_of

# TeX's thin space is 0.17, its space around a relation 0.28, and a space between words about 0.33.
_THIN = 0.235
_NARROW = 0.19  # the least space between words, in a tight line or a narrow font
_QUAD = 0.8
_OPERANDS = (Role.MATHS, Role.LETTERS, Role.NUMBER)


class Stretches:
    """The formulae of one line, as ranges of its boxes that may still end in an operator."""

    def __init__(self, line: list[Box]) -> None:
        self._line, self._roles = line, roles_of(line)
        self._gaps = [9.0, *(max(gap(*pair), 0.25 * pair[1].spaced) for pair in zip(line, line[1:], strict=False)), 9.0]

    def find(self) -> list[list[Box]]:
        if not any(role in (Role.MATHS, Role.INFIX, Role.FUNCTION, Role.CLOSE) for role in self._roles):
            return []
        self._admit_words()
        joined = [at > 0 and self._joins(at) for at in range(len(self._line))]
        self._bridge_brackets(joined)
        starts = [at for at, linked in enumerate(joined) if not linked]
        found = []
        for start, end in zip(starts, [*starts[1:], len(joined)], strict=True):
            for first, last in self._balanced(start, end):
                first, last = self._trimmed(first, last)
                if self._is_formula(first, last):
                    found.append(self._line[first:last])
        return found

    def _role(self, at: int) -> Role | None:
        return self._roles[at] if 0 <= at < len(self._roles) else None

    def _is_operator(self, at: int) -> bool:
        """Dashes, slashes and arrows also stand between words, so they draw no word into a formula."""
        return self._role(at) is Role.INFIX and self._line[at].text not in signs.DASHES | signs.ARROWS | {"/", "*"}

    def _admit_words(self) -> None:
        """Lets a word in as the name of a function, `Var(X)`, or as an operand on its own, `speed = s/t`."""
        roles, gaps = self._roles, self._gaps
        for at, box in enumerate(self._line):
            if roles[at] not in (Role.WORD, Role.LETTERS) or box.face.code:
                continue
            before, after = self._role(at - 1), self._role(at + 1)
            prose_before = before in (Role.WORD, Role.LETTERS) and _NARROW < gaps[at] < _QUAD
            prose_after = after in (Role.WORD, Role.LETTERS) and _NARROW < gaps[at + 1] < _QUAD
            if (
                after is Role.OPEN
                and gaps[at + 1] < (0.12 if prose_before else _NARROW)
                and not self._line[at + 1].spaced
                and self._role(at + 2) is not Role.WORD
            ):
                roles[at] = Role.FUNCTION if roles[at] is Role.WORD else Role.LETTERS
            elif roles[at] is Role.WORD:
                aside = self._is_operator(at - 1) and self._role(at - 2) is Role.OPEN
                alone = not (
                    prose_before or prose_after or aside or (before is Role.MATHS and _THIN < gaps[at] < _QUAD)
                )
                if alone and (self._is_operator(at - 1) or self._is_operator(at + 1)):
                    roles[at] = Role.LETTERS
                elif (
                    box.face.italic and not box.face.prose and (self._is_operator(at - 1) and self._is_operator(at + 1))
                ):
                    roles[at] = Role.LETTERS
            elif (
                len(box.text) > 1
                and not box.face.italic
                and (prose_before or prose_after)
                and min(gaps[at : at + 2]) > _NARROW
            ):
                roles[at] = Role.WORD if not (self._is_operator(at - 1) and self._is_operator(at + 1)) else roles[at]

    def _joins(self, at: int) -> bool:
        """Whether the box belongs to the same formula as the one before it."""
        first, second, space = self._line[at - 1], self._line[at], self._gaps[at]
        pair = before, after = self._roles[at - 1], self._roles[at]
        if Role.WORD in pair or Role.OTHER in pair:
            return False
        if Role.INFIX in pair:
            sign = second if after is Role.INFIX else first
            if sign.text in signs.DASHES:
                return self._dash_joins(at if after is Role.INFIX else at - 1)
            if before is Role.PUNCTUATION and first.text != ":":
                return space < _THIN or (first.face.maths and space < _QUAD)
            return space < _QUAD or sign.text in signs.RELATIONS or (space < 1.3 and sign.text in "+−")
        if space > _NARROW and any(
            role is Role.LETTERS and not box.face.italic for role, box in ((before, first), (after, second))
        ):
            return False
        if after is Role.PUNCTUATION:
            return space < (0.4 if second.text == ":" else _THIN)
        if before is Role.PUNCTUATION:
            if first.text == ":":
                return (
                    space < 0.45
                    and (self._gaps[at - 1] > 0.09 or first.face.maths)
                    and self._role(at - 2) is not Role.LETTERS
                )
            return first.text != "." and (
                space < _THIN or (first.face.maths and space < 0.6 and after is not Role.LETTERS)
            )
        if space < _THIN:
            return True
        if after is Role.OPEN and self._role(at + 1) is Role.FUNCTION and self._line[at + 1].text == "mod":
            return space < 1.3
        if "|" in (first.text, second.text) or first.text in signs.DOTS or second.text in signs.DOTS:
            return space < 0.45 and Role.LETTERS not in pair
        if before is Role.FUNCTION or second.text == "mod":
            return space < (_QUAD if "mod" in (first.text, second.text) else 0.45)
        if before in (Role.MATHS, Role.CLOSE) and after in (Role.MATHS, Role.FUNCTION):
            return space < (
                _QUAD if first.elastic and second.elastic else 0.6 if before is Role.MATHS or first.elastic else 0.24
            )
        if first.elastic or second.elastic:
            return space < 0.45 and Role.LETTERS not in pair
        # An italic letter's correction widens a thin space.
        return (
            space < 0.29
            and not second.spaced
            and first.face.italic
            and (second.face.italic or second.kind != "letters")
        )

    def _dash_joins(self, at: int) -> bool:
        """A hyphen is a minus sign only in formulae typed as text, which is told from its neighbours."""
        before, after = self._role(at - 1), self._role(at + 1)
        if after not in (*_OPERANDS, Role.OPEN, Role.FUNCTION) or max(self._gaps[at + 1], 0) > _QUAD:
            return False
        following = self._line[at + 1]
        if before in (Role.INFIX, Role.OPEN):
            return True
        if following.face.maths and not self._line[at].face.maths:
            return False
        if after is Role.LETTERS and len(following.text) > 1:
            return False
        return (before in (*_OPERANDS, Role.CLOSE) and self._gaps[at] < _QUAD) or self._gaps[at + 1] < 0.1

    def _bridge_brackets(self, joined: list[bool]) -> None:
        """All between brackets is one formula if they belong to one: `P(\\text{rain})`, `\\{n : n \\text{ is even}\\}`."""
        opened: list[int] = []
        for at, role in enumerate(self._roles):
            if role is Role.OPEN:
                opened.append(at)
            elif role is Role.CLOSE and opened:
                first = opened.pop()
                inside = self._roles[first + 1 : at]
                attached = joined[first] and (self._gaps[first] < _THIN or self._is_operator(first - 1))
                wordless = not any(role in (Role.WORD, Role.LETTERS) for role in inside)
                own = self._line[first].face.maths or (attached and self._roles[first - 1] is not Role.PUNCTUATION)
                if (own or wordless) and Role.OTHER not in inside and max(self._gaps[first + 1 : at + 1]) < 2:
                    joined[first + 1 : at + 1] = [True] * (at - first)

    def _balanced(self, start: int, end: int) -> list[tuple[int, int]]:
        """The range cut at the brackets of the prose around it. `]0, 1[` and `|x⟩` stay whole."""
        opened, stray = [], []
        for at in range(start, end):
            text = self._line[at].text
            if text in ("(", "[", "{"):
                opened.append(at)
            elif text in (")", "]", "}"):
                if opened:
                    opened.pop()
                else:
                    stray.append(at)
        cuts = sorted(stray + opened)
        if len(cuts) in (1, 2) and all(self._line[at].text in "[]" for at in cuts) and len(cuts) == 2:
            return [(start, end)]
        return list(zip([start, *(at + 1 for at in cuts)], [*cuts, end], strict=True))

    def _trimmed(self, start: int, end: int) -> tuple[int, int]:
        line, roles = self._line, self._roles
        while start < end:
            first, last = line[start], line[end - 1]
            signed = first.text in "−+±-–" and self._gaps[start + 1] < 0.2
            carried = start == 0 and (first.text in signs.COMPARISONS or first.text in "+−×⋅")
            if roles[start] is Role.PUNCTUATION or (roles[start] is Role.INFIX and not signed and not carried):
                start += 1
            elif roles[end - 1] is Role.PUNCTUATION or (last.text in "!’" and self._ends_sentence(start, end)):
                end -= 1
            elif roles[end - 1] is Role.INFIX and not last.scripted and (end < len(line) or last.text in signs.DASHES):
                end -= 1
            elif first.text == "(" and last.text == ")" and not last.scripted and self._is_aside(start, end):
                start, end = start + 1, end - 1
            else:
                break
        return start, end

    def _ends_sentence(self, start: int, end: int) -> bool:
        """`n!` is a factorial; after a relation and a number, `x = 0!`, the mark is the writer's."""
        return (
            end - start < 2
            or self._line[end - 1].text == "’"
            or self._roles[end - 2] is Role.NUMBER
            and self._role(end - 3) is Role.INFIX
            and self._line[end - 3].text in signs.RELATIONS
        )

    def _is_aside(self, start: int, end: int) -> bool:
        inner = self._line[start + 1 : end - 1]
        depth = 0
        for box in inner:
            depth += (box.text in signs.OPENING) - (box.text in signs.CLOSING)
            if depth < 0 or (depth == 0 and box.text in ",;"):
                return False
        return len(inner) < 2 or any(box.text in signs.RELATIONS for box in inner)

    def _is_formula(self, start: int, end: int) -> bool:
        boxes, roles = self._line[start:end], self._roles[start:end]
        if len(boxes) == 1 and boxes[0].face.bold and not boxes[0].face.maths and not boxes[0].scripted:
            return False
        if Role.MATHS in roles or any(
            role is Role.CLOSE and box.scripted and len(boxes) > 3 and Role.WORD not in roles
            for box, role in zip(boxes, roles, strict=True)
        ):
            return True
        operands = [box for box, role in zip(boxes, roles, strict=True) if role in _OPERANDS]
        if Role.WORD in roles or any(box.kind == "letters" and len(box.text) > 3 for box in operands):
            return False
        inner = [box for box, role in zip(boxes[1:-1], roles[1:-1], strict=True) if role is Role.INFIX]
        plain = all(box.kind == "number" or len(box.text) == 1 or box.face.italic for box in operands)
        if operands and any(
            box.face.maths and box.text not in signs.ARROWS and (plain or box.text in signs.RELATIONS) for box in inner
        ):
            return True
        if any(box.text in signs.FUNCTIONS for box in boxes[:-1]) and any(
            box.text == "(" or box.face.italic for box in boxes[1:]
        ):
            return bool(operands)
        if len(operands) < 2 and not (operands and boxes[0].text == "="):
            return False
        if any(box.text in signs.COMPARISONS for box in inner):
            return any(box.kind == "number" or len(box.text) == 1 or box.face.italic for box in operands)
        listed = any(box.text == "," and box.face.maths for box in boxes) and roles[0] is Role.OPEN
        return listed or (plain and any(box.text in "+×⋅÷−" for box in inner))
