"""Reaching the model servers."""
