"""Inputs as bytes and text, the choice of a reader or writer, and writing a file whole."""
