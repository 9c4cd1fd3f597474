"""Offers the `terminal` format."""

from formula_rules import Result, WriteOptions, Writer, hookimpl


def _write(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.screen import write

    return write(result, options)


@hookimpl
def output_writers() -> dict[str, Writer]:
    return {"terminal": Writer(_write)}
