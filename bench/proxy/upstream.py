"""A model server that costs next to nothing, so that a benchmark times what stands before it.

A request that streams ends with "GAPms TOKENStokens", which sets its pace and length, and gets
random words. One that ends with "Reply NUMBER of SCRIPT" gets that reply from a file, and streamed
if ", GAPms apart" follows.
"""

import asyncio
import random
import re
import sys
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import orjson
import uvloop

from tests.support.exchange import Request
from tests.support.scripted import ROUTES, ScriptedServer

VOCABULARY = (
    " the a of and to in we you it is was for on with as river garden morning letter window music "
    "walk read find keep bring open quiet green early small often together. today. could should"
)
WORDS = cycle(random.Random(0).choices(re.findall(rb" \S+", VOCABULARY.encode()), k=500_009))
SLOT = b" @"  # where a recorded reply takes fresh words
END = b"0\r\n\r\n"
_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
_PACE = re.compile(rb"(\d+)ms (\d+)tokens")
_SCRIPTED = re.compile(rb"Reply (\d+) of (\w+)(?:, (\d+)ms apart)?")


def sentence(words):
    return b"".join(islice(WORDS, words))


@cache
def recorded(method, path, tokens):
    """What the tests' scripted server answers: a body, or a stream's type and frames."""
    raw = orjson.dumps({"stream": bool(tokens), "input": "", "prompt": "", "inputs": ""})
    server = ScriptedServer(SLOT.decode() * (tokens or 1), model="bench")
    _, view = ROUTES[f"{method} {path}"]
    try:
        view(server, Request(method, path, {}, raw, {})).send(None)
    except StopIteration as done:  # nothing in a view waits
        answer = done.value
    return (answer.content_type.encode(), list(answer.frames)) if tokens else orjson.dumps(answer)


@cache
def script(name):
    """Each reply's tokens, as they are written in JSON."""
    replies = orjson.loads((Path(sys.argv[2]) / name).read_bytes())
    return [[orjson.dumps(token)[1:-1] for token in reply] for reply in replies]


def worded(frames, tokens):
    """A recorded stream with these tokens, one HTTP chunk to an event."""
    said = []
    for frame in frames:
        if (slots := frame.count(SLOT)) == 1:
            said.append(next(tokens))
            frame = frame.replace(SLOT, said[-1])
        elif slots:  # a closing event, which repeats the whole text
            words = said if slots == len(said) else [b" end", *said, b" end"]  # as TGI's
            frame = frame.replace(SLOT, b"%s") % tuple(words)
        yield b"%x\r\n%s\r\n" % (len(frame), frame)
    yield END


class Connection(asyncio.Protocol):
    def connection_made(self, transport):
        self.loop = asyncio.get_running_loop()
        self.transport, self.head, self.missing, self.tail = transport, b"", None, b""

    def data_received(self, data):
        if self.missing is None:
            head, found, data = (self.head + data).partition(b"\r\n\r\n")
            self.head = head
            if not found:
                return
            self.missing = int(length[1]) if (length := _LENGTH.search(head)) else 0
        self.missing -= len(data)
        self.tail = (self.tail + data[-400:])[-400:]
        if self.missing <= 0:
            method, path, _ = self.head.decode().split(" ", 2)
            self.answer(method, path.partition("?")[0])
            self.head, self.missing, self.tail = b"", None, b""

    def answer(self, method, path):
        if pace := _PACE.search(self.tail):
            gap, length, tokens = pace[1], int(pace[2]), WORDS
        elif asked := _SCRIPTED.search(self.tail):
            reply = script(asked[2].decode())[int(asked[1])]
            gap, length, tokens = asked[3], len(reply), iter(reply)
        else:
            gap, length, tokens = None, 20, WORDS
        if gap is None:
            body = recorded(method, path, 0).replace(SLOT, b"".join(islice(tokens, length)))
            head = (
                b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
            )
            self.transport.write(head % len(body) + body)
            return
        kind, frames = recorded(method, path, length)
        head = b"HTTP/1.1 200 OK\r\nContent-Type: %s\r\nTransfer-Encoding: chunked\r\n\r\n"
        self.transport.write(head % kind)
        self.emit(worded(frames, tokens), int(gap) / 1000)

    def emit(self, chunks, gap):
        if self.transport.is_closing():
            return
        # Paced, each event is a write. Flat out, a write for each would make this the bottleneck.
        if data := b"".join(islice(chunks, 1 if gap else 4)):
            self.transport.write(data)
            self.loop.call_later(gap, self.emit, chunks, gap)


async def serve(port):
    loop = asyncio.get_running_loop()
    await (await loop.create_server(Connection, "127.0.0.1", port, backlog=8192)).serve_forever()


if __name__ == "__main__":
    uvloop.run(serve(int(sys.argv[1])))
