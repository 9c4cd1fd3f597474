"""A transcript as tokens, each with the ways in which it may be heard."""
