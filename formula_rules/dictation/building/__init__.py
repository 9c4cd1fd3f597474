"""Builds an expression of its parts. What is here holds for notation in every language."""
