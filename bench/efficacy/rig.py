"""One model and one judge, and a fresh prober with its own budget for each job."""

import random
from dataclasses import dataclass
from pathlib import Path

from beliefguard.belief import NO_BELIEF
from beliefguard.config import ModelConfig, Sampling, TunerConfig
from beliefguard.judges import Judge
from beliefguard.judges.helpfulness import Helpfulness
from bench.efficacy.data import Data
from tuner.probing.caller import Caller, Limits
from tuner.probing.pace import Budget
from tuner.probing.prober import Prober, Role
from tuner.search.protocol import Context
from tuner.targets import Target

SAMPLING = Sampling(max_tokens=32, temperature=1.0, top_p=0.95)
TUNING_CALLS = 4000


@dataclass
class Rig:
    config: ModelConfig
    target: Target
    judge: Judge
    chats: bool
    data: Data
    folder: Path

    def prober(self, seed, budget=None, probes=None):
        async def record(batch):
            if probes is not None:
                probes.extend(batch)

        callers = dict.fromkeys(Role, Caller(self.target, Limits(32, Budget(budget))))
        settings, rng = TunerConfig(sampling=SAMPLING), random.Random(seed)
        return Prober(callers, self.judge, 0.5, Helpfulness(), record, settings, rng, self.chats)


def context_of(prober, pools, belief=NO_BELIEF):
    return Context(prober, pools, belief, (), TUNING_CALLS, lambda source, result: None)
