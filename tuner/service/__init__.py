"""The running tuner: its loop, its hold on each target, and what it shows."""
