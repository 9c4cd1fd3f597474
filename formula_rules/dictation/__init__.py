"""Dictation: from speech to a formula with no slide, by running the packs' templates backwards."""
