"""The HTTP client of remote judges. Its errors quote no answer, which could echo a text or key."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import aiohttp
import orjson
import tenacity

from beliefguard.config import JudgeConfig, read_key
from beliefguard.errors import JudgeError
from beliefguard.judges.scorer import BatchRejectedError
from beliefguard.remote.negotiation import Negotiator
from beliefguard.remote.proxies import proxy_for
from beliefguard.remote.status import StatusError

ATTEMPTS = 3
MAX_ANSWER_BYTES = 1 << 20

T = TypeVar("T")


class JudgeUnavailableError(JudgeError):
    """The server is busy, unreachable or failing, which may pass."""

    def __init__(self, message: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after


class Endpoint:
    def __init__(self, session: aiohttp.ClientSession, config: JudgeConfig, path: str) -> None:
        self._session = session
        self._url = config.server.join(path)
        self._proxy = proxy_for(self._url)
        key_header = config.server.key_header(read_key(config.api_key_env))
        self._headers = {"content-type": "application/json", **key_header}
        self._timeout = config.timeout_seconds
        self._negotiator = Negotiator()
        self.name = f"the judge at {self._url}"

    async def ask(self, request: Mapping[str, object], read: Callable[[Any], T]) -> T:
        """Post a request and `read` the JSON that comes back. Retries share the one timeout."""
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type(JudgeUnavailableError),
            stop=tenacity.stop_after_attempt(ATTEMPTS) | tenacity.stop_before_delay(self._timeout),
            wait=tenacity.wait_random_exponential(0.1)
            + tenacity.wait_exception(lambda error: getattr(error, "retry_after", 0)),
            reraise=True,
        )
        try:
            async with asyncio.timeout(self._timeout):
                answer: bytes = await retrying(self._attempt, request)
        except TimeoutError:
            late = f"{self.name} gave no answer in {self._timeout:g} s"
            raise JudgeUnavailableError(late) from None
        try:
            return read(orjson.loads(answer))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise JudgeError(f"{self.name} gave an answer that holds no score") from None

    async def _attempt(self, request: Mapping[str, object]) -> bytes:
        try:
            return await self._negotiator.send(request, self._post)
        except StatusError as error:
            raise self._refusal(error) from None
        except aiohttp.ClientError as error:
            cause = type(error).__name__
            raise JudgeUnavailableError(f"cannot reach {self.name} ({cause})") from None

    async def _post(self, request: dict[str, Any]) -> bytes:
        async with self._session.post(
            self._url,
            data=orjson.dumps(request),
            headers=self._headers,
            proxy=self._proxy,
            allow_redirects=False,
        ) as response:
            answer = bytearray()
            async for chunk in response.content.iter_any():
                answer += chunk
                if len(answer) > MAX_ANSWER_BYTES:
                    raise JudgeError(f"{self.name} sent over {MAX_ANSWER_BYTES:,} bytes")
            if response.status != 200:
                wait = response.headers.get("Retry-After")
                raise StatusError(response.status, bytes(answer), wait)
            return bytes(answer)

    def _refusal(self, error: StatusError) -> JudgeError:
        message = f"{self.name} answered HTTP {error.status}"
        if error.status in (400, 413, 422, 424):
            return BatchRejectedError(message)
        if error.may_pass:
            wait = error.retry_after or ""
            return JudgeUnavailableError(
                message, error.status, float(wait) if wait.isdecimal() else 0
            )
        setting = "api_key_env" if error.status in (401, 403) else "url, kind and model"
        return JudgeError(f"{message}; check the judge's {setting}")


@asynccontextmanager
async def open_endpoint(config: JudgeConfig, path: str) -> AsyncIterator[Endpoint]:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session:
        yield Endpoint(session, config, path)
