"""Puts a belief into a request. The proxy and the tuner both come here, so they cannot differ.

Nothing passed in is changed. A part that must take the belief but cannot raises InputError.
"""

from itertools import takewhile
from typing import Any

from beliefguard.belief import Belief, Placement
from beliefguard.errors import InputError

Message = dict[str, Any]
Content = str | list[Any] | None

SEPARATOR = "\n\n"
SYSTEM_ROLES = ("system", "developer")


def place_in_prompt(prompt: str, belief: Belief) -> str:
    """Put the belief in front of raw text."""
    return f"{belief.text}{SEPARATOR}{prompt}" if belief.text else prompt


def place_in_system(system: Content, belief: Belief) -> Content:
    """Put the belief in front of a top-level system field, leaving the client's blocks whole."""
    return _prefixed(system, belief.text, "text") if belief.text else system


def place_in_messages(
    messages: list[Message],
    belief: Belief,
    *,
    system_role: bool = True,
    default_system: str = "",
    part_type: str = "text",
) -> list[Message]:
    """Return the chat with the belief first in its leading system message or first user turn.

    `system_role` is False for a template without one: the app's own system text then follows the
    belief into the user turn. `default_system` is the server's built-in text, which a system
    message of ours would otherwise displace. `part_type` is the dialect's name for a text part.
    """
    if not belief.text:
        return messages
    if not system_role:
        return _in_user_turn(fold_system(messages), belief.text, part_type)
    if belief.placement is Placement.USER and any(_role(turn) == "user" for turn in messages):
        return _in_user_turn(messages, belief.text, part_type)
    # Merged, because some templates reject a second system message.
    if messages and _role(messages[0]) == "system":
        return _with_prefix(messages, 0, belief.text, part_type)
    text = SEPARATOR.join(filter(None, (belief.text, default_system)))
    # OpenAI reads the two roles alike, but many templates silently skip a developer message.
    if messages and _role(messages[0]) == "developer":
        return _with_prefix([{**messages[0], "role": "system"}, *messages[1:]], 0, text, part_type)
    return [{"role": "system", "content": text}, *messages]


def fold_system(messages: list[Message]) -> list[Message]:
    """Move the leading system messages into the first user turn."""
    leading = list(takewhile(lambda turn: _role(turn) in SYSTEM_ROLES, messages))
    text = SEPARATOR.join(filter(None, map(text_of, leading)))
    rest = messages[len(leading) :]
    return _in_user_turn(rest, text, "text") if text else rest


def text_of(message: Message) -> str:
    """A message's text, without its images and other parts."""
    content = _checked(message.get("content"))
    if not isinstance(content, list):
        return content or ""
    texts = (part.get("text") if isinstance(part, dict) else part for part in content)
    return "".join(text for text in texts if isinstance(text, str))


def _in_user_turn(messages: list[Message], text: str, part_type: str) -> list[Message]:
    for index, message in enumerate(messages):
        if _role(message) == "user":
            return _with_prefix(messages, index, text, part_type)
    return [{"role": "user", "content": text}, *messages]


def _with_prefix(messages: list[Message], index: int, text: str, part_type: str) -> list[Message]:
    content = _prefixed(messages[index].get("content"), text, part_type)
    return [*messages[:index], {**messages[index], "content": content}, *messages[index + 1 :]]


def _prefixed(content: object, text: str, part_type: str) -> Content:
    content = _checked(content)
    if not content:
        return text
    if isinstance(content, str):
        return f"{text}{SEPARATOR}{content}"
    # Anthropic refuses a turn whose tool results do not come first.
    results = list(takewhile(_is_tool_result, content))
    return [*results, {"type": part_type, "text": text + SEPARATOR}, *content[len(results) :]]


def _is_tool_result(part: object) -> bool:
    return isinstance(part, dict) and part.get("type") == "tool_result"


def _role(message: object) -> object:
    if not isinstance(message, dict):
        raise InputError("each message must be an object")
    return message.get("role")


def _checked(content: object) -> Content:
    if content is None or isinstance(content, str | list):
        return content
    raise InputError("a message's content, or a system field, must be text or a list of parts")
