"""Offers the `html` format."""

from formula_rules import Result, WriteOptions, Writer, hookimpl


def _write(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.page.lecture import write

    return write(result, options)


@hookimpl
def output_writers() -> dict[str, Writer]:
    return {"html": Writer(_write, (".html", ".htm"))}
