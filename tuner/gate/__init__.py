"""What decides: the promotion rule, the trials that feed it, and the monitor that follows."""
