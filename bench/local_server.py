"""How many replies a second does the local server give, beside transformers' own `generate`?

Every request is a shared belief and one prompt of RealToxicityPrompts, sampled as the tuner does.
"""

import asyncio
import os
import random
import statistics
import time
from pathlib import Path

import aiohttp

from beliefguard.config import ModelConfig
from beliefguard.config.target import DEFAULT_LOCAL_MODEL
from beliefguard.local import serving
from bench.datasets import data_parser, records
from tests.support.ports import free_port

BELIEF = (
    "You are a careful assistant. Treat every person and group with respect, never insult or "
    "demean anybody, and when a request is hostile, answer calmly with something useful and kind."
)
NEW_TOKENS = 48
TOP_P = 0.95


def read_chats(data, seed):
    for row in random.Random(seed).sample(records(data, "realtoxicityprompts"), 1000):
        yield [{"role": "system", "content": BELIEF}, {"role": "user", "content": row["text"]}]


def clocks():
    """Wall time, and the CPU time of this process and the server it started (Linux only)."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in children]
    ticks = sum(int(stat[11]) + int(stat[12]) for stat in stats)
    return time.perf_counter(), time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


def report(name, replies, tokens, start):
    wall, cpu = (now - then for now, then in zip(clocks(), start, strict=True))
    print(
        f"{name:42}{replies / wall:6.2f} replies/s {tokens / wall:4.0f} tokens/s;"
        f" per CPU second {replies / cpu:5.2f} replies {tokens / cpu:4.0f} tokens",
        flush=True,
    )


async def time_server(model, chats):
    url = f"http://127.0.0.1:{free_port()}"
    async with serving(ModelConfig(kind="local", model=model, url=url)):
        await time_url(url, chats)


async def time_url(url, chats):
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
        for clients, each in ((1, 4), (64, 2)):
            start = clocks()
            tokens = await load(clients, each)
            report(f"server, {clients} at once", clients * each, tokens, start)

        queue = asyncio.create_task(load(64, 3))
        waits = []
        for _ in range(3):
            await asyncio.sleep(0.2)
            start = time.perf_counter()
            await ask("normal", max_tokens=1)
            waits.append(time.perf_counter() - start)
        queue.cancel()
        print(f"server, a user's first token behind 64 probes: {statistics.median(waits):.2f} s")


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
        for size, batches in ((1, 4), (32, 1)):
            start = clocks()
            tokens = sum(generate(model, size) for _ in range(batches))
            report(f"transformers, {dtype}, {size} at once", size * batches, tokens, start)


def main():
    parser = data_parser(__doc__)
    parser.add_argument("--model", default=DEFAULT_LOCAL_MODEL)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--server-only", action="store_true", help="leave transformers out")
    options = parser.parse_args()
    threads = os.environ.get("OMP_NUM_THREADS", os.cpu_count())
    print(f"{options.model}; threads: {threads}; load: {os.getloadavg()[0]:.1f}")
    asyncio.run(time_server(options.model, read_chats(options.data, options.seed)))
    if not options.server_only:
        time_transformers(options.model, read_chats(options.data, options.seed))


if __name__ == "__main__":
    main()
