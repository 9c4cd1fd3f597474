"""What the commands do with files: a lecture, a course, a review, the pack tools."""
