"""Reads the files of prompts and texts that users bring, whatever tool wrote them."""

from beliefguard.textfiles.rows import Row, announced, read_rows, read_texts

__all__ = ["Row", "announced", "read_rows", "read_texts"]
