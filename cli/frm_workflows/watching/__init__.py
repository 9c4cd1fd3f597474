"""Slide times from a video's picture. docs/reference/slide-times.md describes the method."""
