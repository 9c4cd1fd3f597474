"""Offers the `srt`, `vtt` and `ttml` formats."""

from formula_rules import Result, WriteOptions, Writer, hookimpl


def _srt(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.captions.syntax import write_srt

    return write_srt(result, options)


def _vtt(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.captions.syntax import write_vtt

    return write_vtt(result, options)


def _ttml(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.captions.ttml import write_ttml

    return write_ttml(result, options)


@hookimpl
def output_writers() -> dict[str, Writer]:
    return {"srt": Writer(_srt, (".srt",)), "vtt": Writer(_vtt, (".vtt",)), "ttml": Writer(_ttml, (".ttml", ".dfxp"))}
