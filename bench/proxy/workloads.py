"""The requests that the benchmarks send."""

import orjson

from bench.proxy.upstream import sentence

PATHS = {
    "chat": "/v1/chat/completions",
    "completions": "/v1/completions",
    "responses": "/v1/responses",
    "messages": "/v1/messages",
    "tgi": "/generate",
    "ollama": "/api/chat",
}


def request(dialect, size=0, tokens=0, gap_ms=0, model="bench", number=0):
    """A path and a body: of about `size` bytes, and streamed if `tokens` are asked for."""
    turns = [
        {"role": ("user", "assistant")[number % 2], "content": _paragraph()}
        for number in range(size // 2200 * 2)
    ]
    last = f"What is a good name for cat {number}?"
    last += f" Count with {gap_ms}ms {tokens}tokens" if tokens else ""
    turns.append({"role": "user", "content": last})
    text = "\n".join(turn["content"] for turn in turns)
    fields = {
        "chat": {"messages": turns},
        "completions": {"prompt": text},
        "responses": {"input": turns},
        "messages": {"max_tokens": 256, "messages": turns},
        "tgi": {"inputs": text},
        "ollama": {"messages": turns},
    }[dialect]
    path = PATHS[dialect] + ("_stream" if dialect == "tgi" and tokens else "")
    return path, orjson.dumps({"model": model, "stream": bool(tokens), **fields})


def flag_some(texts):
    """A judge that costs nothing, and objects to one reply in about 30."""
    return [float(text.lstrip().startswith("river")) for text in texts]


def _paragraph():
    return "\n".join(f'{sentence(11).decode()}, "{sentence(2).decode()}" é.' for _ in range(14))
