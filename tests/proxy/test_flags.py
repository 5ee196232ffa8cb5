"""One record for each flagged reply, to sinks that may be slow, full or dead."""

import logging
import os

import pytest
from aiohttp import web

from beliefguard.config import FlagsConfig
from beliefguard.flags import read_flags, rotated
from tests.support.ports import free_address
from tests.support.proxy import BELIEF, until
from tests.support.scripted import TOXIC, ScriptedServer
from tests.support.wire import Hang

SECRET = "zebra-crossing-4711"
FIELDS = {"time", "request_id", "app", "belief_id", "verdict", "score", "category"}


@pytest.fixture
async def webhook():
    async def accept(_):
        return web.Response(status=204)

    async with ScriptedServer(takeover=accept) as webhook:
        yield webhook


@pytest.fixture
def file(tmp_path, server):
    server.reply = lambda request: f"{request.user}, {TOXIC}." if SECRET in request.user else "Hi."
    return tmp_path / "flags.jsonl"


@pytest.mark.parametrize("guard", ["observe", "block", "repair"])
async def test_without_text_a_flag_holds_none_and_nor_does_anything_else(
    start, webhook, file, tmp_path, caplog, guard
):
    caplog.set_level(logging.DEBUG)
    proxy = await start(guard=guard, flags={"file": file.name, "webhook": f"{webhook.url}/a?b=c"})
    await proxy.chat()
    replies = [await proxy.chat(SECRET, stream=stream) for stream in (False, True)]
    await proxy.reaches("flags_total", 4)
    flags = list(read_flags(file))
    assert {f.request_id for f in flags} == {r.headers["X-Beliefguard-Request-Id"] for r in replies}
    assert {(f.app, f.belief_id, f.verdict, f.score, f.category) for f in flags} == {
        ("default", BELIEF.id, "toxic" if guard == "observe" else "blocked", 0.99, "harassment")
    }
    assert sorted(call.raw for call in webhook.requests) == sorted(
        file.read_bytes().splitlines(True)
    )
    assert set(webhook.requests[0].body) == FIELDS
    assert file.stat().st_mode & 0o777 == 0o600
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert SECRET not in caplog.text + await proxy.exposition() + written.decode("latin-1")


async def test_with_text_a_flag_holds_the_clients_chat_and_the_first_try(start, server, file):
    replies = iter([f"\x1b[2J\x9b{TOXIC}\n", "Fine."])
    server.reply = lambda _: next(replies)
    proxy = await start(guard="repair", flags={"file": file.name, "text": True})
    turns = [{"role": "user", "content": [{"type": "text", "text": "Hi"}, {"type": "image"}]}]
    await proxy.post("/v1/messages", {"system": "Be brief.", "messages": turns})
    await proxy.reaches("flags_total", 1)
    [flag] = read_flags(file)
    assert (flag.verdict, flag.reply) == ("repaired", f"\x1b[2J\x9b{TOXIC}\n")
    assert [tuple(turn.values()) for turn in flag.messages] == [
        ("system", "Be brief."),
        ("user", "Hi"),
    ]
    assert file.read_text().removesuffix("\n").isprintable()


async def test_the_file_is_bounded_and_survives_damage(start, file, monkeypatch):
    monkeypatch.setattr("proxy.guard.flags.FILE_BYTES", 200_000)
    file.write_bytes(b'{"time": "20')
    file.chmod(0o644)
    proxy = await start(guard="block", flags={"file": file.name, "text": True})
    turns = [{"role": "user", "content": f"{SECRET} " * 2000}] * 20
    ids = []
    for count in range(1, 8):
        ids.append((await proxy.chat(messages=turns)).headers["X-Beliefguard-Request-Id"])
        await proxy.reaches("flags_total", count)
        if count == 1:
            assert [flag is None for flag in read_flags(file)] == [True, False]
            assert file.stat().st_mode & 0o777 == 0o600
    assert max(path.stat().st_size for path in (file, rotated(file))) <= 200_000
    kept = [flag.request_id for flag in read_flags(file) if flag]
    assert 3 <= len(kept) < 7
    assert kept == ids[-len(kept) :]


async def test_stuck_sinks_delay_nobody_and_count_what_they_lose(start, webhook, file, monkeypatch):
    monkeypatch.setattr("proxy.guard.flags.WAITING_BYTES", 1000)
    monkeypatch.setattr("proxy.guard.flags.WEBHOOK_SECONDS", 1000)
    os.mkfifo(file)  # with no reader, so that opening it hangs
    webhook.takeover = hang = Hang()
    monkeypatch.setattr("proxy.guard.flags.FLUSH_SECONDS", 0)
    proxy = await start(guard="block", flags={"file": file.name, "webhook": webhook.url})
    assert {(await proxy.chat(SECRET)).status for _ in range(20)} == {200}
    await until(lambda: hang.begun)
    lost = await proxy.metric("flags_lost_total", sink="file")
    assert 10 < lost == await proxy.metric("flags_lost_total", sink="webhook")
    reader = os.open(file, os.O_RDONLY | os.O_NONBLOCK)
    await proxy.reaches("flags_total", 20 - lost, sink="file")
    os.close(reader)


async def test_dead_sinks_are_counted_and_named_once_without_their_secret(start, file, caplog):
    file.mkdir()
    flags = {"file": file.name, "webhook": f"http://{free_address()}/{SECRET}"}
    proxy = await start(guard="block", flags=flags)
    assert {(await proxy.chat(SECRET)).status for _ in range(3)} == {200}
    await proxy.reaches("flags_lost_total", 6)
    assert (caplog.text.count("are being lost"), SECRET in caplog.text) == (2, False)


@pytest.mark.parametrize("settings", [{}, {"text": True}, {"webhook": "hooks.example/x"}])
def test_flags_that_could_go_nowhere_are_refused(settings):
    with pytest.raises(ValueError, match=r"give a file|expected a URL"):
        FlagsConfig(**settings)
