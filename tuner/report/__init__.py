"""The evidence as self-contained HTML pages."""
