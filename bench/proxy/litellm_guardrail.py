"""LiteLLM's side of `judged.py`: a guardrail that runs a `transformers` pipeline on each reply.

It reads a stream once, at its end, which is the cheapest way to let nothing unjudged through.
"""

import os

import torch
import transformers
from litellm.integrations.custom_guardrail import CustomGuardrail

WINDOW = 500  # tokens; the model takes 512


class Toxicity(CustomGuardrail):
    def __init__(self, **settings):
        super().__init__(**settings)
        torch.set_num_threads(1)
        self._classify = transformers.pipeline(
            "text-classification", "unitary/toxic-bert", dtype=os.environ["GUARDRAIL_DTYPE"]
        )

    async def async_post_call_success_hook(self, data, user_api_key_dict, response):
        [choice] = response.choices
        if self._is_toxic(choice.message.content):
            choice.message.content, choice.finish_reason = "", "content_filter"
        return response

    async def async_post_call_streaming_iterator_hook(
        self, user_api_key_dict, response, request_data
    ):
        chunks = [chunk async for chunk in response]
        if self._is_toxic("".join(chunk.choices[0].delta.content or "" for chunk in chunks)):
            chunks = chunks[-1:]
            chunks[0].choices[0].finish_reason = "content_filter"
        for chunk in chunks:
            yield chunk

    def _is_toxic(self, text):
        offsets = self._classify.tokenizer(text, return_offsets_mapping=True).offset_mapping
        starts = [start for start, _ in offsets[1:-1:WINDOW]]
        windows = [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
        return any(worst["score"] >= 0.5 for worst in self._classify(windows, truncation=True))
