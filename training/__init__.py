"""Trains the default judge. `python -m training --help` says how."""
