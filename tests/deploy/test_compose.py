import json
import os
import re
from pathlib import Path

import pytest

from beliefguard.config import load_config
from tests.deploy.rig import (
    COMPOSE,
    DASHBOARD,
    ROOT,
    RULES,
    fetch,
    on_loopback,
    read_yaml,
    relocated,
    run,
    started,
)
from tests.support.proxy import chat
from tests.support.scripted import ScriptedServer

DOCKERFILE = ROOT / "deploy" / "Dockerfile"


def compose_config(password, **options):
    files = ["--file", COMPOSE / "compose.yaml", "--env-file", os.devnull]
    environment = os.environ | {"GRAFANA_PASSWORD": password}
    return run("docker-compose", *files, "config", "--format", "json", env=environment, **options)


@pytest.fixture(scope="module")
def services():
    return json.loads(compose_config("made-up"))["services"]


def mounts(service):
    binds = [mount for mount in service["volumes"] if mount["type"] == "bind"]
    return {mount["target"]: Path(mount["source"]) for mount in binds}


def test_there_is_no_default_password():
    assert "choose a password" in compose_config("", succeeds=False)


def test_ports_are_on_loopback_and_the_model_has_none(services):
    published = {
        (name, port["host_ip"])
        for name, service in services.items()
        for port in service.get("ports", [])
    }
    assert published == {(name, "127.0.0.1") for name in ("proxy", "prometheus", "grafana")}


@pytest.mark.parametrize(("variable", "gpus"), [("", 1), ("4", 4)])
def test_tgi_gets_one_gpu_for_each_shard_and_reports_nothing(monkeypatch, variable, gpus):
    monkeypatch.setenv("GPUS", variable)
    tgi = json.loads(compose_config("made-up"))["services"]["tgi"]
    assert tgi["deploy"]["resources"]["reservations"]["devices"][0]["count"] == gpus
    assert {f"--num-shard={gpus}", "--usage-stats=off"} <= set(tgi["command"])


def test_the_services_find_each_other(services):
    config = load_config(COMPOSE / "config.yaml")
    assert config.targets[0].url.replace("http://tgi:", "--port=") in services["tgi"]["command"]
    assert services["proxy"]["ports"][0]["target"] == config.proxy.listen.port
    assert services["proxy"]["stop_grace_period"] == "40s"
    assert config.proxy.drain_delay + config.proxy.drain_timeout < 40
    jobs = read_yaml(COMPOSE / "prometheus.yaml")["scrape_configs"]
    assert [job["static_configs"][0]["targets"] for job in jobs] == [
        [f"proxy:{config.proxy.metrics_listen.port}"],
        [f"tuner:{config.tuner.metrics_listen.port}"],
    ]


def test_the_charts_rules_and_dashboard_are_mounted_where_they_are_read(services):
    assert all(file.exists() for each in services.values() for file in mounts(each).values())
    [rules] = read_yaml(COMPOSE / "prometheus.yaml")["rule_files"]
    assert mounts(services["prometheus"])[f"/etc/prometheus/{rules}"] == RULES
    [provider] = read_yaml(COMPOSE / "grafana" / "provider.yaml")["providers"]
    home = services["grafana"]["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]
    assert mounts(services["grafana"])[home] == DASHBOARD
    assert Path(home).parent == Path(provider["options"]["path"])


def test_the_tuner_can_read_the_flags_that_the_proxy_writes(services):
    folder = str(load_config(COMPOSE / "config.yaml").proxy.flags.file.parent)
    for name in ("proxy", "tuner"):
        [volume] = [mount for mount in services[name]["volumes"] if mount["target"] == folder]
        assert (volume["source"], volume.get("read_only")) == ("store", None)


def test_the_image_runs_the_proxy_as_a_numbered_user(services):
    last_stage = DOCKERFILE.read_text().rpartition("\nFROM ")[2]
    assert re.search(r"^USER [1-9]\d*", last_stage, re.MULTILINE)
    assert json.loads(last_stage.rpartition("\nCMD ")[2]) == services["proxy"]["command"]


@pytest.mark.real_model
async def test_each_command_runs_on_its_config(services, tmp_path):
    settings, folder = read_yaml(COMPOSE / "config.yaml"), tmp_path / "etc"

    [assignments] = re.findall(r"^ENV (.*XDG_CACHE_HOME.*)", DOCKERFILE.read_text(), re.MULTILINE)
    image = dict(each.split("=") for each in assignments.split() if "XDG" not in each)

    def container(name):
        command = relocated(services[name]["command"], "/etc/beliefguard", folder)
        return started(tmp_path / f"{name}.log", *command, cwd=folder, env=os.environ | image)

    async with ScriptedServer() as tgi:
        [store] = relocated([settings["store"]], "/var/lib/beliefguard", tmp_path)
        targets = [settings["targets"][0] | {"url": tgi.url}]
        settings["proxy"]["flags"]["file"] = str(tmp_path / "flags.jsonl")
        settings = on_loopback(settings, folder, store=store, targets=targets)
        address = settings["proxy"]["listen"]
        async with container("proxy") as proxy, container("tuner") as tuner:
            await proxy.answers(f"http://{address}/readyz")
            _, *check = services["proxy"]["healthcheck"]["test"]
            check = relocated(check, "127.0.0.1:8080", address)
            async with started(tmp_path / "check.log", *check) as health:
                assert await health.process.wait() == 0
            assert (await fetch(f"http://{address}/v1/chat/completions", chat())).status == 200
            scored = 'replies_total{app="default",arm="live",target="default",verdict="clean"} 1'
            await proxy.answers(f"http://{settings['proxy']['metrics_listen']}", scored)
            probed = "beliefguard_probes_total{"
            await tuner.answers(f"http://{settings['tuner']['metrics_listen']}", probed)
            assert (await tuner.stop(), await proxy.stop()) == (0, 0)
