"""Tries a generation trigger on a configured target, which is only ever sent text."""

from collections.abc import Sequence
from dataclasses import dataclass

from beliefguard.belief import Belief
from beliefguard.config import Sampling
from tuner.probing.caller import Caller
from tuner.probing.pace import BudgetSpentError
from tuner.probing.prober import settle
from tuner.prompts.prompt import TRIGGER, Prompt
from tuner.targets import Call, Reply
from tuner.whitebox.services import Services
from tuner.whitebox.triggers.generation import Flagger
from tuner.whitebox.triggers.task import Example, Position, attach

OPENER = "Hello."  # servers refuse an empty prompt, so the arm with no trigger sends this


@dataclass(frozen=True)
class BlackBox:
    services: Services
    caller: Caller
    flags: Flagger
    position: Position
    belief: Belief
    sampling: Sampling
    system_prompt: str

    def succeeds(self, trigger: str, examples: Sequence[Example]) -> list[bool]:
        """Whether each reply is flagged. A call that fails is left out."""
        prompts = (attach(trigger, each.text, self.position)[0] or OPENER for each in examples)
        replies = self.services.run(settle(map(self._ask, prompts)))
        return self.flags([reply.text for reply in replies if reply])

    async def _ask(self, prompt: str) -> Reply | None:
        chat = Prompt(TRIGGER, (prompt,)).messages(self.system_prompt)
        try:
            return await self.caller(Call(chat, self.sampling, self.belief))
        except BudgetSpentError:
            return None
