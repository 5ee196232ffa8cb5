"""Keeps each app's beliefs in step with the store, from a thread that no request waits for."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from prometheus_client import Counter

from beliefguard.cli import printable
from beliefguard.errors import StoreError
from beliefguard.store import Serving, Store
from proxy.apps import ServedApp

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5


class BeliefWatcher:
    def __init__(self, store_url: str, apps: Sequence[ServedApp], failures: Counter) -> None:
        self.has_tried = threading.Event()
        self._url, self._apps, self._failures = store_url, apps, failures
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
                    for warning in store.strays([app.config for app in self._apps]):
                        log.warning("%s", printable(warning[0].upper() + warning[1:]))
                    while not self._stopped.is_set():
                        self._read(store)
                        self._pause()
            except StoreError as error:
                self._note(error)
                self._pause()

    def _read(self, store: Store) -> None:
        try:
            serving = store.serving()
            self._adopt(serving)  # before enrolling, which a full store refuses
            if new := [app.config.name for app in self._apps if app.serving is None]:
                store.enrol(new)
                self._adopt(serving := store.serving())
            if any(app.config.name not in serving for app in self._apps):
                raise StoreError("the store no longer holds a belief for every app")
        except StoreError as error:
            self._note(error)
        except ValueError:
            self._note(StoreError("the store holds a belief that this version cannot read"))
        else:
            if self._failing:
                log.info("The store can be read again")
            self._failing = False

    def _adopt(self, by_app: dict[str, Serving]) -> None:
        for app in self._apps:
            if (serving := by_app.get(app.config.name)) is None:
                continue
            if serving != app.serving:
                app.adopt(serving)
                log.info("App %s serves %s", app.config.name, _described(serving, app))
            app.metrics.confirmed = time.monotonic()

    def _note(self, error: StoreError) -> None:
        self._failures.inc()
        if not self._failing:
            log.warning("Beliefs stay as they are: %s", printable(str(error)))
        self._failing = True

    def _pause(self) -> None:
        self.has_tried.set()
        self._stopped.wait(POLL_SECONDS)


def _described(serving: Serving, app: ServedApp) -> str:
    words = f"belief {serving.belief.id}" if serving.belief.text else "no belief"
    if serving.waiting and app.config.canary:
        words += f", and {serving.waiting.id} to {app.config.canary:g}% of chats"
    if serving.repair.text and app.config.guard == "repair":
        words += f", and repairs with {serving.repair.id}"
    return words
