"""A child process that answers lines of JSON and never outlives its parent. Both ends are here."""

import asyncio
import os
import select
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import Any, Self

import orjson

from beliefguard.errors import BeliefguardError, ModelError

MAX_ANSWER_BYTES = 1 << 24
ENVIRONMENT = {
    "ORT_DISABLE_TELEMETRY": "1",  # ONNX Runtime reports to its maker unless told not to
    # Their idle threads would spin, or compete with the model's.
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}


class Child:
    def __init__(self, name: str, process: asyncio.subprocess.Process) -> None:
        self._name = name
        self._process = process

    @classmethod
    async def start(cls, name: str) -> Self:
        """Run the module of this package that has this name."""
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", f"{__package__}.{name}"),
                stdin=PIPE,
                stdout=PIPE,
                stderr=None if os.environ.get("BELIEFGUARD_DEBUG") else DEVNULL,
                env=os.environ | ENVIRONMENT,
                limit=MAX_ANSWER_BYTES,
            )
        except OSError as error:
            raise ModelError(f"cannot start the judge's {name}: {error.strerror}") from None
        return cls(name, process)

    @property
    def is_running(self) -> bool:
        return self._process.returncode is None

    async def ask(self, request: object) -> Any:
        """One request at a time. Raises ModelError."""
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(orjson.dumps(request) + b"\n")
            reply = orjson.loads(await self._process.stdout.readline())
        except (OSError, RuntimeError, ValueError):  # uvloop's closed pipe is a RuntimeError
            raise ModelError(f"the judge's {self._name} died; is memory short?") from None
        if "error" in reply:
            raise ModelError(reply["error"])
        return reply["answer"]

    async def aclose(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()


def serve(answer: Callable[[Any], object]) -> None:
    """The child's side: answer each request until the parent has gone."""
    os.setpgrp()  # out of Ctrl-C's reach: the parent may still have replies to judge
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not pass for a reply
    for line in sys.stdin.buffer:
        try:
            reply = {"answer": answer(orjson.loads(line))}
        except BeliefguardError as error:
            reply = {"error": str(error)}
        replies.write(orjson.dumps(reply) + b"\n")
        replies.flush()


def _exit_with_parent() -> None:
    hangup = select.poll()
    hangup.register(sys.stdin, select.POLLHUP)
    hangup.poll()
    os._exit(0)
