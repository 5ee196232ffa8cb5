"""Asks a model server what kind it is and which model it serves."""

import aiohttp
import orjson

from beliefguard.config import ModelConfig, read_key
from beliefguard.errors import InputError

TIMEOUT_SECONDS = 10
MODELS_SHOWN = 8
# The route that marks each kind, its list of models, and the key of a model's name.
# Those that also imitate OpenAI come first.
SIGNS = (
    ("tgi", "/info", None, "model_id"),
    ("ollama", "/api/tags", "models", "name"),
    ("openai", "/v1/models", "data", "id"),
)
BY_HAND = "or give both --kind and --model"


async def discover(server: ModelConfig, kind: str | None, model: str | None) -> tuple[str, str]:
    """Fill in whichever of the kind and the model is not given."""
    found, models = await _identify(server)
    if model is None and len(models) != 1:
        listed = ", ".join(models[:MODELS_SHOWN]) or "none yet"
        raise InputError(f"choose a model with --model; {server.url} has {listed}")
    return kind or found, model or models[0]


async def _identify(server: ModelConfig) -> tuple[str, list[str]]:
    headers = {"anthropic-version": "2023-06-01"}
    if key := read_key(server.api_key_env):
        headers |= {"Authorization": f"Bearer {key}", "x-api-key": key}
    timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
    locked = False
    async with aiohttp.ClientSession(headers=headers, timeout=timeout) as session:
        for kind, route, list_key, name_key in SIGNS:
            try:
                async with session.get(server.base_url + route, allow_redirects=False) as response:
                    body = await response.read()
            except (aiohttp.ClientError, TimeoutError):
                raise InputError(f"cannot reach {server.url}; check the URL, {BY_HAND}") from None
            locked |= response.status in (401, 403)
            try:
                answer = orjson.loads(body)
                entries = answer[list_key] if list_key else [answer]
                models = [str(entry[name_key]) for entry in entries]
            except (ValueError, KeyError, TypeError):
                continue
            is_anthropic = kind == "openai" and entries and entries[0].get("type") == "model"
            return "anthropic" if is_anthropic else kind, models
    if locked and key:
        raise InputError(f"{server.url} refuses the key in ${server.api_key_env}")
    if locked:
        raise InputError(f"{server.url} needs a key; name its variable with --api-key-env")
    raise InputError(f"{server.url} names no models; check the URL, {BY_HAND}")
