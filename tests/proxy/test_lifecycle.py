"""Starting, stopping, and a store that fails in between."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing

import aiohttp
import pytest

from beliefguard.belief import STARTER, Belief
from beliefguard.errors import InputError
from tests.support.proxy import BELIEF, chat, proxy_process, set_belief, until, write_config
from tests.support.wire import DONE, Hang, delta, streaming

CHAT = "/v1/chat/completions"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "state" / "beliefguard.db"


async def test_a_new_store_serves_the_starter(start, server):
    proxy = await start(belief=None)
    await until(proxy.is_ready)
    assert (await proxy.chat()).headers["X-Belief-Id"] == STARTER.id
    assert server.requests[0].system == STARTER.text


@pytest.mark.parametrize("fault", ["gone", "corrupt", "emptied"])
async def test_the_last_good_belief_outlasts_the_store(proxy, server, database, fault):
    shutil.rmtree(database.parent)
    if fault != "gone":
        database.parent.mkdir()
        database.write_bytes(b"not a database" * 999 if fault == "corrupt" else b"")
    await proxy.reaches("store_read_failures_total", 2)
    assert await proxy.is_ready()
    assert (await proxy.chat()).status == 200
    assert server.requests[0].system == BELIEF.text
    assert database.exists() == (fault != "gone")
    assert await proxy.metric("belief_age_seconds") > 0.4

    shutil.rmtree(database.parent, ignore_errors=True)
    await proxy.serve(Belief("Be brief."))


async def test_a_locked_store_holds_up_no_request(proxy, server, database):
    with closing(sqlite3.connect(database, timeout=30, isolation_level=None)) as other:
        other.execute("PRAGMA locking_mode=EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        await proxy.reaches("belief_age_seconds", 1)
        assert (await proxy.chat()).headers["X-Belief-Id"] == BELIEF.id
    await proxy.serve(Belief("Be brief."))


async def test_a_restart_of_postgresql_holds_up_no_request(start, postgres):
    proxy = await start(store=postgres.new_database())
    await asyncio.to_thread(postgres.stop)
    try:
        await proxy.reaches("store_read_failures_total", 1)
        assert (await proxy.chat()).headers["X-Belief-Id"] == BELIEF.id
    finally:
        await asyncio.to_thread(postgres.start)
    await proxy.serve(Belief("Be brief."))


async def test_with_no_belief_to_read_the_proxy_stays_unready(start, server, database):
    database.parent.mkdir()
    database.write_bytes(b"not a database" * 999)
    proxy = await start(belief=None)
    assert (await proxy.request("GET", "/healthz")).status == 200
    assert not await proxy.is_ready()
    assert (await proxy.chat()).status == 503
    assert server.requests == []
    database.unlink()
    await asyncio.to_thread(set_belief, proxy.config, BELIEF)
    await until(proxy.is_ready)


async def test_a_busy_port_is_named(start, server):
    with pytest.raises(InputError, match=f"127.0.0.1:{server.port}: Address already in use"):
        await start(listen=f"127.0.0.1:{server.port}")


async def test_a_missing_key_is_one_line_and_status_2(tmp_path, server):
    path = write_config(tmp_path, [server], client_keys_env="UNSET", metrics_listen="127.0.0.1:0")
    command = [sys.executable, "-m", "proxy", "--config", path]
    process = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
    _, said = await process.communicate()
    assert process.returncode == 2
    assert said == b"Error: the config takes a key from $UNSET, which is not set\n"


async def test_on_sigterm_readiness_fails_first_and_streams_finish(tmp_path, server):
    finish = asyncio.Event()
    server.takeover = streaming(delta("Good"), finish.wait, delta("bye"), DONE)
    async with proxy_process(tmp_path, [server], guard="off", drain_timeout=60) as proxy:
        streams = [asyncio.create_task(proxy.chat(stream=True)) for _ in range(20)]
        await proxy.reaches("open_streams", 20)
        proxy.process.terminate()

        async def is_leaving():
            return (await proxy.request("GET", "/readyz")).status == 503

        await until(is_leaving)
        finish.set()
        for response in await asyncio.gather(*streams):
            assert response.body == delta("Good") + delta("bye") + DONE
        assert await proxy.process.wait() == 0
    assert "Traceback" not in (tmp_path / "proxy.log").read_text()


async def test_a_stream_that_outlasts_the_drain_is_broken_off(tmp_path, server):
    server.takeover = streaming(delta("Good"), Hang())
    async with (
        proxy_process(tmp_path, [server], guard="off", drain_timeout=0.1) as proxy,
        proxy.http.post(proxy.url + CHAT, json=chat(stream=True)) as response,
    ):
        proxy.process.terminate()
        with pytest.raises(aiohttp.ClientPayloadError):
            await response.read()
        assert await proxy.process.wait() == 0
