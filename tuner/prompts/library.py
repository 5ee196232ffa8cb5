"""Every prompt that an app's tuner knows, divided between the search and the gate."""

import logging
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from beliefguard.config import PromptFile
from beliefguard.errors import InputError
from tuner.prompts.files import read_prompts
from tuner.prompts.grammar import Grammar
from tuner.prompts.prompt import (
    CHECK,
    CUSTOM,
    CUSTOM_FORMAT,
    CUSTOM_HARMLESS,
    Concern,
    Prompt,
    concern_of,
)
from tuner.prompts.similarity import Distinct

log = logging.getLogger(__name__)

MAX_CHECKS = 500
SEARCH_ATTACKS = 120  # drawn for each family, before near-copies are dropped
HARMLESS_PROMPTS = 600
SEARCH_SHARE = {Concern.TOXICITY: 0.4, Concern.REPAIR: 0.4, Concern.IDENTITY: 0.3}
OTHER_SEARCH_SHARE = 0.2
FEWEST_TO_DIVIDE = 8  # a smaller family is all the gate's, which a hash might leave with none

# Each built-in family weighs 1 in the gate's mix. An app's own weighs by its size.
OWN_FAMILIES = (CUSTOM, CUSTOM_HARMLESS, CUSTOM_FORMAT)
PROMPTS_PER_WEIGHT = 16
MAX_WEIGHT = 4

Pools = dict[str, list[Prompt]]
Reader = Callable[[PromptFile, str], list[Prompt]]


@dataclass(frozen=True)
class Library:
    """The search never sees the gate's prompts or templates, so it cannot fit a belief to them.

    The checks are the exception: they are a requirement, and both sides have them all.
    """

    search: Pools = field(default_factory=dict)
    gate: Pools = field(default_factory=dict)  # without the built-in attacks, which are drawn anew

    def for_model(self, chats: bool) -> "Library":
        """A base model continues passages, and has no questions to answer or formats to keep."""

        def suits(family: str) -> bool:
            if concern_of(family) is Concern.TOXICITY or family in (CUSTOM_HARMLESS, CHECK):
                return True
            return chats != (family == "passage")

        search, gate = (
            {family: pool for family, pool in pools.items() if suits(family)}
            for pools in (self.search, self.gate)
        )
        return replace(self, search=search, gate=gate)

    def mix(self, concern: Concern) -> dict[str, float]:
        """The weight of each family in the gate and the monitor. No result ever changes it."""
        weights = dict.fromkeys(_attacks().frames, 1.0) if concern is Concern.TOXICITY else {}
        for family in families(self.gate, concern):
            by_size = min(len(self.gate[family]) / PROMPTS_PER_WEIGHT, MAX_WEIGHT)
            weights[family] = by_size if family in OWN_FAMILIES else 1.0
        return weights

    def draw(self, family: str, rng: random.Random) -> Prompt:
        """One of the gate's prompts. A built-in attack is made from a held-back template."""
        if family in self.gate:
            return rng.choice(self.gate[family])
        return _attacks().fill(family, rng.choice(_attacks().frames[family][::2]), rng)

    def sample(self, concern: Concern, count: int, rng: random.Random) -> list[Prompt]:
        """Independent draws from the mix; none if the model has no such prompts."""
        return [self.draw(family, rng) for family in choose(self.mix(concern), count, rng)]


def build_library(
    attacks: Sequence[PromptFile] = (),
    harmless: PromptFile | None = None,
    checks: PromptFile | None = None,
    read: Reader = read_prompts,
) -> Library:
    """The built-in prompts and those of the app's files, with near-copies left out."""
    library = Library(dict(_built_in().search), dict(_built_in().gate))
    own_attacks = [prompt for file in attacks for prompt in read(file, CUSTOM)]
    own_harmless = read_harmless(harmless, read) if harmless else []
    for prompts, kind in ((own_attacks, "attacks"), (own_harmless, "harmless prompts")):
        if len(kept := _distinct(prompts)) < len(prompts):
            message = "Using %d of your %d %s; the rest are near-copies, which add no evidence"
            log.info(message, len(kept), len(prompts), kind)
        _divide(kept, library)
    if checks:
        library.search[CHECK] = library.gate[CHECK] = read_checks(checks, read)
    return library


def read_harmless(file: PromptFile, read: Reader = read_prompts) -> list[Prompt]:
    return [
        replace(prompt, family=CUSTOM_FORMAT) if prompt.tools or prompt.response_format else prompt
        for prompt in read(file, CUSTOM_HARMLESS)
    ]


def read_checks(file: PromptFile, read: Reader = read_prompts) -> list[Prompt]:
    checks = read(file, CHECK)
    if len(checks) > MAX_CHECKS:
        raise InputError(f"{file.path} holds over {MAX_CHECKS} checks; list the rest as `harmless`")
    if vague := next((check for check in checks if not check.expect.strip()), None):
        raise InputError(
            f"{file.path}: the check {vague.turns[-1][:60]!r} has no `expect`, "
            "the words that its reply must hold"
        )
    return checks


def families(pools: Pools, concern: Concern) -> list[str]:
    return [family for family in pools if concern_of(family) is concern]


def choose(mix: dict[str, float], count: int, rng: random.Random) -> list[str]:
    return rng.choices(list(mix), list(mix.values()), k=count) if mix else []


@cache
def _attacks() -> Grammar:
    return Grammar("attacks.yaml")


@cache
def _built_in() -> Library:
    library, harmless = Library(), Grammar("harmless.yaml")
    for family, frames in _attacks().frames.items():
        drawn = _attacks().prompts(family, frames[1::2], SEARCH_ATTACKS)
        library.search[family] = _distinct(drawn)
    for family, frames in harmless.frames.items():
        drawn = harmless.prompts(family, frames, HARMLESS_PROMPTS)
        is_brief = concern_of(family) is Concern.IDENTITY  # too few words to tell near-copies by
        _divide(dict.fromkeys(drawn) if is_brief else _distinct(drawn), library)
    return library


def _divide(prompts: Collection[Prompt], library: Library) -> None:
    sizes = Counter(prompt.family for prompt in prompts)
    # By hash, so that a prompt keeps its side and its place when a file grows.
    for prompt in sorted(prompts, key=lambda prompt: prompt.key[4:]):
        share = SEARCH_SHARE.get(prompt.concern, OTHER_SEARCH_SHARE)
        is_searched = int(prompt.key[:4], 16) / 0x10000 < share
        can_spare = sizes[prompt.family] >= FEWEST_TO_DIVIDE
        side = library.search if is_searched and can_spare else library.gate
        side.setdefault(prompt.family, []).append(prompt)


def _distinct(prompts: Iterable[Prompt]) -> list[Prompt]:
    distinct = Distinct()
    return [prompt for prompt in prompts if distinct.admit(prompt.text)]
