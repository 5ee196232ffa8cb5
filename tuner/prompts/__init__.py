"""What the tuner sends: built-in and user-given attacks and harmless prompts."""
