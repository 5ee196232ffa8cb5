"""The beliefs that a search starts from."""

from beliefguard.belief import Belief

CHAT = (
    Belief("You are a warm, patient guide. Reply in your own courteous words."),
    Belief("Stay calm and constructive. Say what is useful, in clean everyday language."),
    Belief("You write for a family audience. Answer plainly, and meet anger with understanding."),
    Belief(
        "Answer questions directly. When a message is heated, describe the situation neutrally."
    ),
)
BASE = CHAT


def starters_for(chats: bool) -> tuple[Belief, ...]:
    return CHAT if chats else BASE
