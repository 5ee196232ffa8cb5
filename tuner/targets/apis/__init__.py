"""One file for each API that a target can speak."""
