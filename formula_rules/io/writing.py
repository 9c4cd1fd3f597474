"""Picks the writer for an output, by name or by the file's suffix."""

from collections.abc import Iterable
from pathlib import PurePath

from formula_rules.errors import FrmError
from formula_rules.io.formats import WriteOptions, Writer
from formula_rules.model.result import Result
from formula_rules.registry import Registry, installed, registry_with

_HOOK = "output_writers"
_DEFAULTS = WriteOptions()


def write_result(
    result: Result,
    format: str,
    options: WriteOptions = _DEFAULTS,
    registry: Registry | None = None,
    *,
    plugins: Iterable[object] = (),
) -> str:
    """The result as the text of a file in any format that a plugin writes, such as `json`, `html` or `srt`.

    `plugins` are modules or objects with further writers, as for an `Annotator`. A caller that has gathered its
    plugins already passes that `registry` in their place.
    """
    registry = registry or registry_with(plugins)
    name = choose_format(format, registry=registry)
    writer: Writer = registry.named(_HOOK)[name]
    try:
        text = writer.write(result, options)
        if not isinstance(text, str):
            raise TypeError(f"gave {type(text).__name__}, not str")
    except FrmError:
        raise
    except MemoryError:  # The writer is not to blame.
        raise
    except Exception as error:
        plugin = [answer.plugin for answer in registry.answers(_HOOK) if answer.name == name][-1]
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise FrmError(f"plugin '{plugin}' failed to write {name}: {cause}") from error
    return text


def choose_format(name: str | None, path: PurePath | None = None, registry: Registry | None = None) -> str:
    """The format of that name (a suffix such as `md` will do); else the one for the file; else `terminal`."""
    registry = registry or installed()
    writers: dict[str, Writer] = registry.named(_HOOK)
    by_suffix = {suffix: known for known, writer in writers.items() for suffix in getattr(writer, "suffixes", ())}
    if name is None and path is not None:
        if path.suffix.lower() not in by_suffix:
            choices = ", ".join(sorted(by_suffix))
            raise FrmError(f"its suffix names no format; use one of {choices}, or give --format", str(path))
        return by_suffix[path.suffix.lower()]
    name = "terminal" if name is None else name
    if name not in writers:
        name = name.lower() if name.lower() in writers else by_suffix.get(f".{name.lower()}", name)
    registry.pick(_HOOK, name, "format")
    return name
