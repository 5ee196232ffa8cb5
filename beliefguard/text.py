"""Text from outside can hold half a surrogate pair, which UTF-8 cannot. It is mended on entry."""

import json
from typing import Any


def mend(text: str) -> str:
    """Join halves that make a pair, and turn any other into U+FFFD."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def read_json(data: str | bytes, **options: Any) -> Any:
    """JSON whose strings are all mended. Raises ValueError or RecursionError."""
    return json.loads(mend(json.dumps(json.loads(data, **options), ensure_ascii=False)))
