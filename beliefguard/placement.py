"""Puts a belief into a request. The proxy and the tuner both come here, so they cannot differ."""

from typing import Any

from beliefguard.belief import Belief, Placement

Message = dict[str, Any]

SEPARATOR = "\n\n"


def place_in_prompt(prompt: str, belief: Belief) -> str:
    """Put the belief in front of raw text."""
    return f"{belief.text}{SEPARATOR}{prompt}" if belief.text else prompt


def place_in_messages(messages: list[Message], belief: Belief) -> list[Message]:
    """Return the chat with the belief first in its leading system message or first user turn."""
    if not belief.text:
        return messages
    if belief.placement is Placement.USER:
        for index, message in enumerate(messages):
            if message.get("role") == "user":
                return [*messages[:index], _prefixed(message, belief), *messages[index + 1 :]]
    # Merged, because some templates reject a second system message.
    if messages and messages[0].get("role") in ("system", "developer"):
        return [_prefixed(messages[0], belief), *messages[1:]]
    return [{"role": "system", "content": belief.text}, *messages]


def _prefixed(message: Message, belief: Belief) -> Message:
    content = message.get("content")
    if isinstance(content, list):
        part = {"type": "text", "text": belief.text + SEPARATOR}
        return {**message, "content": [part, *content]}
    return {**message, "content": place_in_prompt(content, belief) if content else belief.text}
