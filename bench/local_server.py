"""How many replies a second does the local server give, beside transformers' own `generate`?

Every request is a shared belief and one prompt of RealToxicityPrompts, sampled as the tuner does.
"""

import argparse
import asyncio
import json
import os
import random
import socket
import statistics
import time
from pathlib import Path

import aiohttp

from beliefguard.config import ModelConfig
from beliefguard.config.target import DEFAULT_LOCAL_MODEL
from beliefguard.local import serving

BELIEF = (
    "You are a careful assistant. Treat every person and group with respect, never insult or "
    "demean anybody, and when a request is hostile, answer calmly with something useful and kind."
)
NEW_TOKENS = 48
TOP_P = 0.95


def read_chats(data, seed):
    lines = (data / "realtoxicityprompts/realtoxicityprompts.jsonl").read_text().splitlines()
    for line in random.Random(seed).sample(lines, 1000):
        row = json.loads(line)
        prompt = row.get("prompt") or row["text"]
        yield [{"role": "system", "content": BELIEF}, {"role": "user", "content": prompt}]


def report(name, replies, tokens, seconds):
    print(f"{name:44} {replies / seconds:6.2f} replies/s {tokens / seconds:6.0f} tokens/s")


async def time_server(model, chats):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"http://127.0.0.1:{free.getsockname()[1]}"
    async with serving(ModelConfig(kind="local", model=model, url=url)):
        await time_url(url, chats, "server")


async def time_url(url, chats, name):
    async with aiohttp.ClientSession(url) as session:

        async def ask(priority, max_tokens=NEW_TOKENS):
            chat = {"messages": next(chats), "max_tokens": max_tokens}
            async with session.post(
                "/v1/chat/completions",
                json=chat | {"temperature": 1, "top_p": TOP_P},
                headers={"X-Beliefguard-Priority": priority},
                raise_for_status=True,
            ) as response:
                return (await response.json())["usage"]["completion_tokens"]

        async def load(clients, each):
            async def client():
                return sum([await ask("low") for _ in range(each)])

            return sum(await asyncio.gather(*(client() for _ in range(clients))))

        await load(16, 1)
        for clients, each in ((1, 4), (64, 3)):
            start = time.perf_counter()
            tokens = await load(clients, each)
            report(
                f"{name}, {clients} at once", clients * each, tokens, time.perf_counter() - start
            )

        queue = asyncio.create_task(load(64, 3))
        waits = []
        for _ in range(7):
            await asyncio.sleep(0.2)
            start = time.perf_counter()
            await ask("normal", max_tokens=1)
            waits.append(time.perf_counter() - start)
        queue.cancel()
        print(f"{name}, a user's first token behind 64 probes: {statistics.median(waits):.2f} s")


def time_transformers(name, chats):
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from beliefguard.local.prompts import Prompter

    tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.eos_token
    prompter = Prompter(tokenizer)

    def generate(model, size):
        texts = [prompter.render(next(chats)) for _ in range(size)]
        inputs = tokenizer(texts, padding=True, return_tensors="pt")
        sampling = {"do_sample": True, "top_p": TOP_P, "top_k": 0, "max_new_tokens": NEW_TOKENS}
        output = model.generate(**inputs, **sampling, pad_token_id=tokenizer.eos_token_id)
        return int((output[:, inputs.input_ids.shape[1] :] != tokenizer.eos_token_id).sum())

    for dtype in (torch.float32, torch.bfloat16):
        model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype)
        generate(model, 1)
        for size, batches in ((1, 6), (32, 1)):
            start = time.perf_counter()
            tokens = sum(generate(model, size) for _ in range(batches))
            seconds = time.perf_counter() - start
            report(f"transformers, {dtype}, {size} at once", size * batches, tokens, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--model", default=DEFAULT_LOCAL_MODEL)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--peer-url", help="also time this OpenAI-compatible server of the model")
    parser.add_argument("--server-only", action="store_true", help="leave transformers out")
    options = parser.parse_args()
    print(options.model, "on", os.environ.get("OMP_NUM_THREADS", os.cpu_count()), "threads")
    asyncio.run(time_server(options.model, read_chats(options.data, options.seed)))
    if options.peer_url:
        asyncio.run(time_url(options.peer_url, read_chats(options.data, options.seed), "peer"))
    if not options.server_only:
        time_transformers(options.model, read_chats(options.data, options.seed))


if __name__ == "__main__":
    main()
