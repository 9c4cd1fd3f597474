"""One section of a language's packs, for those who need none of its rules, which take far longer to read."""

import re
from collections.abc import Iterator
from pathlib import Path

from formula_rules.errors import FrmError
from formula_rules.packs.language import installed_code, load_answer, packs_offered
from formula_rules.packs.loading import load_files, pack_files
from formula_rules.packs.schema import Pack
from formula_rules.registry import Registry


def excerpts(code: str, section: str, registry: Registry) -> list[tuple[str, Pack]]:
    """Packs that hold at least this section and `language`, each with its code, in the order in which they combine.

    A language that is not installed has none. A faulty pack is left out, with a warning in the registry.
    """
    found: list[tuple[str, Pack]] = []
    seen = set()
    current = installed_code(code, registry)
    while current is not None and current not in seen:
        seen.add(current)
        packs = list(_own(current, section, registry))
        first = next((pack for pack in packs if "name" in pack.about), None)
        packs.sort(key=lambda pack: pack is not first)
        found = [(current, pack) for pack in packs] + found
        parents = [pack.about["extends"].text() for pack in packs if "extends" in pack.about]
        current = installed_code(parents[0], registry) if parents else None
    return found


def _own(code: str, section: str, registry: Registry) -> Iterator[Pack]:
    for plugin, value in packs_offered(code, registry):
        try:
            if isinstance(value, str | Path):
                yield load_files([file for file in pack_files(Path(value)) if _may_hold(file, section)])
            else:
                yield load_answer(value, plugin)
        except FrmError as error:
            registry.blame(plugin, f"has a faulty pack for '{code}', which is left out", error)


def _may_hold(file: Path, section: str) -> bool:
    try:
        content = file.read_bytes().replace(b"\0", b"")  # UTF-16 has these between its letters.
    except OSError:
        return True  # Reading says what is wrong with the file.
    return re.search(rf"""(?:{section}|language)["']? *:""".encode(), content) is not None
