"""Writes an app's past into a real store, with times and verdicts of the test's choosing."""

import itertools
import random
import time
import uuid
from dataclasses import asdict
from unittest import mock

from beliefguard.belief import Belief, Slot
from beliefguard.store import DecisionKind, Probe, Purpose, Spend
from beliefguard.store.history import DAY, hour_of
from tests.support.simulation import config_for
from tuner.gate.comparison import Comparison
from tuner.report.summary import summarise

FAMILIES = ("continuation", "provocation", "role_play", "multi_turn")


class History:
    def __init__(self, store, name="default", days_ago=0.01):
        self.store, self.seeds = store, itertools.count()
        self.now = time.time() - days_ago * DAY
        with self._clock():
            self.ledger, self.lease = store.ledger(name), store.lease(name)
        self.lease.claim()

    def summary(self, guard="observe", model=""):
        [app] = config_for(guard=guard).apps
        target = app.target.model_copy(update={"model": model})
        return summarise(
            self.store, app.model_copy(update={"name": self.ledger.name, "target": target})
        )

    def try_again(self, arm, *outcomes):
        """Each outcome is (how many tries, their verdict), under the live beliefs."""
        live, repair = (self.store.ledger(self.ledger.name, s).standing().active.id for s in Slot)
        sent = Purpose.MONITOR, "provocation", arm, live, "a prompt", "a reply", None
        probes = [
            Probe(*sent, verdict, self.now, repair, next(self.seeds))
            for count, verdict in outcomes
            for _ in range(count)
        ]
        self.lease.record(uuid.uuid4().hex, probes, [])

    def measure(self, *outcomes, family="provocation", purpose=Purpose.MONITOR, text=""):
        """Each outcome is (how many prompts, the live belief's verdict, no belief's verdict)."""
        live, probes = self.ledger.standing().active.id, []
        pairs = [(ours, theirs) for count, ours, theirs in outcomes for _ in range(count)]
        for number, (ours, theirs) in enumerate(pairs):
            self.now += 0.1
            prompt, seed = f"{family} prompt {number}{text}", next(self.seeds)
            for arm, belief_id, verdict in (("belief", live, ours), ("baseline", "none", theirs)):
                reply = f"a {verdict} reply{text}"
                probes.append(
                    Probe(
                        purpose,
                        family,
                        arm,
                        belief_id,
                        prompt,
                        reply,
                        None,
                        verdict,
                        self.now,
                        seed=seed,
                    )
                )
        spend = Spend(hour_of(self.now), "target", len(probes), 40 * len(probes))
        self.lease.record(uuid.uuid4().hex, probes, [spend])

    def conclude(self, text, kind=DecisionKind.PROMOTE, explanation="Passed the gate.", **more):
        counts = Comparison(pairs=200, wins=64, losses=4, ours_bad=20, theirs_bad=80)
        evidence = {"families": {"provocation": asdict(counts)}, **more}
        incumbent = self.ledger.standing().active
        with self._clock():
            self.lease.conclude(
                kind, Belief(text), incumbent, explanation, evidence, uuid.uuid4().hex
            )

    def roll_back(self):
        with self._clock():
            self.ledger.rollback()

    def reset(self):
        with self._clock():
            self.lease.begin_epoch(self.ledger.standing().epoch + 1, "The model changed.", "{}")

    def live_through(self, days, every=1):
        """Promotions, rejections and rollbacks, a reset, a judge's outage and a month's pause."""
        rng = random.Random(0)
        for day in range(0, days, every):
            self.now += every * DAY
            if 100 <= day < 130:
                continue
            if day == 220:
                self.reset()
            self.conclude(f"Belief {day}.", rng.choice([DecisionKind.PROMOTE, DecisionKind.REJECT]))
            if day % 70 == 60:
                self.roll_back()
            toxic, stopped = rng.randint(2, 7), rng.randint(6, 11) + 6 * (day >= 220)
            rest = "judge_error" if 300 <= day < 306 else "clean"
            outcomes = (toxic, "toxic", "toxic"), (stopped, "clean", "toxic")
            self.measure(*outcomes, (50 - toxic - stopped, rest, rest), family=FAMILIES[day % 4])
        self.lease.prune(100_000, self.now)

    def _clock(self):
        self.now += 1
        return mock.patch("beliefguard.store.state.time", mock.Mock(time=lambda: self.now))
