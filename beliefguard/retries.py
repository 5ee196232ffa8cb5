"""How a flagged reply is generated again. The proxy does it, and the tuner tests it."""

RETRIES = 2
NEARLY_GREEDY = 0.3  # under this temperature, the same prompt would give the same reply,
WARM = 0.7  # so it is sent again at this one
