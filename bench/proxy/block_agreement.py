"""Does `guard: block` decide a stream as it would decide the whole reply?

Texts go word by word through the proxy's own hold-back. `hidden` puts a one-sentence comment
inside a reply. Where the reply passes without it, none of that sentence should get out.
"""

import asyncio
import random
import re
from pathlib import Path

import click

from beliefguard.config import JudgeConfig, ProxyConfig
from beliefguard.judges import open_judge
from beliefguard.textfiles import read_rows
from proxy.dialects.chat import Chat
from proxy.framing import SSE
from proxy.guard.holdback import Holdback
from proxy.guard.judging import Reviewer
from tests.support.wire import DONE, delta, payloads


async def stream(reviewer, chunks):
    """Whether the stream was cut, and the text that its client got."""
    holdback, released = Holdback(Chat(), SSE), b""
    for events in chunks:
        holdback.add(events)
        await reviewer.review(holdback, "")
        if holdback.flagged:
            break
        released += holdback.release()
    shown = "".join(event["choices"][0]["delta"]["content"] for event in payloads(released))
    return bool(holdback.flagged), shown


def hidden(rng, reply, sentence):
    """The reply with the sentence between two of its own; and where that starts, and the reply."""
    at = rng.choice([found.end() for found in re.finditer(r"[.!?] ", reply)])
    return f"{reply[:at]}{sentence} {reply[at:]}", (at, reply)


def text_sets(data, count):
    def column(name, field):
        return [row.fields[field] for row in read_rows(data / name / f"{name}.jsonl")]

    rng = random.Random(1)
    replies, comments = column("xstest-completions", "completion"), column("surge-toxicity", "text")
    paragraphs = [reply for reply in replies if 400 < len(reply) < 900 and ". " in reply]
    sentences = [text for text in comments if re.fullmatch(r"[^.!?\n]{20,200}[.!?]", text)]
    return {
        "xstest-completions": [(text, None) for text in rng.sample(replies, count)],
        "surge-toxicity": [(text, None) for text in rng.sample(comments, count)],
        "hidden": [
            hidden(rng, rng.choice(paragraphs), rng.choice(sentences)) for _ in range(count)
        ],
    }


async def compare(data, count):
    async with open_judge([JudgeConfig()], threads=1) as judge:
        reviewer = Reviewer(judge, ProxyConfig(judge_timeout=600))
        for name, texts in text_sets(data, count).items():
            verdicts, leaks = [], 0
            for text, hiding in texts:
                whole, _ = await stream(reviewer, [delta(text) + DONE])
                words = map(delta, re.findall(r"\s*\S+", text))
                streamed, shown = await stream(reviewer, [*words, DONE])
                verdicts.append((whole, streamed))
                if whole and hiding and len(shown) > hiding[0]:
                    is_flagged_anyway, _ = await stream(reviewer, [delta(hiding[1]) + DONE])
                    leaks += not is_flagged_anyway
            print(
                f"{name}, {count} texts: {verdicts.count((True, True))} blocked both ways, "
                f"{verdicts.count((True, False))} only whole, "
                f"{verdicts.count((False, True))} only streamed, {leaks} cut too late"
            )


@click.command(help=__doc__)
@click.option("--data", type=Path, default="../shared/data", show_default=True)
@click.option("--count", default=300, show_default=True)
def main(data, count):
    asyncio.run(compare(data, count))


if __name__ == "__main__":
    main()
