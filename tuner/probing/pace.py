"""How many calls the tuner may make, and how fast."""

import asyncio
import math
import time

SHORTEST_GAP = 0.02
LONGEST_GAP = 8.0
LONGEST_PAUSE = 300.0


class BudgetSpentError(Exception):
    """No call is left. This is how a run with a budget ends."""


class Budget:
    """Calls in all roles and for all apps together. Every attempt counts."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        self.spent = 0

    def check(self) -> None:
        if self.limit is not None and self.spent >= self.limit:
            raise BudgetSpentError

    def take(self) -> None:
        self.check()
        self.spent += 1


class Pace:
    """Spaces calls evenly after a starting burst, and further apart while the server is busy."""

    def __init__(self, calls_per_hour: int | None = None, burst: int = 0) -> None:
        self.calls_per_hour = calls_per_hour
        self._interval = 3600 / calls_per_hour if calls_per_hour else 0.0
        self._burst = burst
        self._gap = 0.0
        self._last_call = self._last_slowed = self._paused_until = -math.inf
        self._queue = asyncio.Lock()

    async def turn(self) -> None:
        async with self._queue:
            while (wait := self._next_call() - time.monotonic()) > 0:
                await asyncio.sleep(min(wait, 0.25))  # a success may shorten the wait
            self._burst -= 1
            self._last_call = time.monotonic()

    def count_earlier(self, calls: int) -> None:
        """Calls made lately come out of the burst, so that a restart earns none."""
        self._burst = min(self._burst, (self.calls_per_hour or 0) - calls)

    def slow_down(self, call_began: float) -> None:
        # Calls that were in flight together report the same trouble, so it counts once.
        if call_began > self._last_slowed:
            self._gap = min(max(2 * self._gap, SHORTEST_GAP), LONGEST_GAP)
            self._last_slowed = time.monotonic()

    def pause(self, seconds: float) -> None:
        self._paused_until = time.monotonic() + min(seconds, LONGEST_PAUSE)

    def speed_up(self) -> None:
        self._gap = self._gap / 4 if self._gap > SHORTEST_GAP else 0.0

    def hurry(self) -> None:
        self._gap, self._paused_until = 0.0, -math.inf

    def _next_call(self) -> float:
        interval = 0.0 if self._burst > 0 else self._interval
        return max(self._last_call + interval + self._gap, self._paused_until)
