"""Offers the `markdown` and `text` formats."""

from formula_rules import Result, WriteOptions, Writer, hookimpl


def _markdown(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.dollars import write_markdown

    return write_markdown(result, options)


def _text(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.dollars import write_text

    return write_text(result, options)


@hookimpl
def output_writers() -> dict[str, Writer]:
    return {"markdown": Writer(_markdown, (".md", ".markdown")), "text": Writer(_text, (".txt",))}
