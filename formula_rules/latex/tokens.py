"""TeX's tokens. Joined, they give the source back."""

import re

_TOKEN = re.compile(r"\\[A-Za-z@]+|\\.|#\d|\s+|.", re.DOTALL)


def tokenize(source: str) -> list[str]:
    """Commands, macro parameters, runs of white space and single characters."""
    return _TOKEN.findall(source)
