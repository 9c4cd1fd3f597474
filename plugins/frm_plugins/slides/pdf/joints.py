"""Decides for each two neighbours in a line whether they belong to one formula."""

from itertools import pairwise

from frm_plugins.slides.pdf import signs
from frm_plugins.slides.pdf.boxes import Box, gap
from frm_plugins.slides.pdf.roles import OPERANDS, Role

# TeX's thin space is 0.17, its space around a relation 0.28, and a space between words about 0.33.
_NARROW = 0.19  # the least space between words, in a tight line or a narrow font
_THIN = 0.235
_AFTER_SCRIPT = 0.06  # TeX adds this much after a script.
_WIDE = 0.45
_QUAD = 0.8
_FAR = 9.0
# These also stand between words, so they draw no word into a formula.
_ALSO_IN_PROSE = signs.DASHES | signs.ARROWS | {"/", "*"}
_WORDS = (Role.WORD, Role.LETTERS)


class Joints:
    """`joined[at]` is for a box and the one before it, and so is `gaps[at]`. Words get their final `roles` here."""

    def __init__(self, line: list[Box], roles: list[Role]) -> None:
        self._line, self.roles = line, roles
        self.gaps = [_FAR, *(max(gap(*pair), 0.25 * pair[1].spaced) for pair in pairwise(line)), _FAR]
        for at, box in enumerate(line):
            if roles[at] in _WORDS and not box.face.code:
                roles[at] = self._word_role(at)
        self.joined = [at > 0 and self._joins(at) for at in range(len(line))]
        self._bridge_brackets()

    def _role(self, at: int) -> Role | None:
        return self.roles[at] if 0 <= at < len(self.roles) else None

    def _is_operator(self, at: int) -> bool:
        return self._role(at) is Role.INFIX and self._line[at].text not in _ALSO_IN_PROSE

    def _word_role(self, at: int) -> Role:
        """Lets a word in as the name of a function, `Var(X)`, or as an operand on its own, `speed = s/t`."""
        box, role, (left, right) = self._line[at], self.roles[at], self.gaps[at : at + 2]
        before, after = self._role(at - 1), self._role(at + 1)
        prose_before = before in _WORDS and _NARROW < left < _QUAD
        prose_after = after in _WORDS and _NARROW < right < _QUAD
        operators = self._is_operator(at - 1) + self._is_operator(at + 1)
        if after is Role.OPEN and right < (0.12 if prose_before else _NARROW) and self._role(at + 2) is not Role.WORD:
            return Role.FUNCTION if role is Role.WORD else role
        if role is Role.WORD:
            aside = self._is_operator(at - 1) and self._role(at - 2) is Role.OPEN
            alone = not (prose_before or prose_after or aside or (before is Role.MATHS and _THIN < left < _QUAD))
            acronym = box.text.isupper() and not prose_after and after is Role.INFIX and self._line[at + 1].text == "="
            return Role.LETTERS if operators == 2 or acronym or (operators and alone) else role
        if len(box.text) == 1 or operators == 2 or not (prose_before or prose_after):
            return role
        if box.face.italic:  # `by` in a theorem, or the product `by`
            return Role.WORD if min(left, right) > 0.08 and Role.INFIX not in (before, after) else role
        return Role.WORD if min(left, right) > _NARROW or (prose_after and before is Role.MATHS) else role

    def _joins(self, at: int) -> bool:
        first, second, space = self._line[at - 1], self._line[at], self.gaps[at]
        pair = before, after = self.roles[at - 1], self.roles[at]
        if Role.WORD in pair or Role.OTHER in pair:
            return False
        if Role.INFIX in pair:
            return self._operator_joins(at)
        upright = (before is Role.LETTERS and not first.face.italic) or (
            after is Role.LETTERS and not second.face.italic
        )
        if upright and space > _NARROW and not self._is_argument(at):
            return False
        if after is Role.PUNCTUATION:
            return space < (_WIDE if second.text == ":" else _THIN)
        if before is Role.PUNCTUATION:
            return self._punctuation_joins(at)
        return space < self._widest_space(at)

    def _is_argument(self, at: int) -> bool:
        """As the x of `y = sin x` is, however it is set. An operator tells it from the a of "a log a day"."""
        follows_function = self.roles[at - 1] is Role.FUNCTION and len(self._line[at].text) == 1
        return follows_function and (self._is_operator(at - 2) or self._is_operator(at + 1))

    def _widest_space(self, at: int) -> float:
        """Between two operands."""
        first, second = self._line[at - 1 : at + 1]
        pair = before, after = self.roles[at - 1], self.roles[at]
        texts = {first.text, second.text}
        if after is Role.OPEN and self._role(at + 1) is Role.FUNCTION and self._line[at + 1].text == "mod":
            return 1.3
        if "mod" in texts or (first.elastic and second.elastic) or (before is Role.FUNCTION and first.scripted):
            return _QUAD
        if before is Role.FUNCTION:
            return _WIDE
        if after in (Role.MATHS, Role.FUNCTION) and (before is Role.MATHS or first.elastic):
            return 0.6
        if "|" in texts or (Role.LETTERS not in pair and (first.elastic or second.elastic or texts & signs.DOTS)):
            return _WIDE
        if after is Role.OPEN and before is Role.MATHS and first.scripted:
            return _THIN + _AFTER_SCRIPT  # `E_π \left[`
        # An italic letter's correction widens a thin space.
        slanted = first.face.italic and (second.face.italic or second.kind != "letters") and not second.spaced
        return 0.29 if slanted else _THIN

    def _punctuation_joins(self, at: int) -> bool:
        mark, space = self._line[at - 1], self.gaps[at]
        if mark.text == ":":
            set_as_maths = self.gaps[at - 1] > 0.09 or mark.face.maths
            return set_as_maths and space < _WIDE and self._role(at - 2) is not Role.LETTERS
        in_a_list = mark.face.maths and space < 0.6 and self.roles[at] is not Role.LETTERS
        return mark.text != "." and (space < _THIN or in_a_list)

    def _operator_joins(self, at: int) -> bool:
        place = at if self.roles[at] is Role.INFIX else at - 1
        first, sign, space = self._line[at - 1], self._line[place], self.gaps[at]
        if sign.text in signs.DASHES:
            return self._is_minus(place)
        if self.roles[at - 1] is Role.PUNCTUATION and first.text != ":":
            return space < _THIN or (first.face.maths and space < _QUAD)
        return space < (1.6 if sign.face.maths or sign.text == "+" else _QUAD) or bool(
            {first.text, sign.text} & signs.RELATIONS
        )

    def _is_minus(self, at: int) -> bool:
        """A hyphen or dash is one only in formulae typed as text, which is told from its neighbours."""
        before, after = self._role(at - 1), self._role(at + 1)
        if after not in (*OPERANDS, Role.OPEN, Role.FUNCTION) or self.gaps[at + 1] > _QUAD:
            return False
        following = self._line[at + 1]
        if before in (Role.INFIX, Role.OPEN):
            return True
        if (following.face.maths and not self._line[at].face.maths) or (
            after is Role.LETTERS and len(following.text) > 1
        ):
            return False
        return (before in (*OPERANDS, Role.CLOSE) and self.gaps[at] < _QUAD) or self.gaps[at + 1] < 0.1

    def _bridge_brackets(self) -> None:
        """All between brackets is one formula if the brackets belong to one, as the words in `P(rain)` do."""
        opened: list[int] = []
        for at, role in enumerate(self.roles):
            if role is Role.OPEN:
                opened.append(at)
            elif role is Role.CLOSE and opened:
                first = opened.pop()
                inside = self.roles[first + 1 : at]
                attached = self.joined[first] and (self.gaps[first] < _THIN or self._is_operator(first - 1))
                own = self._line[first].face.maths or (attached and self.roles[first - 1] is not Role.PUNCTUATION)
                wordless = not any(role in _WORDS for role in inside)
                if (own or wordless) and Role.OTHER not in inside and max(self.gaps[first + 1 : at + 1]) < 2:
                    self.joined[first + 1 : at + 1] = [True] * (at - first)
                    if attached and self._role(at + 1) in (Role.MATHS, Role.FUNCTION) and self.gaps[at + 1] < 0.6:
                        self.joined[at + 1] = True
