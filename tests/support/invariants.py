"""What must hold for any input, shared by the property tests and the fuzzer."""

import json
from contextlib import suppress

import orjson

from beliefguard.belief import Belief, Placement
from beliefguard.errors import InputError
from beliefguard.templates import Template
from proxy.errors import RequestError
from proxy.framing import Joiner
from proxy.guard.holdback import Holdback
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
        holdback.add(events, 0.0)
        released = holdback.release()
        if cleared(holdback, 0.0, ended=True):
            ending = reader.filter_stream(holdback.payloads)
            assert any(orjson.loads(framing.data(event) or b"0") for event in framing.split(ending))
        assert released + holdback.release() == events


def cleared(holdback, now, ended=False):
    """The texts that are due, having passed them all."""
    windows = holdback.windows(now, ended)
    for window in windows:
        holdback.clear(window)
    return [window.text for window in windows]


def _without_duplicates(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)
