"""Continuous batching: which tokens run in each step, and what becomes of the result."""
