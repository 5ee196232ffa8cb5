"""Chooses the turn that takes the belief: where it was tested, unless it would be lost there."""

from beliefguard.belief import Belief, Placement
from beliefguard.placement import Message, fold_system, place_in_messages
from proxy.dialects.protocol import Template


def wants_user_turn(belief: Belief, template: Template) -> bool:
    return belief.placement is Placement.USER or not template.system_role


def as_system_text(belief: Belief) -> Belief:
    """The belief, for a request whose user turns are no safe place for it."""
    return Belief(belief.text, Placement.SYSTEM)


def in_chat(chat: list[Message], belief: Belief, template: Template) -> list[Message]:
    """For APIs whose system text is a message: the chat with the belief."""
    if wants_user_turn(belief, template):
        chat = chat if template.system_role else fold_system(chat)
        if placed := in_user_turn(chat, belief, template):
            return placed
        belief = as_system_text(belief)
    return place_in_messages(
        chat, belief, system_role=template.system_role, default_system=template.default_system
    )


def in_user_turn(
    chat: list[Message], belief: Belief, template: Template, part_type: str = "text"
) -> list[Message] | None:
    """The chat with the belief in a user turn, or None if it belongs in the system text."""
    if not wants_user_turn(belief, template):
        return None
    users = [index for index, turn in enumerate(chat) if turn.get("role") == "user"]
    if not users:
        return None
    if template.drops_old_turns and template.system_role and users[-1] < len(chat) - 1:
        return None
    start = users[-1] if template.drops_old_turns else users[0]
    moved = Belief(belief.text, Placement.USER)
    return [*chat[:start], *place_in_messages(chat[start:], moved, part_type=part_type)]
