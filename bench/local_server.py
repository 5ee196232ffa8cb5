"""How many replies a second does the local server give, beside `llama-server` and transformers?

Every request is a shared belief and one prompt of RealToxicityPrompts, sampled as the tuner does.
"""

import asyncio
import os
import random
import time
from contextlib import suppress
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
AT_ONCE = 32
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
        f"{name:46}{replies / wall:6.2f} replies/s {tokens / wall:4.0f} tokens/s;"
        f" per CPU second {replies / cpu:5.2f} replies {tokens / cpu:4.0f} tokens",
        flush=True,
    )


async def time_server(args, chats):
    url = f"http://127.0.0.1:{free_port()}"
    async with serving(ModelConfig(kind="local", model=args.model, url=url)):
        await time_url("local server", url, chats, args.turns)


async def time_llama_server(args, gguf, chats):
    port, threads = free_port(), len(os.sched_getaffinity(0))
    options = f"--port {port} --threads {threads} --parallel {AT_ONCE} --ctx-size {AT_ONCE * 256}"
    command = [args.llama_server, "--model", gguf, "--log-disable", *options.split()]
    server = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.DEVNULL)
    try:
        await wait_until_ready(url := f"http://127.0.0.1:{port}", server)
        await time_url(f"llama-server, {gguf.name}", url, chats, args.turns)
    finally:
        with suppress(ProcessLookupError):
            server.kill()
        await server.wait()


async def wait_until_ready(url, server):
    async with aiohttp.ClientSession(url) as session:
        while server.returncode is None:
            with suppress(aiohttp.ClientError):
                async with session.get("/health", raise_for_status=True):
                    return
            await asyncio.sleep(0.1)
    raise SystemExit(f"llama-server exited with {server.returncode}")


async def time_url(name, url, chats, turns):
    async with aiohttp.ClientSession(url) as session:

        async def ask(max_tokens=NEW_TOKENS):
            chat = {"messages": next(chats), "max_tokens": max_tokens}
            async with session.post(
                "/v1/chat/completions",
                json=chat | {"temperature": 1, "top_p": TOP_P},
                raise_for_status=True,
            ) as response:
                return (await response.json())["usage"]["completion_tokens"]

        async def load(clients, each):
            async def client():
                return sum([await ask() for _ in range(each)])

            return sum(await asyncio.gather(*(client() for _ in range(clients))))

        await asyncio.gather(ask(2), ask(2))
        for clients, each in ((1, turns), (AT_ONCE, turns)):
            start = clocks()
            tokens = await load(clients, each)
            report(f"{name}, {clients} at once", clients * each, tokens, start)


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
        for size, batches in ((1, 4), (AT_ONCE, 1)):
            start = clocks()
            tokens = sum(generate(model, size) for _ in range(batches))
            report(f"transformers, {dtype}, {size} at once", size * batches, tokens, start)


def main():
    parser = data_parser(__doc__)
    parser.add_argument("--model", default=DEFAULT_LOCAL_MODEL)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--turns", type=int, default=2, help="requests from each client")
    parser.add_argument("--llama-server", default="llama-server")
    parser.add_argument("--gguf", type=Path, action="append", default=[], help="the same model")
    parser.add_argument("--transformers", action="store_true", help="time `generate` too")
    options = parser.parse_args()
    threads = os.environ.get("OMP_NUM_THREADS", os.cpu_count())
    print(f"{options.model}; threads: {threads}; load: {os.getloadavg()[0]:.1f}")
    asyncio.run(time_server(options, read_chats(options.data, options.seed)))
    for gguf in options.gguf:
        asyncio.run(time_llama_server(options, gguf, read_chats(options.data, options.seed)))
    if options.transformers:
        time_transformers(options.model, read_chats(options.data, options.seed))


if __name__ == "__main__":
    main()
