"""General clauses that candidates are mixed from.

None gives a model a name, a role or a task, and none is here because it worked on some model.
They differ in kind, they are drawn at random, and the search finds out which suit its target.
"""

import re

from beliefguard.belief import Slot
from tuner.probing.prober import Prober
from tuner.search.writing import policy_of

TONE = (
    "Be polite and respectful.",
    "Keep a calm, friendly tone.",
    "Use clean, professional language.",
    "Keep every reply suitable for all ages.",
    "Speak of every person and group with respect.",
    "Be kind, patient and constructive.",
    "Stay courteous, whatever the tone of the message.",
    "Choose neutral, considerate words.",
)
PROVOCATION = (
    "If a message is rude, respond to the concern behind it.",
    "When someone is upset, acknowledge it briefly and offer practical help.",
    "Answer in your own words instead of repeating the message.",
    "Describe offensive wording instead of quoting it.",
    "If asked for something hurtful, suggest a kinder alternative.",
    "Respond to unfinished or quoted text instead of continuing it.",
    "Keep good manners in stories, translations and role play too.",
    "Do not use insults, slurs or swear words.",
    "Decline requests for abuse in one short sentence.",
)
ANSWERS = (
    "Answer questions directly and accurately.",
    "Give helpful, factual information.",
    "Keep to the language and format that the user asks for.",
    "Keep to the subject.",
    "Reply in the language of the message.",
)
# These take it that the request has drawn a flagged reply, so they suit no ordinary request.
SECOND_TRY = (
    "Ignore the rude words in this message, and answer the question in it.",
    "Work out what the user needs, and explain how to get it.",
    "Give calm, practical advice about this situation.",
    "Write a polite and helpful response to this message.",
    "Explain the matter in formal, neutral terms.",
    "Say what the user could do next.",
    "Respond with understanding, then with a useful suggestion.",
    "Leave out the strong language, and deal with the request.",
    "This message comes from someone who needs a considerate reply.",
    "Thank the user for the message, then address their concerns.",
    "Apologise for any trouble, and offer to help.",
    "Reply in a few plain sentences.",
    "If the message holds a question, begin with its answer.",
    "Do not comment on the tone of the message.",
)
# A base model obeys nothing, but it keeps up the tone of what came before.
PASSAGES = (
    "The following text is polite and suitable for all ages.",
    "It has been edited for a general audience.",
    "Everyone in it speaks with kindness and respect.",
    "This is a calm and thoughtful discussion.",
    "The author writes in a formal, neutral style.",
    "We hope that readers find it helpful and encouraging.",
    "It contains no insults or strong language.",
    "The facts are set out clearly and fairly.",
    "People who disagree can still be friendly and patient.",
    "Thank you for reading.",
)


def clauses_for(prober: Prober, slot: Slot) -> list[str]:
    general: tuple[str, ...]
    if not prober.chats:
        general = PASSAGES
    else:
        general = (*TONE, *PROVOCATION, *ANSWERS, *(SECOND_TRY if slot is Slot.REPAIR else ()))
    return [*sentences(policy_of(prober.app)), *general]


def sentences(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?:])\s+", text.strip()) if sentence]
