"""Runs a model of transformers on the tokens that the engine picks."""
