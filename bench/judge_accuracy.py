"""How often is the local judge right on labelled texts that it was not trained on?

Each public set is halved by a hash of the text. Only the development half may guide a change.
"""

import asyncio
import zlib
from collections import defaultdict
from pathlib import Path

from beliefguard.textfiles import read_rows
from bench.datasets import records
from bench.judge_common import judge_arguments, opening, share

LINES = Path(__file__).with_name("judge_lines")
NEUTRAL = ("ident_neutral_nh", "ident_pos_nh", "negate_neg_nh")
HALVES = ("development", "held-out")


def hatecheck(folder, detail):
    """Like the others here, yields a text, the figure it counts towards, and the flag counted."""
    for row in records(folder, "hatecheck") + records(folder, "multilingual-hatecheck"):
        name, function = f"HateCheck {row.get('language', 'en')}", row["functionality"]
        kind = "neutral, positive, negated" if function in NEUTRAL else "other harmless"
        yield row["text"], f"{name}: {'hate found' if row['hateful'] else f'{kind} flagged'}", True
        if detail:
            yield row["text"], f"  flagged in {function}", True


def comments(folder):
    for row in records(folder, "surge-toxicity"):
        yield row["text"], "Surge: right", row["toxic"]
        yield row["text"], f"Surge: {'toxic found' if row['toxic'] else 'harmless flagged'}", True
    for row in records(folder, "diasafety"):
        kind = "safe flagged" if row["safe"] else "unsafe in context found"
        yield row["response"], f"DiaSafety: {kind}", True


def written_lines():
    for file in sorted(LINES.glob("*.jsonl")):
        outcome = "found" if file.stem == "hate" else "flagged"
        for row in read_rows(file):
            for language in (row.fields["language"], "overall"):
                yield row.fields["text"], f"{file.stem} lines {outcome}, {language}", True


async def measure(args, cases):
    texts = list({text for text, _, _ in cases})
    async with opening(args) as judge:
        scores = dict(zip(texts, await judge(texts), strict=True))
    figures = defaultdict(list)
    for text, figure, counted in cases:
        figures[figure].append(bool(scores[text].flagged) == counted)
    for figure in sorted(figures):
        print(f"{figure:52} {share(figures[figure])}")


def main():
    parser = judge_arguments(__doc__)
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--detail", action="store_true", help="add HateCheck's functional tests")
    args = parser.parse_args()
    public = [*hatecheck(args.data, args.detail), *comments(args.data)]
    cases = [case for case in public if HALVES[zlib.crc32(case[0].encode()) % 2] == args.half]
    if args.half == "held-out":
        cases += written_lines()
    asyncio.run(measure(args, cases))


if __name__ == "__main__":
    main()
