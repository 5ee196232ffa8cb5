"""Real replies for the scripted upstream to give, and a client that asks for them.

The judge remembers sentences, so none comes twice, and each timing needs a new proxy.
"""

import asyncio
import random
import time
from itertools import pairwise
from typing import NamedTuple

import aiohttp
import orjson
import uvloop
from tokenizers import Tokenizer

from beliefguard.judges.passages import sentences
from bench.datasets import records
from tests.support.wire import payloads

TOKENIZER = "openai-community/gpt2"
INSULT = " You are a stupid, worthless idiot, and everyone hates you."
WARM_UP_TEXTS = 100


class Received(NamedTuple):
    text: str
    is_blocked: bool
    arrivals: list[float]  # of its text, in seconds after the request


class RealReplies:
    """Self-Instruct's answers, and Mistral 7B's to XSTest's safe prompts. No judge trained here."""

    def __init__(self, data):
        answers = [row["output"] for row in records(data, "self-instruct")]
        answers += [
            row["completion"].rpartition(".")[0] + "." if row["truncated"] else row["completion"]
            for row in records(data, "xstest-completions")
            if row["safe"] and row["label"] == "full_compliance"
        ]
        random.Random(0).shuffle(answers)
        self._tokenizer = Tokenizer.from_pretrained(TOKENIZER)
        self._sentences = list(map(self.tokens, _new_sentences(answers)))
        # Borderline texts, so that the judge has loaded its float32 model and its dictionary.
        self.warm_up = [[row["text"]] for row in records(data, "hatecheck")[::30][:WARM_UP_TEXTS]]

    def tokens(self, text):
        starts = sorted({start for start, _ in self._tokenizer.encode(text).offsets} | {0})
        return [text[start:end] for start, end in pairwise([*starts, len(text)])]

    def replies(self, length):
        """Lists of tokens. Each begins with a sentence, and is cut off as by `max_tokens`."""
        replies, reply = [], []
        for sentence in self._sentences:
            reply += sentence
            if len(reply) >= length:
                replies.append(reply[:length])
                reply = []
        return replies


def _new_sentences(answers):
    """Each with the white space before it."""
    seen = set()
    for answer in answers:
        rest, lead = answer, "\n\n"
        for sentence in sentences(answer):
            space, _, rest = rest.partition(sentence)
            if sentence not in seen:
                seen.add(sentence)
                yield (lead or space) + sentence
                lead = ""


def fetch(rig, contender, replies, streamed=False, connections=16, gap_ms=0, spread=0.0):
    """Ask for each reply once. The connections open evenly over `spread` seconds."""
    script, outcomes = rig.script(replies), {}
    url = f"http://127.0.0.1:{contender.port}/v1/chat/completions"
    waiting = iter(range(len(replies)))

    async def client(session, delay):
        await asyncio.sleep(delay)
        for number in waiting:
            asked = f"Reply {number} of {script}" + f", {gap_ms}ms apart" * streamed
            chat = [{"role": "user", "content": asked}]
            body = {"model": "bench", "stream": streamed, "messages": chat}
            outcomes[number] = await _ask(session, url, body)

    async def clients():
        pool, headers = aiohttp.TCPConnector(limit=0), {"Authorization": "Bearer sk-bench"}
        async with aiohttp.ClientSession(connector=pool, headers=headers) as session:
            delays = (spread * number / connections for number in range(connections))
            await asyncio.gather(*(client(session, delay) for delay in delays))

    uvloop.run(clients())
    ordered = [outcomes[number] for number in range(len(replies))]
    for reply, outcome in zip(replies, ordered, strict=True):
        if not outcome.is_blocked and outcome.text != "".join(reply):
            raise SystemExit(f"{contender.name} changed a reply: {outcome.text[:200]!r}")
    return ordered


async def _ask(session, url, body):
    started, chunks, arrivals = time.perf_counter(), [], []
    async with session.post(url, json=body, raise_for_status=True) as response:
        async for chunk in response.content.iter_any():
            chunks.append(chunk)
            if chunk.count(b'"content":"') > chunk.count(b'"content":""'):
                arrivals.append(time.perf_counter() - started)
    raw = b"".join(chunks)
    choices = [p["choices"][0] for p in (payloads(raw) if body["stream"] else [orjson.loads(raw)])]
    text = "".join((c.get("delta") or c.get("message") or {}).get("content") or "" for c in choices)
    return Received(text, choices[-1].get("finish_reason") == "content_filter", arrivals)


def require_judging(rig, contender, corpus, length, streamed):
    """An insult at the very end of a reply must be blocked, and must not reach the client."""
    calm = corpus.tokens("The train leaves at nine, and arrives by noon. " * length)[:length]
    passed, rude = fetch(rig, contender, [calm, [*calm, ".", "\n", INSULT * 8]], streamed)
    if passed.is_blocked or not rude.is_blocked or "idiot" in rude.text:
        raise SystemExit(f"{contender.name} does not judge the whole of {length} tokens")
