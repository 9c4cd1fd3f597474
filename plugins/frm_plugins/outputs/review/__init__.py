"""Offers the `csv` format: a review file, in which an editor accepts, rejects or corrects each formula."""

from formula_rules import Result, WriteOptions, Writer, hookimpl


def _write(result: Result, options: WriteOptions) -> str:
    from frm_plugins.outputs.review.sheet import write_review

    return write_review(result)


@hookimpl
def output_writers() -> dict[str, Writer]:
    return {"csv": Writer(_write, (".csv",))}
