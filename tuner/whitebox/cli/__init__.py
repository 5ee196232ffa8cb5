"""What the `attack` commands do once their options are read."""
