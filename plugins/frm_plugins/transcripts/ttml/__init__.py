"""TTML, and DFXP as its drafts were called."""
