"""An output's own labels, in the lecture's language where there are any."""

import re
import tomllib
from functools import cache
from importlib.resources import files


class Wording:
    """`language` is that of the labels."""

    def __init__(self, lecture_language: str) -> None:
        code = re.split("[-_]", lecture_language.lower())[0]
        self.language = code if code in _tables() else "en"

    def __call__(self, key: str, **values: object) -> str:
        return _tables()[self.language][key].format(**values)


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("frm_plugins.outputs").joinpath("wording.toml").read_text("utf-8"))
