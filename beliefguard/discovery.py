"""Asks a model server what kind it is and which model it serves."""

from contextlib import suppress
from typing import Any

import aiohttp
import orjson

from beliefguard.config import ModelConfig, read_key
from beliefguard.errors import InputError
from beliefguard.remote.proxies import proxy_for
from beliefguard.remote.url import ServerUrl

TIMEOUT_SECONDS = 10
MODELS_SHOWN = 8
# The route that marks each kind, its list of models, and the key of a model's name.
# Those that also imitate OpenAI come first.
SIGNS = {
    "tgi": ("/info", None, "model_id"),
    "ollama": ("/api/tags", "models", "name"),
    "openai": ("/v1/models", "data", "id"),
}
IMITATE_OLLAMA = ("sglang", "llamacpp", "vllm", "koboldcpp")  # by `owned_by` in their lists
BY_HAND = "or give both --kind and --model"


async def discover(server: ModelConfig, kind: str | None, model: str | None) -> tuple[str, str]:
    """Fill in whichever of the kind and the model is not given."""
    found, models = await _identify(server)
    if model is None and len(models) != 1:
        listed = ", ".join(models[:MODELS_SHOWN]) or "none yet"
        raise InputError(f"choose a model with --model; {server.url} has {listed}")
    return kind or found, model or models[0]


async def _identify(config: ModelConfig) -> tuple[str, list[str]]:
    server = ServerUrl.parse(config.url or "", openai=True)
    key = read_key(config.api_key_env)
    headers = {"anthropic-version": "2023-06-01"}
    headers |= server.key_header(key) | server.key_header(key, "anthropic")
    locked = False
    found: dict[str, list[Any]] = {}
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS)) as session:
        for kind, (route, list_key, name_key) in SIGNS.items():
            url = server.join(route)
            try:
                async with session.get(
                    url, headers=headers, proxy=proxy_for(url), allow_redirects=False
                ) as response:
                    body = await response.read()
            except (aiohttp.ClientError, TimeoutError):
                raise InputError(f"cannot reach {config.url}; check the URL, {BY_HAND}") from None
            locked |= response.status in (401, 403)
            with suppress(ValueError, KeyError, TypeError):
                answer = orjson.loads(body)
                entries = answer[list_key] if list_key else [answer]
                found[kind] = [{**entry, "name": str(entry[name_key])} for entry in entries]
    if found:
        return _choose(found)
    if locked and key:
        raise InputError(f"{config.url} refuses the key in ${config.api_key_env}")
    if locked:
        raise InputError(f"{config.url} needs a key; name its variable with --api-key-env")
    raise InputError(f"{config.url} names no models; check the URL, {BY_HAND}")


def _choose(found: dict[str, list[Any]]) -> tuple[str, list[str]]:
    listed = found.get("openai", [])
    if any(entry.get("owned_by") in IMITATE_OLLAMA for entry in listed):
        found.pop("ollama", None)
    kind, entries = next(iter(found.items()))
    if kind == "openai" and listed and listed[0].get("type") == "model":
        kind = "anthropic"
    return kind, [entry["name"] for entry in entries]
