"""One belief against none, measured on request. Nothing here is stored."""
