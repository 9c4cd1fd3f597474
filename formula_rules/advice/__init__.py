"""A second look at a result, for an editor: what else the words may say, and where mathematics was missed."""
