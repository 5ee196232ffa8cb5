"""Beliefs that come from the operator: typed in, or shipped from another store."""
