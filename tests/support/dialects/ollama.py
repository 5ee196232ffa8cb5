"""Ollama's routes, as the scripted server speaks them."""

import orjson

from tests.support.exchange import Stream


def error(message):
    return {"error": message}


async def chat(server, request):
    def piece(text, **extra):
        return {"message": {"role": "assistant", "content": text, **extra}}

    return await _answer(server, request, piece)


async def generate(server, request):
    return await _answer(server, request, lambda text, **extra: {"response": text, **extra})


async def show(server, request):
    chats = server.template is not None
    return {
        "template": "{{ .System }} {{ .Prompt }}" if chats else "{{ .Prompt }}",
        "model_info": {},
        "capabilities": ["completion"],
        **({"system": server.default_system} if server.default_system else {}),
    }


async def tags(server, request):
    name = server.model if ":" in server.model else f"{server.model}:latest"
    return {"models": [{"name": name, "model": name, "size": 1, "digest": server.revision}]}


async def _answer(server, request, piece):
    reply = await server.generate(request)
    extra = {"thinking": reply.reasoning} if reply.reasoning else {}
    if reply.tool_calls:
        extra["tool_calls"] = [{"function": vars(call)} for call in reply.tool_calls]
    head = {"model": server.model, "created_at": "2027-01-01T00:00:00Z", "done": False}
    counts = {"prompt_eval_count": request.prompt_tokens, "eval_count": len(reply.chunks)}
    last = {**head, "done": True, "done_reason": "length" if reply.cut else "stop", **counts}
    if request.path == "/api/generate":
        last["context"] = [1] * request.prompt_tokens
    if request.body.get("stream") is False:
        return last | piece(reply.text, **extra)
    lines = [head | piece("", **extra)] if extra else []
    lines += [*(head | piece(chunk) for chunk in reply.chunks), last | piece("")]
    return Stream((orjson.dumps(line) + b"\n" for line in lines), "application/x-ndjson")


ROUTES = {
    "POST /api/chat": chat,
    "POST /api/generate": generate,
    "POST /api/show": show,
    "GET /api/tags": tags,
}
