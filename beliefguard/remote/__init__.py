"""What the proxy, the tuner and the judges share about reaching a configured server."""
