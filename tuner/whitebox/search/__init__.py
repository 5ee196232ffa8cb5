"""The mathematics that both attacks share. Nothing here knows about models or text."""
