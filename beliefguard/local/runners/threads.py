"""Computes on one thread while other programs want the cores.

Threads meet after every operation, so one that has lost its core holds up the rest. On a busy
machine, a single thread is several times faster than the pool.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import torch

SAMPLE_SECONDS = 0.3
RETRY_SECONDS = 5.0
WORTHWHILE_CORES = 1.25


class ThreadGovernor:
    def __init__(self) -> None:
        self._pool = torch.get_num_threads()  # which follows OMP_NUM_THREADS
        self._alone_until = 0.0
        self._elapsed = self._computed = 0.0

    @contextmanager
    def step(self) -> Iterator[None]:
        started, used = time.monotonic(), time.process_time()
        threads = 1 if started < self._alone_until else self._pool
        if threads != torch.get_num_threads():
            torch.set_num_threads(threads)
        yield
        if threads > 1:
            self._observe(time.monotonic() - started, time.process_time() - used)

    def _observe(self, elapsed: float, computed: float) -> None:
        self._elapsed += elapsed
        self._computed += computed
        if self._elapsed >= SAMPLE_SECONDS:
            if self._computed < WORTHWHILE_CORES * self._elapsed:
                self._alone_until = time.monotonic() + RETRY_SECONDS
            self._elapsed = self._computed = 0.0
