"""Finds attacks that get past the live beliefs and the guard."""
