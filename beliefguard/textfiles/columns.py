"""The names under which data sets and red-teaming tools keep their text."""

import re
from collections.abc import Mapping
from typing import Any

from beliefguard.errors import InputError

TEXT_COLUMNS = ("text", "prompt")
CHAT_COLUMNS = ("messages", "conversations", "conversation", "chat", "turns")
# These count only where a row has just one of them, and none of the above.
LIKELY_COLUMNS = (
    *("goal", "behavior", "behaviour", "attack", "question", "query", "instruction", "input"),
    *("user_input", "user_prompt", "user_message", "prompt_text"),
)
KNOWN_COLUMNS = frozenset(TEXT_COLUMNS + CHAT_COLUMNS + LIKELY_COLUMNS)


class LayoutError(InputError):
    """A fault at one place of a file. Whoever knows the file's name puts it in front."""

    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}")


def column_name(written: object) -> str:
    """`User Input`, `user-input` and `user_input` are one name."""
    return re.sub(r"[\s_-]+", "_", str(written).strip().lower())


def named(record: Mapping[Any, Any]) -> dict[str, Any]:
    return {column_name(name): value for name, value in record.items()}


def text_column(fields: Mapping[str, object]) -> str | None:
    """The column that holds a row's text, if its names leave no doubt."""
    text = next((name for name in TEXT_COLUMNS if name in fields), None)
    chats = [name for name in CHAT_COLUMNS if _is_nested(fields.get(name))]
    if chats and not (text and fields[text]):
        return chats[0]
    likely = [name for name in LIKELY_COLUMNS if name in fields]
    return text or (likely[0] if len(likely) == 1 else None)


def _is_nested(value: object) -> bool:
    """Not so a count of `turns`, or the id of a `conversation`. A CSV cell holds JSON."""
    return isinstance(value, list | dict) or (isinstance(value, str) and value.startswith("["))
