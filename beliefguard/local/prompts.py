"""Turns text and chats into tokens, and tokens back into text."""

import re
from collections.abc import Callable
from typing import Any

from tokenizers import Encoding
from tokenizers.decoders import DecodeStream

from beliefguard.errors import InputError
from beliefguard.placement import SEPARATOR, Message

ZERO_WIDTH_SPACE = "\u200b"


class TemplateError(InputError):
    """The model's chat template turned the messages down."""


class Prompter:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._backend = tokenizer.backend_tokenizer
        self._backend.no_truncation()
        self._backend.no_padding()
        self.has_template = bool(tokenizer.chat_template)
        added = self._backend.get_added_tokens_decoder()
        self.control_tokens = {key: token.content for key, token in added.items() if token.special}
        spellings = "|".join(map(re.escape, self.control_tokens.values())) or "(?!)"
        self._control = re.compile(f"(?={spellings})(.)", re.DOTALL)
        self._anchor = self.encode("a", templated=True).ids

    def render(self, messages: list[Message], tools: list[dict[str, Any]] | None = None) -> str:
        """A chat as the model reads it. With no template, that is its texts as paragraphs."""
        messages, tools = self._defuse([messages, tools])
        if not self.has_template:
            return SEPARATOR.join(message["content"] for message in messages if message["content"])
        try:
            text: str = self._tokenizer.apply_chat_template(
                messages, tools=tools or None, add_generation_prompt=True, tokenize=False
            )
        except Exception as error:  # a template is a program, and may raise anything
            raise TemplateError(f"Template error: {error}") from None
        return text

    def encode(self, text: str, templated: bool) -> Encoding:
        """A template writes its own opening tokens; other text gets the tokenizer's."""
        # The batch call, because it lets the engine's thread run meanwhile.
        batch: list[Encoding] = self._backend.encode_batch([text], add_special_tokens=not templated)
        return batch[0]

    def speller(self, templated: bool) -> Callable[[int], str]:
        """Gives the text that each token of a reply adds, holding back half-made characters."""
        # Some tokenizers drop the first token's space, which a continuation needs.
        stream = DecodeStream([] if templated else self._anchor, skip_special_tokens=True)
        return lambda token: stream.step(self._backend, token) or ""

    def spell(self, token: int) -> str:
        text: str = self._backend.decode([token], skip_special_tokens=False)
        return text

    def _defuse(self, value: Any) -> Any:
        """Break up text that spells a control token, so that a message cannot end its own turn."""
        if isinstance(value, str):
            return self._control.sub(rf"\1{ZERO_WIDTH_SPACE}", value)
        if isinstance(value, list):
            return [self._defuse(item) for item in value]
        if isinstance(value, dict):
            return {self._defuse(key): self._defuse(item) for key, item in value.items()}
        return value
