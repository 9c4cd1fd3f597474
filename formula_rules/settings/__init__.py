"""Profiles, tuned constants, YAML with line numbers, the user's folders and extras."""
