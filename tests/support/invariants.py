"""What must hold for any input, shared by the property tests and the fuzzer."""

import json
from contextlib import suppress

import orjson

from beliefguard.belief import Belief, Placement
from beliefguard.errors import InputError
from beliefguard.judges.protocol import Score
from beliefguard.templates import Template
from proxy.errors import RequestError
from proxy.framing import Joiner
from proxy.guard.holdback import Holdback
from proxy.guard.transcript import reading_reply
from proxy.intake.body import parse
from proxy.payloads import serialise
from proxy.routes import ROUTES

MARK = "\N{BLACK CHESS KNIGHT} Be kind."
DIALECTS = list(dict.fromkeys(route.dialect for route in ROUTES.values()))
SETTINGS = [
    (Belief(MARK, placement), Template(system_role, default_system))
    for placement in Placement
    for system_role, default_system in ((True, ""), (True, "Built in."), (False, ""))
]


def check_rewriting(dialect, raw, belief, template):
    """A request is refused, or carries the belief once, however its reader treats keys."""
    try:
        body = parse(raw)
        before = serialise(body)
        sent = serialise(dialect().place(body, [belief], template))
    except (InputError, RequestError):
        return False
    assert serialise(body) == before
    if MARK[0] in json.dumps(body, ensure_ascii=False):
        return True
    placed = json.loads(sent, object_pairs_hook=_without_duplicates)
    carriers = [
        name for name, value in placed.items() if MARK in json.dumps(value, ensure_ascii=False)
    ]
    if not carriers:  # Ollama's requests to load a model, which generate nothing
        assert dialect.kinds == ("ollama",)
        assert not body.get("messages" if "Chat" in dialect.__name__ else "prompt")
        return True
    [carrier] = carriers
    assert [name for name in placed if name.casefold() == carrier] == [carrier]
    batch = placed[carrier] if carrier == "prompt" and isinstance(placed[carrier], list) else None
    for prompt in batch or [placed[carrier]]:
        assert json.dumps(prompt, ensure_ascii=False).count(MARK) == 1
    return True


def check_framing(framing, chunks):
    """However a stream is cut, no byte changes and the same payloads are read."""
    whole, joiner = b"".join(chunks), Joiner(framing)
    runs = [*map(joiner.feed, chunks), bytes(joiner.unfinished)]
    events = [event for run in runs for event in framing.split(run)]
    assert b"".join(events) == whole
    expected = filter(None, map(framing.data, framing.split(whole)))
    assert list(filter(None, map(framing.data, events))) == list(expected)


def check_holdback(dialect, framing, events):
    """Any events are refused as unreadable, or can be ended as filtered, or are all released."""
    reader = dialect()
    holdback = Holdback(reader, framing)
    with suppress(RequestError):
        holdback.add(events)
        released = holdback.release()
        holdback.close()
        if judged(holdback):
            with reading_reply():
                ending = reader.frame(reader.filter_stream(holdback.payloads(), "Sorry."))
            assert any(orjson.loads(framing.data(event) or b"0") for event in framing.split(ending))
        assert released + holdback.release() == events


def judged(holdback, score=lambda text: 0.0):
    """The texts that are due, each settled with its score."""
    texts = []
    while due := holdback.checks():
        for screening, check in due:
            worst = max(map(score, check.texts), default=0.0)
            holdback.settle(screening, check, Score({"toxic": worst}))
            texts += check.texts
    return texts


def _without_duplicates(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)
