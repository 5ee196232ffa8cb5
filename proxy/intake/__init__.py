"""Letting a request in: who may call, and how much they may send."""
