"""The model under audit: loading it, running it, and taking its gradients."""
