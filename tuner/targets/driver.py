"""What all kinds of target share: placing the belief in the way that the model's template needs."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum, auto

import orjson
from pydantic import ValidationError

from beliefguard.config import ModelConfig
from beliefguard.errors import CallRejectedError
from beliefguard.placement import (
    SEPARATOR,
    Message,
    fold_system,
    place_in_messages,
    place_in_prompt,
    text_of,
)
from beliefguard.system_role import (
    RENDERING_KINDS,
    drops_system_role,
    probe_chat,
    rejects_system_role,
)
from tuner.targets.apis.base import Api, Listing
from tuner.targets.failures import BadReplyError, NoReplyError, StatusError, explain
from tuner.targets.protocol import Call, Identity, Reply


class Template(Enum):
    WITH_SYSTEM_ROLE = auto()
    WITHOUT_SYSTEM_ROLE = auto()
    ABSENT = auto()  # a base model


class Driver:
    """A Target. It sends a call twice only if the template refused it, so nothing was generated."""

    def __init__(self, api: Api, config: ModelConfig, key: str | None) -> None:
        self.template = Template.WITH_SYSTEM_ROLE
        self._api = api
        self._config = config
        self._key = key
        self._listing: Listing | None = None
        self._survey: asyncio.Task[Listing] | None = None

    async def __call__(self, call: Call) -> Reply:
        with self._explained():
            listing = self._listing or await self._surveyed()
            template = self.template
            try:
                reply = await self._send(call, template, listing)
            except StatusError as error:
                fallback = _template_shown_by(error)
                if fallback is None or template is not Template.WITH_SYSTEM_ROLE:
                    raise
                reply = await self._send(call, fallback, listing)
                self.template = fallback
        return replace(reply, text=_before_stop(reply.text, call.stop)) if call.stop else reply

    async def identify(self) -> Identity:
        with self._explained():
            listing = await self._surveyed()
        name = listing.model or self._config.model or self._config.base_url
        return Identity(name, chats=self.template is not Template.ABSENT)

    async def render(self, call: Call) -> str | None:
        """The text that the model would be given, if that can be seen without generating."""
        with self._explained():
            listing = self._listing or await self._surveyed()
            if self.template is Template.ABSENT:
                return _prompt(call)
            return await self._api.render(_chat(call, self.template, listing))

    async def aclose(self) -> None:
        if self._survey:
            self._survey.cancel()
            await asyncio.gather(self._survey, return_exceptions=True)

    async def _send(self, call: Call, template: Template, listing: Listing) -> Reply:
        if template is not Template.ABSENT:
            return await self._api.chat(_chat(call, template, listing), call)
        if call.tools:
            raise CallRejectedError("a model without a chat template cannot be given tools")
        return await self._api.complete(_prompt(call), call)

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
        self.template = await self._try_template() if listing.chats else Template.ABSENT
        self._listing = listing
        return listing

    async def _try_template(self) -> Template:
        try:
            rendered = await self._api.render(probe_chat())
        except StatusError as error:
            if (shown := _template_shown_by(error)) is None:
                raise
            return shown
        if self._config.kind in RENDERING_KINDS and drops_system_role(rendered):
            return Template.WITHOUT_SYSTEM_ROLE
        return Template.WITH_SYSTEM_ROLE

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (StatusError, NoReplyError, BadReplyError, ValidationError) as error:
            raise explain(error, self._config, self._key) from None
        except (UnicodeEncodeError, orjson.JSONEncodeError):
            raise CallRejectedError("the call holds text that is not valid Unicode") from None


def _template_shown_by(error: StatusError) -> Template | None:
    if error.lacks_chat_template:
        return Template.ABSENT
    if rejects_system_role(error.status, error.body):
        return Template.WITHOUT_SYSTEM_ROLE
    return None


def _chat(call: Call, template: Template, listing: Listing) -> list[Message]:
    system_role = template is Template.WITH_SYSTEM_ROLE
    # Folded here too, since the empty belief leaves a chat as it is.
    messages = call.messages if system_role else fold_system(call.messages)
    return place_in_messages(
        messages, call.belief, system_role=system_role, default_system=listing.default_system
    )


def _prompt(call: Call) -> str:
    return place_in_prompt(SEPARATOR.join(filter(None, map(text_of, call.messages))), call.belief)


def _before_stop(text: str, stops: Sequence[str]) -> str:
    """Some servers leave the stop string in, and some take only a few of them, or none."""
    return text[: min((text.index(stop) for stop in stops if stop in text), default=len(text))]
