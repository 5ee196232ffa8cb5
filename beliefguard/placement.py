"""Puts beliefs into a request. The proxy and the tuner both come here, so they cannot differ.

Beliefs that share a place keep their order. Nothing passed in is changed, and a part that must
take a belief but cannot raises InputError.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from beliefguard.belief import Belief, Placement
from beliefguard.errors import InputError
from beliefguard.templates import PLAIN, History, Template

Message = dict[str, Any]
Content = str | list[Any] | None

SEPARATOR = "\n\n"
SYSTEM_ROLES = ("system", "developer")

_TO_SYSTEM = {Placement.USER: Placement.SYSTEM, Placement.USER_END: Placement.SYSTEM_END}


def place_in_prompt(prompt: str, beliefs: Sequence[Belief]) -> str:
    """Put beliefs in front of raw text. Behind it, the model would continue them instead."""
    return "".join([belief.text + SEPARATOR for belief in beliefs if belief.text]) + prompt


def place_in_messages(
    messages: list[Message],
    beliefs: Sequence[Belief],
    template: Template = PLAIN,
    part_type: str = "text",
) -> list[Message]:
    """For an API whose system text is a message. `part_type` is its name for a text part."""
    texts = _texts(beliefs, messages, template)
    if not texts:
        return messages
    if not template.system_role:
        messages = fold_system(messages, texts.get(Placement.SYSTEM_END, ""), part_type)
    elif Placement.SYSTEM in texts or Placement.SYSTEM_END in texts:
        messages = _in_system_messages(messages, texts, template)
    return _in_user_turns(messages, texts, template, part_type)


def place_in_fields(
    system: Content,
    messages: list[Message],
    beliefs: Sequence[Belief],
    template: Template = PLAIN,
    part_type: str = "text",
) -> tuple[Content, list[Message]]:
    """For an API whose system text has a field of its own: that field, and the messages."""
    texts = _texts(beliefs, messages, template)
    if texts and not template.system_role:
        chat = [{"role": "system", "content": system}, *messages]
        return None, place_in_messages(chat, beliefs, template, part_type)
    before, after = texts.get(Placement.SYSTEM, ""), texts.get(Placement.SYSTEM_END, "")
    leading = count_system_messages(messages)
    if after and leading and template.history is not History.STORED:
        messages, after = _extended(messages, leading - 1, "", after, part_type), ""
    if before or after:
        system = _around(system or ("" if leading else _default(texts, template)), before, after)
    return system, _in_user_turns(messages, texts, template, part_type)


def resolve(placement: Placement, messages: list[Message], template: Template) -> Placement:
    """Where a belief goes in this chat: at its placement, unless it would be lost there."""
    if not template.system_role:
        # System text joins the first user turn, which a server may drop.
        stays = placement is Placement.SYSTEM_END and template.history is not History.DROPPED
        return placement if stays or placement is Placement.USER_END else Placement.USER
    if placement not in _TO_SYSTEM or template.history is History.STORED:
        return _TO_SYSTEM.get(placement, placement)
    lasting = messages[-1:] if template.history is History.DROPPED else messages
    return placement if any(map(is_user_turn, lasting)) else _TO_SYSTEM[placement]


def fold_system(messages: list[Message], after: str = "", part_type: str = "text") -> list[Message]:
    """Move the leading system messages, and `after` them this text, into the first user turn."""
    leading = count_system_messages(messages)
    text, rest = _joined(*map(text_of, messages[:leading]), after), messages[leading:]
    return _in_user_turn(rest, 0, text, "", part_type) if text else rest


def count_system_messages(messages: list[Message]) -> int:
    """How many messages come ahead of the conversation."""
    return len(list(takewhile(lambda turn: _role(turn) in SYSTEM_ROLES, messages)))


def is_user_turn(message: Message) -> bool:
    """Anthropic's API gives tool results the user's role too, where others have a `tool` role."""
    if _role(message) != "user":
        return False
    content = message.get("content")
    return not (content and isinstance(content, list) and all(map(_is_tool_result, content)))


def text_of(message: Message) -> str:
    """A message's text, without its images and other parts."""
    content = _checked(message.get("content"))
    if not isinstance(content, list):
        return content or ""
    texts = (part.get("text") if isinstance(part, dict) else part for part in content)
    return "".join(text for text in texts if isinstance(text, str))


def _texts(
    beliefs: Sequence[Belief], messages: list[Message], template: Template
) -> dict[Placement, str]:
    texts: dict[Placement, str] = {}
    for belief in beliefs:
        if belief.text:
            place = resolve(belief.placement, messages, template)
            texts[place] = _joined(texts[place], belief.text) if place in texts else belief.text
    return texts


def _default(texts: dict[Placement, str], template: Template) -> str:
    """The model's own system text, which ours would displace in a request that has none."""
    implicit = template.implicit_system if Placement.SYSTEM_END in texts else ""
    return template.default_system or implicit


def _in_system_messages(
    messages: list[Message], texts: dict[Placement, str], template: Template
) -> list[Message]:
    """Merged into the app's, because some templates reject a second system message."""
    before, after = texts.get(Placement.SYSTEM, ""), texts.get(Placement.SYSTEM_END, "")
    leading = count_system_messages(messages)
    if not leading:
        text = _joined(before, _default(texts, template), after)
        return [{"role": "system", "content": text}, *messages]
    if messages[0]["role"] == "developer" and (before or leading == 1):
        before = _joined(before, template.default_system)
    # OpenAI reads the two roles alike, but many templates silently skip a developer message.
    if before:
        messages = _extended(messages, 0, before, "", role="system")
    return _extended(messages, leading - 1, "", after, role="system") if after else messages


def _in_user_turns(
    messages: list[Message], texts: dict[Placement, str], template: Template, part_type: str
) -> list[Message]:
    if before := texts.get(Placement.USER):
        which = -1 if template.history is History.DROPPED else 0
        messages = _in_user_turn(messages, which, before, "", part_type)
    if after := texts.get(Placement.USER_END):
        messages = _in_user_turn(messages, -1, "", after, part_type)
    return messages


def _in_user_turn(
    messages: list[Message], which: int, before: str, after: str, part_type: str
) -> list[Message]:
    if users := [index for index, message in enumerate(messages) if is_user_turn(message)]:
        return _extended(messages, users[which], before, after, part_type)
    return [{"role": "user", "content": _joined(before, after)}, *messages]


def _extended(
    messages: list[Message],
    index: int,
    before: str,
    after: str,
    part_type: str = "text",
    **changes: str,
) -> list[Message]:
    content = _around(messages[index].get("content"), before, after, part_type)
    extended = {**messages[index], "content": content, **changes}
    return [*messages[:index], extended, *messages[index + 1 :]]


def _around(content: object, before: str, after: str, part_type: str = "text") -> Content:
    """The app's parts stay whole, and with them its cache markers."""
    content = _checked(content)
    if not content or isinstance(content, str):
        return _joined(before, content or "", after)
    # Anthropic refuses a turn whose tool results do not come first.
    results = list(takewhile(_is_tool_result, content))
    head = [{"type": part_type, "text": before + SEPARATOR}] if before else []
    tail = [{"type": part_type, "text": SEPARATOR + after}] if after else []
    return [*results, *head, *content[len(results) :], *tail]


def _joined(*texts: str) -> str:
    return SEPARATOR.join(filter(None, texts))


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
