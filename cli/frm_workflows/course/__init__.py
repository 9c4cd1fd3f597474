"""A whole course at once: finding its lectures, annotating those that changed, and an index page."""
