"""Finds beliefs: proposes candidates, scores them on rungs, and picks finalists."""
