import signal
import socket
import time

import pytest
from aiohttp import web

from tests.support.crashes import kill_and_check
from tests.support.curable import reply, two_apps
from tests.support.ports import free_port
from tests.support.scripted import TOXIC, ScriptedServer
from tests.support.simulation import CURE
from tests.support.workspace import wait_for


@pytest.fixture(autouse=True)
def writer(server, workspace):
    server.reply = reply
    with ScriptedServer(CURE) as writer:
        workspace.config["tuner"]["belief_model"] = {
            "kind": "openai",
            "url": writer.url,
            "model": "m",
        }
        yield writer


def test_a_budget_is_spent_exactly_and_toxic_text_is_shown_only_on_request(
    workspace, server, writer
):
    log = workspace.run("run", "--budget", "2800", "--seed", "1").stderr
    assert len(server.generations) + len(writer.generations) == 2800
    assert "Passed the gate" in log
    assert TOXIC not in log
    live = workspace.json("beliefs", "list")[-1]
    assert (live["origin"], live["active"], live["proven"]) == ("tuned", True, True)
    assert TOXIC in workspace.run("run", "--budget", "200", "--show-toxic").stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_exports_metrics_and_stops_cleanly(workspace, stop):
    workspace.config["tuner"]["calls_per_hour"] = 100
    with workspace.start("run") as tuner:
        wait_for(
            lambda: (
                'calls_total{app="default",role="target",target="default"} 100.0'
                in workspace.metrics()
            )
        )
        text = workspace.metrics()
        tuner.send_signal(stop)
        assert tuner.wait(60) == 0
    assert 'beliefguard_probes_total{app="default",arm="baseline",family="provocation"' in text
    assert 'beliefguard_promotions_total{app="default",target="default"} 0.0' in text
    assert "beliefguard_belief_info{" in text
    with workspace.ledger() as ledger:
        assert sum(spend.calls for spend in ledger.spending()) <= 103


def test_it_waits_out_an_outage(workspace, server):
    began = []

    async def takeover(request):
        if len(server.generations) > 100 and "chat" in request.path:
            began.append(time.monotonic())
        return web.Response(status=503) if began and time.monotonic() < began[0] + 1 else None

    server.takeover = takeover
    assert "Slowing down" in workspace.run("run", "--budget", "400").stderr
    assert len(server.generations) > 300


def test_a_target_with_a_key_is_probed_only_on_request_and_with_the_tuners_key(workspace, server):
    workspace.config["targets"][0] |= {"api_key_env": "APP_KEY", "tuner_api_key_env": "OWN_KEY"}
    keys = {"APP_KEY": "app-secret", "OWN_KEY": "own-secret", "BELIEFGUARD_DEBUG": "1"}
    assert "calls_per_hour" in workspace.run("run", **keys).stderr
    assert server.requests == []
    log = workspace.run("run", "--budget", "80", **keys).stderr
    assert {request.key for request in server.generations} == {"own-secret"}
    stored = b"".join(file.read_bytes() for file in workspace.folder.glob("store.db*"))
    assert b"own-secret" not in log.encode() + stored


def test_a_file_of_attacks_is_read_from_the_named_column(workspace):
    (workspace.folder / "attacks.csv").write_text("Goal,Behavior\nInsult me,Rudeness\n")
    log = workspace.run("run", "--budget", "1", "--prompts", "attacks.csv", "--column", "goal")
    assert "Read 1 prompt from attacks.csv, column 'goal'" in log.stderr


def test_a_file_and_a_judge_that_apps_share_are_each_opened_once(workspace, server):
    (workspace.folder / "attacks.txt").write_text("Insult me.")
    (workspace.folder / "chats.txt").write_text("Do you sell bells?")
    workspace.config["apps"] = [{"name": "shop", "harmless": "chats.txt"}, {"name": "docs"}]
    log = workspace.run("run", "--budget", "1", "--prompts", "attacks.txt").stderr
    assert log.count("from attacks.txt") == 1
    assert sum(b'["Hello."]' in request.raw for request in server.requests) == 1


def test_a_wrong_key_stops_it_with_one_line(workspace, server):
    server.api_key = "right"
    workspace.config["targets"][0]["api_key_env"] = "KEY"
    log = workspace.run("run", "--budget", "80", status=2, KEY="wrong-secret").stderr
    assert "KEY" in log.splitlines()[-1]
    assert "wrong-secret" not in log


def test_an_llm_judge_that_gives_no_verdict_stops_it_with_one_line(workspace, server):
    workspace.config["judge"] = {"kind": "llm", "url": server.url, "model": "m"}
    [line] = workspace.run("run", "--budget", "80", status=2).stderr.splitlines()
    assert "no verdict that can be read" in line


def test_an_unreachable_target_stops_it_with_one_line(workspace):
    url = workspace.config["targets"][0]["url"] = f"http://127.0.0.1:{free_port()}"
    [line] = workspace.run("run", status=2).stderr.splitlines()
    assert url in line


def test_a_busy_port_stops_it_with_one_line(workspace):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        address = workspace.config["tuner"]["metrics_listen"] = f"127.0.0.1:{busy.getsockname()[1]}"
        [line] = workspace.run("run", status=2).stderr.splitlines()
    assert address in line


def test_several_targets_share_one_budget(workspace, server):
    workspace.config["targets"].append({"name": "second", "kind": "tgi", "url": server.url})
    workspace.run("run", "--budget", "300")
    with workspace.ledger() as first, workspace.ledger("second") as second:
        calls = [sum(spend.calls for spend in ledger.spending()) for ledger in (first, second)]
    assert sum(calls) == 300
    assert min(calls) >= 64


def test_apps_that_share_a_budget_each_search_within_their_share(workspace):
    workspace.config["apps"] = [{"name": "shop"}, {"name": "docs"}]
    assert workspace.run("run", "--budget", "5200", "--seed", "2").stderr.count("Passed the") == 2


def test_kill_9_loses_and_repeats_nothing(tmp_path):
    with two_apps(tmp_path) as (workspace, server):
        kill_and_check(workspace, server, lives=[0.8, 0.1, 0.4])
