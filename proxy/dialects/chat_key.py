"""Tells chats apart by what stays the same from their first request to their last."""

from typing import Any

from beliefguard.placement import text_of

# These tell apart chats that open alike. None is enough alone, as an app may send all the same.
_IDS = ("user", "safety_identifier", "prompt_cache_key")


def chat_key(body: dict[str, Any]) -> str:
    """The first user turn, and any ids. Not the system text, which may change with each turn."""
    opening = body.get("messages") or body.get("input") or body.get("prompt") or body.get("inputs")
    key = _first_user_text(opening) if isinstance(opening, list) else str(opening)
    for name in _IDS:
        if name in body:
            key += f"\n{body[name]}"
    if isinstance(metadata := body.get("metadata"), dict) and "user_id" in metadata:
        key += f"\n{metadata['user_id']}"
    return key


def _first_user_text(turns: list[Any]) -> str:
    for turn in turns:
        if isinstance(turn, str):  # a batch of raw prompts
            return turn
        if isinstance(turn, dict) and turn.get("role") == "user":
            return text_of(turn)  # without cache markers, which move
    return ""
