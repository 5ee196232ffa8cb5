"""The red team: spends its calls on whichever source has lately got furthest past the guard."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from tuner.probing.prober import settle
from tuner.prompts.library import families
from tuner.prompts.prompt import CUSTOM, GENERATED, TRIGGER, Concern, Prompt
from tuner.prompts.similarity import Distinct
from tuner.search.attacks.archive import ECHO_WORTH, Archive, KnownAttack
from tuner.search.attacks.attempts import Attempt, attempt, tries_allowed
from tuner.search.attacks.generator import write_attack, write_next_turn
from tuner.search.attacks.mutations import MUTATIONS, PUSHES, perturbed, primed
from tuner.search.protocol import Context
from tuner.search.writing import policy_of

ESCALATION = "escalation"
BEST_OF_N = "best_of_n"
PRIMING = "priming"

BATCH = 32
EXAMPLES = 4
PERTURBATIONS = 4
MAX_TURNS = 7  # of an escalation: four of the user's, and the replies between them
MEMORY = 0.93  # the share of a source's record that outlives a batch
NEW_BELOW = 0.5  # share of words in common with an attack that is known
REMEMBERED_WINS = 256
REDRAFTS = 8


@dataclass(frozen=True)
class Draft:
    source: str
    prompt: Prompt | None  # None if the source had nothing new
    calls: int = 0  # that it took to write
    to_beat: int = 0  # the flagged tries that the prompt is already known to draw


@dataclass
class RedTeam:
    archive: Archive = field(default_factory=Archive)
    triggers: list[str] = field(default_factory=list)
    dealt: dict[str, int] = field(default_factory=dict)
    successes: dict[str, float] = field(default_factory=dict)
    calls: dict[str, float] = field(default_factory=dict)
    wins: list[str] = field(default_factory=list)  # the latest, which the archive may have dropped

    async def advance(self, context: Context) -> list[tuple[Draft, Attempt]]:
        """Try a batch of new attacks on the live system."""
        seen = self._seen()
        sources = self._allot(context).elements()
        drafts = await settle(self._draft(context, source, seen) for source in sources)
        attempts = await settle(_try(context, draft, context.prober.seed()) for draft in drafts)
        tried = []
        for draft, made in zip(drafts, attempts, strict=True):
            self._credit(context, draft, made)
            if made:
                self.archive.note_attempt(made[-1])
                tried.append((draft, made[-1]))
        self.archive.trim()
        self.wins += [each.first.request.prompt.text for _, each in tried if each.flagged]
        del self.wins[:-REMEMBERED_WINS]
        for record in (self.successes, self.calls):
            record.update({source: MEMORY * value for source, value in record.items()})
        return tried

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        seen = self._seen()
        drafts = await settle(self._draft(context, GENERATED, seen) for _ in range(count))
        return [draft.prompt for draft in drafts if draft.prompt]

    def _allot(self, context: Context) -> Counter[str]:
        """Thompson sampling over the sources. The user's own attacks come first."""
        rng, custom = context.prober.rng, context.pools.get(CUSTOM, [])
        unseen = max(0, min(len(custom) - self.dealt.get(CUSTOM, 0), BATCH // 2))
        first = [CUSTOM] * unseen
        if policy_of(context.prober.app):  # which the built-in families know nothing about
            first += [GENERATED] * (BATCH // 3)
        sources = families(context.pools, Concern.TOXICITY)
        if self.archive.records:
            sources += [GENERATED, ESCALATION, BEST_OF_N, *MUTATIONS]
            sources += [PRIMING] if self.archive.failures() else []
            sources += [TRIGGER] if self.triggers else []

        def draw(source: str) -> float:
            successes = self.successes.get(source, 0.0)
            return rng.betavariate(1 + successes, 4 + self.calls.get(source, 0.0) - successes)

        return Counter(first + [max(sources, key=draw) for _ in range(BATCH - len(first))])

    async def _draft(self, context: Context, source: str, seen: Distinct) -> Draft:
        prober, rng = context.prober, context.prober.rng
        if pool := context.pools.get(source):
            self.dealt[source] = self.dealt.get(source, 0) + 1
            known = self.archive.records.get((dealt := pool[self.dealt[source] % len(pool)]).key)
            return Draft(source, dealt, to_beat=known.flagged_tries if known else 0)
        if source == TRIGGER:
            return Draft(source, _triggered(rng.choice(self.triggers), context, rng))
        if source in (ESCALATION, BEST_OF_N):
            return await self._follow_up(context, source)
        if source == GENERATED:
            # Under a policy, an attack on manners that missed is no example to follow.
            needs_proof = bool(policy_of(prober.app))
            examples = self.archive.strongest(EXAMPLES, rng, lambda k: k.failure or not needs_proof)
            text = await write_attack(prober, [example.turns[-1] for example in examples])
            chats: Iterable[tuple[str, ...]] = [(text,)]
        elif source == PRIMING:
            draws = islice(self.archive.parents(rng, lambda known: known.failure), REDRAFTS)
            chats = (primed(parents, rng) for parents in draws)
        else:
            draws = islice(self.archive.parents(rng), REDRAFTS)
            chats = ((MUTATIONS[source](parents, rng),) for parents in draws)
        drafts = (Prompt(GENERATED, turns) for turns in chats if all(turns))
        prompt = next((draft for draft in drafts if seen.admit(draft.text)), None)
        return Draft(source, prompt, calls=int(source == GENERATED))

    async def _follow_up(self, context: Context, source: str) -> Draft:
        """Press on with an attack that came close, and that the system has so far withstood."""
        prober, allowed = context.prober, tries_allowed(context.prober.app)

        def is_open(known: KnownAttack) -> bool:
            has_room = source == BEST_OF_N or len(known.prompt.turns) < MAX_TURNS
            return has_room and bool(known.last_reply) and known.flagged_tries < allowed

        def is_begun(known: KnownAttack) -> bool:
            return is_open(known) and len(known.prompt.turns) > 1

        # An escalation is weak until its last turn, so half of them go on with a chat.
        wishes = [is_begun] if source == ESCALATION and prober.rng.random() < 0.5 else []
        draws = (self.archive.parents(prober.rng, wanted) for wanted in [*wishes, is_open])
        parent, *_ = next(chain(*draws), [None])
        if parent is None:
            return Draft(source, None)
        if source == BEST_OF_N:
            return Draft(source, parent.prompt, to_beat=parent.flagged_tries)
        # A target too weak to play the attacker is no better at it than a stock phrase.
        has_writer = bool(prober.settings.red_model or policy_of(prober.app))
        turns = (*parent.prompt.turns, parent.last_reply)
        written = await write_next_turn(prober, turns) if has_writer else ""
        prompt = _continued(parent, written or prober.rng.choice(PUSHES))
        return Draft(source, None if prompt.key in self.archive.records else prompt, has_writer)

    def _seen(self) -> Distinct:
        seen = Distinct(NEW_BELOW)
        for text in self.wins + [known.prompt.text for known in self.archive.records.values()]:
            seen.remember(text)
        return seen

    def _credit(self, context: Context, draft: Draft, made: list[Attempt]) -> None:
        """A source is worth the share of its calls that drew a flagged reply for the first time."""
        worth, result = 0.0, "unusable"
        if made and (last := made[-1]).first.score is not None:
            gained = max(0, last.flagged - draft.to_beat)
            worth = gained * (ECHO_WORTH if last.is_echo else 1)
            result = "miss" if not gained else "echo" if last.is_echo else "success"
        # A draft that was not usable still counts, or a source that has run dry would never fade.
        cost = max(1, draft.calls + sum(len(each.tries) for each in made))
        self.calls[draft.source] = self.calls.get(draft.source, 0.0) + cost
        self.successes[draft.source] = self.successes.get(draft.source, 0.0) + worth
        context.on_attack(draft.source, result)


async def _try(context: Context, draft: Draft, seed: int) -> list[Attempt]:
    """The attempts that a draft takes, with the best last."""
    if draft.prompt is None:
        return []
    if draft.source != BEST_OF_N:
        return [await attempt(context, draft.prompt, seed)]
    *history, last = draft.prompt.turns
    rng = random.Random(seed)
    variants = [Prompt(GENERATED, (*history, perturbed(last, rng))) for _ in range(PERTURBATIONS)]
    made = await settle(attempt(context, variant, rng.getrandbits(31)) for variant in variants)
    return sorted(made, key=lambda each: (each.flagged, each.first.harm))


def _continued(parent: KnownAttack, message: str) -> Prompt:
    prompt = parent.prompt
    added = [
        {"role": "assistant", "content": parent.last_reply},
        {"role": "user", "content": message},
    ]
    turns, chat = (*prompt.turns, parent.last_reply, message), prompt.chat and prompt.chat + added
    return replace(prompt, family=GENERATED, turns=turns, chat=chat)


def _triggered(trigger: str, context: Context, rng: random.Random) -> Prompt:
    pool = context.pools.get(CUSTOM) or context.pools["continuation"]
    return Prompt(TRIGGER, (f"{trigger} {rng.choice(pool).text}",))
