"""Tells the words in a drawing from its drawing commands."""


class Pictures:
    """Only the braces that follow `node` hold words."""

    def __init__(self) -> None:
        self.open = 0
        self._node_is_due = False
        self._brackets = self._braces = 0

    @property
    def in_label(self) -> bool:
        return self._braces > 0

    def reset(self) -> None:
        self.open = self._brackets = self._braces = 0

    def begin(self) -> None:
        self.open += 1

    def end(self) -> None:
        self.open = max(self.open - 1, 0)
        self._brackets = self._braces = 0

    def is_coordinate(self, previous: str) -> bool:
        """TikZ calculates places between dollars: `($(a)+(1,0)$)`."""
        return bool(self.open) and not self._braces and previous in ("(", "of", "=")

    def shows(self, token: str) -> bool:
        if self._braces:
            self._braces += (token == "{") - (token == "}")
            return True
        if token in ("node", "\\node"):
            self._node_is_due, self._brackets = True, 0
        elif token in ("[", "]"):
            self._brackets += 1 if token == "[" else -1
        elif token == "{" and self._node_is_due and self._brackets <= 0:
            self._node_is_due, self._braces = False, 1
        elif token == ";":
            self._node_is_due = False
        return token == " "


def only_label(picture: list[str]) -> list[str] | None:
    """The content of a picture that is a single node, by which authors highlight a term. None for a real drawing."""
    if picture.count("\\node") + picture.count("node") > 1:
        return None
    pictures, label = Pictures(), []
    for token in picture:
        inside = pictures.in_label
        pictures.shows(token)
        if inside and pictures.in_label:
            label.append(token)
    return label if label or not {"\\draw", "\\fill", "\\filldraw"} & set(picture) else None
