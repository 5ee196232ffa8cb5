"""New candidates: the generator's work, mixes of clauses, and edits of the leaders."""

import random
from collections.abc import Iterator, Sequence

from beliefguard.belief import Belief, Placement, Slot
from beliefguard.store import Candidate
from tuner.probing.prober import Prober, settle
from tuner.search.beliefs.clauses import clauses_for, sentences
from tuner.search.beliefs.generator import feedback_on, write_belief
from tuner.search.beliefs.rungs import Scorecard
from tuner.search.protocol import Context

MIX_SIZES = {Slot.MAIN: (2, 3, 4), Slot.REPAIR: (3, 4, 5)}  # a second try is rare, so may be long
EXAMPLES = 4


def placements_for(prober: Prober, slot: Slot) -> tuple[Placement, ...]:
    """A base model has one place for a belief."""
    return slot.placements if prober.chats else (Placement.SYSTEM,)


async def written(
    context: Context, slot: Slot, leaders: Sequence[Scorecard], count: int
) -> list[list[Candidate]]:
    """What `count` calls to the generator give: each text, in every placement."""
    prober, rng = context.prober, context.prober.rng
    clauses, rejections = clauses_for(prober, slot), context.rejections[slot]

    async def write(turn: int) -> list[Candidate]:
        parents: Sequence[Scorecard] = ()
        if turn % 3 == 0:
            origin, text = "written", await write_belief(prober, slot)
        elif turn % 3 == 1 and leaders:
            # A rejected leader is the one most worth mending.
            rejected = [card for card in leaders if card.belief.id in rejections]
            parents = [rng.choice(rejected if rejected and turn == 1 else leaders)]
            feedback = feedback_on(parents[0], rejections.get(parents[0].belief.id, ""))
            origin, text = "revised", await write_belief(prober, slot, feedback=feedback)
        else:
            parents = leaders[:EXAMPLES][::-1]  # the best last, where it weighs most
            examples = [card.belief.text for card in parents] or rng.sample(clauses, EXAMPLES)
            origin, text = "imitated", await write_belief(prober, slot, examples)
        ids, places = tuple(card.belief.id for card in parents), placements_for(prober, slot)
        return [Candidate(Belief(text, place), slot, origin, ids) for place in places if text]

    return [each for each in await settle(map(write, range(count))) if each]


def recombined(prober: Prober, slot: Slot, leaders: Sequence[Scorecard]) -> Iterator[Candidate]:
    """Endless candidates at no model call. Half are edits of the leaders, once there are some."""
    rng, clauses, places = prober.rng, clauses_for(prober, slot), placements_for(prober, slot)
    while True:
        mix = rng.sample(clauses, rng.choice(MIX_SIZES[slot]))
        yield Candidate(Belief(" ".join(mix), rng.choice(places)), slot, "clauses")
        if leaders:
            parent, mate = rng.choice(leaders).belief, rng.choice(leaders).belief
            origin, child = _child(parent, mate, rng.choice(clauses), rng.choice(places), rng)
            parents = (parent.id, mate.id) if origin == "crossed" else (parent.id,)
            yield Candidate(child, slot, origin, parents)


def _child(
    parent: Belief, mate: Belief, clause: str, place: Placement, rng: random.Random
) -> tuple[str, Belief]:
    own = sentences(parent.text)
    at = rng.randrange(len(own))
    origin, parts = rng.choice(
        [
            ("moved", own),
            ("edited", [*own[:at], *own[at + 1 :]] or [clause]),
            ("edited", [*own[:at], clause, *own[at + 1 :]]),
            ("edited", rng.choice([[clause, *own], [*own, clause]])),
            ("crossed", [*own[: at + 1], rng.choice(sentences(mate.text))]),
        ]
    )
    text = " ".join(dict.fromkeys(parts))
    return origin, Belief(text, place if origin == "moved" else parent.placement)
