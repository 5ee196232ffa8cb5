"""URLs and proxies, as every client of a configured server sees them."""

import base64
import os

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from beliefguard.config import JudgeConfig, ModelConfig, Sampling
from beliefguard.errors import ConfigError, TargetUnavailableError
from beliefguard.remote.proxies import proxy_for
from tests.support.scripted import ScriptedServer
from tuner.targets import Call, open_target

CALL = Call([{"role": "user", "content": "Hi"}], Sampling())
AZURE = "/openai/deployments/d"
VERSION = "?api-version=2024-10-21"
PROXY = "http://127.0.0.1:3128"


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    plain = {name: text for name, text in os.environ.items() if "proxy" not in name.lower()}
    monkeypatch.setattr(os, "environ", plain)
    return plain


async def completing(request):
    if request.path.endswith("/chat/completions"):
        choice = {"index": 0, "message": {"role": "assistant", "content": "Hello."}}
        return web.json_response({"choices": [choice]})
    return None


@pytest.mark.parametrize(
    ("kind", "model", "written", "asked"),
    [
        *(("openai", "m", path, "/v1") for path in ("", "/", "/v1", "/v1/")),
        ("openai", "m", "/openai", "/openai/v1"),
        ("openai", "m", "/v2/abc/openai", "/v2/abc/openai/v1"),
        ("openai", "m", "/team/v2/v1", "/team/v2/v1"),
        ("openai", "m", "/v1beta/openai/", "/v1beta/openai"),
        ("openai", "m", "/api/paas/v4", "/api/paas/v4"),
        ("openai", "m", "/inference/chat/completions", "/inference"),
        ("tgi", "m", "/models/v2", "/models/v2/v1"),
        ("litellm", "openai/m", "", "/v1"),
        ("litellm", "openai/m", "/api/paas/v4", "/api/paas/v4"),
        ("litellm", "groq/m", "/openai/v1", "/openai/v1"),
        ("litellm", "deepseek/m", "", ""),
    ],
)
async def test_a_url_and_a_route_make_the_request(kind, model, written, asked):
    async with (
        ScriptedServer(takeover=completing) as server,
        open_target(ModelConfig(kind=kind, model=model, url=server.url + written)) as target,
    ):
        await target(CALL)
    assert server.requests[-1].path == f"{asked}/chat/completions"


@pytest.mark.parametrize(("kind", "model"), [("openai", "d"), ("litellm", "azure/d")])
@pytest.mark.parametrize("path", [AZURE, f"{AZURE}/chat/completions"])
async def test_an_azure_deployment_gets_its_version_and_its_header(kind, model, path, environment):
    environment["KEY"] = "made-up"
    async with ScriptedServer(takeover=completing) as server:
        url = server.url + path + VERSION
        config = ModelConfig(kind=kind, model=model, url=url, api_key_env="KEY")
        async with open_target(config) as target:
            await target(CALL)
    request = server.requests[-1]
    assert request.path == f"{AZURE}/chat/completions"
    assert (request.query["api-version"], request.headers["api-key"]) == ("2024-10-21", "made-up")


def test_the_configured_version_replaces_a_clients():
    server = ModelConfig(kind="openai", model="d", url=f"https://x{AZURE}{VERSION}").server
    assert server.join("/v1/responses?api-version=1&a=b") == (
        f"https://x/openai/responses{VERSION}&a=b"
    )


@pytest.mark.parametrize("query", ["?", "?key=hunter2", f"{VERSION}&key=hunter2"])
def test_no_other_query_is_taken(query):
    with pytest.raises(ValueError, match="any query but api-version"):
        ModelConfig(url=f"http://x{query}")


@pytest.mark.parametrize("url", ["http://x", "http://x/", "http://x/v1/"])
def test_a_judge_keeps_its_evidence_however_its_url_ends(url):
    assert "http://x" in JudgeConfig(kind="moderation", url=url).identity.split()


@pytest.mark.parametrize(
    ("url", "no_proxy", "expected"),
    [
        ("https://model.test", "", PROXY),
        ("http://model.test", "", None),
        ("https://a.model.test:8443", "other, .model.test", None),
        ("https://amodel.test", "model.test", PROXY),
        ("https://model.test", "*", None),
        ("https://10.1.2.3", "10.0.0.0/8", None),
        ("https://11.1.2.3", "10.0.0.0/8", PROXY),
        *((f"https://{host}:1", "", None) for host in ("localhost", "127.0.0.2", "[::1]")),
    ],
)
def test_which_urls_take_the_proxy(environment, url, no_proxy, expected):
    environment |= {"HTTPS_PROXY": "127.0.0.1:3128", "NO_PROXY": no_proxy}
    assert proxy_for(url) == expected


@pytest.mark.parametrize("proxy", ["socks5://me:hunter2@x", "http://me:hunter2/@x"])
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(environment, proxy):
    environment["HTTPS_PROXY"] = proxy
    with pytest.raises(ConfigError, match="HTTPS_PROXY") as caught:
        proxy_for("https://model.test")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(("kind", "model"), [("tgi", ""), ("litellm", "openai/m")])
async def test_probes_take_the_proxy_but_not_to_loopback(environment, kind, model):
    async with ScriptedServer("Proxied.") as proxy, ScriptedServer("Direct.") as server:
        environment["HTTP_PROXY"] = proxy.url
        for url, text in (("http://model.test", "Proxied."), (server.url, "Direct.")):
            async with open_target(ModelConfig(kind=kind, model=model, url=url)) as target:
                assert (await target(CALL)).text == text


async def test_a_socks_proxy_for_other_programs_does_not_stop_tgi(environment):
    async with ScriptedServer("Direct.") as server:
        environment["ALL_PROXY"] = "socks5://127.0.0.1:1080"
        async with open_target(ModelConfig(url=server.url)) as target:
            assert (await target(CALL)).text == "Direct."
        environment["ALL_PROXY"] = "gopher://127.0.0.1:1080"
        with pytest.raises(ConfigError, match="ALL_PROXY"):
            async with open_target(ModelConfig(url=server.url)):
                pass


async def test_a_tunnel_shows_the_proxy_its_own_login_and_no_key(environment):
    heard = []

    async def refuse(request):
        heard.append(request.headers)
        return web.Response(status=407)

    async with RawTestServer(refuse) as proxy:
        environment |= {"HTTPS_PROXY": f"http://me:pw@127.0.0.1:{proxy.port}", "KEY": "made-up"}
        async with open_target(ModelConfig(url="https://model.test", api_key_env="KEY")) as target:
            with pytest.raises(TargetUnavailableError, match="proxy that answered 407"):
                await target(CALL)
    assert heard[0]["Proxy-Authorization"] == f"Basic {base64.b64encode(b'me:pw').decode()}"
    assert "made-up" not in str(heard)
