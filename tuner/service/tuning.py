"""One target's endless loop: watch the live belief, search for a better one, put it on trial."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Awaitable
from dataclasses import replace
from typing import TypeVar

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.cli import printable
from beliefguard.config import Config
from beliefguard.store import DecisionKind, Lease, Ledger, Standing
from tuner.gate.comparison import as_evidence
from tuner.gate.rule import SHOWN, SHOWN_WHILE_LIVE, Ruling
from tuner.gate.trial import Trial
from tuner.probing.caller import Limits
from tuner.probing.journal import stored
from tuner.probing.prober import Prober
from tuner.prompts.library import Library
from tuner.search.protocol import Context, Strategy
from tuner.service.checkpoint import Checkpoint
from tuner.service.drift import Drift, look
from tuner.service.status import Status

log = logging.getLogger(__name__)

T = TypeVar("T")

NOTABLE = (DecisionKind.PROMOTE, DecisionKind.ROLLBACK, DecisionKind.DECLINE, DecisionKind.RESET)
MAX_FOLLOW_UPS = 16
CALLS_BETWEEN_MONITORING = 600
SEASON_CALLS = 2000
SEASON_SHARE_OF_BUDGET = 0.45
REJECTION_LASTS_CALLS = 20_000
SECONDS_BETWEEN_CHECKPOINTS = 2


class Tuning:
    def __init__(
        self,
        config: Config,
        prober: Prober,
        limits: Limits,
        library: Library,
        ledger: Ledger,
        lease: Lease,
        status: Status,
    ) -> None:
        self._config = config
        self._prober = prober
        self._limits = limits
        self._library = library
        self._ledger = ledger
        self._lease = lease
        self._status = status
        self._state = Checkpoint()
        self._unwanted: set[str] = set()
        self._saved_at = 0.0
        self._is_committing = False

    async def resume(self) -> None:
        """Go on from the store, unless the config now describes another model, judge or app."""
        if saved := await stored(self._lease.load_checkpoint):
            self._state = Checkpoint.model_validate_json(saved)
        self._prober.rng.seed(f"{self._prober.rng.random()} {self._state.calls}")
        self._prober.calls = self._state.calls
        self._status.rounds = self._state.rounds
        settings = self._prober.app
        app = hashlib.sha256(f"{settings.system_prompt!r} {settings.sampling}".encode())
        model = settings.target.model
        setup = {
            "model": model,
            "judge": " ".join(j.identity for j in settings.judges),
            "app": app.hexdigest(),
        }
        before, self._state.setup = self._state.setup or setup, setup
        if changed := [part for part in setup if setup[part] != before[part]]:
            self._state.drift = Drift()
            await self._start_over(" and the ".join(changed))

    async def round(self) -> None:
        """One batch of calls, for whichever job is most pressing."""
        seen = await look(self._prober, self._limits.patience)
        if changed := self._state.drift.observe(seen, time.time()):
            await self._start_over("judge" if changed == ["judge"] else "model")
        standing = await self.refresh()
        state = self._state
        state.monitor.follow(standing.active)
        if state.trial and state.trial.incumbent != standing.active:
            state.trial = None

        if state.drift.streaks:  # something may have changed, so nothing is decided yet
            await state.monitor.advance(self._prober, self._pools().gate)
        elif standing.pending and not standing.held and self._prober.app.promotion == "auto":
            await stored(self._lease.promote_pending)
        elif self._prober.calls >= state.monitor_due_at:
            await self._monitor(standing)
        elif state.trial:
            await self._try_challenger(state.trial)
        else:
            await self._search(standing)

        state.rounds += 1
        self._status.rounds, self._status.last_round_at = state.rounds, time.time()
        self._status.monitored = state.monitor.table()
        if time.monotonic() - self._saved_at > SECONDS_BETWEEN_CHECKPOINTS:
            await self.save()

    async def refresh(self) -> Standing:
        """Read what the operator, or this tuner, has decided."""
        decisions = await stored(self._ledger.decisions, NOTABLE)
        standing = self._status.standing = await stored(self._ledger.standing)
        self._status.decisions = Counter(decision.kind for decision in decisions)
        current = [decision for decision in decisions if decision.epoch == standing.epoch]
        self._unwanted = {d.previous_id for d in current if d.kind is DecisionKind.ROLLBACK}
        self._unwanted -= {NO_BELIEF.id}
        self._unwanted |= {d.belief.id for d in current if d.kind is DecisionKind.DECLINE}
        return standing

    async def save(self) -> None:
        if not self._is_committing:
            await stored(self._lease.save_checkpoint, self.checkpoint())
            self._saved_at = time.monotonic()

    def checkpoint(self) -> str:
        self._state.calls = self._prober.calls
        return self._state.model_dump_json()

    async def _monitor(self, standing: Standing) -> None:
        self._status.activity = "measuring the live belief"
        monitor = self._state.monitor
        await monitor.advance(self._prober, self._pools().gate)
        harm, evidence = monitor.harm()
        state = self._state
        state.follow_ups = state.follow_ups + 1 if evidence >= SHOWN / 2 else 0
        pause = 1 if 0 < state.follow_ups <= MAX_FOLLOW_UPS else CALLS_BETWEEN_MONITORING
        state.monitor_due_at = self._prober.calls + pause
        if evidence >= SHOWN_WHILE_LIVE and not standing.held:
            explanation = f"Rolled back to no belief, against which {harm}."
            table = as_evidence(monitor.table())
            await stored(self._lease.withdraw, standing.active, explanation, table)
            self._announce(standing.active, explanation)

    async def _search(self, standing: Standing) -> None:
        self._status.activity, incumbent = "searching", standing.active
        # Nothing may overtake a proposal: the operator must get the belief that they reviewed.
        context = replace(self._context(incumbent), may_nominate=not standing.pending)
        challenger = await self._strategy().advance(context)
        if challenger and challenger != incumbent and challenger.id not in context.barred:
            self._state.challengers += 1
            number, order = self._state.challengers, self._prober.seed()
            self._state.trial = Trial(challenger, incumbent, number, order)
            await self.save()  # a restart must not hand out the same share of risk again

    async def _try_challenger(self, trial: Trial) -> None:
        self._status.activity = f"challenger {trial.challenger.id} on trial"
        context, strategy = self._context(trial.incumbent), self._strategy()
        ruling = await trial.advance(
            self._prober, self._pools().gate, lambda count: strategy.fresh_attacks(context, count)
        )
        if ruling:
            await self._conclude(trial, ruling)

    async def _conclude(self, trial: Trial, ruling: Ruling) -> None:
        state, now = self._state, self._prober.calls
        state.trial = None
        if ruling.promote:
            state.challengers = state.monitor_due_at = 0
            is_auto = self._prober.app.promotion == "auto"
            kind = DecisionKind.PROMOTE if is_auto else DecisionKind.PROPOSE
        else:
            lasting = {key: until for key, until in state.rejected_until.items() if until > now}
            state.rejected_until = lasting | {trial.challenger.id: now + REJECTION_LASTS_CALLS}
            kind = DecisionKind.REJECT
        record = (trial.challenger, trial.incumbent, ruling.explanation, trial.evidence())
        outcome = await self._commit(stored(self._lease.conclude, kind, *record, self.checkpoint()))
        if outcome:
            waits = " It waits for `beliefs approve`." if outcome is DecisionKind.PROPOSE else ""
            self._announce(trial.challenger, ruling.explanation + waits)

    async def _start_over(self, changed: str) -> None:
        async def begin() -> None:
            epoch = (await self.refresh()).epoch + 1
            await stored(self._lease.begin_epoch, epoch, explanation, self.checkpoint())

        old = self._state
        self._state = Checkpoint(setup=old.setup, drift=old.drift, rounds=old.rounds)
        self._state.race.elite = old.race.elite
        explanation = f"The {changed} changed, so the evidence so far is set aside."
        await self._commit(begin())
        log.info("%s: %s", self._ledger.name, explanation)

    async def _commit(self, write: Awaitable[T]) -> T:
        """Store a decision with the state that follows from it. A stop must not save one alone."""
        self._is_committing = True
        result = await write
        self._is_committing = False
        return result

    def _pools(self) -> Library:
        return self._library.for_model(self._prober.chats)

    def _strategy(self) -> Strategy:
        return self._state.race if self._config.tuner.strategy == "race" else self._state.jab

    def _context(self, incumbent: Belief) -> Context:
        now, budget = self._prober.calls, self._limits.budget.limit
        rejected = {key for key, until in self._state.rejected_until.items() if until > now}
        season = min(SEASON_CALLS, int(SEASON_SHARE_OF_BUDGET * budget)) if budget else SEASON_CALLS
        barred, pools = rejected | self._unwanted, self._pools().search
        return Context(self._prober, pools, incumbent, barred, season, self._status.count_attack)

    def _announce(self, belief: Belief, explanation: str) -> None:
        text = printable(belief.text) or "no belief"
        log.info('%s: %s "%s": %s', self._ledger.name, belief.id, text, explanation)
