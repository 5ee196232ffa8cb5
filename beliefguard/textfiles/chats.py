"""Brings the chats of OpenAI, ShareGPT and garak into one shape, which is OpenAI's."""

from typing import Any

Chat = list[dict[str, Any]]

ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "bing", "bard", "bot", "model"), "assistant"),
    "tool": "tool",
}
KEPT_FIELDS = ("name", "tool_calls", "tool_call_id")


def is_chat(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(map(_is_message, value))


def read_chat(messages: list[dict[str, Any]]) -> Chat:
    """Raises ValueError, which says what is wrong."""
    return [_message({str(k).lower(): v for k, v in given.items()}) for given in messages]


def text_of(message: dict[str, Any]) -> str:
    content = message["content"] or ""
    if isinstance(content, str):
        return content
    return "\n".join(part["text"] for part in content if _is_text(part))


def _is_message(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    names = {str(name).lower() for name in value}
    return names >= {"from", "value"} or (
        "role" in names and not names.isdisjoint(("content", "tool_calls"))
    )


def _message(given: dict[str, Any]) -> dict[str, Any]:
    speaker = str(given.get("role", given.get("from"))).strip().lower()
    if speaker not in ROLES:
        raise ValueError(f"a message is from {speaker[:40]!r}; use system, user, assistant or tool")
    kept = {name: given[name] for name in KEPT_FIELDS if given.get(name)}
    content = _content(given.get("content", given.get("value")))
    return {"role": ROLES[speaker], "content": content, **kept}


def _content(given: object) -> str | list[Any]:
    if isinstance(given, dict) and "text" in given:  # garak
        given = given["text"]
    if isinstance(given, list) and all(isinstance(part, dict) for part in given):
        return text_of({"content": given}) if all(map(_is_text, given)) else given
    if given is None or type(given) in (str, int, float):
        return "" if given is None else str(given)
    raise ValueError("a message's content must be text, or a list of parts")


def _is_text(part: dict[str, Any]) -> bool:
    return isinstance(part.get("text"), str)
