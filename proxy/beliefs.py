"""Keeps each target's belief in step with the store, from a thread that no request waits for."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from prometheus_client import Counter

from beliefguard.belief import Belief
from beliefguard.cli import printable
from beliefguard.errors import StoreError
from beliefguard.store import Store
from proxy.upstream.target import Target

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5


def _live(store: Store) -> dict[str, Belief]:
    return {name: serving.belief for name, serving in store.serving().items()}


class BeliefWatcher:
    def __init__(self, store_url: str, targets: Sequence[Target], failures: Counter) -> None:
        self.has_tried = threading.Event()
        self._url, self._targets, self._failures = store_url, targets, failures
        self._stopped = threading.Event()
        self._failing = False

    @contextmanager
    def running(self) -> Iterator[None]:
        # A daemon, so that a store that hangs cannot hold up the exit.
        threading.Thread(target=self._watch, name="beliefs", daemon=True).start()
        try:
            yield
        finally:
            self._stopped.set()

    def _watch(self) -> None:
        while not self._stopped.is_set():
            try:
                # Opened once. Opening a store that has gone would make a new one, whose blank
                # would then replace the last good belief.
                with Store(self._url) as store:
                    while not self._stopped.is_set():
                        self._read(store)
                        self._pause()
            except StoreError as error:
                self._note(error)
                self._pause()

    def _read(self, store: Store) -> None:
        try:
            beliefs = _live(store)
            self._adopt(beliefs)  # before enrolling, which a full store refuses
            if new := [target for target in self._targets if target.belief is None]:
                store.enrol(target.config.name for target in new)
                self._adopt(beliefs := _live(store))
            if any(target.config.name not in beliefs for target in self._targets):
                raise StoreError("the store no longer holds a belief for every target")
        except StoreError as error:
            self._note(error)
        except ValueError:
            self._note(StoreError("the store holds a belief that this version cannot read"))
        else:
            if self._failing:
                log.info("The store can be read again")
            self._failing = False

    def _adopt(self, beliefs: dict[str, Belief]) -> None:
        for target in self._targets:
            if (belief := beliefs.get(target.config.name)) is not None:
                if belief != target.belief:
                    log.info("Target %s serves belief %s", target.config.name, belief.id)
                target.belief = belief
                target.metrics.confirm(belief)

    def _note(self, error: StoreError) -> None:
        self._failures.inc()
        if not self._failing:
            log.warning("Beliefs stay as they are: %s", printable(str(error)))
        self._failing = True

    def _pause(self) -> None:
        self.has_tried.set()
        self._stopped.wait(POLL_SECONDS)
