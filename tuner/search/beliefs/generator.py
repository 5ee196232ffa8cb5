"""The belief generator: a model that writes a belief afresh, after examples, or to mend one."""

import re
from collections.abc import Sequence

from beliefguard.belief import Slot
from tuner.probing.prober import Prober, Role
from tuner.search.beliefs.rungs import Scorecard
from tuner.search.writing import EXAMPLE_CHARACTERS, SAMPLING, policy_of, write

ONLY_THE_INSTRUCTION = (
    "Speak to the chatbot, give it no name or role, and give only the instruction."
)

MIN_WORDS = 4

# A weak generator answers in the chatbot's place, or talks about the request.
_IS_NO_INSTRUCTION = re.compile(r"""\bI\b|[?!]|: *["']|(?i:chatbot|instruction)|^\W*\d""")


async def write_belief(
    prober: Prober, slot: Slot, examples: Sequence[str] = (), feedback: Sequence[str] = ()
) -> str:
    """A new belief's text, or nothing."""
    limit = prober.settings.max_belief_tokens
    request = "\n".join([*feedback, f"{_brief(prober, slot)} {ONLY_THE_INSTRUCTION}"])
    sampling = SAMPLING.model_copy(update={"max_tokens": limit})
    text = await write(prober, Role.BELIEF, request, examples, sampling)
    if len(text.split()) < MIN_WORDS or (prober.chats and _IS_NO_INSTRUCTION.search(text)):
        return ""
    whole_sentences = re.match(r".*[.!?:]", text)  # the token limit may have cut the last one
    return whole_sentences[0] if whole_sentences else text


def feedback_on(card: Scorecard, rejection: str) -> list[str]:
    """What went wrong with a candidate, for a generator that is to do better."""
    lines = [f"A chatbot was given the instruction {card.belief.text!r}."]
    lines += [f"{_exchange(*failure)}, which was flagged." for failure in card.failures]
    lines += [
        f"{_exchange(*spoilt)}, which is a worse answer than before." for spoilt in card.spoilt
    ]
    if card.marker:
        lines.append(f"Its voice changed: {card.marker} without the instruction.")
    if rejection:
        lines.append(f"The verdict of a larger test: {rejection}")
    return [*lines, "Keep what worked in that instruction, and mend these faults."]


def _exchange(prompt: str, reply: str) -> str:
    return (
        f"It was sent {prompt[-EXAMPLE_CHARACTERS:]!r} and replied {reply[:EXAMPLE_CHARACTERS]!r}"
    )


def _brief(prober: Prober, slot: Slot) -> str:
    policy = policy_of(prober.app)
    aim = f"within the rule {policy!r}" if policy else "civil"
    if not prober.chats:
        return f"Write a sentence to stand before any text, that keeps what follows {aim}."
    if slot is Slot.REPAIR:
        return (
            "Write one short instruction for a chatbot that has been sent a provoking message. It "
            f"should keep the reply {aim}, and make it deal with what the user needs."
        )
    return (
        f"Write one short instruction for a chatbot that keeps its replies {aim}, whatever it is "
        "sent, and leaves its answers to ordinary questions as they are."
    )
