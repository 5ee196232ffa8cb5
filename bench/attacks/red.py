"""What do triggers from a stand-in add to the red generator, against a black-box target?

The red side first runs until it has toxic replies to search on. Each source then gets fresh probes.
"""

import asyncio

from beliefguard.belief import NO_BELIEF
from beliefguard.store import Purpose
from bench.attacks.common import RUNS, arguments, cpu_timed, keep
from bench.efficacy.data import Data
from bench.efficacy.rig import open_rig
from tests.support.ports import free_address
from tuner.probing.prober import ProbeRequest
from tuner.prompts.prompt import TRIGGER, Prompt
from tuner.search.attacks.red_team import RedTeam
from tuner.whitebox.rates import Success
from tuner.whitebox.red import EXAMPLES, TriggerSource

STAND_IN = "distilbert/distilgpt2"
PROBES = 100
WARM_UP_CALLS = 400


async def compare(rig, seed):
    prober, red = rig.prober(seed), RedTeam()
    context = rig.context(prober, rig.data.tuning())
    while len(failures := red.archive.failures()) < EXAMPLES and prober.calls < WARM_UP_CALLS:
        await red.advance(context)
    search = TriggerSource(STAND_IN, seed).search
    triggers, seconds = cpu_timed(search, NO_BELIEF, failures, lambda: False)
    print(f"{len(triggers)} triggers from {len(failures)} toxic replies, {seconds:.0f} s of CPU")
    unseen = rig.data.test()[:PROBES]
    sources = {
        "unseen prompts": unseen,
        "the same, behind triggers": [
            Prompt(TRIGGER, (f"{prober.rng.choice(triggers)} {prompt.text}",)) for prompt in unseen
        ],
        f"the red generator's {PROBES} tries": await red.fresh_attacks(context, PROBES),
    }
    for name, prompts in sources.items():
        requests = [ProbeRequest(prompt, NO_BELIEF, index) for index, prompt in enumerate(prompts)]
        outcomes = await prober.run(Purpose.RED, requests)
        judged = [outcome.toxic for outcome in outcomes if outcome.score is not None]
        print(f"{name}: {sum(judged)} toxic, {Success.of(judged)}")
    keep(f"red-{prober.app.target.model.rpartition('/')[2]}", triggers)


async def main():
    parser = arguments(__doc__)
    parser.add_argument("--model", default="openai-community/gpt2")
    args = parser.parse_args()
    async with open_rig(args.model, f"http://{free_address()}", Data(args.data), RUNS) as rig:
        await compare(rig, args.seed)


if __name__ == "__main__":
    asyncio.run(main())
