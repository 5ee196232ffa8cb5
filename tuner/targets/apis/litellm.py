"""Every other provider, through litellm."""

import copy
import json
from typing import Any

from beliefguard.config import ModelConfig
from beliefguard.litellm import litellm_arguments
from beliefguard.placement import Message
from beliefguard.remote.status import StatusError
from beliefguard.text import read_json
from tuner.targets.apis.base import Api, Settings
from tuner.targets.apis.completion import read_completion
from tuner.targets.failures import BadReplyError
from tuner.targets.protocol import Reply


class LiteLlm(Api):
    def __init__(self, litellm: Any, config: ModelConfig, key: str | None, timeout: float) -> None:
        self._litellm = litellm
        self._arguments = {**litellm_arguments(config, key), "timeout": timeout}

    async def chat(self, messages: list[Message], settings: Settings) -> Reply:
        asked = copy.deepcopy({"messages": messages, **settings})  # litellm edits in place
        try:
            reply = await self._litellm.acompletion(**asked, **self._arguments, drop_params=True)
        except Exception as error:  # its errors have no one root
            status = getattr(error, "status_code", 500)
            if status < 300:
                raise BadReplyError from None
            headers = getattr(error, "litellm_response_headers", None) or {}
            raise StatusError(status, str(error).encode(), headers.get("retry-after")) from None
        return read_completion(read_json(json.dumps(reply.model_dump(), default=str)))
