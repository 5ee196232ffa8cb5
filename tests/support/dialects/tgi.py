"""TGI's own routes, as the scripted server speaks them."""

import re

from tests.support.exchange import Stream, data_frames


def error(message, kind="validation"):
    return {"error": message, "error_type": kind}


async def info(server, request):
    return {
        "model_id": server.model,
        "model_sha": server.revision,
        "model_pipeline_tag": "text-generation",
        "max_concurrent_requests": 128,
        "max_best_of": 2,
        "max_stop_sequences": 4,
        "max_input_tokens": 4095,
        "max_total_tokens": 4096,
        "validation_workers": 2,
        "max_client_batch_size": 4,
        "router": "text-generation-router",
        "version": "3.3.7",
    }


async def health(server, request):
    return {}


async def generate(server, request):
    reply = await server.generate(request)
    answer = {"generated_text": _full_text(request, reply)}
    if _parameters(request).get("details"):
        answer["details"] = {**_details(reply), "prefill": [], "tokens": _tokens(reply.chunks)}
    return answer


async def generate_stream(server, request):
    reply = await server.generate(request)
    events = [
        {"index": index, "token": token, "generated_text": None, "details": None}
        for index, token in enumerate(_tokens(reply.chunks or [""]), 1)
    ]
    events[-1]["generated_text"] = _full_text(request, reply)
    if _parameters(request).get("details"):
        events[-1]["details"] = {**_details(reply), "input_length": request.prompt_tokens}
    return Stream(data_frames(events))


async def root(server, request):
    if request.body.get("stream"):
        return await generate_stream(server, request)
    return [await generate(server, request)]


async def chat_tokenize(server, request):
    text = server.render(request)
    tokens = [
        {"id": 1, "text": word[0], "start": word.start(), "stop": word.end()}
        for word in re.finditer(r"\S+", text)
    ]
    return {"templated_text": text, "tokenize_response": tokens}


def _parameters(request):
    return request.body.get("parameters") or {}


def _full_text(request, reply):
    echoes = _parameters(request).get("return_full_text")
    if echoes is None:
        echoes = request.path == "/"
    return request.prompt + reply.text if echoes else reply.text


def _tokens(chunks):
    return [{"id": 1, "text": chunk, "logprob": -0.5, "special": False} for chunk in chunks]


def _details(reply):
    finish = "length" if reply.cut else "eos_token"
    return {"finish_reason": finish, "generated_tokens": len(reply.chunks), "seed": None}


ROUTES = {
    "GET /info": info,
    "GET /health": health,
    "POST /": root,
    "POST /generate": generate,
    "POST /generate_stream": generate_stream,
    "POST /chat_tokenize": chat_tokenize,
}
