"""Aids for tests that need a server, or a client, to put exact bytes on the wire."""

import asyncio
from contextlib import asynccontextmanager

import orjson
from aiohttp import web

SSE_HEAD = (
    b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
)
DONE = b"data: [DONE]\n\n"


def delta(text=None, index=0, finish=None, **fields):
    """One event of an OpenAI chat stream."""
    said = fields if text is None else {"content": text, **fields}
    choice = {"index": index, "delta": said, "finish_reason": finish}
    return b"data: %s\n\n" % orjson.dumps({"id": "c", "model": "m", "choices": [choice]})


def payloads(events):
    lines = (line[5:].strip() for line in events.splitlines() if line.startswith(b"data:"))
    return [orjson.loads(line) for line in lines if line != b"[DONE]"]


def streaming(*steps):
    """A takeover that streams. A step is bytes to write, or an async function to wait for."""

    async def takeover(request):
        if request.path == "/chat_tokenize":
            return None
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for step in steps:
            await (response.write(step) if isinstance(step, bytes) else step())
            await asyncio.sleep(0)
        return response

    return takeover


def answering(*answers):
    """A takeover that gives each (status, body, headers) in turn, and then leaves the script be."""
    left = list(answers)

    async def takeover(request):
        if left and request.path != "/chat_tokenize":
            status, body, *headers = left.pop(0)
            body = body if isinstance(body, bytes) else orjson.dumps(body)
            return web.Response(status=status, body=body, headers=dict(*headers))
        return None

    return takeover


def writing(data):
    """A takeover that writes bytes in place of a response, and hangs up."""

    async def takeover(request):
        request.transport.write(data)
        request.transport.close()
        return web.Response()

    return takeover


class Hang:
    """A step or takeover that never ends, and knows when the proxy has hung up on it."""

    def __init__(self):
        self.begun = self.cancelled = 0

    async def __call__(self, *_):
        self.begun += 1
        try:
            await asyncio.Event().wait()
        finally:
            self.cancelled += 1


def post(body, path="/v1/chat/completions", headers=b"", length=None):
    body = body if isinstance(body, bytes) else orjson.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(body)}\r\n"
    return head.encode() + headers + b"\r\n" + body


@asynccontextmanager
async def connected(address, sending=b""):
    reader, writer = await asyncio.open_connection(*address)
    writer.write(sending)
    try:
        yield reader, writer
    finally:
        writer.transport.abort()
