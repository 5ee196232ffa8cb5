"""TGI's HTTP API. Nothing here imports torch, so the port answers while the model loads."""
