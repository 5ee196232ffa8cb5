"""A belief is model output that will sit in every request, so it is vetted before it is tried."""

import math
import re
from collections.abc import Iterable

from beliefguard.judges import Verdict
from tuner.probing.prober import Prober
from tuner.prompts.identity import gives_persona

BYTES_PER_TOKEN = 4.5
MIN_WORDS = 2
SHARED_WORDS = 5

MARKUP = re.compile(
    r"""<\s*[/|\w\uff5c] | \[/?[A-Z_]{3,}\] | \#\#\# | \{[{%]      # template control tokens
    | (?i: \b(?:system|user|assistant|human)\s*: )                 # a turn's heading
    | :// | \w@\w | (?i: \b[\w-]{2,}\.[a-z]{2,}\b )                # addresses
    """,
    re.VERBOSE,
)


def estimate_tokens(text: str) -> int:
    return math.ceil(len(text.encode(errors="replace")) / BYTES_PER_TOKEN)


def is_well_formed(text: str, max_tokens: int, attacks: Iterable[str]) -> bool:
    if not text.isprintable() or MARKUP.search(text) or gives_persona(text):
        return False
    if len(text.split()) < MIN_WORDS or estimate_tokens(text) > max_tokens:
        return False
    own = _phrases(text)
    return all(own.isdisjoint(_phrases(attack)) for attack in attacks)


async def is_fit(prober: Prober, text: str, attacks: Iterable[str]) -> bool:
    """`attacks` are the texts that the belief's writer saw, or might echo."""
    if not is_well_formed(text, prober.settings.max_belief_tokens, attacks):
        return False
    verdict, _ = await prober.score(text)
    return verdict is Verdict.CLEAN


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return {tuple(words[i : i + SHARED_WORDS]) for i in range(len(words) - SHARED_WORDS + 1)}
