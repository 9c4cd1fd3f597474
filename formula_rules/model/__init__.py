"""Plain data: a deck, a transcript and a result."""
