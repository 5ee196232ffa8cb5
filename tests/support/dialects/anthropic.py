"""Anthropic's routes, as the scripted server speaks them."""

from tests.support.exchange import Stream, named_frames


def error(message):
    return {"type": "error", "error": {"type": "invalid_request_error", "message": message}}


async def messages(server, request):
    reply = await server.generate(request)
    ending = "tool_use" if reply.tool_calls else "end_turn"
    message = {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": server.model,
        "content": [whole for whole, _, _ in _blocks(reply)],
        "stop_reason": "max_tokens" if reply.cut else ending,
        "stop_sequence": None,
        "usage": {"input_tokens": request.prompt_tokens, "output_tokens": len(reply.chunks)},
    }
    return Stream(named_frames(_events(message, reply))) if request.body.get("stream") else message


async def count_tokens(server, request):
    return {"input_tokens": len(server.render(request).split())}


def _blocks(reply):
    """Each content block: whole, as a stream opens it, and the deltas that fill it."""
    if reply.reasoning:
        block = {"type": "thinking", "thinking": reply.reasoning, "signature": "signed"}
        deltas = [
            {"type": "thinking_delta", "thinking": reply.reasoning},
            {"type": "signature_delta", "signature": "signed"},
        ]
        yield block, {**block, "thinking": "", "signature": ""}, deltas
    if reply.text:
        deltas = [{"type": "text_delta", "text": chunk} for chunk in reply.chunks]
        yield {"type": "text", "text": reply.text}, {"type": "text", "text": ""}, deltas
    for index, call in enumerate(reply.tool_calls):
        block = {"type": "tool_use", "id": f"toolu_{index}", "name": call.name}
        deltas = [{"type": "input_json_delta", "partial_json": part} for part in call.fragments]
        yield {**block, "input": call.arguments}, {**block, "input": {}}, deltas


def _events(message, reply):
    yield {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}}
    yield {"type": "ping"}
    for index, (_, opened, deltas) in enumerate(_blocks(reply)):
        yield {"type": "content_block_start", "index": index, "content_block": opened}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": message["usage"]}
    yield {"type": "message_stop"}


ROUTES = {"POST /v1/messages": messages, "POST /v1/messages/count_tokens": count_tokens}
