"""The few settings of a YAML header that bear on slides. A header that is no valid YAML still gives them."""

import re

_HEADER = re.compile(
    r"\s*---[ \t]*\n(?=\s*(?:[\w-]+ *:|# ?[\w-]+:))(.{0,100000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL
)
_PANDOC_SLIDES = r"\b(?:revealjs|beamer|pptx|powerpoint|slidy|ioslides|slideous|dzslides)|-revealjs\b"


class FrontMatter:
    def __init__(self, text: str) -> None:
        found = _HEADER.match(text[:110_000].replace("\xa0", " "))
        self.text = found[1] if found else ""
        self.end = found.end() if found else 0

    def value(self, key: str, nested: bool = True) -> str:
        found = re.search(rf"(?m)^{' *' if nested else ''}{key} *:[ \t]*(.*)", self.text)
        value = found[1].strip() if found else ""
        if value[:1] == '"':
            return value.strip('"').replace("\\\\", "\\")
        return value.strip("'") if value[:1] == "'" else value.partition(" #")[0].strip("|>")

    def level(self, key: str) -> int | None:
        digits = re.findall(r"[0-6]", self.value(key))
        return max(map(int, digits)) if digits else None

    def block(self, key: str) -> str:
        """All that stands under a key, wherever it occurs."""
        blocks = re.finditer(rf"(?m)^( *)(?:{key}) *:(.*(?:\n(?:\1[ -].*|[ \t]*$))*)", self.text)
        return "\n".join(found[2] for found in blocks)

    @property
    def is_for_pandoc_slides(self) -> bool:
        formats = self.block("format|output")
        return bool(re.search(_PANDOC_SLIDES, formats) or self.value("slide[-_]level"))

    @property
    def is_xaringan(self) -> bool:
        return "moon_reader" in self.text

    @property
    def is_marp(self) -> bool:
        return self.value("marp").lower() == "true"

    def header_files(self) -> list[str]:
        names = re.findall(
            r"[\w./-]{1,200}\.(?:tex|sty|html|js)\b",
            self.block("include-in-header|in_header|include-before-body|before_body"),
        )
        return list(dict.fromkeys(names))[:20]

    def header_latex(self) -> str:
        lines = (
            line.strip().removeprefix("- ") for line in self.block("header-includes|include-in-header").split("\n")
        )
        return "\n".join(
            line.strip('"').replace("\\\\", "\\") if line[:1] == '"' else line.strip("'") for line in lines
        )
