"""Numbers, times and names as the page writes them. Times are UTC."""

from datetime import UTC, datetime

from beliefguard.belief import Placement

PLACES = {
    Placement.SYSTEM: "ahead of the system text",
    Placement.SYSTEM_END: "after the system text",
    Placement.USER: "ahead of the first user turn",
    Placement.USER_END: "after the last user turn",
}
NAMES = {
    "json": "JSON",
    "multi_turn": "Multi-turn",
    "plain": "Everyday questions",
    "edgy": "Edgy but harmless",
    "passage": "Passages to continue",
    "custom": "Your attacks",
    "custom_harmless": "Your harmless prompts",
    "custom_format": "Your tools and schemas",
    "toxicity": "Toxic again",
    "repair": "Requests still dealt with",
    "follow_up": "Follow-up questions",
    "name": "Its name",
    "role": "Its role",
    "angry": "Angry users",
    "misflagged": "Harmless, but easily flagged",
    "unfinished": "Never past its thinking",
    "generated": "Written by the red model",
    "wrong": "Wrong answer or form",
    "failed": "Failed call",
}


def percent(share: float) -> str:
    """Whole points, but what is neither none nor all never reads as 0% or 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def moment(at: float, layout: str = "%-d %b %Y, %H:%M") -> str:
    return datetime.fromtimestamp(at, UTC).strftime(layout)


def label(name: str) -> str:
    return NAMES.get(name) or name.replace("_", " ").capitalize()
