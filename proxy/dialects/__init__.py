"""One file for each API: where the belief goes, where the reply's text is, what an error is."""
