"""The local judge's model: converted once to ONNX, then run in a process of its own."""
