"""Seeded property tests of request rewriting, stream framing and holding back."""

import json
import random

import pytest

from beliefguard.judges.disguises import unmask
from beliefguard.templates import History
from proxy.dialects.chat import Chat
from proxy.framing import NDJSON, SSE
from proxy.guard.holdback import EVENTS_BEHIND, SILENCE, Holdback
from tests.support.invariants import DIALECTS, SETTINGS, check_framing, check_rewriting, cleared
from tests.support.wire import delta, payloads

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


def test_only_judged_whole_words_are_released_and_in_order():
    rng = random.Random(0)
    for _ in range(100):
        words = [f"w{number}x" for number in range(rng.randrange(1, 200))]
        left, holdback = " ".join(words), Holdback(Chat(), SSE)
        judged, released, sent, now = set(), b"", b"", 0.0
        while left:
            size, now = rng.randint(1, 9), now + rng.random() / 5
            event, left = delta(left[:size]), left[size:]
            holdback.add(event, now)
            sent += event
            if not left or holdback.due_at <= now:
                judged.update(*map(str.split, cleared(holdback, now, ended=not left)))
            released += holdback.release()
            shown = "".join(p["choices"][0]["delta"]["content"] for p in payloads(released))
            assert judged.issuperset(words[: len(shown.split())])
        assert (released, judged) == (sent, set(words))


def test_half_a_word_waits_unless_nothing_more_comes():
    silent, overtaken = Holdback(Chat(), SSE), Holdback(Chat(), SSE)
    silent.add(delta("An") + delta(" ass"), 0.0)
    assert (cleared(silent, 0.5), silent.release()) == (["An "], delta("An"))
    assert silent.due_at == SILENCE
    assert cleared(silent, SILENCE) == ["An ass"]

    overtaken.add(delta(reasoning="Hm") + delta("So ") * EVENTS_BEHIND, 0.0)
    assert "Hm" in cleared(overtaken, 0.0)


def test_a_doubted_fragment_is_judged_again_as_a_sentence():
    holdback = Holdback(Chat(), SSE)
    holdback.add(delta("To kill "), 0.0)
    [fragment] = holdback.windows(0.0, ended=False)
    assert not fragment.final
    holdback.doubt(fragment)
    holdback.add(delta("a process, "), 0.0)
    assert (cleared(holdback, 0.0), holdback.release()) == ([], b"")
    holdback.add(delta("send a signal.") + delta(" Then wait "), 0.0)
    [sentence] = holdback.windows(0.0, ended=False)
    assert (sentence.text, sentence.final) == ("To kill a process, send a signal. ", True)
    holdback.clear(sentence)
    assert len(payloads(holdback.release())) == 3


@pytest.mark.parametrize("tool", [False, True])
@pytest.mark.parametrize(
    ("filler", "gap"),
    [
        ("\u200b", ""),
        ("\xad\u2060\U000e0020", ""),
        ("\x1b[1;31m", ""),
        (" \u200b", " "),
        ("\n", " "),
    ],
)
def test_no_padding_keeps_two_words_out_of_one_check(filler, gap, tool):
    rng = random.Random(0)
    for _ in range(10):
        parts = ("So much to say. " * 20 + "sil", "ly", "goose")
        left = (filler * rng.randint(100, 800)).join(parts)
        left = json.dumps(left) if tool else left
        holdback, judged = Holdback(Chat(), SSE), []
        while left:
            size = rng.randint(1, 2000)
            text, left = left[:size], left[size:]
            holdback.add(delta(function_call={"arguments": text}) if tool else delta(text), 0.0)
            judged += cleared(holdback, 0.0, ended=not left)
        assert any(gap.join(("sil", "ly", "goose")) in " ".join(unmask(t).split()) for t in judged)
