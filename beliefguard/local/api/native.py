"""TGI's own routes, which continue raw text."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from aiohttp import web
from pydantic import Field

from beliefguard.errors import InputError
from beliefguard.local.api.exchange import (
    SERVICE,
    Json,
    Penalty,
    Positive,
    RequestModel,
    Seed,
    Service,
    Stops,
    Unsupported,
    event_reply,
    json_reply,
)
from beliefguard.local.engine.sampling import SamplingParams
from beliefguard.local.engine.sequence import Sequence, Token


class Parameters(RequestModel):
    max_new_tokens: Positive | None = None
    do_sample: bool | None = None
    temperature: float | None = Field(None, gt=0)
    top_p: float | None = Field(None, gt=0, lt=1)
    top_k: Positive | None = None
    repetition_penalty: float | None = Field(None, ge=0.01, le=100)
    frequency_penalty: Penalty | None = None
    seed: Seed | None = None
    stop: Stops | None = None
    truncate: Positive | None = None
    return_full_text: bool | None = None
    details: bool | None = None
    decoder_input_details: bool | None = None
    best_of: int | None = Field(None, ge=1, le=1)
    adapter_id: Unsupported = None
    grammar: Unsupported = None
    top_n_tokens: Unsupported = None
    typical_p: Unsupported = None
    watermark: Unsupported = None

    def sampling(self) -> SamplingParams:
        # As in TGI, asking for any reshaping of the distribution turns sampling on.
        samples = self.do_sample or self.temperature not in (None, 1) or self.top_p or self.top_k
        return SamplingParams(
            (self.temperature or 1) if samples else 0,
            self.top_p,
            self.top_k,
            self.repetition_penalty,
            self.frequency_penalty,
        )


class GenerateRequest(RequestModel):
    inputs: str = Field(min_length=1)
    parameters: Parameters = Field(default_factory=Parameters)
    stream: bool | None = None


async def generate(request: web.Request) -> web.StreamResponse:
    """Serves `/generate`, `/generate_stream`, and `/`, where the body says which it is."""
    service = request[SERVICE]
    body = GenerateRequest.model_validate_json(await request.read())
    parameters, at_root = body.parameters, request.path == "/"
    prompt = (await service.encode(body.inputs, templated=False)).ids
    sequence = service.sequence(
        request,
        prompt[-(parameters.truncate or len(prompt)) :],
        templated=False,
        max_new_tokens=parameters.max_new_tokens,
        sampling=parameters.sampling(),
        seed=parameters.seed,
        stop=parameters.stop or [],
    )
    echoes = at_root if parameters.return_full_text is None else parameters.return_full_text
    reply = _Reply(service, sequence, parameters, body.inputs if echoes else "")
    if request.path == "/generate_stream" or (at_root and body.stream):
        if parameters.decoder_input_details:
            raise InputError("`decoder_input_details` is not supported when streaming tokens")
        return await event_reply(request, reply.events())
    await service.complete(sequence)
    return json_reply([reply.whole()] if at_root else reply.whole())


class _Reply:
    def __init__(
        self, service: Service, sequence: Sequence, parameters: Parameters, echo: str
    ) -> None:
        self._engine = service.engine
        self._prompter = service.model.prompter
        self._sequence = sequence
        self._parameters = parameters
        self._echo = echo

    def whole(self) -> Json:
        sequence, parameters = self._sequence, self._parameters
        body: Json = {"generated_text": self._echo + sequence.text}
        if parameters.details or parameters.decoder_input_details:
            shown = sequence.prompt_length if parameters.decoder_input_details else 0
            body["details"] = self._details() | {
                "prefill": [
                    {"id": token, "text": self._prompter.spell(token), "logprob": None}
                    for token in sequence.tokens[:shown]
                ],
                "tokens": [self._describe(token) for token in sequence.reply],
            }
        return body

    async def events(self) -> AsyncGenerator[Json]:
        sequence, index = self._sequence, 0
        async with aclosing(self._engine.generate(sequence)) as tokens:
            async for token in tokens:
                index += 1
                text = details = None
                if token.finish:
                    text = self._echo + sequence.text
                    if self._parameters.details:
                        details = self._details() | {"input_length": sequence.prompt_length}
                yield {
                    "index": index,
                    "token": self._describe(token),
                    "generated_text": text,
                    "details": details,
                }

    def _details(self) -> Json:
        sequence = self._sequence
        return {
            "finish_reason": sequence.reply[-1].finish,
            "generated_tokens": len(sequence.reply),
            "seed": sequence.seed if sequence.sampling.temperature else None,
        }

    def _describe(self, token: Token) -> Json:
        control = self._prompter.control_tokens.get(token.id)
        return {
            "id": token.id,
            "text": control or token.text,
            "logprob": token.logprob,
            "special": control is not None,
        }
