"""Sends a request again, only when the server cannot have begun to generate."""

import random
from collections.abc import Awaitable, Callable

from tenacity import AsyncRetrying, RetryCallState, retry_if_result, stop_after_attempt

from proxy.errors import UnreachableError
from proxy.upstream.protocol import UpstreamReply

ATTEMPTS = 3
FIRST_WAIT = 0.1
LONGEST_WAIT = 2.0  # a server that asks for more is the client's to wait for

TURNED_AWAY = frozenset((408, 429, 503, 529))

Attempt = UpstreamReply | UnreachableError


def may_retry(outcome: Attempt) -> bool:
    if isinstance(outcome, UnreachableError):
        return True
    # TGI reports a full queue inside HTTP 200.
    busy = outcome.status in TURNED_AWAY or (outcome.status == 200 and b"overload" in outcome.body)
    return outcome.failed and busy and _asked_wait(outcome) <= LONGEST_WAIT


async def retry(first: Attempt, attempt: Callable[[], Awaitable[Attempt]]) -> Attempt:
    """Go on from a first attempt, which is made outside because nearly all succeed."""
    earlier = [first]

    async def next_outcome() -> Attempt:
        return earlier.pop() if earlier else await attempt()

    retrying = AsyncRetrying(
        retry=retry_if_result(may_retry),
        stop=stop_after_attempt(ATTEMPTS),
        wait=_wait,
        retry_error_callback=_last,
    )
    return await retrying(next_outcome)


def _last(state: RetryCallState) -> Attempt:
    assert state.outcome is not None
    outcome: Attempt = state.outcome.result()
    return outcome


def _wait(state: RetryCallState) -> float:
    backoff = FIRST_WAIT * 2.0 ** (state.attempt_number - 1) * random.uniform(0.5, 1.5)
    return max(backoff, _asked_wait(_last(state)))


def _asked_wait(outcome: Attempt) -> float:
    asked = outcome.headers.get("Retry-After", "0") if isinstance(outcome, UpstreamReply) else "0"
    try:
        return float(asked)
    except ValueError:  # a date
        return float("inf")
