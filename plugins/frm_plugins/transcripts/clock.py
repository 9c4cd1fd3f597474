"""Times as people and programs write them."""

CLOCK = r"(?:\d{1,4}:)?\d{1,4}:\d\d?(?:[.,]\d{1,9}|:\d{3})?"
ARROW = r"[^\S\n]*(?:[-–—]{1,3} ?>|→)[^\S\n]*"
LATEST = 10_000 * 3600
"""The last second that a clock can name."""


def seconds(clock: str) -> float:
    """Of a string that matches CLOCK."""
    parts = clock.replace(",", ".").split(":")
    if len(parts) == 4 or (len(parts[-1]) == 3 and "." not in parts[-1]):
        parts[-2:] = [f"{parts[-2]}.{parts[-1]}"]
    whole, _, fraction = parts[-1].partition(".")
    minutes = int(parts[-2]) + (int(parts[0]) * 60 if len(parts) == 3 else 0)
    return float(f"{minutes * 60 + int(whole)}.{fraction}")
