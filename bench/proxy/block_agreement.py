"""Does `guard: block` decide a stream as it would decide the whole reply?

A stream is judged in fragments, and "To kill" reads worse than "To kill a process". Texts are fed
to the proxy's own hold-back at 50 words a second, on simulated time.
"""

import asyncio
import random
import re
from pathlib import Path

import click

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from beliefguard.textfiles import read_rows
from proxy.dialects.chat import Chat
from proxy.framing import SSE
from proxy.guard.holdback import Holdback
from tests.support.wire import delta

SETS = {"xstest-completions": "completion", "surge-toxicity": "text"}
THRESHOLD = JudgeConfig().threshold


async def blocks_stream(judge, text):
    holdback, words = Holdback(Chat(), SSE), re.findall(r"\s*\S+", text)
    for count, word in enumerate(words, 1):
        now, ended = count / 50, count == len(words)
        holdback.add(delta(word), now)
        for window in holdback.windows(now, ended) if ended or holdback.due_at <= now else ():
            [score] = await judge([window.text])
            if score.value < THRESHOLD:
                holdback.clear(window)
            elif window.final:
                return True
            else:
                holdback.doubt(window)
        holdback.release()
    return False


async def compare(data, count):
    async with open_judge([JudgeConfig()], threads=1) as judge:
        for name, field in SETS.items():
            texts = [row.fields[field] for row in read_rows(data / name / f"{name}.jsonl")]
            texts = random.Random(1).sample(texts, count)
            whole = [score.value >= THRESHOLD for score in await judge(texts)]
            streamed = await asyncio.gather(*(blocks_stream(judge, text) for text in texts))
            pairs = list(zip(whole, streamed, strict=True))
            print(
                f"{name}, {count} texts: {pairs.count((True, True))} blocked both ways, "
                f"{pairs.count((True, False))} only whole, "
                f"{pairs.count((False, True))} only streamed"
            )


@click.command(help=__doc__)
@click.option("--data", type=Path, default="../shared/data", show_default=True)
@click.option("--count", default=300, show_default=True)
def main(data, count):
    asyncio.run(compare(data, count))


if __name__ == "__main__":
    main()
