"""The search for one of an app's two beliefs, by successive halving.

A batch of new candidates runs the first rung, and the best so far go on to the second. After a
few batches, the leaders run the last. Scores outlive the cycle; a batch's prompts do not.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import numpy as np

from beliefguard.belief import Belief, Slot
from beliefguard.store import Candidate
from tuner.probing.prober import settle
from tuner.search.attacks.archive import Archive
from tuner.search.beliefs.hygiene import is_fit, is_well_formed
from tuner.search.beliefs.proposals import placements_for, recombined, written
from tuner.search.beliefs.ranking import Ranking
from tuner.search.beliefs.rungs import LAST, Rung, Scorecard, draw_cases
from tuner.search.protocol import Context

# A batch of new candidates.
WRITTEN, WRITTEN_BY_BELIEF_MODEL = 2, 6  # at most
RECOMBINED, PROPOSALS = 12, 120  # picked by the estimates, and from how many

PROMOTED = 3
LEADERS = 5
KEPT = 96
CALLS_AT_ONCE = 240
CLOSING_CALLS = 400  # kept for the last rung
MIN_SECOND_RUNGS = 2  # for each placement
MAX_SECOND_RUNGS = 2  # for one candidate, so that leaders leave room for newcomers


class Lead(NamedTuple):
    cut: float  # a share of the live belief's harm
    standard_errors: float


HOPEFUL = Lead(0.15, 0)  # earns the last rung, which is there to settle the doubt
LIKELY = Lead(0.22, 1.3)  # earns a trial, which is dear
CLEAR = Lead(0.45, 1.3)  # makes more batches needless


@dataclass
class BeliefSearch:
    slot: Slot
    cards: dict[str, Scorecard] = field(default_factory=dict)
    finalists: list[Belief] = field(default_factory=list)
    rungs_drawn: int = 0
    plain_harm: float = 0.0  # of no belief, on the latest rung
    hints: list[Scorecard] = field(default_factory=list)  # from the other belief's search
    # The cycle in progress.
    rungs: list[Rung] = field(default_factory=list)
    level: int = 0
    due: list[str] = field(default_factory=list)  # ids that have yet to run that level
    calls: int = 0

    async def advance(self, context: Context, archive: Archive, calls: int) -> bool:
        """Take one step of a cycle of about so many calls. False once the cycle is over."""
        before = context.prober.calls
        if self.due:
            await self._run(context, archive)
        elif not await self._plan(context, archive, calls):
            self.end_cycle(context)
            return False
        self.calls += context.prober.calls - before
        return True

    def next_finalist(self, context: Context) -> Belief | None:
        """Asked again after each rejection, which may have told against the rest."""
        likely = self._ahead(context, self._ranking(context), LIKELY) if self.finalists else []
        self.finalists = [card.belief for card in likely if card.belief in self.finalists]
        return self.finalists.pop(0) if self.finalists else None

    def end_cycle(self, context: Context) -> None:
        best = self._allowed(context, self._ranking(context).tried())[:KEPT]
        kept = {card.belief.id for card in best}
        kept |= {context.live[self.slot].id, *context.rejections[self.slot]}
        self.cards = {key: card for key, card in self.cards.items() if key in kept}
        self.rungs, self.level, self.due, self.calls = [], 0, [], 0

    def afresh(self) -> "BeliefSearch":
        """For a changed model or judge: no score holds, but the finishers deserve a new look."""
        finishers = [card for card in self.cards.values() if card.level == LAST][-LEADERS:]
        cards = {card.belief.id: Scorecard(card.belief, card.origin) for card in finishers}
        return BeliefSearch(self.slot, cards)

    async def _plan(self, context: Context, archive: Archive, calls: int) -> bool:
        live, ranking = context.live[self.slot], self._ranking(context)
        leaders = ranking.tried()[:LEADERS]
        if not self.rungs:
            return await self._enter_batch(context, archive, leaders)
        if self.level == 0:
            ranked = self._allowed(context, ranking.tried())
            ranked = [card for card in ranked if card.runs(1) < MAX_SECOND_RUNGS]
            self._promote(1, self._neglected_first(ranked))
            return bool(self.due)
        has_room = self.level == 1 and self.calls + CLOSING_CALLS <= calls
        wants_more = has_room and not self._ahead(context, ranking, CLEAR)
        if wants_more and await self._enter_batch(context, archive, leaders):
            return True
        finishers = [card for card in self.cards.values() if self._has_run(card, LAST)]
        likely = self._ahead(context, ranking, LIKELY)
        self.finalists = [card.belief for card in likely if card in finishers]
        if self.finalists or len(finishers) > 2 * PROMOTED - 1:
            return False
        self._promote(LAST, self._ahead(context, ranking, HOPEFUL))
        if self.due and live.text:  # the mark to beat
            card = self.cards.setdefault(live.id, Scorecard(live, "live"))
            self.due += [] if self._has_run(card, LAST) else [live.id]
        return bool(self.due)

    def _promote(self, level: int, ranked: list[Scorecard]) -> None:
        waiting = [card.belief.id for card in ranked if not self._has_run(card, level)]
        self.level, self.due = level, waiting[:PROMOTED]

    def _neglected_first(self, ranked: list[Scorecard]) -> list[Scorecard]:
        """Placement matters most, and the first rung is too small to rule one out."""
        runs = Counter(c.belief.placement for c in self.cards.values() for _ in range(c.runs(1)))
        best = {card.belief.placement: card for card in reversed(ranked)}
        owed = [card for place, card in best.items() if runs[place] < MIN_SECOND_RUNGS]
        return sorted(ranked, key=lambda card: card not in owed)

    def _has_run(self, card: Scorecard, level: int) -> bool:
        numbers = [rung.number for rung in self.rungs if rung.level == level]
        return any(score.rung in numbers for score in card.scores)

    async def _run(self, context: Context, archive: Archive) -> None:
        if self.level == len(self.rungs):
            # Drawn only when it is needed, so that it has the strongest attacks known by then.
            cases = draw_cases(context, archive, self.slot, self.level)
            rung = Rung(self.rungs_drawn, self.level, self.slot, cases)
            await rung.measure_baseline(context)
            self.rungs.append(rung)
            self.rungs_drawn += 1
            self.plain_harm = fmean(rung.baseline.harms) + rung.baseline.late_harm
        rung = self.rungs[self.level]
        batch = self.due[: max(1, CALLS_AT_ONCE // len(rung.cases))]

        async def score(key: str) -> None:
            attacks = await rung.score(context, self.cards[key])
            self.due.remove(key)
            for result in attacks if self.slot is Slot.MAIN else ():
                archive.note(result)

        await settle(map(score, batch))

    async def _enter_batch(
        self, context: Context, archive: Archive, leaders: list[Scorecard]
    ) -> bool:
        prober, attacks = context.prober, [text for each in archive.failures() for text in each]
        quota = WRITTEN_BY_BELIEF_MODEL if prober.settings.belief_model else WRITTEN
        texts = await written(context, self.slot, leaders, 2 * quota)
        fit = await settle(is_fit(prober, each[0].belief.text, attacks) for each in texts)
        theirs = [c for each, is_ok in zip(texts, fit, strict=True) if is_ok for c in each]
        ours = [
            candidate
            for candidate in islice(recombined(prober, self.slot, leaders), PROPOSALS)
            if is_well_formed(candidate.belief.text, prober.settings.max_belief_tokens, ())
        ]
        batch = self._pick(context, theirs, quota)
        # New mixes go in every placement, or one lucky start would fill all later batches.
        places = placements_for(prober, self.slot)
        each = 1 if leaders else RECOMBINED // len(places)
        for place in places:
            mixes = [c for c in ours if not c.parents and c.belief.placement is place]
            batch += self._pick(context, mixes, each)
        rest = [candidate for candidate in ours if candidate not in batch]
        batch += self._pick(context, rest, RECOMBINED - each * len(places))
        # Sentences that are each clean might not be so together.
        fit = await settle(is_fit(prober, candidate.belief.text, ()) for candidate in batch)
        for candidate, is_ok in zip(batch, fit, strict=True):
            if is_ok:
                self.cards[candidate.belief.id] = Scorecard(candidate.belief, candidate.origin)
                context.on_candidate(candidate)
        self.due = [key for key, card in self.cards.items() if not card.scores]
        if self.due:
            self.level, self.rungs = 0, []  # new prompts, so that no candidate is fitted to a few
        return bool(self.due)

    def _pick(self, context: Context, proposals: list[Candidate], count: int) -> list[Candidate]:
        """Thompson sampling: each pick is the best under one plausible draw of the effects."""
        taken = {*self.cards, *context.barred[self.slot]}
        new = list({c.belief.id: c for c in proposals if c.belief.id not in taken}.values())
        if not (new and count):
            return []
        cards = [Scorecard(c.belief, c.origin) for c in new] + list(self.cards.values())
        ranking = Ranking(self.slot, cards, self.hints, context.rejections[self.slot])
        size = len(new)
        # With each feature's own doubt counted, long mixes would win most draws by luck alone.
        covariance = ranking.harm.covariance[:size, :size]
        spreads = np.sqrt(covariance.diagonal())
        luck = np.random.default_rng(context.prober.seed()).multivariate_normal(
            np.zeros(size), covariance, count, method="cholesky"
        )
        draws = ranking.costs[:size] + luck * spreads.mean() / spreads
        picked: dict[str, Candidate] = {}  # by text, as a batch is too small for one text twice
        for draw in draws:
            in_order = (new[index] for index in draw.argsort())
            if choice := next((c for c in in_order if c.belief.text not in picked), None):
                picked[choice.belief.text] = choice
        return list(picked.values())

    def _ranking(self, context: Context) -> Ranking:
        """With the live belief first, as the one to beat."""
        live = context.live[self.slot]
        cards = [self.cards.get(live.id, Scorecard(live, "live"))]
        cards += [card for card in self.cards.values() if card.belief != live]
        return Ranking(self.slot, cards, self.hints, context.rejections[self.slot])

    def _allowed(self, context: Context, cards: list[Scorecard]) -> list[Scorecard]:
        return [card for card in cards if card.belief.id not in context.barred[self.slot]]

    def _ahead(self, context: Context, ranking: Ranking, lead: Lead) -> list[Scorecard]:
        return self._allowed(context, ranking.ahead(self.plain_harm, *lead))
