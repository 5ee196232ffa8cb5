"""The request path: read a request, place the belief, forward it, watch the reply."""
