"""One module for each value of `judge.kind`, imported only when it is configured."""
