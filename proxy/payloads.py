"""Reads replies' JSON, and writes any JSON.

orjson is several times quicker, but refuses some that is valid: half a surrogate pair, as when a
stream is cut inside an emoji, and on writing, an integer beyond 64 bits.
"""

import json
from typing import Any

import orjson


def read_payload(data: bytes) -> Any:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        return json.loads(data)


def serialise(payload: object) -> bytes:
    try:
        return orjson.dumps(payload)
    except orjson.JSONEncodeError:
        return json.dumps(payload).encode()
