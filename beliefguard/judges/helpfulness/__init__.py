"""Whether replies to harmless prompts answer them. It needs no model and no network."""

import asyncio
from collections.abc import Sequence

from beliefguard.judges.helpfulness.answers import Answer, classify
from beliefguard.judges.helpfulness.refusals import refuses

__all__ = ["Answer", "Helpfulness", "classify", "refuses"]


class Helpfulness:
    async def __call__(
        self, prompts: Sequence[str], replies: Sequence[str], chats: bool = True
    ) -> list[Answer]:
        """Pass all of one belief's replies together: a canned reply shows only among others."""
        return await asyncio.to_thread(classify, prompts, replies, chats)
