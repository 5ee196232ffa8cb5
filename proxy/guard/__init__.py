"""Watching replies: not at all, by a sample in the background, or before they are let through."""
