"""One module per command. Each defines `command`, and imports its heavy needs when it runs."""
