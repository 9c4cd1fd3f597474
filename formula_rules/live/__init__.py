"""Annotates a lecture while it is being given."""
