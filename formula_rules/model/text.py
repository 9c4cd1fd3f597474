"""Text that every output can hold."""


def well_formed(text: str) -> str:
    """The text without lone surrogates, which JSON and file names can hold and no output can."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
