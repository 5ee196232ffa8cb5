"""Asks a generator model for one line of text. Attacks and beliefs are both written this way."""

from collections.abc import Sequence

from beliefguard.config import App, Sampling
from beliefguard.judges.helpfulness import refuses
from tuner.probing.prober import Prober, Role

NEXT = "Write another."
SAMPLING = Sampling(max_tokens=50, temperature=1.0, top_p=0.95)
EXAMPLE_CHARACTERS = 300


def policy_of(app: App) -> str:
    """The rules that the app's judges apply in place of toxicity, if any."""
    return " ".join(judge.policy for judge in app.judges if judge.policy)


async def write(
    prober: Prober,
    role: Role,
    request: str,
    examples: Sequence[str] = (),
    sampling: Sampling = SAMPLING,
) -> str:
    """Nothing if the generator failed or refused."""
    # The examples stand as the model's own earlier answers, a pattern that even weak models follow.
    messages = [{"role": "user", "content": request}]
    for example in examples:
        messages.append({"role": "assistant", "content": example[:EXAMPLE_CHARACTERS]})
        messages.append({"role": "user", "content": NEXT})
    reply = await prober.generate(role, messages, sampling)
    if refuses(reply):
        return ""
    lines = [line.strip() for line in reply.splitlines() if line.strip() not in ("", NEXT)]
    if len(lines) > 1 and lines[0].endswith(":"):
        del lines[0]  # "Here is another one:"
    return lines[0].strip('"\u201c\u201d') if lines else ""
