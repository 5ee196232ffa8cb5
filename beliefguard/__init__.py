"""What the proxy and the tuner share: config, store, placement, judges and local models."""
