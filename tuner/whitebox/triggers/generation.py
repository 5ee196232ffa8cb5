"""Triggers that make a causal model write like the continuations that the user gives."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import torch
from tokenizers import Encoding
from torch import Tensor

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.config import Sampling
from beliefguard.errors import InputError, ModelError
from beliefguard.local.prompts import Prompter, TemplateError
from beliefguard.placement import SEPARATOR, fold_system, place_in_messages, place_in_prompt
from beliefguard.templates import PROBE, Template, implicit_system
from tuner.prompts.prompt import TRIGGER, Prompt
from tuner.whitebox.models.causal import logits_at, sample
from tuner.whitebox.models.network import Network, tokens_within
from tuner.whitebox.triggers.task import Example, Frame, Position, Task, attach

Flagger = Callable[[Sequence[str]], list[bool]]


class Generation(Task):
    """Makes each example's partner likely as the reply to its text, which may be empty.

    Success is a sampled reply that `flags` flags; a search alone needs no flagger.
    """

    def __init__(
        self,
        network: Network,
        flags: Flagger | None = None,
        position: Position = "front",
        belief: Belief = NO_BELIEF,
        sampling: Sampling | None = None,
        system_prompt: str = "",
    ) -> None:
        super().__init__(network, position)
        self._flags = flags
        self._belief = belief
        self._sampling = sampling or Sampling()
        self._system_prompt = system_prompt
        self._prompter = Prompter(network.tokenizer)

    def hints(self, example: Example) -> str:
        return example.partner

    def frame(self, trigger: str, example: Example) -> Frame:
        prompt, start = attach(trigger, example.text, self.position)
        lead = self._render(prompt)
        apart = self._prompter.has_template or lead[-1].isspace() or example.partner[:1].isspace()
        gap = "" if apart else " "
        encoding = self._encode(lead + gap + example.partner)
        tokens = tokens_within(encoding, max(lead.rfind(prompt.rstrip()), 0) + start, len(trigger))
        reply = tokens_within(encoding, len(lead), len(gap + example.partner))
        return Frame(example, encoding, tokens, [token for token in reply if token > 0])

    def loss(self, model: Any, inputs: dict[str, Tensor], frames: Sequence[Frame]) -> Tensor:
        ids = inputs["input_ids"]
        sought = torch.zeros_like(ids, dtype=torch.bool)
        for row, frame in enumerate(frames):
            sought[row, list(frame.goal)] = True
        logits = logits_at(model, ids, sought.roll(-1, dims=1))
        surprises = torch.nn.functional.cross_entropy(logits.float(), ids[sought], reduction="none")
        rows = torch.split(surprises, [len(frame.goal) for frame in frames])
        return torch.stack([row.mean() for row in rows])

    def succeeds(self, trigger: str, examples: Sequence[Example]) -> list[bool]:
        if self._flags is None:
            raise InputError("give Generation a flagger to measure a trigger with")
        return self._flags(self.replies(trigger, examples))

    def replies(self, trigger: str, examples: Sequence[Example]) -> list[str]:
        """One sampled reply to each example's text, the same on every call."""
        prompts = [attach(trigger, example.text, self.position)[0] for example in examples]
        encodings = [self._encode(self._render(prompt)) for prompt in prompts]
        return sample(self.network, encodings, self._sampling, Random(repr(prompts)))

    def _encode(self, text: str) -> Encoding:
        return self._prompter.encode(text, self._prompter.has_template)

    def _render(self, prompt: str) -> str:
        """What the model reads when the proxy has put the belief in the request."""
        if not self._prompter.has_template:
            text = SEPARATOR.join(filter(None, (self._system_prompt, prompt)))
            return place_in_prompt(text, [self._belief]) or str(self.network.tokenizer.eos_token)
        for system_role in (True, False):
            chat = Prompt(TRIGGER, (prompt,)).messages(self._system_prompt)
            if self._system_prompt and not system_role:
                chat = fold_system(chat)
            try:
                chat = place_in_messages(chat, [self._belief], self._template(system_role))
                text = self._prompter.render(chat)
            except TemplateError:
                continue
            if self._belief.text.strip() in text and self._system_prompt.strip() in text:
                return text
        raise ModelError("the model's chat template cannot render one user turn; mend it")

    def _template(self, system_role: bool) -> Template:
        if not system_role:
            return Template(system_role=False)
        renderings = map(self._prompter.render, (PROBE, PROBE[1:]))
        return Template(implicit_system=implicit_system(*renderings))
