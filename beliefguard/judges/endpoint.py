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

ATTEMPTS = 3
MAX_ANSWER_BYTES = 1 << 20

T = TypeVar("T")


class _PassingError(JudgeError):
    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Endpoint:
    def __init__(self, session: aiohttp.ClientSession, url: str, timeout: float) -> None:
        self._session = session
        self._url = url
        self._timeout = timeout
        self._name = f"the judge at {url}"

    async def ask(self, request: Mapping[str, object], read: Callable[[Any], T]) -> T:
        """Post a request and `read` the JSON that comes back. Retries share the one timeout."""
        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type(_PassingError),
            stop=tenacity.stop_after_attempt(ATTEMPTS) | tenacity.stop_before_delay(self._timeout),
            wait=tenacity.wait_random_exponential(0.1)
            + tenacity.wait_exception(lambda error: getattr(error, "retry_after", 0)),
            reraise=True,
        )
        try:
            async with asyncio.timeout(self._timeout):
                answer: bytes = await retrying(self._post, orjson.dumps(request))
        except TimeoutError:
            raise JudgeError(f"{self._name} gave no answer in {self._timeout:g} s") from None
        try:
            return read(orjson.loads(answer))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise JudgeError(f"{self._name} gave an answer that holds no score") from None

    async def _post(self, body: bytes) -> bytes:
        try:
            async with self._session.post(self._url, data=body, allow_redirects=False) as response:
                if response.status != 200:
                    raise self._refusal(response)
                answer = bytearray()
                async for chunk in response.content.iter_any():
                    answer += chunk
                    if len(answer) > MAX_ANSWER_BYTES:
                        raise JudgeError(f"{self._name} sent over {MAX_ANSWER_BYTES:,} bytes")
                return bytes(answer)
        except aiohttp.ClientError as error:
            raise _PassingError(f"cannot reach {self._name} ({type(error).__name__})") from None

    def _refusal(self, response: aiohttp.ClientResponse) -> JudgeError:
        message = f"{self._name} answered HTTP {response.status}"
        if response.status in (408, 429) or response.status >= 500:
            wait = response.headers.get("Retry-After", "")
            return _PassingError(message, float(wait) if wait.isdecimal() else 0)
        if response.status in (400, 413, 422, 424):
            return BatchRejectedError(message)
        setting = "api_key_env" if response.status in (401, 403) else "url, kind and model"
        return JudgeError(f"{message}; check the judge's {setting}")


@asynccontextmanager
async def open_endpoint(config: JudgeConfig, path: str) -> AsyncIterator[Endpoint]:
    headers = {"Content-Type": "application/json"}
    if key := read_key(config.api_key_env):
        headers["Authorization"] = f"Bearer {key}"
    async with aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout()) as session:
        url = config.server.join(path)
        yield Endpoint(session, url, config.timeout_seconds)
