"""Which slide is shown when."""
