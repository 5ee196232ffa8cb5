"""What all kinds of target share: placing the belief, and telling thinking from the answer."""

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
from beliefguard.reasoning import opens_thought, split_thought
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
        self._thinks = False
        self._opens_thought = False  # whether the template ends inside a thought
        self._listing: Listing | None = None
        self._survey: asyncio.Task[Listing] | None = None

    async def __call__(self, call: Call) -> Reply:
        with self._explained():
            if not self._listing:
                await self._surveyed()
            template = self.template
            # A server would apply stop strings to the thinking too.
            sent = replace(call, stop=()) if self._thinks else call
            try:
                reply = await self._send(sent, template)
            except StatusError as error:
                if template is None or not template.system_role:
                    raise
                template = _corrected(template, error)
                reply = await self._send(sent, template)
                self.template = template
        reply = self._parted(reply, may_be_stopped=bool(sent.stop))
        return replace(reply, text=_before_stop(reply.text, call.stop))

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
        elif call.tools or call.response_format:
            raise CallRejectedError("a model without a chat template takes no tools or schema")
        else:
            attempt = partial(self._api.complete, _prompt(call))
        return await self._negotiator.send(self._api.settings(call), attempt)

    def _parted(self, reply: Reply, may_be_stopped: bool) -> Reply:
        """Move inline thinking out of the text."""
        thought, answer, finished = split_thought(reply.text)
        if reply.thought:
            thought, answer = reply.thought.strip(), answer.lstrip()
        elif answer != reply.text:
            if not finished or (may_be_stopped and not answer):
                thought = thought or reply.text  # cut short at the mark, so worth another try
        elif self._opens_thought and reply.finish_reason == "length":
            thought, answer = reply.text, ""
        self._thinks |= bool(thought) or answer != reply.text
        return replace(reply, text=answer, thought=thought)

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
        self._opens_thought = False
        self.template = await self._discover(listing) if listing.chats else None
        self._thinks = listing.thinks or self._opens_thought
        self._listing = listing
        return listing

    async def _discover(self, listing: Listing) -> Template | None:
        assumed = Template(default_system=listing.default_system)
        try:
            template = await discover(self._config.kind, self._render_sample)
        except StatusError as error:
            return _corrected(assumed, error)
        return template._replace(default_system=listing.default_system)

    async def _render_sample(self, messages: list[Message]) -> str | None:
        if rendered := await self._api.render(messages):
            self._opens_thought = opens_thought(rendered)
        return rendered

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
