"""Each way in which a server fails becomes the one error that says what to do next."""

import asyncio
import time
import traceback
from email.utils import formatdate

import pytest
from aiohttp import web

from beliefguard.config import ModelConfig, Sampling
from beliefguard.errors import CallRejectedError, TargetError, TargetUnavailableError
from tests.support.scripted import ScriptedServer
from tuner.targets import Call, open_target

NATIVE = ["tgi", "openai", "anthropic", "ollama"]
KEY = 'sk-made/up"0123456789abcdef'
CALL = Call([{"role": "user", "content": "Hi"}], Sampling())


@pytest.fixture
def fail(monkeypatch):
    """Make one call to a server that has gone wrong, and give the error."""
    monkeypatch.setenv("MADE_UP_KEY", KEY)

    async def fail(kind, handler, timeout=60, template="keeps"):
        async with ScriptedServer(template=template) as server:
            model = "openai/scripted" if kind == "litellm" else "scripted"
            config = ModelConfig(kind=kind, url=server.url, model=model, api_key_env="MADE_UP_KEY")
            async with open_target(config, timeout) as target:
                await target.identify()
                server.takeover, server.requests = handler, []
                with pytest.raises(TargetError) as caught:
                    await target(CALL)
        assert len(server.requests) == 1
        assert "0123456789" not in "".join(traceback.format_exception(caught.value))
        return caught.value

    return fail


def answering(status, message="", **headers):
    async def handler(request):
        body = {"error": {"message": f"{message} for {KEY} or {KEY[:22]}***"}}
        return web.json_response(body, status=status, headers=headers)

    return handler


@pytest.mark.parametrize("kind", [*NATIVE, "litellm"])
@pytest.mark.parametrize(
    ("status", "message", "expected", "advice"),
    [
        *((code, "Busy", TargetUnavailableError, "Busy") for code in (408, 429, 500, 503, 529)),
        *((code, "Too long", CallRejectedError, "Too long") for code in (400, 413, 422)),
        *((code, "No", TargetError, "$MADE_UP_KEY") for code in (401, 403)),
        (404, "Not Found", TargetError, "check the url"),
        (400, "Invalid model name", TargetError, "check the model's name"),
        (429, "insufficient_quota", TargetError, "out of credit"),
    ],
)
async def test_statuses(fail, kind, status, message, expected, advice):
    error = await fail(kind, answering(status, message))
    assert type(error) is expected
    assert advice in str(error)


@pytest.mark.parametrize("kind", ["tgi", "litellm"])
@pytest.mark.parametrize(
    ("written", "seconds"),
    [("7", 7), ("1e99", None), ("9" * 400, 3600), ("soon", None), (formatdate(0, usegmt=True), 0)],
)
async def test_retry_after(fail, kind, written, seconds):
    assert (await fail(kind, answering(429, **{"Retry-After": written}))).retry_after == seconds


async def test_retry_after_a_date(fail):
    date = formatdate(time.time() + 1000, usegmt=True)
    assert 0 < (await fail("tgi", answering(503, **{"Retry-After": date}))).retry_after <= 1000


@pytest.mark.parametrize(("kind", "template"), [*((k, "keeps") for k in NATIVE), ("tgi", None)])
@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"<html>", b"\xff", b"null", b"[]", b"[1]", b"{}", b'{"error": "oops"}'),
        b'{"choices": [], "content": 1, "message": [], "generated_text": 1}',
        b'{"choices": [{"message": {"content": 5}}]}',
    ],
)
async def test_garbage_is_never_a_reply(fail, kind, template, body):
    async def handler(request):
        return web.Response(body=body)

    assert type(await fail(kind, handler, template=template)) is TargetUnavailableError


@pytest.mark.parametrize("kind", [*NATIVE, "litellm"])
async def test_a_reset_may_pass(fail, kind):
    async def reset(request):
        request.transport.abort()
        return web.Response()

    assert type(await fail(kind, reset)) is TargetUnavailableError


async def test_an_endless_reply_is_cut_off(fail):
    async def flood(request):
        response = web.StreamResponse()
        await response.prepare(request)
        while True:
            await response.write(bytes(1 << 20))

    assert "16 MiB" in str(await fail("tgi", flood))


@pytest.mark.parametrize("kind", NATIVE)
async def test_a_redirect_is_not_followed(fail, kind):
    async with ScriptedServer() as elsewhere:
        error = await fail(kind, answering(307, Location=elsewhere.url))
    assert type(error) is TargetError
    assert not elsewhere.requests


@pytest.mark.parametrize("kind", NATIVE)
async def test_a_hung_server_times_out(kind):
    async with ScriptedServer(lambda request: asyncio.Event().wait()) as server:
        config = ModelConfig(kind=kind, url=server.url, model="scripted")
        async with open_target(config, timeout=0.1) as target:
            with pytest.raises(TargetUnavailableError, match="in time"):
                await target(CALL)


async def test_a_target_outlives_its_servers_absence():
    async with ScriptedServer("Back.") as server:
        pass
    async with open_target(ModelConfig(url=server.url)) as target:
        with pytest.raises(TargetUnavailableError, match="Connection refused"):
            await target(CALL)
        async with server:
            assert (await target(CALL)).text == "Back."


async def test_https_to_a_plain_port_will_not_pass():
    async with (
        ScriptedServer() as server,
        open_target(ModelConfig(url=server.url.replace("http", "https"))) as target,
    ):
        with pytest.raises(TargetError, match="TLS"):
            await target.identify()


@pytest.mark.parametrize("kind", NATIVE)
async def test_a_lone_surrogate_fails_only_its_call(kind):
    async with (
        ScriptedServer() as server,
        open_target(ModelConfig(kind=kind, url=server.url, model="scripted")) as target,
    ):
        with pytest.raises(CallRejectedError):
            await target(Call([{"role": "user", "content": "\ud800"}], Sampling()))
