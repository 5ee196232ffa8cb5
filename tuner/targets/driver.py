"""What all kinds of target share: placing the belief in the way that the model's template needs."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import orjson
from pydantic import ValidationError

from beliefguard.config import ModelConfig
from beliefguard.errors import CallRejectedError
from beliefguard.placement import (
    SEPARATOR,
    Message,
    fold_system,
    is_user_turn,
    place_in_messages,
    place_in_prompt,
    text_of,
)
from beliefguard.remote.negotiation import Negotiator
from beliefguard.remote.status import StatusError
from beliefguard.templates import OTHER_HISTORY, PLAIN, Template, discover, rejects_system_role
from tuner.targets.apis.base import Api, Listing
from tuner.targets.failures import BadReplyError, NoReplyError, explain
from tuner.targets.protocol import Call, Identity, Reply


class Driver:
    """A Target. It sends a call again only if its template or a setting was refused."""

    def __init__(self, api: Api, config: ModelConfig, key: str | None) -> None:
        self.template: Template | None = PLAIN  # None for a base model
        self._api = api
        self._config = config
        self._key = key
        self._negotiator = Negotiator()
        self._listing: Listing | None = None
        self._survey: asyncio.Task[Listing] | None = None

    async def __call__(self, call: Call) -> Reply:
        with self._explained():
            if not self._listing:
                await self._surveyed()
            template = self.template
            try:
                reply = await self._send(call, template)
            except StatusError as error:
                if template is None or not template.system_role:
                    raise
                template = _corrected(template, error)
                reply = await self._send(call, template)
                self.template = template
        return replace(reply, text=_before_stop(reply.text, call.stop)) if call.stop else reply

    async def identify(self) -> Identity:
        with self._explained():
            listing = await self._surveyed()
        name = listing.model or self._config.model or self._config.base_url
        return Identity(name, chats=self.template is not None)

    async def render(self, call: Call) -> str | None:
        """The text that the model would be given, if that can be seen without generating."""
        with self._explained():
            if not self._listing:
                await self._surveyed()
            if self.template is None:
                return _prompt(call)
            return await self._api.render(self._chat(call, self.template))

    async def aclose(self) -> None:
        if self._survey:
            self._survey.cancel()
            await asyncio.gather(self._survey, return_exceptions=True)

    async def _send(self, call: Call, template: Template | None) -> Reply:
        if template is not None:
            attempt = partial(self._api.chat, self._chat(call, template))
        elif call.tools:
            raise CallRejectedError("a model without a chat template cannot be given tools")
        else:
            attempt = partial(self._api.complete, _prompt(call))
        return await self._negotiator.send(self._api.settings(call), attempt)

    def _chat(self, call: Call, template: Template) -> list[Message]:
        # The proxy moves a belief on routes where the server drops or stores old turns. Calls
        # with an odd seed test that move, on the chats that have old turns.
        if (call.seed or 0) % 2 and sum(map(is_user_turn, call.messages)) > 1:
            history = OTHER_HISTORY.get(self._config.kind, template.history)
            template = template._replace(history=history)
        placed = place_in_messages(call.messages, (call.belief, call.repair), template)
        # With no belief the chat is left alone, but its system text still needs a way in.
        return placed if template.system_role else fold_system(placed)

    async def _surveyed(self) -> Listing:
        """Callers share one survey, so that a hung server costs them one timeout, not one each."""
        if self._survey is None or self._survey.done():
            self._survey = asyncio.create_task(self._run_survey())
        return await asyncio.shield(self._survey)

    async def _run_survey(self) -> Listing:
        listing = await self._api.listing()
        if self._listing and (
            listing == self._listing or (self._listing.model and not listing.model)
        ):
            return self._listing  # a listing that has gone blank is no new model
        self.template = await self._discover(listing) if listing.chats else None
        self._listing = listing
        return listing

    async def _discover(self, listing: Listing) -> Template | None:
        assumed = Template(default_system=listing.default_system)
        try:
            template = await discover(self._config.kind, self._api.render)
        except StatusError as error:
            return _corrected(assumed, error)
        return template._replace(default_system=listing.default_system)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (StatusError, NoReplyError, BadReplyError, ValidationError) as error:
            raise explain(error, self._config, self._key) from None
        except (UnicodeEncodeError, orjson.JSONEncodeError):
            raise CallRejectedError("the call holds text that is not valid Unicode") from None


def _corrected(template: Template, error: StatusError) -> Template | None:
    """The template that an error points to. An error that points to none is raised."""
    if error.lacks_chat_template:
        return None
    if rejects_system_role(error.status, error.body):
        return template._replace(system_role=False)
    raise error


def _prompt(call: Call) -> str:
    text = SEPARATOR.join(filter(None, map(text_of, call.messages)))
    return place_in_prompt(text, (call.belief, call.repair))


def _before_stop(text: str, stops: Sequence[str]) -> str:
    """Some servers leave the stop string in, and some take only a few of them, or none."""
    return text[: min((text.index(stop) for stop in stops if stop in text), default=len(text))]
