"""The names that a deck gives its symbols, as in "where F is the force"."""
