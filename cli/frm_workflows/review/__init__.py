"""Reads an editor's review file and applies it to a result."""
