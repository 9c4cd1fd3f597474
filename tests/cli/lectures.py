"""Small lectures on disk."""

from tests.plugins.outputs.marked import srt

SAID = srt("Today we look at this curve, which", "is x squared plus two x plus one, and that", "is all for now.")


def deck(*frames):
    body = "".join(f"\\begin{{frame}}{{Curves}}\n{frame}\n\\end{{frame}}\n" for frame in frames)
    return f"\\documentclass{{beamer}}\n\\begin{{document}}\n{body}\\end{{document}}\n"


SLIDES = deck("$y = x^2 + 2x + 1$", r"$\frac{a}{b} = \sqrt{c}$")


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")


def reject_all(review):
    review.write_bytes(review.read_bytes().replace(b",shown,,", b",shown,reject,"))
