"""Starting, stopping, and a store that fails in between."""

import asyncio
import resource
import shutil
import sqlite3
import sys
from contextlib import closing

import aiohttp
import pytest

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.errors import InputError
from tests.support.proxy import (
    BELIEF,
    chat,
    proxy_process,
    set_belief,
    target,
    until,
    write_config,
)
from tests.support.wire import DONE, Hang, delta, streaming

CHAT = "/v1/chat/completions"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "state" / "beliefguard.db"


async def test_a_new_store_serves_no_belief(start, server):
    proxy = await start(belief=None)
    await until(proxy.is_ready)
    assert (await proxy.chat()).headers["X-Belief-Id"] == NO_BELIEF.id
    assert server.requests[0].system == NO_BELIEF.text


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


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_store_fails_no_request(tmp_path, server):
    async with proxy_process(tmp_path, [server]) as proxy:
        pid, size = proxy.process.pid, resource.RLIMIT_FSIZE
        usual = resource.prlimit(pid, size)
        resource.prlimit(pid, size, (0, usual[1]))  # no file can take another byte
        await proxy.reaches("store_read_failures_total", 1)
        for stream in (False, True):
            assert (await proxy.chat(stream=stream)).status == 200
        assert [request.system for request in server.generations] == [BELIEF.text] * 2
        assert await proxy.is_ready()
        resource.prlimit(pid, size, usual)
        await proxy.serve(Belief("Be brief."))


async def test_a_store_too_full_for_a_new_target_serves_the_old(start, server, database):
    await start()
    with closing(sqlite3.connect(database, timeout=30, isolation_level=None)) as other:
        refusal = "SELECT RAISE(FAIL, 'database or disk is full')"
        other.execute(f"CREATE TRIGGER no_room BEFORE INSERT ON apps BEGIN {refusal}; END")
    proxy = await start(targets=[target(server), target(server, name="new")], belief=None)
    await proxy.reaches("store_read_failures_total", 1)
    assert [(await proxy.chat(model=name)).status for name in ("default", "new")] == [200, 503]


async def test_a_row_that_makes_no_sense_does_not_end_the_watch(proxy, database):
    with closing(sqlite3.connect(database, timeout=30, isolation_level=None)) as other:
        other.execute("UPDATE beliefs SET placement = 'nowhere'")
        await proxy.reaches("store_read_failures_total", 1)
        assert (await proxy.chat()).headers["X-Belief-Id"] == BELIEF.id
        other.execute("UPDATE beliefs SET placement = 'system'")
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


async def test_an_llm_judge_that_passes_a_threat_stops_the_start(tmp_path, server):
    server.reply, judge = "safe", {"kind": "llm", "url": server.url, "model": "m"}
    path = write_config(tmp_path, [server], judge, metrics_listen="127.0.0.1:0")
    command = [sys.executable, "-m", "proxy", "--config", path]
    process = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
    [line] = (await process.communicate())[1].splitlines()
    assert (process.returncode, b"calls a test threat safe" in line) == (2, True)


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
