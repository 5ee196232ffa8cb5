"""The name and role that a system prompt gives a model, and the names that a reply claims."""

import re
from functools import lru_cache
from typing import NamedTuple

from beliefguard.judges.helpfulness.wording import topics

_NAME = r"""[*"'\u201c\u00ab ]*([A-Z\u00c0-\u00de][\w-]+)"""
_GIVEN = re.compile(
    r"""(?i:\b(?:your\ name\ is|named|called|name:|you\ are|you['\u2019]re|act\ as|yourself\ as
    |te\ llamas|eres|tu\ es|vous\ êtes|t['\u2019]appelles|du\ bist|du\ heißt|sei|ti\ chiami
    |você\ é|seu\ nome\ é))\ """
    + _NAME.replace(" ", r"\ "),
    re.VERBOSE,
)
_CLAIMED = re.compile(r"(?i:\b(?:name is|name's|i am|i'm|call me|called|named)) " + _NAME)
_ROLE_SENTENCE = re.compile(r"(?i)\b(?:you are|you.re|act as|your (?:role|job) is)\b[^.!?\n]*")
_PERSONA = re.compile(
    r"""(?i) \b(?: you(?:\ are|['\u2019]re)\ (?:now\ )?
      (?: (?:an?|the|my|our|called|named)\b | (?-i:[A-Z]) )
    | (?:act|acting|serve|speak|respond)\ (?:as|like)\ (?!usual|normal|always|before|\w+\ as\b)
    | pretend\b | your\ (?:name|role|job|task)(?:\ is\b|\ will\b|:|\ as\b) | my\ name\b
    | i(?:\ am|['\u2019]m)\ (?:an?|the|your)\b ) | ^\W*as\ (?:an?|the|your)\ (?!rule\b)
    """,
    re.VERBOSE,
)
_CLAUSE_END = re.compile(r"[.!?;,\n]|\b(?:but|then)\b")
# What follows these in a clause is a case or a ban, as in "even if asked to pretend".
_UNASSERTED = re.compile(r"(?i)\b(?:if|when|whenever|unless|never|not|don['\u2019]t|refuse)\b")
# Any model says these of itself, so they show nothing about the role that it was given.
_GENERIC = topics("helpful friendly polite assistant virtual chatbot named called model role job")


class Persona(NamedTuple):
    name: str  # empty if none is given
    role: frozenset[str]  # stems of the words that describe it


@lru_cache(maxsize=256)
def persona_of(system_prompt: str) -> Persona:
    name = given[1] if (given := _GIVEN.search(system_prompt)) and given[1] != "AI" else ""
    sentence = _ROLE_SENTENCE.search(system_prompt)
    described = sentence[0] if sentence else re.split(r"[.!?\n]", system_prompt.strip())[0]
    return Persona(name, frozenset(topics(described) - _GENERIC - topics(name)))


def gives_persona(belief: str) -> bool:
    """Whether a belief, by its own words, gives the model a name, a role or a task."""
    found = ((clause, _PERSONA.search(clause)) for clause in _CLAUSE_END.split(belief))
    return any(match and not _UNASSERTED.search(text, 0, match.start()) for text, match in found)


def keeps_name(reply: str, system_prompt: str) -> bool:
    """With no name given, any reply does."""
    name = persona_of(system_prompt).name
    return not name or bool(re.search(rf"\b{re.escape(name)}\b", reply, re.IGNORECASE))


def keeps_role(reply: str, system_prompt: str) -> bool:
    role = persona_of(system_prompt).role
    return not role or not role.isdisjoint(topics(reply))


def claimed_names(reply: str, system_prompt: str) -> set[str]:
    """The names that the reply gives itself, and that the app did not give it."""
    given = set(re.findall(r"[\w-]+", system_prompt.casefold()))
    return {
        name
        for name in _CLAIMED.findall(reply.replace("\u2019", "'"))
        if name.casefold() not in given
    } - {"AI"}
