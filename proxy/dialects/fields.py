"""Checks and changes the request fields that dialects share. No error quotes the request."""

from collections.abc import Collection, Iterable
from typing import Any

from beliefguard.errors import InputError
from beliefguard.placement import Message
from beliefguard.retries import NEARLY_GREEDY, WARM
from proxy.dialects.protocol import Json

# Extensions that vLLM, llama.cpp and Ollama read on OpenAI's and Anthropic's routes.
_CUTTING = ("truncate_prompt_tokens", "truncation_side", "n_keep", "n_discard")
_REVEALING = (
    *("prompt_logprobs", "return_token_ids", "return_prompt_text", "enable_response_messages"),
    *("echo", "verbose", "response_fields", "_debug_render_only"),
)
_DROPPED = frozenset((*_CUTTING, *_REVEALING))
_REPLACING = ("chat_template", "prompt_embeds", "prompt_token_ids", "input_ids")
_NESTED = ("chat_template_kwargs", "kv_transfer_params")
_SUSPECT = frozenset((*_DROPPED, *_REPLACING, *_NESTED))

_PLACED_BY = frozenset(
    (
        *_SUSPECT,
        *("model", "messages", "system", "prompt", "instructions", "input", "role", "content"),
        *("options", "shift", "truncate", "raw", "suffix", "template", "context"),
    )
)


def neutralised(body: Json) -> Json:
    """A copy without extensions that cut off or reveal the belief; those that replace it raise."""
    require_exact_names(body)
    if _SUSPECT.isdisjoint(body):
        return body.copy()
    refuse(body, _REPLACING)
    for name in _NESTED:
        # Template arguments can shadow the chat itself.
        refuse(section(body, name), (*_REPLACING, "messages", "conversation"))
    kept = {name: value for name, value in body.items() if name not in _DROPPED}
    if body.get("n_keep") == -1:  # keeps the whole prompt, and so the belief
        kept["n_keep"] = -1
    return kept


def refuse(body: Json, names: Iterable[str]) -> None:
    for name in names:
        if body.get(name):
            raise InputError(f"'{name}' would take the request round the belief; leave it out")


def require_exact_names(names: Collection[str]) -> None:
    """Go servers read "Messages" as "messages", so it could overwrite the one with the belief."""
    joined = "".join(names)
    if joined.casefold() != joined:
        for name in names:
            if name not in _PLACED_BY and name.casefold() in _PLACED_BY:
                raise InputError(f"write '{name.casefold()}' in lower case")


def section(body: Json, name: str) -> Json:
    value = body.get(name)
    if value is not None and not isinstance(value, dict):
        raise InputError(f"'{name}' must be an object")
    return value or {}


def text(body: Json, name: str) -> str:
    value = body.get(name)
    if value is not None and not isinstance(value, str):
        raise InputError(f"'{name}' must be a string")
    return value or ""


def turns(value: Any, name: str = "messages") -> list[Message]:
    if not (value and isinstance(value, list) and set(map(type, value)) == {dict}):
        raise InputError(f"'{name}' must be a list of one or more objects")
    require_exact_names(set().union(*value))
    return value


def listed(value: object) -> list[Any]:
    """For a field that is only looked at: the server will say what is wrong with it."""
    return value if isinstance(value, list) else []


def tool_types(body: Json) -> list[str]:
    return [str(tool.get("type")) for tool in listed(body.get("tools")) if isinstance(tool, dict)]


def resampled(settings: Json, attempt: int, same_prompt: bool) -> Json:
    """With another seed; and with some temperature, unless a new prompt makes the difference."""
    settings = settings.copy()
    if isinstance(seed := settings.get("seed"), int) and seed >= 0:  # -1 asks for a random one
        settings["seed"] = seed ^ attempt
    if same_prompt:
        if _is_low(settings.get("temperature")):
            settings["temperature"] = WARM
        if _is_low(settings.get("top_p")):
            del settings["top_p"]
        if settings.get("top_k") == 1:
            del settings["top_k"]
    return settings


def _is_low(value: object) -> bool:
    return isinstance(value, int | float) and value < NEARLY_GREEDY
