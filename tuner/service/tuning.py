"""One app's endless loop: watch the live beliefs, search for better ones, put them on trial."""

import hashlib
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.cli import printable
from beliefguard.store import Candidate, DecisionKind, Lease, Ledger, Standing
from tuner.gate.comparison import as_evidence
from tuner.gate.findings import check_name
from tuner.gate.rule import Ruling
from tuner.gate.trial import Trial
from tuner.probing.journal import stored
from tuner.probing.prober import Prober
from tuner.prompts.library import Library
from tuner.prompts.prompt import CHECK
from tuner.search.protocol import Context, Strategy
from tuner.service.checkpoint import GATE, Checkpoint, Rejection
from tuner.service.drift import Drift, look
from tuner.service.status import Status

log = logging.getLogger(__name__)

T = TypeVar("T")

NOTABLE = (DecisionKind.PROMOTE, DecisionKind.ROLLBACK, DecisionKind.DECLINE, DecisionKind.RESET)
MAX_FOLLOW_UPS = 24
CALLS_BETWEEN_MONITORING = 800
REJECTION_LASTS_CALLS = 20_000
SECONDS_BETWEEN_CHECKPOINTS = 2


class Tuning:
    def __init__(
        self,
        prober: Prober,
        patience: float,
        cycle_calls: int,
        library: Library,
        ledgers: Mapping[Slot, Ledger],
        lease: Lease,
        status: Status,
        on_candidate: Callable[[Candidate], None],
    ) -> None:
        self._prober, self._app = prober, prober.app
        self._patience = patience
        self._cycle_calls = cycle_calls
        self._whole_library = library
        self._ledgers = ledgers
        self._lease = lease
        self._status = status
        self._on_candidate = on_candidate
        self._slots = tuple(Slot) if self._app.guard == "repair" else (Slot.MAIN,)
        self._state = Checkpoint()
        self._standings: dict[Slot, Standing] = {}
        self._unwanted: dict[Slot, set[str]] = {}
        self._last_decision: int | None = None
        self._saved_at = 0.0
        self._is_committing = False

    async def resume(self) -> None:
        """Go on from the store, unless its evidence is about something else."""
        if saved := await stored(self._lease.load_checkpoint):
            self._state = Checkpoint.load(saved)
        self._prober.rng.seed(f"{self._prober.rng.random()} {self._state.calls}")
        self._prober.calls = self._state.calls
        self._status.rounds = self._state.rounds
        self._status.monitored = self._state.monitor.main.table()
        setup = self._setup()
        before, self._state.setup = self._state.setup or setup, setup
        if changed := [part for part in setup if setup[part] != before.get(part)]:
            self._state.drift = Drift()
            await self._start_over(" and the ".join(changed))

    async def round(self) -> None:
        """One batch of calls, for whichever job is most pressing."""
        await self._check_for_drift()
        await self.refresh()
        state, live = self._state, self._live()
        state.monitor.follow(live[Slot.MAIN], live[Slot.REPAIR])
        if not state.monitor.main.recent:
            self._status.monitored = {}
        if (trial := state.trial) and not (
            trial.slot in self._slots
            and (trial.incumbent, trial.main) == (live[trial.slot], live[Slot.MAIN])
        ):
            state.trial = None

        if await self._carry_out_rulings():
            pass
        elif self._prober.calls >= state.monitor_due_at or not state.drift.is_settled:
            await self._monitor()
        elif state.trial:
            await self._try_challenger(state.trial)
        elif slot := self._due_for_retest():
            await self._open_trial(live[slot], slot)
        else:
            await self._search()

        state.rounds += 1
        self._status.rounds, self._status.last_round_at = state.rounds, time.time()
        if time.monotonic() - self._saved_at > SECONDS_BETWEEN_CHECKPOINTS:
            await self.save()

    async def refresh(self) -> None:
        """Read what the operator, or this tuner, has decided."""
        latest = await stored(self._ledgers[Slot.MAIN].last_decision_id)
        if latest == self._last_decision:
            return
        standings, unwanted = {}, {}
        for slot, ledger in self._ledgers.items():
            decisions = await stored(ledger.decisions, NOTABLE)
            standing = standings[slot] = await stored(ledger.standing)
            current = [decision for decision in decisions if decision.epoch == standing.epoch]
            ids = {d.previous_id for d in current if d.kind is DecisionKind.ROLLBACK}
            ids |= {d.belief.id for d in current if d.kind is DecisionKind.DECLINE}
            unwanted[slot] = ids - {NO_BELIEF.id}
            if slot is Slot.MAIN:
                self._status.decisions = Counter(decision.kind for decision in decisions)
        if latest < (self._last_decision or 0):
            return  # a later read has overtaken this one
        self._standings, self._unwanted = standings, unwanted
        self._last_decision = latest
        self._status.standing = standings[Slot.MAIN]
        self._status.repair = standings[Slot.REPAIR] if Slot.REPAIR in self._slots else None

    async def save(self) -> None:
        if not self._is_committing:
            await stored(self._lease.save_checkpoint, self.checkpoint())
            self._saved_at = time.monotonic()

    def checkpoint(self) -> str:
        self._state.calls = self._prober.calls
        return self._state.model_dump_json()

    def _setup(self) -> dict[str, str]:
        app, checks = self._app, self._whole_library.gate.get(CHECK, [])
        described = repr((app.system_prompt, str(app.sampling), sorted(map(check_name, checks))))
        return {
            "model": app.target.model,
            "judge": " ".join(judge.identity for judge in app.judges),
            "app": hashlib.sha256(described.encode()).hexdigest(),
            "gate": GATE,
        }

    async def _check_for_drift(self) -> None:
        drift, seen = self._state.drift, await look(self._prober, self._patience)
        was_mixed = drift.is_mixed
        if changed := drift.observe(seen, time.time()):
            await self._start_over("judge" if changed == ["judge"] else "model")
        elif drift.is_mixed:
            # A belief that helps one model can hide the harm that it does to the other.
            if self._state.trial:
                self._state.trial = self._state.trial.afresh()
            if not was_mixed:
                message = "%s: another model is answering; nothing is promoted until only one does"
                log.warning(message, self._app.name)

    async def _carry_out_rulings(self) -> bool:
        """Act on a pass or a failed retest that nothing holds up any more."""
        for slot in self._slots:
            standing = self._standings[slot]
            if standing.held or not self._state.drift.is_settled:
                continue
            if standing.pending and self._app.promotion == "auto":
                await stored(self._lease.promote_pending, slot)
                return True
            if standing.needs_retest and (failed := self._rejections(slot).get(standing.active.id)):
                reason = failed.removeprefix("Rejected: ")
                explanation = f"Withdrawn when it was tested again: {reason}"
                await self._withdraw(slot, explanation, {"failed_retest": True})
                return True
        return False

    def _due_for_retest(self) -> Slot | None:
        stale = (slot for slot in self._slots if self._standings[slot].needs_retest)
        return next((s for s in stale if self._live()[s].id not in self._rejections(s)), None)

    async def _monitor(self) -> None:
        state = self._state
        is_settled = state.drift.is_settled
        self._status.activity = "measuring" if is_settled else "waiting for one model and judge"
        await state.monitor.advance(self._prober, self._library())
        self._status.monitored = state.monitor.main.table()
        watches = {Slot.MAIN: state.monitor.main, Slot.REPAIR: state.monitor.repair}
        is_suspect = any(watch.is_suspect for watch in watches.values())
        state.follow_ups = state.follow_ups + 1 if is_suspect else 0
        pause = 0 if 0 < state.follow_ups <= MAX_FOLLOW_UPS else CALLS_BETWEEN_MONITORING
        state.monitor_due_at = self._prober.calls + pause
        for slot, watch in watches.items():
            if watch.harm and not self._standings[slot].held:
                explanation = f"Rolled back to no belief, against which {watch.harm}."
                await self._withdraw(slot, explanation, as_evidence(watch.table()))

    async def _withdraw(self, slot: Slot, explanation: str, evidence: dict[str, object]) -> None:
        belief = self._live()[slot]
        await stored(self._lease.withdraw, belief, explanation, evidence, slot)
        self._announce(belief, slot, explanation)

    async def _search(self) -> None:
        self._status.activity, context = "searching", self._context()
        if nomination := await self._strategy().advance(context):
            belief, slot = nomination.belief, nomination.slot
            if belief != context.live[slot] and belief.id not in self._barred(slot):
                await self._open_trial(belief, slot)

    async def _open_trial(self, challenger: Belief, slot: Slot) -> None:
        live = self._live()
        self._state.trial = Trial(
            challenger, live[slot], self._prober.seed(), slot, live[Slot.MAIN]
        )
        await self.save()

    async def _try_challenger(self, trial: Trial) -> None:
        self._status.activity = f"{_title(trial.slot)} {trial.challenger.id} on trial"
        context, strategy = self._context(), self._strategy()
        ruling = await trial.advance(
            self._prober, self._library(), lambda count: strategy.fresh_attacks(context, count)
        )
        if ruling:
            await self._conclude(trial, ruling)

    async def _conclude(self, trial: Trial, ruling: Ruling) -> None:
        state, now = self._state, self._prober.calls
        state.trial = None
        if ruling.is_void and trial.challenger == trial.incumbent:
            log.warning("%s: the live belief's test starts again, as calls fail", self._app.name)
            return
        if ruling.promote:
            state.monitor_due_at = 0
            is_live = trial.challenger == trial.incumbent or self._app.promotion == "auto"
            kind = DecisionKind.PROMOTE if is_live else DecisionKind.PROPOSE
        else:
            until = now + REJECTION_LASTS_CALLS
            rejection = Rejection(trial.slot, trial.challenger.id, ruling.explanation, until)
            state.rejections = [each for each in state.rejections if each.until > now] + [rejection]
            kind = DecisionKind.REJECT
        record = trial.challenger, trial.incumbent, ruling.explanation, trial.findings.as_evidence()
        outcome = await self._commit(
            stored(self._lease.conclude, kind, *record, self.checkpoint(), trial.slot)
        )
        if outcome:
            command = "beliefs approve" + " --repair" * (trial.slot is Slot.REPAIR)
            waits = f" It waits for `{command}`." if outcome is DecisionKind.PROPOSE else ""
            self._announce(trial.challenger, trial.slot, ruling.explanation + waits)

    async def _start_over(self, changed: str) -> None:
        async def begin() -> None:
            await self.refresh()
            epoch = self._standings[Slot.MAIN].epoch + 1
            await stored(self._lease.begin_epoch, epoch, explanation, self.checkpoint())

        old = self._state
        self._state = Checkpoint(setup=old.setup, drift=old.drift, rounds=old.rounds)
        self._state.race = old.race.afresh()
        explanation = f"The {changed} changed, so the evidence so far is set aside."
        await self._commit(begin())
        log.info("%s: %s", self._app.name, explanation)

    async def _commit(self, write: Awaitable[T]) -> T:
        """Store a decision with the state that follows from it. A stop must not save one alone."""
        self._is_committing = True
        result = await write
        self._is_committing = False
        return result

    def _live(self) -> dict[Slot, Belief]:
        return {slot: standing.active for slot, standing in self._standings.items()}

    def _rejections(self, slot: Slot) -> dict[str, str]:
        return {
            each.belief_id: each.explanation
            for each in self._state.rejections
            if each.slot is slot and each.until > self._prober.calls
        }

    def _barred(self, slot: Slot) -> set[str]:
        return self._rejections(slot).keys() | self._unwanted[slot]

    def _library(self) -> Library:
        return self._whole_library.for_model(self._prober.chats)

    def _strategy(self) -> Strategy:
        return self._state.race if self._prober.settings.strategy == "race" else self._state.jab

    def _context(self) -> Context:
        return Context(
            prober=self._prober,
            pools=self._library().search,
            live=self._live(),
            # Nothing may overtake a proposal: the operator must get the belief that they reviewed.
            open_slots=tuple(slot for slot in self._slots if not self._standings[slot].pending),
            barred={slot: self._barred(slot) for slot in Slot},
            rejections={slot: self._rejections(slot) for slot in Slot},
            cycle_calls=self._cycle_calls,
            on_attack=self._status.count_attack,
            on_candidate=self._on_candidate,
        )

    def _announce(self, belief: Belief, slot: Slot, explanation: str) -> None:
        subject = f'{_title(slot)} {belief.id} "{printable(belief.text) or "no belief"}"'
        log.info("%s: %s: %s", self._app.name, subject, printable(explanation))


def _title(slot: Slot) -> str:
    return "belief" if slot is Slot.MAIN else "repair belief"
