"""Turns a model's config into a target."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from beliefguard.config import ModelConfig, read_key
from beliefguard.litellm import load_litellm
from beliefguard.local import serving
from tuner.targets.apis import anthropic, litellm, ollama, openai, tgi
from tuner.targets.apis.base import Api
from tuner.targets.driver import Driver
from tuner.targets.hub import hub_client
from tuner.targets.server import Server

CALL_TIMEOUT = 300.0  # seconds, with any wait in the server's queue


@asynccontextmanager
async def open_target(config: ModelConfig, timeout: float = CALL_TIMEOUT) -> AsyncIterator[Driver]:
    """Start the model if it is `local`. Other servers hear nothing until the first call."""
    key = read_key(config.probe_key_env)
    async with serving(config), AsyncExitStack() as stack:
        api = await _connect(config, key, timeout, stack)
        async with aclosing(Driver(api, config, key)) as driver:
            yield driver


def needs_key(config: ModelConfig) -> bool:
    """Whether probes may cost money. litellm finds a provider's credentials by itself."""
    return config.probe_key_env is not None or (config.kind == "litellm" and config.url is None)


async def _connect(
    config: ModelConfig, key: str | None, timeout: float, stack: AsyncExitStack
) -> Api:
    if config.kind == "litellm":
        return litellm.LiteLlm(await load_litellm(), config, key, timeout)
    server = await stack.enter_async_context(Server(config.server, _headers(config, key), timeout))
    match config.kind:
        case "tgi" | "local":
            return tgi.Tgi(server, await stack.enter_async_context(hub_client(server)))
        case "openai":
            return openai.OpenAi(server, config.model)
        case "anthropic":
            return anthropic.Anthropic(server, config.model)
        case "ollama":
            return ollama.Ollama(server, config.model)


def _headers(config: ModelConfig, key: str | None) -> dict[str, str]:
    headers = config.server.key_header(key, config.kind)
    if config.kind == "anthropic":
        headers["anthropic-version"] = anthropic.VERSION
    if config.kind == "local":
        headers["X-Beliefguard-Priority"] = "low"
    return headers
