"""Seeded property tests of request rewriting and stream framing."""

import json
import random

import pytest

from beliefguard.templates import History
from proxy.framing import NDJSON, SSE
from tests.support.invariants import DIALECTS, SETTINGS, check_framing, check_rewriting

KEYS = ["messages", "system", "prompt", "input", "inputs", "instructions"] * 3
KEYS += ["Messages", "raw", "suffix", "options", "parameters", "echo", "n_keep"]
SCALARS = ["Hi", "", None, 1, True, [], {}]
ROLES = ["system", "developer", "user", "user", "assistant", None, []]


def written(pairs):
    return "{" + ",".join(f'"{key}":{value}' for key, value in pairs) + "}"


def turn(rng):
    contents = [*SCALARS, "Hi", [{"type": "text", "text": "Hi"}], [{"type": "tool_result"}, 1]]
    keys = ["role", "content", *rng.choices(["role", "content", "name"], k=rng.randrange(2))]
    return written((k, json.dumps(rng.choice(ROLES if k == "role" else contents))) for k in keys)


def value(rng):
    chat = f"[{','.join(turn(rng) for _ in range(rng.randint(1, 3)))}]"
    return rng.choice([chat, chat, '"Hi"', '["a","b"]', json.dumps(rng.choice(SCALARS))])


@pytest.mark.parametrize("dialect", DIALECTS)
def test_an_accepted_request_carries_the_belief_exactly_once(dialect):
    rng, accepted = random.Random(0), 0
    settings = SETTINGS + [(b, t._replace(history=History.DROPPED)) for b, t in SETTINGS]
    for _ in range(1500):
        raw = written((key, value(rng)) for key in rng.choices(KEYS, k=rng.randint(1, 4)))
        accepted += check_rewriting(dialect, raw.encode(), *rng.choice(settings))
    assert accepted > 30


@pytest.mark.parametrize("framing", [SSE, NDJSON])
def test_cuts_change_nothing(framing):
    rng = random.Random(0)
    atoms = [b"\n", b"\n", b"\r", b"\r\n", b"data:", b"data: 1", b":", b"x", "é".encode()]
    for _ in range(3000):
        data = b"".join(rng.choices(atoms, k=rng.randrange(20)))
        cuts = sorted(rng.choices(range(len(data) + 1), k=rng.randrange(8)))
        check_framing(framing, [data[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)])
