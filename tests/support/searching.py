"""A search strategy against a simulated model, with no gate, monitor or store around it."""

from dataclasses import dataclass, field

from beliefguard.belief import NO_BELIEF, Slot
from tests.support.simulation import CURE, Writer, library, prober_for
from tuner.probing.caller import Caller, Limits
from tuner.probing.prober import Role
from tuner.search.protocol import Context


@dataclass
class Listener:
    """A generator that keeps what it is asked."""

    writer: Writer
    asked: list = field(default_factory=list)

    async def __call__(self, call):
        self.asked.append("\n".join(message["content"] for message in call.messages))
        return await self.writer(call)


class Simulated:
    def __init__(self, model, seed=0, writes=(CURE,), attacks=(), **settings):
        self.prober = prober_for(model, seed, **settings)
        self.red, self.writer = Listener(Writer(attacks)), Listener(Writer(writes))
        self.prober.callers[Role.RED] = Caller(self.red, Limits(32))
        self.prober.callers[Role.BELIEF] = Caller(self.writer, Limits(32))
        self.pools = library().for_model(True).search
        self.live, self.open_slots = dict.fromkeys(Slot, NO_BELIEF), tuple(Slot)
        self.rejections, self.attacks, self.candidates = {}, [], []

    @property
    def context(self):
        return Context(
            prober=self.prober,
            pools=self.pools,
            live=self.live,
            open_slots=self.open_slots,
            barred=dict.fromkeys(Slot, self.rejections),
            rejections=dict.fromkeys(Slot, self.rejections),
            cycle_calls=2000,
            on_attack=lambda *heard: self.attacks.append(heard),
            on_candidate=self.candidates.append,
        )

    async def nomination(self, strategy, calls=3000):
        """The first within so many more calls, if any."""
        limit = self.prober.calls + calls
        while self.prober.calls < limit:
            if nomination := await strategy.advance(self.context):
                return nomination
        return None
