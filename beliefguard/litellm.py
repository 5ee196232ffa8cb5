"""Imports litellm without stalling the loop, reading `.env` files or calling the network."""

import asyncio
import logging
import os
from typing import Any

from beliefguard.config import ModelConfig
from beliefguard.remote.proxies import exempt_if_direct

_TAKE_V1 = ("openai/", "hosted_vllm/", "text-completion-openai/")
_TAKE_ROOT = ("anthropic/", "claude", "ollama", "azure/")


async def load_litellm() -> Any:
    """The litellm module. The first call takes seconds; keep the result."""
    os.environ.update(
        LITELLM_MODE="PRODUCTION",
        LITELLM_LOCAL_MODEL_COST_MAP="True",
        LITELLM_OFFLINE_MODE="true",
    )
    # For some providers it would download a client's image URLs, from inside our network.
    os.environ.setdefault("MAX_IMAGE_URL_DOWNLOAD_SIZE_MB", "0")
    return await asyncio.to_thread(_import_quietly)


def litellm_arguments(config: ModelConfig, key: str | None) -> dict[str, Any]:
    """Where a call goes, with which key, in one attempt."""
    arguments = {"model": config.model, "api_key": key, "num_retries": 0, "max_retries": 0}
    if config.url:
        exempt_if_direct(config.url)
        arguments["api_base"] = _api_base(config.url, config)
        if version := config.server.query.partition("=")[2]:
            arguments["api_version"] = version
        # Given no key, litellm would send this URL the provider's own, such as $OPENAI_API_KEY.
        arguments["api_key"] = key or "none"
    return arguments


def _api_base(url: str, config: ModelConfig) -> str:
    """Each provider has its own idea of how much of the path it adds."""
    if config.model.startswith(_TAKE_V1):
        return config.server.v1
    return config.server.root if config.model.startswith(_TAKE_ROOT) else url.partition("?")[0]


def _import_quietly() -> Any:
    import litellm

    litellm.suppress_debug_info = True  # or each failure prints advice on standard output
    litellm.turn_off_message_logging = True
    litellm.redact_messages_in_exceptions = True
    for name in ("LiteLLM", "LiteLLM Router", "LiteLLM Proxy"):
        logging.getLogger(name).disabled = True  # they quote requests and replies
    return litellm
