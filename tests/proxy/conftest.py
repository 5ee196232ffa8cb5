from contextlib import AsyncExitStack

import pytest

from tests.support.proxy import running_proxy, target
from tests.support.scripted import ScriptedServer


@pytest.fixture
async def server():
    async with ScriptedServer() as server:
        yield server


@pytest.fixture
async def judge():
    async with ScriptedServer() as judge:
        yield judge


@pytest.fixture
async def start(server, judge, tmp_path):
    """Starts a proxy before `server`, with a judge of its own."""
    async with AsyncExitStack() as stack:

        async def start(kind="openai", targets=None, **settings):
            settings.setdefault("judge", {"kind": "moderation", "url": judge.url})
            proxy = running_proxy(tmp_path, targets or [target(server, kind)], **settings)
            return await stack.enter_async_context(proxy)

        yield start


@pytest.fixture
async def proxy(start):
    return await start()
