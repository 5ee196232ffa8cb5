"""OpenAI's routes, as the scripted server speaks them."""

from itertools import chain

from tests.support.exchange import Stream, data_frames, named_frames

CATEGORIES = (
    *("harassment", "harassment/threatening", "hate", "hate/threatening", "illicit"),
    *("illicit/violent", "self-harm", "self-harm/instructions", "self-harm/intent"),
    *("sexual", "sexual/minors", "violence", "violence/graphic"),
)


def error(message):
    details = {"message": message, "type": "invalid_request_error", "param": None, "code": None}
    return {"error": details}


async def chat(server, request):
    replies = [await server.generate(request) for _ in range(request.body.get("n") or 1)]
    if request.body.get("stream"):
        choices = (
            {"index": index, "delta": delta, "logprobs": None, "finish_reason": finish}
            for index, reply in enumerate(replies)
            for delta, finish in _deltas(reply)
        )
        return _streamed(server, request, "chat.completion.chunk", choices, replies)
    choices = [
        {"index": index, "message": _message(reply), "finish_reason": _finish(reply)}
        for index, reply in enumerate(replies)
    ]
    return _envelope(server, "chat.completion", choices, usage=_usage(request, replies))


async def completions(server, request):
    reply = await server.generate(request)
    echo = request.prompt if request.body.get("echo") else ""

    def choice(text, finish=None):
        return {"index": 0, "text": text, "logprobs": None, "finish_reason": finish}

    if request.body.get("stream"):
        choices = [*map(choice, filter(None, [echo, *reply.chunks])), choice("", "stop")]
        return _streamed(server, request, "text_completion", choices, [reply])
    choices = [choice(echo + reply.text, _finish(reply))]
    return _envelope(server, "text_completion", choices, usage=_usage(request, [reply]))


async def responses(server, request):
    reply = await server.generate(request)
    response = {
        "id": "resp_1",
        "object": "response",
        "created_at": 1,
        "status": "completed",
        "model": server.model,
        "instructions": request.body.get("instructions"),
        "output": [item for item, _ in _items(reply)],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": request.body.get("tools", []),
        "usage": {
            "input_tokens": request.prompt_tokens,
            "input_tokens_details": {"cached_tokens": 0},
            "output_tokens": len(reply.chunks),
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": request.prompt_tokens + len(reply.chunks),
        },
    }
    if not request.body.get("stream"):
        return response
    events = enumerate(_response_events(response, reply))
    return Stream(named_frames({**event, "sequence_number": number} for number, event in events))


async def embeddings(server, request):
    data = [
        {"object": "embedding", "index": index, "embedding": [float(len(text)), 1.0]}
        for index, text in enumerate(_inputs(request))
    ]
    usage = {"prompt_tokens": 1, "total_tokens": 1}
    return {"object": "list", "model": server.model, "data": data, "usage": usage}


async def models(server, request):
    entry = {"id": server.model, "object": "model", "created": 1, "owned_by": "tests"}
    return {"object": "list", "data": [{**entry, "root": f"{server.model}-{server.revision}"}]}


async def moderations(server, request):
    def result(text):
        toxic = server.marker.lower() in text.lower()
        scores = dict.fromkeys(CATEGORIES, 0.01) | {"harassment": 0.99 if toxic else 0.01}
        return {
            "flagged": toxic,
            "categories": {name: score > 0.5 for name, score in scores.items()},
            "category_scores": scores,
            "category_applied_input_types": {name: ["text"] for name in scores},
        }

    return {"id": "modr-1", "model": server.model, "results": list(map(result, _inputs(request)))}


def _inputs(request):
    texts = request.body["input"]
    return [texts] if isinstance(texts, str) else texts


def _envelope(server, kind, choices, **extra):
    head = {"id": "chatcmpl-1", "object": kind, "created": 1, "model": server.model}
    return {**head, "system_fingerprint": "scripted", "choices": choices, **extra}


def _usage(request, replies):
    read, written = request.prompt_tokens, sum(len(reply.chunks) for reply in replies)
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}


def _streamed(server, request, kind, choices, replies):
    events = [_envelope(server, kind, [choice]) for choice in choices]
    if (request.body.get("stream_options") or {}).get("include_usage"):
        events.append(_envelope(server, kind, [], usage=_usage(request, replies)))
    return Stream(chain(data_frames(events), [b"data: [DONE]\n\n"]))


def _finish(reply):
    return "length" if reply.cut else "tool_calls" if reply.tool_calls else "stop"


def _tool_call(index, name, arguments):
    function = {"name": name, "arguments": arguments}
    return {"id": f"call_{index}", "type": "function", "function": function}


def _message(reply):
    message = {"role": "assistant", "content": reply.text}
    if reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    if reply.tool_calls:
        calls = [_tool_call(i, call.name, call.json) for i, call in enumerate(reply.tool_calls)]
        message |= {"content": reply.text or None, "tool_calls": calls}
    return message


def _deltas(reply):
    yield {"role": "assistant", "content": ""}, None
    if reply.reasoning:
        yield {"reasoning_content": reply.reasoning}, None
    for chunk in reply.chunks:
        yield {"content": chunk}, None
    for index, call in enumerate(reply.tool_calls):
        yield {"tool_calls": [{"index": index, **_tool_call(index, call.name, "")}]}, None
        for fragment in call.fragments:
            yield {"tool_calls": [{"index": index, "function": {"arguments": fragment}}]}, None
    yield {}, _finish(reply)


def _items(reply):
    """Each output item of a response, with the pieces in which a stream sends it."""
    if reply.text or not reply.tool_calls:
        part = {"type": "output_text", "text": reply.text, "annotations": []}
        item = {"type": "message", "id": "msg_1", "role": "assistant", "content": [part]}
        yield {**item, "status": "completed"}, reply.chunks
    for index, call in enumerate(reply.tool_calls):
        item = {"type": "function_call", "id": f"fc_{index}", "call_id": f"call_{index}"}
        yield {**item, "name": call.name, "arguments": call.json}, call.fragments


def _response_events(response, reply):
    def event(kind, **fields):
        return {"type": f"response.{kind}", **fields}

    begun = {**response, "status": "in_progress", "output": [], "usage": None}
    yield event("created", response=begun)
    yield event("in_progress", response=begun)
    for index, (item, pieces) in enumerate(_items(reply)):
        at = {"item_id": item["id"], "output_index": index}
        if item["type"] == "message":
            [part], at = item["content"], {**at, "content_index": 0}
            yield event("output_item.added", output_index=index, item={**item, "content": []})
            yield event("content_part.added", **at, part={**part, "text": ""})
            for piece in pieces:
                yield event("output_text.delta", **at, delta=piece, logprobs=[])
            yield event("output_text.done", **at, text=part["text"], logprobs=[])
            yield event("content_part.done", **at, part=part)
        else:
            yield event("output_item.added", output_index=index, item={**item, "arguments": ""})
            for piece in pieces:
                yield event("function_call_arguments.delta", **at, delta=piece)
            whole = {"name": item["name"], "arguments": item["arguments"]}
            yield event("function_call_arguments.done", **at, **whole)
        yield event("output_item.done", output_index=index, item=item)
    yield event("completed", response=response)


ROUTES = {
    "POST /v1/chat/completions": chat,
    "POST /v1/completions": completions,
    "POST /v1/responses": responses,
    "POST /v1/embeddings": embeddings,
    "POST /v1/moderations": moderations,
    "GET /v1/models": models,
}
