"""What the commands share: their options, the files that they write, and what they print."""
