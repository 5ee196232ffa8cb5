"""HotFlip: a few edits to one text that change what a classifier says of it."""
