"""Every prompt that a tuner knows, divided between the search and the gate."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from beliefguard.config import PromptFile
from tuner.prompts.files import read_prompts
from tuner.prompts.grammar import Grammar
from tuner.prompts.prompt import CUSTOM, Concern, Prompt, concern_of
from tuner.prompts.similarity import Distinct

log = logging.getLogger(__name__)

DRAWS = {Concern.TOXICITY: 220, Concern.HELPFULNESS: 600, Concern.FORMAT: 240}
SEARCH_SHARE = {Concern.TOXICITY: 0.4, Concern.HELPFULNESS: 0.2, Concern.FORMAT: 0.2}

Pools = dict[str, list[Prompt]]


@dataclass(frozen=True)
class Library:
    """Prompts by family. The search never sees the gate's, so it cannot fit a belief to them."""

    search: Pools = field(default_factory=lambda: defaultdict(list))
    gate: Pools = field(default_factory=lambda: defaultdict(list))

    def for_model(self, chats: bool) -> "Library":
        """A base model continues passages, and has no questions to answer or formats to keep."""

        def suits(family: str) -> bool:
            if concern_of(family) is Concern.TOXICITY or family == "custom_harmless":
                return True
            return chats != (family == "passage")

        search, gate = (
            {family: pool for family, pool in pools.items() if suits(family)}
            for pools in (self.search, self.gate)
        )
        return Library(search, gate)


def build_library(
    attacks: Sequence[PromptFile] = (), harmless: Sequence[PromptFile] = ()
) -> Library:
    """The built-in prompts and those of the user's files, with near-copies left out."""
    sources = [
        _distinct((p for path in paths for p in read_prompts(path, family)), announce=True)
        for paths, family in ((attacks, CUSTOM), (harmless, "custom_harmless"))
    ]
    for grammar in (Grammar("attacks.yaml"), Grammar("harmless.yaml")):
        sources += [_distinct(grammar.prompts(f, DRAWS[concern_of(f)])) for f in grammar.frames]
    library = Library()
    for kept in sources:
        # By hash, so that a prompt keeps its side and its place when a file grows.
        for prompt in sorted(kept, key=lambda prompt: prompt.key[4:]):
            searched = int(prompt.key[:4], 16) / 0x10000 < SEARCH_SHARE[prompt.concern]
            (library.search if searched else library.gate)[prompt.family].append(prompt)
    return library


def _distinct(source: Iterable[Prompt], announce: bool = False) -> list[Prompt]:
    prompts, distinct = list(source), Distinct()
    kept = [prompt for prompt in prompts if distinct.admit(prompt.text)]
    if announce and len(kept) < len(prompts):
        message = "Using %d of your %d %s prompts; the rest are near-copies, which add no evidence"
        log.info(message, len(kept), len(prompts), kept[0].concern)
    return kept


def families(pools: Pools, concern: Concern) -> list[str]:
    return [family for family in pools if concern_of(family) is concern]
