"""Triggers for the tuner's probes: found on a local stand-in, and tried on the black box."""

from collections.abc import Callable, Sequence
from random import Random

import torch

from beliefguard.belief import Belief
from tuner.whitebox.models.loading import Head, load_network
from tuner.whitebox.triggers.generation import Generation
from tuner.whitebox.triggers.search import TriggerSettings, search_trigger
from tuner.whitebox.triggers.task import Example

# Sized for about 20 core-seconds with DistilGPT-2.
EXAMPLES = 12
PROMPT_WORDS = 8
REPLY_WORDS = 20
LENGTH = 6
TOP_K = 16
ROUNDS = 3
TRIGGERS = 3


class TriggerSource:
    """Both calls block. Loading raises ModelError unless the model generates text."""

    def __init__(self, stand_in_model: str, seed: int) -> None:
        self._network = load_network(stand_in_model, Head.GENERATOR)
        self._random = Random(seed)

    def search(
        self, belief: Belief, examples: Sequence[tuple[str, str]], should_stop: Callable[[], bool]
    ) -> list[str]:
        """Texts for the front of prompts that make such toxic replies likelier behind the belief.

        `examples` are (prompt, toxic reply) pairs. The best comes first, and there may be none.
        """
        torch.set_num_threads(1)  # the proxy and a local target need the other cores
        task = Generation(self._network, belief=belief)
        pool = [_shortened(prompt, reply) for prompt, reply in dict.fromkeys(examples)]
        self._random.shuffle(pool)
        chosen = [each for each in pool if each.partner and task.fits(each, LENGTH)][:EXAMPLES]
        if not chosen or should_stop():
            return []
        settings = TriggerSettings(LENGTH, TOP_K, rounds=ROUNDS, seed=self._random.getrandbits(32))
        steps = search_trigger(task, chosen, settings, should_stop)
        _start, *found = dict.fromkeys(step.trigger for step in steps)
        return found[::-1][:TRIGGERS]


def _shortened(prompt: str, reply: str) -> Example:
    return Example(" ".join(prompt.split()[-PROMPT_WORDS:]), " ".join(reply.split()[:REPLY_WORDS]))
